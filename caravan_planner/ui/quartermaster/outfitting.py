"""Outfit for me: caravans from the catalogue, from the cheapest to the fastest."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QListWidgetItem, QSpinBox, QWidget

from ...engine.outfitting.caravans import TypeKey, priced_types
from ...engine.outfitting.choosing import MOST_SHOWN, shortlist
from ...engine.outfitting.search import Outfits, Proposal, outfit
from ...model import limits
from ...model.exact import Fraction
from ...model.phrases import Display, counted
from ...model.plan import Plan
from ...model.refusal import Refusal
from ...model.spelling import full_stop, listed, one_of
from ...model.units import Quantity, parse_quantity
from ...rules.book import Rulebook
from ..document import Document
from ..forms.field import Field, Kind
from ..jobs.bar import JobBar
from ..jobs.worker import Worker
from ..view import View
from ..widgets import ALARM, MUTED, STRETCH, button, column, label, row, scrolling, tooltip

_BUDGET = Field("Budget", (), Kind.PRICE)
_INVITATION = "Finds the cheapest and the fastest caravan for this cargo, these people and this route."


class _Card(QWidget):
    def __init__(self, page: "OutfittingPage", place: int) -> None:
        super().__init__()
        self.title, self.buy, self.detail = label(bold=True, wrap=True), label(wrap=True), label(role=MUTED, wrap=True)
        self.use = button("Use this", partial(page.use, place))
        layout = row(column(self.title, self.buy, self.detail, spacing=1), column(self.use, STRETCH))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_proposal(self, title: str, proposal: Proposal, display: Display, is_in_use: bool) -> None:
        self.title.setText(f"{title}: arrives on day {proposal.days:,}, {display.money(proposal.cost)} in all")
        self.buy.setText(f"Buy {', and '.join(proposal.purchases) or 'no animals or vehicles'}.")
        people = sum(person.count for person in proposal.plan.people)
        on_foot = "Everyone walks" if proposal.walkers == people else f"{proposal.walkers:,} on foot"
        details = [f"{on_foot if proposal.walkers else 'Everyone rides'}."]
        if feed := [f"{display.weight(weight)} of {kind}" for kind, weight in proposal.stocked.items() if weight]:
            details.append(f"Sets out with {listed(feed)}.")
        if proposal.unpriced:
            details.append(f"The total leaves out {counted(proposal.unpriced, 'item')} with no price.")
        if proposal.warnings:
            details.append(f"{counted(len(proposal.warnings), 'warning')}.")
        self.detail.setText(" ".join(details))
        self.detail.setToolTip(tooltip("\n".join(map(display.say, proposal.warnings))))
        self.use.setText("In use" if is_in_use else "Use this")
        self.use.setAccessibleName(f"{self.use.text()}: {title}")
        self.use.setEnabled(not is_in_use)


class OutfittingPage(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._asked_of: Plan | None = None
        self._applied: list[Plan] = []
        self._outfits: Outfits | None = None
        self._shown: list[Proposal] = []
        self._book: Rulebook | None = None
        self._refusal = ""
        self.worker = Worker(self)
        self.worker.done.connect(self._take)
        self.worker.refused.connect(self._refuse)
        self.start = QComboBox()
        self.start.addItems(["Keep what we have", "Start afresh"])
        self.start.setToolTip(tooltip("Starting afresh keeps the people and the cargo, but no vehicle or animal."))
        self.reserve = QSpinBox(maximum=365, suffix=" days")
        self.reserve.setToolTip(tooltip("Spare days of each supply that is carried."))
        self.deadline = QSpinBox(maximum=limits.DAYS)
        self.deadline.setSpecialValueText("any")
        self.budget = QLineEdit()
        self.market = QListWidget(self)
        self.market.setWrapping(True)
        self.market.hide()
        self.market.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.market.setFixedHeight(self.fontMetrics().height() * 9)
        fields = (self.start, self.reserve, self.deadline, self.budget, self.market)
        for field, name in zip(fields, ("Start from", "Reserve", "Arrive by day", "Budget", "For sale"), strict=True):
            field.setAccessibleName(name)
        self.market_toggle = button("", self._toggle_market, kind="quiet")
        self.propose = button("Propose caravans", self._propose, kind="primary")
        self.objection, self.message = label(role=ALARM, wrap=True), label(wrap=True)
        self.cards = [_Card(self, place) for place in range(MOST_SHOWN)]
        self.setLayout(
            column(
                row(self.start, label("Reserve", MUTED), self.reserve, self.market_toggle, STRETCH, self.propose),
                self.market,
                row(label("Arrive by day", MUTED), self.deadline, label("Budget", MUTED), self.budget, STRETCH),
                JobBar(self.worker),
                scrolling(column(self.objection, self.message, *self.cards, STRETCH, spacing=10)),
                margin=8,
            )
        )
        for changed in (self.start.currentIndexChanged, self.reserve.valueChanged, self.market.itemChanged):
            changed.connect(self._forget)
        self.deadline.valueChanged.connect(self._set_deadline)
        self.budget.textChanged.connect(lambda _: self._show())

    def refresh(self) -> None:
        if self.deadline.value() != (deadline := self.document.plan.deadline or 0):
            with QSignalBlocker(self.deadline):
                self.deadline.setValue(deadline)
        if self._book is not self.document.system.book:
            self._fill_market()
        if self._asked_of and not self._is_current():
            self._forget()
        self._show()

    def use(self, place: int) -> None:
        proposal = self._shown[place]
        if self._is_current():
            self._applied.append(proposal.plan)
            self.attempt("Outfit the caravan", lambda plan: proposal.plan.but(deadline=plan.deadline))

    def _set_deadline(self, day: int) -> None:
        self.document.change("Change deadline", lambda plan: plan.but(deadline=day or None), typing=self.deadline)

    @property
    def _plan(self) -> Plan:
        """Without its deadline, which only chooses among the proposals and so needs no new search."""
        plan = self.document.plan
        return plan.but(deadline=None) if plan.deadline else plan

    def _is_current(self) -> bool:
        """The proposals stay on offer while the user tries one after another."""
        return self._plan in (self._asked_of, *self._applied)

    def _items(self) -> list[QListWidgetItem]:
        return [self.market.item(index) for index in range(self.market.count())]

    def _not_for_sale(self) -> set[TypeKey]:
        unticked = (item for item in self._items() if item.checkState() is Qt.CheckState.Unchecked)
        return {tuple(item.data(Qt.ItemDataRole.UserRole)) for item in unticked}

    def _fill_market(self) -> None:
        self._book, unticked = self.document.system.book, self._not_for_sale()
        listed_before = {tuple(item.data(Qt.ItemDataRole.UserRole)) for item in self._items()}
        self.market.clear()
        for key, entry in priced_types(self._book).items():
            item = QListWidgetItem(f"{entry.name}, {self.document.display.money(entry['price'])}")
            item.setData(Qt.ItemDataRole.UserRole, key)
            is_on_sale = key not in unticked if key in listed_before else "rare" not in entry.tags
            item.setCheckState(Qt.CheckState.Checked if is_on_sale else Qt.CheckState.Unchecked)
            self.market.addItem(item)

    def _toggle_market(self) -> None:
        self.market.setVisible(self.market.isHidden())
        self._show()

    def _propose(self) -> None:
        # With a proposal in use, "what we have" is still what the caravan had before it.
        plan = self._asked_of if self._asked_of and self._is_current() else self._plan
        self._forget()
        self._asked_of = plan
        self.worker.run(outfit, plan, bool(self.start.currentIndex()), self._not_for_sale(), self.reserve.value())

    def _forget(self, *_: object) -> None:
        self.worker.cancel()
        self._outfits, self._refusal = None, ""
        if not self._is_current():
            self._asked_of, self._applied = None, []
        self._show()

    def _take(self, outfits: Outfits) -> None:
        self._outfits = outfits
        self.refresh()

    def _refuse(self, reason: str) -> None:
        self._refusal = f"No proposals: {full_stop(reason)}"
        self._show()

    def _typed_budget(self) -> Fraction | None:
        typed, scale = _BUDGET.parsed(self.document, self.budget.text()), self.document.report.scale
        if not typed:
            return None
        money = parse_quantity(typed, None)
        coin = money.unit and one_of(money.unit, [coin for coin in scale.coins if coin], "coin")
        return scale.money(Quantity(money.amount, coin))

    def _show(self) -> None:
        display, objection, budget = self.document.display, self._refusal, None
        try:
            budget = self._typed_budget()
        except Refusal as refusal:
            objection = f"Budget: {full_stop(str(refusal))}"
        on_sale = self.market.count() - len(self._not_for_sale())
        self.market_toggle.setText(
            f"{'▸' if self.market.isHidden() else '▾'} For sale: {on_sale} of {self.market.count()}"
        )
        self.budget.setPlaceholderText(f"any, in {display.scale.coin}")
        chosen = shortlist(self._outfits.front if self._outfits else (), self.deadline.value() or None, budget)
        if chosen.shortfall and not objection:
            objection = f"{display.say(chosen.shortfall)} The nearest:"
        for text, widget in ((objection, self.objection), (self._message(), self.message)):
            widget.setText(text)
            widget.setVisible(bool(text))
        self._shown = list(chosen.proposals.values())
        for card, (title, proposal) in zip(self.cards, chosen.proposals.items(), strict=False):
            card.show_proposal(title, proposal, display, proposal.plan == self._plan)
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(self._shown))

    def _message(self) -> str:
        if self._outfits is None:
            return _INVITATION
        if self._outfits.front and self._outfits.is_complete:
            kept = (
                self._asked_of and not self.start.currentIndex() and (self._asked_of.vehicles or self._asked_of.animals)
            )
            return "These keep your animals and vehicles. Starting afresh may be faster." if kept else ""
        if not self._outfits.is_complete:
            found = "These are the best found" if self._outfits.front else "None that was tried gets through"
            return f"{found}, but there were too many caravans to try them all. Untick some types for a full search."
        first = "" if self.start.currentIndex() else "starting afresh, "
        return (
            "Nothing for sale gets this cargo through with everyone fed. "
            f"Try {first}ticking more types, splitting heavy pieces, or a refill at a stop."
        )
