from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...storage.gear import Gear, gear_catalogue
from ..document import Document
from ..forms.picker import Grid, Picker
from ..text_table import Text


class GearPicker(Picker[Gear]):
    WIDTH_IN_LETTERS, DETAIL_LINES = 70, 2

    def __init__(self, document: Document, under: QWidget, on_pick: Callable[[Gear], object]) -> None:
        self._display = document.display
        super().__init__("gear and trade goods", gear_catalogue(), under, on_pick)

    def _other_words(self, entry: Gear) -> str:
        return entry.group

    def _grid(self, shown: list[Gear]) -> Grid:
        rows = [(Text(g.name, is_strong=True), Text(g.group), Text(self._weight(g), is_numeric=True)) for g in shown]
        return [Text("Item"), Text("Kind"), Text("Each weighs", is_numeric=True)], rows

    def _about(self, entry: Gear) -> str:
        use = f" It is used up as {entry.cargo.supply} on the way." if entry.cargo.supply else ""
        return f"{entry.cargo.weight} is an estimate, and your game's own figure may differ.{use}"

    def _weight(self, gear: Gear) -> str:
        return self._display.weight(self._display.scale.weight(gear.cargo.weight))
