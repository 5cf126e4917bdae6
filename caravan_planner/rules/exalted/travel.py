"""Loads, speeds and the day's fatigue."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from ...model.exact import ZERO, Fraction
from ...model.figures import Step
from ...model.phrases import Phrase
from ..book import Entry, Options, Rulebook
from ..rating import Band, Carrier, Going, Hazard, Rating, Stint, Traveller
from ..risks import Risk
from ..system import System
from ..tools import Tool
from .fatigue import Paces, fatigue_odds, fresh_steps
from .speed import pool_of, speed_on_foot, walking_speed


def _paces(stints: Sequence[Stint]) -> Paces:
    return tuple((stint.going.pace, stint.hours) for stint in stints)


class Exalted(System):
    def __init__(self, book: Rulebook, options: Options = ()) -> None:
        super().__init__(book, options)
        self._tiring = lru_cache(maxsize=4096)(self._chance_of_tiring)

    def rate_vehicle(self, carrier: Carrier, going: Going) -> Rating:
        bed, each = carrier.entry.stats["bed"], self.book["load.pull"]
        pull = each.value * carrier.team_size
        limit = min(bed.value, pull)
        steps = (
            Step(Phrase("Team: {} × {:weight}", carrier.team_size, each.value), Phrase("{:weight}", pull), (each,)),
            Step("The bed holds at most", Phrase("{:weight}", bed.value), (bed,)),
            Step("Takes", Phrase("{:weight}", limit), is_result=True),
        )
        entries = (carrier.entry, *(animal for animal, _ in carrier.team))
        mph, speed_steps = walking_speed(self.book, min(entries, key=lambda entry: entry["miles"]))
        return Rating((Band(limit, mph, Phrase("{:speed}", mph), speed_steps),), steps)

    def rate_animal(self, carrier: Carrier, going: Going) -> Rating:
        return self._laden(carrier.entry, *walking_speed(self.book, carrier.entry))

    def rate_walker(self, carrier: Carrier, going: Going) -> Rating:
        return self._laden(carrier.entry, *speed_on_foot(self.book, carrier.entry, going.pace))

    def day_hazards(self, people: Sequence[Traveller], stints: Sequence[Stint]) -> Iterator[Hazard]:
        paces = _paces(stints)
        for one in people:
            if not one.rides:
                percent, steps = self._tiring(pool_of(one.entry), paces)
                if percent:
                    yield Hazard("fatigue", one.name, percent, Phrase("{} tired {:percent}", one.name, percent), steps)

    def mishap_names(self) -> Mapping[str, str]:
        return {"fatigue": "Ending a day tired"}

    def day_risks(self, people: Sequence[Traveller], stints: Sequence[Stint]) -> Iterator[Risk]:
        paces = _paces(stints)
        for one in people:
            if not one.rides:
                yield Risk(one.name, one.number, fatigue_odds(self.book, pool_of(one.entry), paces))

    def table_tools(self) -> Sequence[Tool]:
        from .tools import TOOLS

        return TOOLS

    def _chance_of_tiring(self, pool: int, paces: Paces) -> tuple[Fraction, tuple[Step, ...]]:
        percent = 100 * sum(fatigue_odds(self.book, pool, paces).chances.values(), ZERO)
        steps = [Step("Stamina + Endurance", Phrase("{}d10", pool))]
        for pace in dict(paces):
            hours = sum((hours for each, hours in paces if each == pace), ZERO)
            steps += (Step(Phrase("{}, today", self.book.paces[pace]), Phrase("{} h", hours)),)
            steps += fresh_steps(self.book, pace)
        return percent, (*steps, Step("Chance of ending the day tired", Phrase("{:percent}", percent), is_result=True))

    def _laden(self, entry: Entry, mph: Fraction, steps: tuple[Step, ...]) -> Rating:
        carry, most, share = entry.stats["carry"], self.book["load.overload"], self.book["load.overload_speed"]
        slow = mph * share.value
        overload = Step(Phrase("Laden, up to {} × that load", most.value), Phrase("× {}", share.value), (share, most))
        bands = (
            Band(carry.value, mph, Phrase("{:speed}", mph), steps),
            Band(carry.value * most.value, slow, Phrase("{:speed}", slow), (*steps, overload)),
        )
        return Rating(bands, (Step("Carries", Phrase("{:weight}", carry.value), (carry,), is_result=True),))
