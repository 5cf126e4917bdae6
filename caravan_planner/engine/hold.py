"""The cargo as the journey changes it, and each carrier's load."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..model.exact import ZERO, Fraction
from ..model.plan import Cargo, Unload
from ..model.units import Scale
from ..rules.system import System
from .report import Load
from .riders import heaviest_stack
from .roster import Roster


@dataclass(slots=True)
class Lot:
    """A cargo row that is aboard."""

    row: Cargo
    holder: str
    pieces: int
    full: Fraction
    """What a refill brings it back to."""
    left: Fraction


class Hold:
    def __init__(self, roster: Roster, system: System, scale: Scale) -> None:
        self._scale = scale
        self._carriers = roster.carriers
        self._carrier_of = {carrier.name: index for index, carrier in enumerate(roster.carriers)}
        self._carrier_of |= {one.name: index for index, c in enumerate(roster.carriers) for one in c.riders}
        self._cargo = dict.fromkeys(self._carrier_of, ZERO)
        gear = {one.name: one.gear for one in roster.people}
        self._fixed = [
            sum((weight for weight, _ in system.fittings(carrier)), gear.get(carrier.name, ZERO)) * carrier.number
            for carrier in roster.carriers
        ]
        self._loads = [Load(ZERO, ZERO, ZERO)] * len(roster.carriers)
        self._stale = set(range(len(roster.carriers)))
        self.lots: dict[str, list[Lot]] = {}
        """By the row's name."""
        self._stores: dict[str, list[Lot]] = {}
        self._first_unspent: dict[str, int] = {}
        self.stock: dict[str, Fraction] = {}
        """What is left of each kind that has been stocked."""

    def take_on(self, rows: Iterable[Cargo]) -> None:
        """A row on no carrier stays behind."""
        for row in rows:
            if row.carrier in self._cargo:
                weight = self._scale.weight(row.weight) * row.count
                lot = Lot(row, row.carrier, row.count, weight, ZERO)
                self.lots.setdefault(row.name, []).append(lot)
                if row.supply:
                    self._stores.setdefault(row.supply, []).append(lot)
                    self._first_unspent.setdefault(row.supply, 0)
                    self.stock.setdefault(row.supply, ZERO)
                self._set(lot, weight)

    def unload(self, order: Unload) -> bool:
        """False if less is aboard than the order names."""
        lots = self.lots.get(order.name, [])
        aboard = sum(lot.pieces for lot in lots)
        wanted = order.count or aboard
        for lot in lots:
            if off := min(wanted, lot.pieces):
                taken = lot.full * off / lot.pieces
                lot.pieces, lot.full, wanted = lot.pieces - off, lot.full - taken, wanted - off
                self._set(lot, max(lot.left - taken, ZERO))
        return bool(aboard) and not wanted

    def refill(self, kind: str) -> None:
        for lot in self._stores.get(kind, ()):
            if lot.left != lot.full:
                self._set(lot, lot.full)
        self._first_unspent[kind] = 0

    def draw(self, kind: str, need: Fraction) -> Fraction:
        """Takes from the rows in their listed order, and gives back what is still lacking."""
        lots = self._stores[kind]
        while need and self._first_unspent[kind] < len(lots):
            lot = lots[self._first_unspent[kind]]
            taken = min(need, lot.left)
            self._set(lot, lot.left - taken)
            need -= taken
            self._first_unspent[kind] += not lot.left
        return need

    def loads(self) -> list[Load]:
        """A load that has not changed stays the same object."""
        for index in self._stale:
            self._loads[index] = self._weigh(index)
        self._stale.clear()
        return self._loads

    def _set(self, lot: Lot, left: Fraction) -> None:
        change, lot.left = left - lot.left, left
        self._cargo[lot.holder] += change
        self._stale.add(self._carrier_of[lot.holder])
        if lot.row.supply:
            self.stock[lot.row.supply] += change

    def _weigh(self, index: int) -> Load:
        carrier = self._carriers[index]
        cargo = self._cargo[carrier.name]
        total = self._fixed[index] + cargo
        if not carrier.riders:
            return Load(total, total / carrier.number, cargo)
        riders = [(one.body + one.gear + self._cargo[one.name] / one.number, one.number) for one in carrier.riders]
        total += sum(each * number for each, number in riders)
        burden = total if carrier.number == 1 else max(total / carrier.number, heaviest_stack(riders, carrier.number))
        return Load(total, burden, cargo, tuple(each for each, _ in riders))
