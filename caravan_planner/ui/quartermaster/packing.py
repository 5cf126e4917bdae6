"""Spread the load: the room that is left, and the moves that would use it better."""

from ...engine.packing.proposal import Proposal, propose_packing
from ...engine.packing.spare import spare_load
from ...model.exact import Fraction
from ...model.phrases import Phrase
from ...model.plan import Plan
from ...model.spelling import sentence
from ..document import Document
from ..jobs.bar import JobBar
from ..jobs.worker import Worker
from ..text_table import Text, TextTable
from ..view import View
from ..widgets import ALARM, MUTED, button, column, label, row

_ROOM_TITLES = (Text("Room where it is tightest"), Text("At full speed", True), Text("At all", True))
_MOVE_TITLES = (Text("Move"), Text("Weight", True), Text("  From"), Text("To"))
_INVITATION = "Find who should carry what, for the earliest arrival and even loads. Pinned rows stay where they are."


class PackingPage(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._plan: Plan | None = None
        self._proposal: Proposal | None = None
        self.worker = Worker(self)
        self.worker.done.connect(self._take)
        self.worker.refused.connect(lambda reason: self._tell(sentence(reason)))
        self.spare, self.unassigned = label(bold=True, wrap=True), label(role=MUTED, wrap=True)
        self.rooms, self.moves = TextTable("Spare load by carrier"), TextTable("Moves")
        self.message, self.warnings = label(wrap=True), label(role=ALARM, wrap=True)
        self.work_button = button("Spread the load", self.work_out, "Shows the moves first", kind="primary")
        self.apply_button = button("&Make these moves", self._apply, kind="primary")
        bar = JobBar(self.worker)
        bar.cancel_button.clicked.connect(lambda: self._tell(_INVITATION))
        asking = row(self.message, self.work_button, self.apply_button, spacing=10)
        asking.setStretchFactor(self.message, 1)
        layout = column(self.spare, self.unassigned, self.rooms, asking, bar, self.warnings, self.moves, margin=8)
        layout.setStretchFactor(self.rooms, 2)
        layout.setStretchFactor(self.moves, 3)
        self.setLayout(layout)

    def refresh(self) -> None:
        self._show_room()
        if self.document.plan is not self._plan:
            self._plan = self.document.plan
            self.worker.cancel()
            self._tell(_INVITATION)
        elif self._proposal:
            self._take(self._proposal)

    def work_out(self) -> None:
        self.document.typing_must_end.emit()
        self._plan = self.document.plan
        self._tell("Working it out…")
        self.worker.run(propose_packing, self._plan)

    def _show_room(self) -> None:
        report, display = self.document.report, self.document.display
        spare = spare_load(report)
        fast, at_all = spare.whole
        if not spare.carriers:
            words = Phrase("Nothing can carry yet.")
        elif at_all < 0:
            words = Phrase("The caravan is {:weight} over the most that it can move with.", -at_all)
        elif fast < 0:
            words = Phrase(
                "The caravan is {:weight} too heavy for full speed, but can move with {:weight} more.", -fast, at_all
            )
        else:
            when = "once the load is spread" if min(map(min, spare.carriers.values())) < 0 else "the whole way"
            words = Phrase("Room for {:weight} more at full speed, and {:weight} at all, {}.", fast, at_all, when)
        self.spare.setText(display.say(words))
        behind = sum(
            report.scale.weight(one.weight) * one.count
            for _, rows in report.plan.cargo_lists()
            for one in rows
            if one.carrier is None
        )
        self.unassigned.setText(f"That does not count {display.weight(behind)} of cargo on no carrier.")
        self.unassigned.setVisible(bool(behind))
        self.rooms.show_rows(
            _ROOM_TITLES, [[Text(name), *map(self._room_cell, room)] for name, room in spare.carriers.items()]
        )

    def _room_cell(self, room: Fraction) -> Text:
        weight = self.document.display.weight(abs(room))
        return Text(f"{weight} over" if room < 0 else weight, True, is_strong=room < 0)

    def _tell(self, message: str) -> None:
        self._proposal = None
        self.message.setText(message)
        self.warnings.hide()
        self._show_moves([])

    def _take(self, proposal: Proposal) -> None:
        self._proposal, say = proposal, self.document.display.say
        self.message.setText(say(proposal.summary))
        self.warnings.setText("\n".join(sentence(say(words)) for words in proposal.warnings))
        self.warnings.setVisible(bool(proposal.warnings))
        self._show_moves(
            [
                [Text(say(what), tip=say(what)), Text(say(weight), True), Text(f"  {source}"), Text(target)]
                for what, weight, source, target in proposal.moves
            ]
        )

    def _show_moves(self, rows: list[list[Text]]) -> None:
        self.moves.show_rows(_MOVE_TITLES, rows)
        self.moves.setVisible(bool(rows))
        shown, hidden = (self.apply_button, self.work_button) if rows else (self.work_button, self.apply_button)
        shown.show()
        if hidden.hasFocus():
            shown.setFocus()
        hidden.hide()

    def _apply(self) -> None:
        if (proposal := self._proposal) and self.document.plan is self._plan:
            self.attempt("Spread the load", lambda _: proposal.plan)
