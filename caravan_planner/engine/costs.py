"""What the expedition costs, line by line, in the system's main coin."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.edits import LEGS
from ..model.exact import ONE, ZERO, Fraction
from ..model.figures import Figure, Origin
from ..model.paths import value_at
from ..model.phrases import counted
from ..model.plan import Cargo, Leg
from ..model.refusal import Path
from ..model.units import Quantity
from ..rules.book import Entry
from .report import Report

KINDS = ("Vehicles", "Animals", "Cargo", "Supplies", "Wages", "Tolls and fares")
VEHICLES, ANIMALS, CARGO, SUPPLIES, WAGES, PASSAGE = KINDS


class Line(NamedTuple):
    kind: str
    place: str
    """Where it is paid for, as it follows the kind in a heading: `at Home`, `on the way`, or nothing."""
    name: str
    quantity: Fraction
    price: Fraction | None
    """For one of the quantity. None where no price is known."""
    origin: Origin | None
    price_path: Path = ()
    """Where the plan keeps its own price for this."""
    rate: Figure | None = None
    """The price of a pound, for what is sold by weight. The quantity is then a weight."""
    days: int | None = None
    """For what is paid by the day."""
    owner: Path = ()
    """The member or cargo row that can be marked as owned."""
    owned: bool = False

    @property
    def cost(self) -> Fraction | None:
        if self.owned:
            return ZERO
        return None if self.price is None else self.price * self.quantity * (1 if self.days is None else self.days)


class Group(NamedTuple):
    title: str
    lines: tuple[Line, ...]
    total: Fraction


class Costs(NamedTuple):
    lines: tuple[Line, ...]
    total: Fraction
    """Of the lines that have a price."""
    unpriced: tuple[Line, ...]

    def groups(self) -> list[Group]:
        """By kind, and within a kind by place."""
        grouped: dict[tuple[str, str], list[Line]] = {}
        for line in self.lines:
            grouped.setdefault((line.kind, line.place), []).append(line)
        return [
            Group(" ".join(filter(None, key)), tuple(lines), sum((line.cost or ZERO for line in lines), ZERO))
            for key, lines in grouped.items()
        ]


def costs_of(report: Report) -> Costs:
    """Wages, hire and what is eaten count the report's days, which end early if the caravan does not arrive."""
    lines = sorted(_Pricer(report).lines(), key=lambda line: KINDS.index(line.kind))
    costs = [line.cost for line in lines]
    unpriced = tuple(line for line, cost in zip(lines, costs, strict=True) if cost is None)
    return Costs(tuple(lines), sum(filter(None, costs), ZERO), unpriced)


class _Pricer:
    def __init__(self, report: Report) -> None:
        self._report, self._plan, self._book = report, report.plan, report.system.book
        self._start = f"at {report.plan.route.start}" if report.plan.route.start else "at the start"

    def lines(self) -> Iterator[Line]:
        yield from self._members()
        yield from self._cargo(self._plan.cargo, ("cargo",), self._start)
        refills: dict[int, dict[Path | str, Fraction]] = {}
        for leg_index, path, weight in self._report.refills:
            row, taken = value_at(self._plan, path), refills.setdefault(leg_index, {})
            # The price of a row of water is that of its barrels, which are not bought again.
            key = path if row.price and row.supply != "water" else row.supply
            taken[key] = taken.get(key, ZERO) + weight
        meals: dict[int, dict[str, Fraction]] = {}
        for leg_index, kind, weight in self._report.stop_meals:
            eaten = meals.setdefault(leg_index, {})
            eaten[kind] = eaten.get(kind, ZERO) + weight
        for index, leg in enumerate(self._plan.route.legs):
            place = f"at {leg.to}"
            yield from self._cargo(leg.load, (*LEGS, index, "load"), place)
            for key, weight in refills.get(index, {}).items():
                yield self._refill(key, weight, place)
            for kind, weight in meals.get(index, {}).items():
                yield self._by_weight(f"{kind.capitalize()} for the stay", kind, weight, place)
            yield from self._tolls_and_fares(index, leg)
        for kind, weight in self._report.bought.items():
            yield self._by_weight(kind.capitalize(), kind, weight, "on the way")

    def _priced(self, own: Quantity | None, listed: Figure | None = None) -> tuple[Fraction | None, Origin | None]:
        if own:
            return self._report.scale.money(own), Origin.PLAN
        return (listed.value, listed.origin) if listed else (None, None)

    def _members(self) -> Iterator[Line]:
        plan, animals = self._plan, self._book.catalogue["animals"]
        entries = {carrier.name: carrier.entry for carrier in self._report.carriers}

        def purchase(kind: str, name: str, count: int, entry: Entry | None, owner: Path, *field: str) -> Line:
            member = value_at(plan, owner)
            priced = self._priced(value_at(member, field), entry.stats.get("price") if entry else None)
            line = Line(kind, self._start, name, Fraction(count), *priced, (*owner, *field))
            return line._replace(owner=owner, owned=member.owned)

        for index, vehicle in enumerate(plan.vehicles):
            path: Path = ("vehicles", index)
            yield purchase(VEHICLES, vehicle.name, vehicle.count, entries.get(vehicle.name), path, "price")
            for type_id, count in vehicle.team.items():
                entry = animals.get(type_id)
                name = f"{entry.name if entry else type_id} for {vehicle.name}"
                yield purchase(VEHICLES, name, count * vehicle.count, entry, path, "team_prices", type_id)
        for index, animal in enumerate(plan.animals):
            yield purchase(ANIMALS, animal.name, animal.count, entries.get(animal.name), ("animals", index), "price")
        for index, person in enumerate(plan.people):
            wage, origin = self._priced(person.wage)
            line = Line(WAGES, "", person.name, Fraction(person.count), wage or ZERO, origin, ("people", index, "wage"))
            yield line._replace(days=len(self._report.days))

    def _cargo(self, rows: tuple[Cargo, ...], rows_path: Path, place: str) -> Iterator[Line]:
        for index, row in enumerate(rows):
            path = (*rows_path, index)
            if row.supply and not row.price:
                line = self._by_weight(row.name, row.supply, self._report.scale.weight(row.weight) * row.count, place)
            else:
                kind = SUPPLIES if row.supply else CARGO
                line = Line(kind, place, row.name, Fraction(row.count), *self._priced(row.price), (*path, "price"))
            yield line._replace(owner=path, owned=row.owned)

    def _by_weight(self, name: str, kind: str, weight: Fraction, place: str) -> Line:
        rate = self._book[f"supply_price.{kind}"]
        return Line(SUPPLIES, place, name, weight, rate.value / self._report.scale.weights["lb"], rate.origin, (), rate)

    def _refill(self, source: Path | str, weight: Fraction, place: str) -> Line:
        """The source is a row with a price of its own, or else a kind of supply."""
        if isinstance(source, str):
            return self._by_weight(f"{source.capitalize()}, refill", source, weight, place)
        row = value_at(self._plan, source)
        pieces = weight / self._report.scale.weight(row.weight)
        return Line(SUPPLIES, place, f"{row.name}, refill", pieces, *self._priced(row.price), (*source, "price"))

    def _tolls_and_fares(self, index: int, leg: Leg) -> Iterator[Line]:
        if leg.toll:
            yield Line(PASSAGE, "", f"Toll to {leg.to}", ONE, *self._priced(leg.toll), (*LEGS, index, "toll"))
        if leg.fare or leg.is_passage:
            line = Line(PASSAGE, "", f"Fare to {leg.to}", ONE, *self._priced(leg.fare), (*LEGS, index, "fare"))
            vessel = self._book.catalogue["vessels"].get(leg.vessel or "")
            if vessel and "price" in vessel.stats and not leg.fare:
                days = sum(any(stretch.leg == index for stretch in day.stretches) for day in self._report.days)
                share = self._book["hire.vessel"]
                name = f"Hire of {vessel.counted(leg.vessel_count)} to {leg.to}, {counted(days, 'day')}"
                price = vessel["price"] * share.value * leg.vessel_count * days if days else None
                line = line._replace(name=name, price=price, origin=share.origin if days else None)
            yield line
