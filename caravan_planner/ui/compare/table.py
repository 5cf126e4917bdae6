from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView

from ..text_table import FittedTable
from ..widgets import tooltip

_LEAST_CHARACTERS = 21


class ComparisonTable(FittedTable):
    """A column for each plan, all of one width. The rows' titles stay in view when it scrolls sideways."""

    def __init__(self, row_titles: dict[str, str]) -> None:
        super().__init__("Plans side by side")
        self.horizontalHeader().show()
        self.setSelectionBehavior(self.SelectionBehavior.SelectColumns)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.setCornerButtonEnabled(False)
        self.setRowCount(len(row_titles))
        self.setVerticalHeaderLabels(list(row_titles))
        for index, meaning in enumerate(row_titles.values()):
            if item := self.verticalHeaderItem(index):
                item.setToolTip(tooltip(meaning))
        self.verticalHeader().setSectionsClickable(False)
        self.verticalHeader().show()
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)

    def _fit_columns(self) -> None:
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setMinimumSectionSize(self.fontMetrics().averageCharWidth() * _LEAST_CHARACTERS)
        header.resizeSections()

    def _fit(self) -> None:
        self._fit_columns()
        for index in range(self.rowCount()):
            self.setRowHeight(index, max(self.sizeHintForRow(index) + 4, self.fontMetrics().height() + 8))
        scrolls = self.horizontalHeader().length() > self.viewport().width()
        bar = self.horizontalScrollBar().sizeHint().height() * scrolls
        self.setFixedHeight(self.verticalHeader().length() + self.horizontalHeader().sizeHint().height() + bar)
