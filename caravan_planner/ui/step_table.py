from collections.abc import Sequence

from ..model.figures import Step
from .document import Document
from .text_table import FittedTable, Text


class StepTable(FittedTable):
    def __init__(self, document: Document) -> None:
        super().__init__("Steps of the explanation")
        self._document = document

    def show_steps(self, steps: Sequence[Step]) -> None:
        say = self._document.display.say
        rows = [(Text(say(s.what)), Text(say(s.amount)), Text(s.origin.value if s.origin else "")) for s in steps]
        self.show_rows((Text("Step"), Text("Amount"), Text("Origin")), rows)
