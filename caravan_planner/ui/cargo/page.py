from functools import partial

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton

from ...model.edits import move_cargo, move_pieces, move_weight
from ...model.exact import ZERO
from ...model.phrases import counted
from ...model.plan import Plan
from ...model.refusal import Path, Refusal
from ...model.units import WEIGHT_UNITS, Quantity, parse_quantity
from ..caravan.carrier_list import CARGO_MIME, CarrierList
from ..document import Document
from ..forms.field import Field, Kind
from ..forms.table import RecordTable
from ..forms.table_bar import TableBar
from ..view import View
from ..widgets import MUTED, column, label, literal, row, tooltip
from .listing import CARGO, carrier_choices

ROWS: Path = ("cargo",)
_PART = Field("Part to move", (), Kind.NUMBER)


class CargoTable(RecordTable):
    def __init__(self, document: Document) -> None:
        super().__init__(document, CARGO, "Cargo")
        self.setDragEnabled(True)
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.horizontalHeader().setSortIndicatorClearable(True)
        self.setSortingEnabled(True)

    def startDrag(self, supported: Qt.DropAction) -> None:
        """The page moves whatever is selected, so the drag itself carries nothing."""
        data, drag = QMimeData(), QDrag(self)
        data.setData(CARGO_MIME, b"")
        drag.setMimeData(data)
        name_cell = self.visualRect(self.currentIndex().siblingAtColumn(0))
        drag.setPixmap(self.viewport().grab(name_cell))
        drag.exec(Qt.DropAction.MoveAction)


class CargoPage(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.table = CargoTable(document)
        self.bar = TableBar(self.table, "+ Item")
        self._total = label(role=MUTED)
        self.bar.add(self._total)
        self.part = QLineEdit(placeholderText="all")
        self.part.setAccessibleName(_PART.label)
        self.part.setToolTip(tooltip("A number of pieces, such as 3, or a weight, such as 40 lb."))
        self.part.setFixedWidth(self.fontMetrics().averageCharWidth() * 10)
        self.move_button = QPushButton("to a carrier ▾")
        self.move_menu = QMenu(self.move_button)
        self.move_button.setMenu(self.move_menu)
        self._what = label(role=MUTED)
        self.carriers = CarrierList(document, compact=True)
        self.carriers.setSelectionMode(CarrierList.SelectionMode.NoSelection)
        self.carriers.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        mover = row(
            label("Move", MUTED), self.part, self._what, self.move_button, label("or drag it onto one", MUTED), None
        )
        self.setLayout(column(self.bar, self.table, mover, self.carriers, margin=8))

        self.table.selection_changed.connect(self._follow_selection)
        self.move_menu.aboutToShow.connect(self._fill_menu)
        self.carriers.cargo_dropped.connect(self.move_selected)

    def refresh(self) -> None:
        document = self.document
        self.table.follow(ROWS)
        self.carriers.refresh()
        self.carriers.setFixedHeight(self.carriers.card_height * min(-(-len(self.carriers.cards) // 3), 3) + 2)
        worth = sum(
            (document.report.scale.money(row.price) * row.count for row in document.plan.cargo if row.price), ZERO
        )
        total = document.display.weight(document.report.cargo_weight)
        self._total.setText(f"{total} in all" + (f", worth {document.display.money(worth)}" if worth else ""))
        self._describe_selection()

    def reveal(self, path: Path) -> None:
        if len(path) > 1:
            self.table.select_places([int(path[1])])

    def move_selected(self, carrier: str | None) -> None:
        places, part = self.table.selected_places(), _PART.parsed(self.document, self.part.text())

        def move(plan: Plan) -> Plan:
            if len(places) > 1 or part in (None, "all"):
                return move_cargo(plan, ROWS, set(places), carrier)
            path, amount = (*ROWS, places[0]), parse_quantity(part, WEIGHT_UNITS)
            if amount.unit or plan.cargo[places[0]].count == 1 != amount.amount:
                weight = Quantity(amount.amount, amount.unit or self.document.display.weight_unit)
                return move_weight(plan, path, weight, carrier, self.document.report.scale)
            if amount.amount.denominator != 1:
                raise Refusal("pieces move whole")
            return move_pieces(plan, path, int(amount.amount), carrier)

        if places and self.attempt("Move cargo", move, (*ROWS, places[0])):
            self.part.clear()

    def _follow_selection(self) -> None:
        self.part.clear()
        self._describe_selection()

    def _describe_selection(self) -> None:
        rows = self.document.plan.cargo
        places = [place for place in self.table.selected_places() if place < len(rows)]
        self.part.setEnabled(len(places) == 1)
        self.move_button.setEnabled(bool(places))
        if len(places) == 1:
            chosen = rows[places[0]]
            name = self.fontMetrics().elidedText(chosen.name, Qt.TextElideMode.ElideRight, self.width() // 4)
            self._what.setText(f"of {chosen.count:,} {name}" if chosen.count > 1 else f"of {name}")
        else:
            self._what.setText(f"of {counted(len(places), 'row')}" if places else "of the selected row")

    def _fill_menu(self) -> None:
        self.move_menu.clear()
        for carrier, text in carrier_choices(self.document, ROWS).items():
            self.move_menu.addAction(literal(text), partial(self.move_selected, carrier))
