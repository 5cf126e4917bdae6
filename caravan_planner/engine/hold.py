"""The cargo as the journey changes it, and each carrier's load."""

from collections.abc import Collection, Iterable
from copy import copy
from dataclasses import dataclass, replace

from ..model.exact import ZERO, Fraction
from ..model.members import Cargo
from ..model.refusal import Path
from ..model.route import Unload
from ..model.stop_change import StopChange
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
    """Of its row."""
    apart: tuple[int, Fraction, Fraction] | None = None
    """Its pieces, full weight and what is left while its holder is away. Until then the lot itself is empty."""

    def twin(self) -> "Lot":
        """Quicker than `copy`, which counts in a forecast."""
        return Lot(self.supply, self.holder, self.pieces, self.full, self.left, self.path, self.apart)


class Hold:
    def __init__(self, roster: Roster, system: System, scale: Scale) -> None:
        self._system, self._scale = system, scale
        self.lots: dict[str, list[Lot]] = {}
        """By the row's name."""
        self._stores: dict[str, list[Lot]] = {}
        self._first_unspent: dict[str, int] = {}
        self.stock: dict[str, Fraction] = {}
        """What is left of each kind that has been stocked."""
        self._cargo: dict[str, Fraction] = {}
        self.regroup(roster)

    def regroup(self, roster: Roster) -> None:
        """From now on, these are the carriers."""
        system = self._system
        self._carriers, self._away = roster.carriers, roster.muster.away
        self._carrier_of = {carrier.name: index for index, carrier in enumerate(roster.carriers)}
        self._carrier_of |= {one.name: index for index, c in enumerate(roster.carriers) for one in c.riders}
        self._cargo = dict.fromkeys(self._carrier_of, ZERO) | self._cargo
        gear = {one.name: one.gear for one in roster.people}
        self._fixed = [
            sum((weight for weight, _ in system.fittings(carrier)), gear.get(carrier.name, ZERO)) * carrier.number
            for carrier in roster.carriers
        ]
        self._loads = [Load(ZERO, ZERO, ZERO)] * len(roster.carriers)
        self._stale = {carrier.name for carrier in roster.carriers}
        """Those whose cargo has changed since they were weighed."""
        self._riders: dict[int, Load] = {}

    def fork(self) -> "Hold":
        other = copy(self)
        twins = {id(lot): lot.twin() for lots in self._stores.values() for lot in lots}
        other._stores = {kind: [twins[id(lot)] for lot in lots] for kind, lots in self._stores.items()}
        other.lots = {name: [twins.get(id(lot)) or lot.twin() for lot in lots] for name, lots in self.lots.items()}
        for part in ("_cargo", "_loads", "_stale", "_riders", "_first_unspent", "stock"):
            setattr(other, part, getattr(self, part).copy())
        return other

    def stores(self) -> tuple[Fraction, ...]:
        """What is left of each row of supplies."""
        return tuple(lot.apart[2] if lot.apart else lot.left for lots in self._stores.values() for lot in lots)

    def take_on(self, rows: Iterable[Cargo], rows_path: Path = ("cargo",)) -> None:
        """A row on no carrier stays behind."""
        for index, row in enumerate(rows):
            if row.carrier in self._carrier_of or row.carrier in self._away:
                weight = self._scale.weight(row.weight) * row.count
                full = max(weight, self._scale.weight(row.full) * row.count) if row.full and row.supply else weight
                lot = Lot(row.supply, row.carrier, 0, ZERO, ZERO, (*rows_path, index))
                self.lots.setdefault(row.name, []).append(lot)
                if row.supply:
                    self._stores.setdefault(row.supply, []).append(lot)
                    self._first_unspent.setdefault(row.supply, 0)
                if row.carrier in self._away:
                    lot.apart = row.count, full, weight
                else:
                    self._fill(lot, row.count, full, weight)

    def welcome(self, holders: Collection[str]) -> None:
        """Members that join bring their cargo."""
        for lots in self.lots.values():
            for lot in lots:
                if lot.apart and lot.holder in holders:
                    self._cargo.setdefault(lot.holder, ZERO)
                    self._fill(lot, *lot.apart)
                    lot.apart = None
        self._first_unspent = dict.fromkeys(self._first_unspent, 0)

    def part_with(self, holders: Collection[str]) -> dict[str, Fraction]:
        """Members that leave take their cargo. Gives back what it weighs, for each that has any."""
        weights = {name: weight for name in holders if (weight := self._cargo.get(name))}
        for lots in self.lots.values():
            for lot in lots:
                if lot.pieces and lot.holder in holders:
                    lot.apart = self._take(lot, lot.pieces)
        return weights

    def move(self, change: StopChange, to: str) -> bool:
        """False if less is aboard than the change names."""
        self._cargo.setdefault(to, ZERO)
        rows = self.lots.get(change.name, [])
        lots = [lot for lot in rows if lot.holder != to and change.source in (None, lot.holder)]
        wanted = change.count or sum(lot.pieces for lot in lots)
        is_aboard = any(lot.pieces for lot in rows if change.source in (None, lot.holder))
        for lot in lots:
            if pieces := min(wanted, lot.pieces):
                moved = replace(lot, holder=to, left=ZERO)
                self._fill(moved, *self._take(lot, pieces, lot.left * pieces / lot.pieces))
                wanted -= pieces
                for order in (rows, self._stores.get(lot.supply or "", [])):
                    if places := [place for place, other in enumerate(order) if other is lot]:
                        order.insert(places[0] + 1, moved)
        self._first_unspent = dict.fromkeys(self._first_unspent, 0)
        return is_aboard and not wanted

    def unload(self, order: Unload) -> bool:
        """False if less is aboard than the order names."""
        lots = self.lots.get(order.name, [])
        aboard = sum(lot.pieces for lot in lots)
        wanted = order.count or aboard
        for lot in lots:
            if off := min(wanted, lot.pieces):
                self._take(lot, off)
                wanted -= off
        return bool(aboard) and not wanted

    def refill(self, kind: str) -> list[tuple[Path, Fraction]]:
        """Gives back what each row took on."""
        taken = []
        for lot in self._stores.get(kind, ()):
            if lot.left is not lot.full and (lacking := lot.full - lot.left):
                self._set(lot, lot.full, lacking)
                self.stock[kind] += lacking
                taken.append((lot.path, lacking))
        self._first_unspent[kind] = 0
        return taken

    def draw(self, kind: str, need: Fraction) -> Fraction:
        """Takes from the rows in their listed order, and gives back what is still lacking."""
        lots, index, lacking = self._stores[kind], self._first_unspent[kind], need
        while lacking and index < len(lots):
            lot = lots[index]
            if lacking < lot.left:
                self._add(lot, -lacking)
                lacking = ZERO
            else:
                if lot.left:
                    lacking -= lot.left
                    self._set(lot, ZERO, -lot.left)
                index += 1
        self._first_unspent[kind] = index
        self.stock[kind] -= need - lacking
        return lacking

    def loads(self) -> list[Load]:
        """A load that has not changed stays the same object."""
        for holder in self._stale & self._carrier_of.keys():  # one of an unknown type is no carrier
            index = self._carrier_of[holder]
            if holder != self._carriers[index].name:
                self._riders.pop(index, None)
            self._loads[index] = self._weigh(index)
        self._stale.clear()
        return self._loads

    def _fill(self, lot: Lot, pieces: int, full: Fraction, left: Fraction) -> None:
        lot.pieces, lot.full = pieces, full
        self._add(lot, left)
        if lot.supply:
            self.stock[lot.supply] = self.stock.get(lot.supply, ZERO) + left

    def _take(self, lot: Lot, pieces: int, share: Fraction | None = None) -> tuple[int, Fraction, Fraction]:
        """Unless their share of what is left is given, the fullest pieces go first."""
        full = lot.full * pieces / lot.pieces
        left = min(full, lot.left) if share is None else share
        self._fill(lot, lot.pieces - pieces, lot.full - full, -left)
        return pieces, full, left

    def _add(self, lot: Lot, weight: Fraction) -> None:
        self._set(lot, lot.left + weight, weight)

    def _set(self, lot: Lot, left: Fraction, gain: Fraction) -> None:
        lot.left = left
        self._cargo[lot.holder] += gain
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
        # One member has all the riders, so no stack of them outweighs its load.
        burden = total if carrier.number == 1 else max(total / carrier.number, riders.burden)
        return Load(total, burden, cargo, riders.riders)

    def _weigh_riders(self, carrier: Carrier) -> Load:
        riders = [(one.body + one.gear + self._cargo[one.name] / one.number, one.number) for one in carrier.riders]
        total = sum((each * number for each, number in riders), ZERO)
        return Load(total, heaviest_stack(riders, carrier.number), ZERO, tuple(each for each, _ in riders))
