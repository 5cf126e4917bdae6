"""The steps of an explanation. Picking one that has figures changes them as a house rule."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from ..model.figures import Step
from .document import Document
from .rules.figure_field import changeable_keys, origin_text
from .rules.figure_form import FigurePopup
from .text_table import FittedTable, Text

_TITLES = (Text("Step"), Text("Amount", is_numeric=True), Text("Origin"))


class StepTable(FittedTable):
    def __init__(self, document: Document) -> None:
        super().__init__("Steps of the explanation")
        self._document = document
        self.steps: Sequence[Step] = ()
        self.cellClicked.connect(self._change_figures)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            QShortcut(QKeySequence(key), self, self._change_figures).setContext(Qt.ShortcutContext.WidgetShortcut)

    def show_steps(self, steps: Sequence[Step]) -> None:
        self.steps = steps
        self.show_rows(_TITLES, [self._cells(step) for step in steps])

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
        index = self.currentRow()
        if index >= 0 and (keys := changeable_keys(self._document, self.steps[index].figures)):
            corner = self.visualRect(self.model().index(index, 0)).bottomLeft()
            FigurePopup(self._document, keys, self, self.viewport().mapToGlobal(corner))
