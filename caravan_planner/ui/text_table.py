"""A read-only table that rewrites only the cells that differ."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from .widgets import LEFT, RIGHT, plain_table, sized, tooltip


class Text(NamedTuple):
    text: str
    is_numeric: bool = False
    is_strong: bool = False
    colour: str = ""
    tip: str = ""


class TextTable(QTableWidget):
    def __init__(self, name: str, stretching_column: int = 0) -> None:
        super().__init__()
        plain_table(self, name)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self._stretching_column = stretching_column
        self._titles: Sequence[Text] = ()
        self.rows: Sequence[Sequence[Text]] = ()

    def show_rows(self, titles: Sequence[Text], rows: Sequence[Sequence[Text]]) -> bool:
        """Whether anything changed."""
        if titles == self._titles and rows == self.rows:
            return False
        if titles != self._titles:
            self._titles, self.rows = titles, ()
            self.setColumnCount(len(titles))
            for index, title in enumerate(titles):
                self.setHorizontalHeaderItem(index, self._item(title))
            self.horizontalHeader().setSectionResizeMode(self._stretching_column, QHeaderView.ResizeMode.Stretch)
        self.setRowCount(len(rows))
        for index, cells in enumerate(rows):
            old = self.rows[index] if index < len(self.rows) else (None,) * len(cells)
            for place, (cell, was) in enumerate(zip(cells, old, strict=True)):
                if cell != was:
                    self.setItem(index, place, self._item(cell))
        self.rows = rows
        for index in range(len(titles)):
            if index != self._stretching_column:
                wanted = max(self.sizeHintForColumn(index), self.horizontalHeader().sectionSizeHint(index))
                self.setColumnWidth(index, wanted + 6)
        return True

    def _item(self, cell: Text) -> QTableWidgetItem:
        item = QTableWidgetItem(cell.text)
        item.setTextAlignment(RIGHT if cell.is_numeric else LEFT)
        item.setToolTip(tooltip(cell.tip))
        if cell.is_strong:
            item.setFont(sized(self.font(), bold=True))
        if cell.colour:
            item.setForeground(QColor(cell.colour))
        return item


class FittedTable(TextTable):
    """As tall as its wrapped rows, with no header, for a page that scrolls as a whole."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.horizontalHeader().hide()
        self.setWordWrap(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_rows(self, titles: Sequence[Text], rows: Sequence[Sequence[Text]]) -> bool:
        if changed := super().show_rows(titles, rows):
            self._fit()
        return changed

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _fit(self) -> None:
        for index in range(self.rowCount()):
            self.setRowHeight(index, self.sizeHintForRow(index) + 5)
        self.setFixedHeight(self.verticalHeader().length())
