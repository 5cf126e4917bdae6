"""The best that a caravan could do, found without packing it, so that few caravans need packing."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from ...model.exact import ZERO, Fraction
from ...model.fields import SUPPLIES
from ...model.plan import Cargo, Plan
from ...rules.rating import Going
from ..costs import costs_of
from ..hold import Hold
from ..needs import needs_of
from ..pace import status_of
from ..report import Moment, Report
from ..roster import Roster
from ..walk import Walk
from .loading import all_on, short_kinds, stocked_kinds

Burden = Callable[[int, Fraction], tuple[Fraction, Fraction]]
"""From the leg and the miles behind, the weight to carry and the heaviest piece of it."""


class Bound(NamedTuple):
    days: int | None
    """None if it cannot arrive."""
    cost: Fraction = ZERO
    sinks: bool = False
    """A vessel cannot take it, and so cannot take a larger one."""


class _PooledWalk(Walk):
    """The walk if cargo could be poured from one carrier to another at any time. With no burden, nothing weighs."""

    def __init__(self, plan: Plan, like: Report, burden: Burden | None) -> None:
        self.roster = Roster(plan, like.system, like.scale)
        super().__init__(plan, like.system, like.scale, self.roster)
        self._burden, self.sinks = burden, False
        self._paces: dict[Going, list[tuple[Fraction, Fraction | None, Fraction]]] = {}

    def _moment(self, index: int, going: Going) -> Moment:
        weight, piece = self._burden(index, self._total_miles) if self._burden else (ZERO, ZERO)
        if self._legs[index].is_passage:
            loads = self.hold.loads()
            loads = [loads[0]._replace(total=loads[0].total + weight), *loads[1:]]
            moment = self._pacer.on_leg(self._legs[index], going, loads)
            self.sinks = moment.stopped
            return moment
        if going not in self._paces:
            self._paces[going] = self._rooms(going)
        fits = (mph for mph, room, most in self._paces[going] if room is None or (weight <= room and piece <= most))
        return Moment(going, (), next(fits, ZERO), None, ())

    def _rooms(self, going: Going) -> list[tuple[Fraction, Fraction | None, Fraction]]:
        """From the fastest pace down: the room at it, which a waiver can make endless, and the heaviest piece."""
        waivers, statuses = self._pacer.waivers, self._pacer.moment(going, self.hold.loads()).statuses
        if not self._burden:
            empty = statuses[0].load._replace(total=ZERO, burden=Fraction(-(10**12)))
            return [(min(status_of(one.carrier, one.rating, empty, waivers).mph for one in statuses), None, ZERO)]
        top, most = min(one.mph for one in statuses), max(one.rating.max_load for one in statuses)
        is_waived = any(
            ("over-capacity", one.carrier.name) in waivers or not one.rating.has_figures for one in statuses
        )
        paces = {min(band.mph, top) for one in statuses for band in one.rating.bands}

        def room(mph: Fraction) -> Fraction:
            limits = ((one, max(band.limit for band in one.rating.bands if band.mph >= mph)) for one in statuses)
            return sum((max(limit * one.carrier.number - one.load.total, ZERO) for one, limit in limits), ZERO)

        return [(mph, None if is_waived else room(mph), most) for mph in sorted(paces, reverse=True) if mph]


class Bounds:
    def __init__(self, base: Report, stores: tuple[Cargo, ...], reserve_days: int) -> None:
        """`base` is the plan without the stores that stocking resizes."""
        self._base, self._reserve_days = base, reserve_days
        plan, scale = base.plan, base.scale
        self._route = plan.route.but(legs=[leg.but(load=(), unload=()) for leg in plan.route.legs])
        self._carried = stocked_kinds(plan) | {row.supply for row in stores}
        self._own_prices = stocked_kinds(plan) | {row.supply for row in stores if row.price}
        self._from_stops = stocked_kinds(plan.but(cargo=()))
        self._stores = sum((scale.weight(row.weight) * row.count for row in plan.cargo if row.supply), ZERO)
        heap = all_on(plan, base.carriers[0].name, loose_only=False)
        hold = Hold(Roster(heap, base.system, scale), base.system, scale)
        self._goods: list[tuple[Fraction, Fraction]] = []
        boarding = heap.cargo
        for leg in heap.route.legs:
            hold.take_on(boarding)
            weight = sum((lot.left for lots in hold.lots.values() for lot in lots if not lot.supply), ZERO)
            piece = max((scale.weight(row.weight) for row in boarding if not row.supply), default=ZERO)
            self._goods.append((weight, piece))
            for order in leg.unload:
                hold.unload(order)
            boarding = leg.load
        self.fixed_cost = costs_of(replace(base, days=(), bought={}, refills=(), stop_meals=())).total
        """What every caravan pays besides its purchases."""

    def weightless(self, plan: Plan) -> Bound:
        return self._bound(*self._walk(plan, None))

    def laden(self, plan: Plan) -> Bound:
        walk, report = self._walk(plan, lambda leg, _: self._goods[leg])
        if not walk.has_arrived:
            return self._bound(walk, report)
        starts, feed = [day.total_miles - day.miles for day in report.days], self._feed(report)

        def with_feed(leg: int, miles: Fraction) -> tuple[Fraction, Fraction]:
            weight, piece = self._goods[leg]
            # Between two mornings of the faster journey, or on a morning of several, the least that they carry.
            after = bisect_left(starts, miles)
            first = after if after < len(starts) and starts[after] == miles else after - 1
            last = bisect_left(starts, True, key=lambda start: start > miles)
            carried = min(feed[first : max(last, after + 1)])
            return weight + (carried if miles or leg else max(carried, self._stores)), piece

        return self._bound(*self._walk(plan, with_feed)) if any(feed) or self._stores else self._bound(walk, report)

    def _feed(self, report: Report) -> list[Fraction]:
        """On each morning and after the last, what is still to be eaten before the next refill."""
        feed = [ZERO] * (len(report.days) + 1)
        for kind in (self._carried | short_kinds(report)) - self._from_stops:
            for need in needs_of(report, kind or "", self._reserve_days):
                # A stretch that begins at a stop begins after that morning.
                begins = max(
                    (day.number for day in report.days[: min(need.nights)] if self._refills(day.reached, kind)),
                    default=0,
                )
                days = range(max(need.nights), begins, -1)
                for number, weight in zip(days, accumulate(need.nights.get(day, ZERO) for day in days), strict=True):
                    feed[number - 1] += weight + need.reserve
        return feed

    def _refills(self, legs: tuple[int, ...], kind: str | None) -> bool:
        return any(kind in self._route.legs[index].refill for index in legs)

    def _walk(self, plan: Plan, burden: Burden | None) -> tuple[_PooledWalk, Report]:
        walk = _PooledWalk(plan.model_copy(update={"cargo": (), "route": self._route}), self._base, burden)
        walk.run()
        facts = {"carriers": walk.roster.carriers, "days": tuple(walk.days), "refills": (), "stop_meals": ()}
        return walk, replace(self._base, plan=plan, **facts)  # type: ignore[arg-type]

    def _bound(self, walk: _PooledWalk, report: Report) -> Bound:
        if not walk.has_arrived:
            return Bound(None, sinks=walk.sinks)
        eaten = {
            kind: max(walk.bought.get(kind, ZERO), sum((need.used for need in needs_of(report, kind, 0)), ZERO))
            for kind in SUPPLIES
            if kind not in self._own_prices
        }
        return Bound(len(walk.days), costs_of(replace(report, bought=eaten)).total)
