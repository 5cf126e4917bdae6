from functools import partial

from PySide6.QtWidgets import QWidget

from ...model.members import Cargo
from ...model.plan import Plan
from ..forms.table import RecordTable
from ..widgets import button, row
from .listing import MARKS

_TIPS = {
    "pinned": "The planner leaves a pinned row on its carrier.",
    "owned": "What is owned already costs nothing.",
}


class FlagButtons(QWidget):
    """Each is down when every selected row has its flag."""

    def __init__(self, table: RecordTable) -> None:
        super().__init__()
        self._table = table
        self.buttons = {
            flag: button(f"{mark} {flag.capitalize()}", partial(self._toggle, flag), _TIPS[flag])
            for flag, mark in MARKS.items()
        }
        for each in self.buttons.values():
            each.setCheckable(True)
        self.setLayout(row(*self.buttons.values()))
        table.selection_changed.connect(self.refresh)
        table.records.modelReset.connect(self.refresh)

    def refresh(self) -> None:
        rows = self._selected().values()
        for flag, each in self.buttons.items():
            each.setEnabled(bool(rows))
            each.setChecked(bool(rows) and all(getattr(one, flag) for one in rows))

    def _selected(self) -> dict[int, Cargo]:
        rows = self._table.document.plan.cargo
        return {place: rows[place] for place in self._table.selected_places() if place < len(rows)}

    def _toggle(self, flag: str) -> None:
        chosen, is_on = self._selected(), self.buttons[flag].isChecked()

        def edit(plan: Plan) -> Plan:
            return plan.but(
                cargo=[one.but(**{flag: is_on}) if i in chosen else one for i, one in enumerate(plan.cargo)]
            )

        self._table.document.change(f"Mark cargo as {'' if is_on else 'not '}{flag}", edit, ("cargo", min(chosen)))
