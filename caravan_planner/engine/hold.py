"""The cargo as the journey changes it, and each carrier's load."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass

from ..model.exact import ZERO, Fraction
from ..model.plan import Cargo, Unload
from ..model.refusal import Path
from ..model.units import Scale
from ..rules.rating import Carrier
from ..rules.system import System
from .report import Load
from .riders import heaviest_stack
from .roster import Roster


@dataclass(slots=True)
class Lot:
    """A cargo row that is aboard."""

    supply: str | None
    holder: str
    pieces: int
    full: Fraction
    """What a refill brings it back to."""
    left: Fraction
    path: Path = ()
    """Of its row, for a supply."""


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
        self._stale = {carrier.name for carrier in roster.carriers}
        """Those whose cargo has changed since they were weighed."""
        self._riders: dict[int, Load] = {}
        self.lots: dict[str, list[Lot]] = {}
        """By the row's name."""
        self._stores: dict[str, list[Lot]] = {}
        self._first_unspent: dict[str, int] = {}
        self.stock: dict[str, Fraction] = {}
        """What is left of each kind that has been stocked."""

    def fork(self) -> "Hold":
        other = copy(self)
        twins = {id(lot): copy(lot) for lots in self._stores.values() for lot in lots}
        other._stores = {kind: [twins[id(lot)] for lot in lots] for kind, lots in self._stores.items()}
        other.lots = {name: [twins.get(id(lot)) or copy(lot) for lot in lots] for name, lots in self.lots.items()}
        for part in ("_cargo", "_loads", "_stale", "_riders", "_first_unspent", "stock"):
            setattr(other, part, getattr(self, part).copy())
        return other

    def stores(self) -> tuple[Fraction, ...]:
        """What is left of each row of supplies."""
        return tuple(lot.left for lots in self._stores.values() for lot in lots)

    def take_on(self, rows: Iterable[Cargo], rows_path: Path = ("cargo",)) -> None:
        """A row on no carrier stays behind."""
        for index, row in enumerate(rows):
            if row.carrier in self._cargo:
                weight = self._scale.weight(row.weight) * row.count
                lot = Lot(row.supply, row.carrier, row.count, weight, ZERO)
                self.lots.setdefault(row.name, []).append(lot)
                if row.supply:
                    lot.path = (*rows_path, index)
                    self._stores.setdefault(row.supply, []).append(lot)
                    self._first_unspent.setdefault(row.supply, 0)
                    self.stock[row.supply] = self.stock.get(row.supply, ZERO) + weight
                self._add(lot, weight)

    def unload(self, order: Unload) -> bool:
        """False if less is aboard than the order names."""
        lots = self.lots.get(order.name, [])
        aboard = sum(lot.pieces for lot in lots)
        wanted = order.count or aboard
        for lot in lots:
            if off := min(wanted, lot.pieces):
                taken = lot.full * off / lot.pieces
                lot.pieces, lot.full, wanted = lot.pieces - off, lot.full - taken, wanted - off
                taken = min(taken, lot.left)
                self._add(lot, -taken)
                if lot.supply:
                    self.stock[lot.supply] -= taken
        return bool(aboard) and not wanted

    def refill(self, kind: str) -> list[tuple[Path, Fraction]]:
        """Gives back what each row took on."""
        taken = []
        for lot in self._stores.get(kind, ()):
            if lacking := lot.full - lot.left:
                self._add(lot, lacking)
                self.stock[kind] += lacking
                taken.append((lot.path, lacking))
        self._first_unspent[kind] = 0
        return taken

    def draw(self, kind: str, need: Fraction) -> Fraction:
        """Takes from the rows in their listed order, and gives back what is still lacking."""
        lots, index, lacking = self._stores[kind], self._first_unspent[kind], need
        while lacking and index < len(lots):
            lot = lots[index]
            taken = lacking if lacking < lot.left else lot.left
            self._add(lot, -taken)
            lacking -= taken
            index += not lot.left
        self._first_unspent[kind] = index
        self.stock[kind] -= need - lacking
        return lacking

    def loads(self) -> list[Load]:
        """A load that has not changed stays the same object."""
        for holder in self._stale:
            index = self._carrier_of[holder]
            if holder != self._carriers[index].name:
                self._riders.pop(index, None)
            self._loads[index] = self._weigh(index)
        self._stale.clear()
        return self._loads

    def _add(self, lot: Lot, weight: Fraction) -> None:
        lot.left += weight
        self._cargo[lot.holder] += weight
        self._stale.add(lot.holder)

    def _weigh(self, index: int) -> Load:
        carrier = self._carriers[index]
        cargo = self._cargo[carrier.name]
        total = self._fixed[index] + cargo
        if not carrier.riders:
            return Load(total, total / carrier.number, cargo)
        if index not in self._riders:
            self._riders[index] = self._weigh_riders(carrier)
        riders = self._riders[index]
        total += riders.total
        return Load(total, max(total / carrier.number, riders.burden), cargo, riders.riders)

    def _weigh_riders(self, carrier: Carrier) -> Load:
        riders = [(one.body + one.gear + self._cargo[one.name] / one.number, one.number) for one in carrier.riders]
        total = sum((each * number for each, number in riders), ZERO)
        return Load(total, heaviest_stack(riders, carrier.number), ZERO, tuple(each for each, _ in riders))
