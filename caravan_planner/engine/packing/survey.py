"""Walks the route with all the cargo aboard, at a pace that the cargo does not change."""

from collections import Counter
from typing import NamedTuple

from ...model.exact import ONE, Fraction
from ...model.members import Cargo
from ...model.paths import with_value
from ...model.refusal import Path
from ...rules.rating import Going, Hazard
from ..hold import Hold
from ..report import Moment, Report, Stretch
from ..roster import Roster
from ..walk import Walk

_WEIGHINGS = 12
"""In a close survey, about how often the supplies are weighed besides at changes of leg and weather."""


class Stage(NamedTuple):
    """Parts of the way with the same going and the same cargo. The moments are of the caravan without cargo."""

    moment: Moment
    fair: Moment
    run: int
    """How many stops with rest days are behind."""
    aboard: dict[Path, float]
    """The weight of each row."""
    days: float
    """At the moment's speed."""


class Survey(Walk):
    """Without `paced_by` it goes as if unladen, and counts supplies as uneaten from one loading to the next."""

    def __init__(self, report: Report, paced_by: Report | None = None) -> None:
        plan, roster = report.plan, Roster(report.plan, report.system, report.scale)
        self._places: dict[Path, tuple[str, int]] = {}
        namesakes: Counter[str] = Counter()
        for path, rows in report.plan.cargo_lists():
            taken: list[Cargo] = []
            for index, row in enumerate(rows):
                if row.carrier or not row.pinned:
                    taken.append(row.model_copy(update={"carrier": roster.carriers[0].name}))
                    self._places[(*path, index)] = row.name, namesakes[row.name]
                    namesakes[row.name] += 1
            plan = with_value(plan, path, taken)
        super().__init__(plan, report.system, report.scale, roster)
        self._bare = Hold(roster, report.system, report.scale).loads()
        paced_days = paced_by.days if paced_by else ()
        self._speeds = {(part.day, part.leg): part.moment.mph for day in paced_days for part in day.stretches}
        self._days_between_weighings = len(paced_days) // _WEIGHINGS + 1 if paced_by else None
        self._occasion: object = None
        self._aboard: dict[Path, float] = {}
        self._settings_out: list[tuple[Going, dict[Path, float]]] = []

    def stages(self) -> list[Stage]:
        self.run()
        if not self._settings_out:
            moment = self._pacer.moment(self.without_a_route().going, self._bare)
            return [Stage(moment, moment, 0, self._weigh(), 1)]
        stages: dict[object, Stage] = {}
        stretches = (stretch for day in self.days for stretch in day.stretches)
        for stretch, (going, aboard) in zip(stretches, self._settings_out, strict=True):
            index, moment = stretch.leg, self._unladen(stretch.leg, going)
            run = sum(bool(leg.rest_days) for leg in self._legs[:index])
            key = run, going, self._fair[index], id(aboard), index if moment.is_passage else None
            stage = stages.get(key) or Stage(moment, self._unladen(index, self._fair[index]), run, aboard, 0)
            days = (stretch.ends - stretch.begins) * float(stretch.moment.mph / moment.mph if moment.mph else ONE)
            stages[key] = stage._replace(days=stage.days + days)
        return list(stages.values())

    def _unladen(self, index: int, going: Going) -> Moment:
        return self._pacer.on_leg(self._legs[index], going, self._bare)

    def _moment(self, index: int, going: Going) -> Moment:
        moment = self._unladen(index, going)
        mph: Fraction = self._speeds.get((len(self.days) + 1, index), moment.mph)
        if not mph and self._unladen(index, self._fair[index]).stopped:
            mph = ONE  # no packing cures this, and the legs beyond still limit the load
        return moment._replace(mph=mph)

    def _set_out(self, day: int) -> Moment | None:
        if moment := super()._set_out(day):
            between = self._days_between_weighings
            occasion = (self._leg, moment.going, day // between) if between else "since the last loading"
            if occasion != self._occasion:
                self._occasion = occasion
                if (aboard := self._weigh()) != self._aboard:
                    self._aboard = aboard
            self._settings_out.append((moment.going, self._aboard))
        return moment

    def _do_business(self, index: int) -> None:
        super()._do_business(index)
        leg = self._legs[index]
        if leg.load or leg.unload or leg.refill:
            self._occasion = None

    def _road_hazards(self, stretches: tuple[Stretch, ...]) -> tuple[Hazard, ...]:
        return ()

    def _weigh(self) -> dict[Path, float]:
        lots = self.hold.lots
        return {
            path: float(lots[name][place].left)
            for path, (name, place) in self._places.items()
            if place < len(lots.get(name, ()))
        }
