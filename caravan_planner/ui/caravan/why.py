"""The steps behind a carrier's limits and speed, each with its origin."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from ...engine.explain import explain
from ...engine.report import Status
from ...engine.spots import Spot, spots
from ...model.figures import Step
from ...sheets.words import spot_words
from ..document import Document
from ..rules.figure_field import changeable_keys, origin_text
from ..rules.figure_form import FigurePopup
from ..text_table import Text, TextTable
from ..widgets import column, label, literal, row

_TITLES = (Text("Step"), Text("Amount", is_numeric=True), Text("Origin"))


class WhyPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.steps: list[Step] = []
        self.title = label(bold=True)
        self.where = QPushButton()
        self.where.setObjectName("quiet")
        self.where.setAccessibleName("The point of the journey to explain")
        self._menu = QMenu(self.where)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.where.setMenu(self._menu)
        self.table = TextTable("Steps of the explanation")
        self.table.horizontalHeader().hide()
        self.table.setWordWrap(True)
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(row(self.title, None, self.where), self.table, spacing=2))
        self.table.cellClicked.connect(self._change_figures)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            QShortcut(QKeySequence(key), self.table, self._change_figures, context=Qt.ShortcutContext.WidgetShortcut)

    def show_status(self, spot: Spot, status: Status) -> None:
        document = self._document
        self.title.setText("Why stopped?" if status.stopped else f"Why {document.display.speed(status.mph)}?")
        where = spot_words(document.report, spot)
        room = self.fontMetrics().averageCharWidth() * 34
        self.where.setText(literal(self.fontMetrics().elidedText(where, Qt.TextElideMode.ElideRight, room)) + " ▾")
        self.steps = explain(document.report, spot, status)
        if self.table.show_rows(_TITLES, [self._cells(step) for step in self.steps]):
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        for index in range(self.table.rowCount()):
            self.table.setRowHeight(index, self.table.sizeHintForRow(index) + 5)
        self.table.setFixedHeight(self.table.verticalHeader().length())

    def _cells(self, step: Step) -> tuple[Text, ...]:
        say, origin = self._document.display.say, origin_text(step.origin) if step.origin else Text("")
        if changeable_keys(self._document, step.figures):
            origin = origin._replace(text=f"✎ {origin.text}", tip=f"{origin.tip} Click to change the figure.")
        return (
            Text(say(step.what), is_strong=step.is_result),
            Text(say(step.amount), is_numeric=True, is_strong=step.is_result),
            origin,
        )

    def _change_figures(self, *_: int) -> None:
        index = self.table.currentRow()
        if index >= 0 and (keys := changeable_keys(self._document, self.steps[index].figures)):
            corner = self.table.visualRect(self.table.model().index(index, 0)).bottomLeft()
            FigurePopup(self._document, keys, self, self.table.viewport().mapToGlobal(corner))

    def _fill_menu(self) -> None:
        document = self._document
        self._menu.clear()
        self._menu.addAction("Where each carrier is fullest", partial(document.pin, None))
        self._menu.addSeparator()
        seen = set()
        for spot in spots(document.report):
            if spot.leg is not None and (key := (spot.leg, spot.moment.going.ground)) not in seen:
                seen.add(key)
                self._menu.addAction(
                    literal(spot_words(document.report, spot)), partial(document.pin, spot.day, spot.leg)
                )
