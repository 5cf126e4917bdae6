"""Rolls the tests of many journeys at once, and keeps count of what befalls them."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ...rules.risks import Mishap, Odds, Risk
from .tables import Array, Ids, with_room

_CROWD = 12  # more members than this are rolled as one multinomial, and fewer with a die each
_SEATS_AT_ONCE = 32


class _Outcome(NamedTuple):
    odds: Odds
    mishap: Mishap
    hours: float
    days: float
    bound: float
    """Rolls below this, and not below the last outcome's, give it."""
    rank: float
    """The same, kept rising through all odds by adding the id of their first outcome."""


class Lottery:
    """A round is the tests that fall due together. Round 0 has none."""

    def __init__(self, random: np.random.Generator, *, keeps_log: bool) -> None:
        self._random = random
        self._rounds: Ids[tuple[Risk, ...]] = Ids(())
        self._outcomes: Ids[_Outcome] = Ids()
        self._ranks = np.zeros(0)
        self._spans: dict[Odds, range] = {}
        # By round and seat, where a seat is one member's test.
        self._chances, self._firsts = np.zeros((1, 1)), np.zeros((1, 1), np.intp)
        self._seats: list[list[Risk]] = [[]]
        self._most_seats = 0
        self._crowds: dict[int, list[Risk]] = {}
        self._costs_days = False
        self._times, self._days_hours = np.zeros(1), np.zeros(1)
        self.log: list[tuple[Risk, Mishap, int]] | None = [] if keeps_log else None
        """Who, what and how many of them."""

    def round_of(self, risks: Iterable[Risk]) -> int:
        risks = tuple(risk for risk in risks if risk.odds.chances)
        number = self._rounds.of(risks)
        if number == len(self._seats):
            seats = [risk for risk in risks if risk.number <= _CROWD for _ in range(risk.number)]
            self._seats.append(seats)
            self._most_seats = max(self._most_seats, len(seats))
            self._chances = with_room(self._chances, 0, number, len(seats))
            self._firsts = with_room(self._firsts, 0, number, len(seats))
            for risk in risks:
                self._learn(risk.odds)
            for seat, risk in enumerate(seats):
                span = self._spans[risk.odds]
                self._firsts[number, seat], self._chances[number, seat] = span[0], self._outcomes.items[span[-1]].bound
            if crowds := [risk for risk in risks if risk.number > _CROWD]:
                self._crowds[number] = crowds
        return number

    def roll(self, rounds: Array, hours: Array) -> Array:
        """Each journey's delay, in days of so many hours. Mishaps are put right one after another."""
        delays = np.zeros(len(rounds))
        for seat in range(0, self._most_seats, _SEATS_AT_ONCE):
            width = min(_SEATS_AT_ONCE, self._most_seats - seat)
            rolls = self._random.random((len(rounds), width))
            hits = np.flatnonzero(rolls < self._chances[:, seat : seat + width].take(rounds, axis=0))
            who = hits // width
            seats = hits - who * width + seat
            firsts = self._firsts.take(rounds.take(who) * self._firsts.shape[1] + seats)
            outcomes = self._outcomes_of(firsts, rolls.take(hits))
            delays += self._suffer(who, outcomes, None, hours)
            if self.log is not None:
                for at, one, outcome in zip(seats, who, outcomes, strict=True):
                    self.log.append((self._seats[rounds[one]][at], self._outcomes.items[outcome].mishap, 1))
        for number in np.unique(rounds).tolist() if self._crowds else ():
            for risk in self._crowds.get(number, ()):
                delays += self._roll_crowd(risk, np.flatnonzero(rounds == number), hours)
        return delays

    def totals(self) -> Iterable[tuple[str, float, float]]:
        """For each outcome so far: its key, how often it came and the hours that it cost."""
        for outcome, times, hours in zip(self._outcomes.items, self._times, self._days_hours, strict=False):
            yield outcome.mishap.key, float(times), float(times * outcome.hours + hours)

    def _learn(self, odds: Odds) -> None:
        if odds not in self._spans:
            first, likeliest = len(self._outcomes.items), sorted(odds.chances.items(), key=lambda pair: -pair[1])
            bounds = map(float, accumulate(chance for _, chance in likeliest))
            for (mishap, _), bound in zip(likeliest, bounds, strict=True):
                hours, days = float(mishap.minutes) / 60, float(mishap.days)
                self._outcomes.of(_Outcome(odds, mishap, hours, days, bound, first + bound))
                self._costs_days |= bool(days)
            self._spans[odds] = range(first, first + len(likeliest))
            self._times, self._days_hours = (
                with_room(tally, 0, first + len(likeliest)) for tally in (self._times, self._days_hours)
            )
            self._ranks = self._outcomes.column("rank", np.arange(first + len(likeliest)))

    def _outcomes_of(self, firsts: Array, rolls: Array) -> Array:
        """Most rolls give the likeliest outcome, and only the others are searched for."""
        if len(firsts):
            rarer = np.flatnonzero(rolls >= self._outcomes.column("bound", firsts))
            firsts[rarer] = self._ranks.searchsorted(firsts.take(rarer) + rolls.take(rarer))
        return firsts

    def _roll_crowd(self, risk: Risk, who: Array, hours: Array) -> Array:
        span = np.array(self._spans[risk.odds])
        chances = np.diff(self._outcomes.column("bound", span), prepend=0, append=1)
        times = self._random.multinomial(risk.number, chances, len(who))[:, :-1]
        rows, columns = times.nonzero()
        outcomes, times = span[columns], times[rows, columns]
        if self.log is not None:
            self.log += [(risk, self._outcomes.items[at].mishap, int(n)) for at, n in zip(outcomes, times, strict=True)]
        return self._suffer(who[rows], outcomes, times, hours)

    def _suffer(self, who: Array, outcomes: Array, times: Array | None, hours: Array) -> Array:
        if not len(who):
            return np.zeros(len(hours))
        lost = self._outcomes.column("hours", outcomes)
        self._times += np.bincount(outcomes, times, len(self._times))
        if times is not None:
            lost *= times
        if self._costs_days:
            whole_days = self._outcomes.column("days", outcomes) * hours.take(who) * (1 if times is None else times)
            self._days_hours += np.bincount(outcomes, whole_days, len(self._times))
            lost += whole_days
        delays: Array = np.bincount(who, lost, len(hours)) / hours
        return delays
