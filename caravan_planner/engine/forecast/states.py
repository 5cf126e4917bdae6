"""Every state that some journey's caravan has been in, worked out once by the itinerary's own code."""

from collections.abc import Hashable
from functools import cache
from math import lcm
from typing import NamedTuple

from ...model.fields import SUPPLIES
from ...rules.rating import Going, Traveller
from ...rules.risks import Risk
from ..company import Company
from ..pace import fair_going
from ..report import Moment, Report
from ..roster import Roster
from ..supplies import Camp, camp_on
from ..weather import Elements
from .lottery import Lottery
from .tables import Ids, Memo


class State(NamedTuple):
    leg: int
    """Also the number of stops made."""
    people: int
    stores: Hashable


class Footing(NamedTuple):
    """How a caravan in one state goes in one day's weather."""

    daily: float
    """Miles in a whole day, and 0 where it cannot move."""
    hours: float
    is_stranded: bool = False
    """Better weather would not help."""
    drag: float = 0.0
    """The hours of a whole day that slower going in this weather costs."""
    going: int = -1
    """-1 where it does not move under its own power."""
    rounds_an_hour: int = 0
    first_beat: int = 0


class Beat(NamedTuple):
    """One of an hour's rounds of tests. An hour's beats have ids in a row."""

    rounds: tuple[int, ...]
    turn: int

    @property
    def round(self) -> int:
        return self.rounds[self.turn]

    @property
    def to_next(self) -> int:
        return 1 if self.turn + 1 < len(self.rounds) else -self.turn


class Night(NamedTuple):
    state: int
    short: int
    """A bit for each of SUPPLIES."""


class States:
    def __init__(self, report: Report, elements: Ids[Elements], lottery: Lottery) -> None:
        plan, system = report.plan, report.system
        self._plan, self._system, self._elements, self._lottery = plan, system, elements, lottery
        self._fair = [fair_going(plan, system, leg) for leg in plan.route.legs]
        self.states: Ids[State] = Ids()
        self.companies: list[Company] = []
        self.people: Ids[tuple[Traveller, ...]] = Ids()
        self.goings: Ids[Going] = Ids()
        self.footings: Ids[Footing] = Ids()
        self.nights: Ids[Night] = Ids()
        self.beats: Ids[Beat] = Ids()
        self._suppers: dict[tuple[int, Camp, bool], int] = {}
        self._moment = cache(self._work_out_moment)
        self._beats = cache(self._work_out_beats)
        self.footing = Memo(self._footing)
        """From a state and a sky."""
        self.night = Memo(self._night)
        """From a state, and twice the sky plus 1 if the caravan has set out on its leg."""
        self.past_stop = Memo(self._past_stop)
        """From a state and 0."""
        company = Company(plan, system, report.scale, Roster(plan, system, report.scale))
        company.forget_fixed_cargo()
        self.first = self._state_of(report.outset.leg, company)

    def _state_of(self, leg: int, company: Company, people: int | None = None) -> int:
        people = self.people.of(company.people) if people is None else people
        state = self.states.of(State(leg, people, company.stores()))
        if state == len(self.companies):
            self.companies.append(company)
        return state

    def _work_out_moment(self, state: int, going: Going) -> Moment:
        return self.companies[state].moment(self.states.items[state].leg, going)

    def _footing(self, state: int, sky: int) -> int:
        leg, elements = self.states.items[state].leg, self._elements.items[sky]
        going = elements.going(self._fair[leg], self._plan.route.legs[leg].ground)
        moment, fair = self._moment(state, going), self._moment(state, self._fair[leg])
        hours = float(going.hours)
        if moment.stopped:
            return self.footings.of(Footing(0.0, hours, fair.stopped))
        drag = hours * float(1 - moment.mph / fair.mph) if moment.mph < fair.mph else 0.0
        footing = Footing(float(moment.miles_per_day), hours, drag=drag)
        if not moment.is_passage:
            spell, people = elements.spell(going.ground), self.companies[state].people
            risks = tuple(
                risk
                for status in moment.active
                for risk in self._system.road_risks(status.carrier, going, spell, status.load.burden, people)
                if risk.odds.chances
            )
            beats = self._beats(risks)
            footing = footing._replace(
                going=self.goings.of(going), rounds_an_hour=len(beats), first_beat=min(beats, default=0)
            )
        return self.footings.of(footing)

    def _work_out_beats(self, risks: tuple[Risk, ...]) -> list[int]:
        turns = lcm(*(risk.tests_an_hour for risk in risks)) if risks else 0
        rounds = tuple(
            self._lottery.round_of(risk for risk in risks if turn * risk.tests_an_hour % turns == 0)
            for turn in range(turns)
        )
        return [self.beats.of(Beat(rounds, turn)) for turn in range(turns)]

    def _past_stop(self, state: int, _: int) -> int:
        leg, company = self.states.items[state].leg, self.companies[state].fork()
        company.do_business(leg)
        return self._state_of(leg + 1, company)

    def _night(self, state: int, where: int) -> int:
        (leg, people, _), (sky, is_under_way) = self.states.items[state], divmod(where, 2)
        index = leg if is_under_way else leg - 1
        place = self._plan.leg_at(index)
        ground = place.ground or self._elements.items[sky].ground
        key = state, camp_on(place, ground), not is_under_way
        if key not in self._suppers:
            company = self.companies[state].fork()
            short = company.eat(index, ground, at_stop=not is_under_way).short
            night = Night(self._state_of(leg, company, people), sum(1 << SUPPLIES.index(kind) for kind in short))
            self._suppers[key] = self.nights.of(night)
        return self._suppers[key]
