"""Carrying capacity and travel pace."""

from collections.abc import Iterable, Mapping, Sequence

from ...model.exact import ZERO, Fraction
from ...model.figures import Origin, Step
from ...model.phrases import Phrase
from ..rating import MADE_ROADS, Band, Carrier, Going, Hazard, Rating, Stint, Traveller
from ..risks import Risk
from ..system import System
from ..tools import Tool
from .exhaustion import exhaustion_odds, extra_hours, long_day_hazard


class FifthEdition(System):
    def rate_vehicle(self, carrier: Carrier, going: Going) -> Rating:
        times, own = self.book["load.pull"], carrier.entry.stats["own_weight"]
        carried, steps = ZERO, []
        for animal, count in carrier.team:
            each = animal.stats["carries"]
            carried += each.value * count
            steps.append(
                Step(Phrase("Capacity of {}", animal.counted(count)), Phrase("{:weight}", each.value * count), (each,))
            )
        steps += [
            Step("In harness", Phrase("× {}", times.value), (times,)),
            Step("The vehicle's own weight", Phrase("− {:weight}", own.value), (own,)),
        ]
        limit = carried * times.value - own.value
        return self._rating(limit, going, *steps, Step("Takes", Phrase("{:weight}", max(limit, ZERO)), is_result=True))

    def rate_animal(self, carrier: Carrier, going: Going) -> Rating:
        limit = carrier.entry.stats["carries"]
        return self._rating(
            limit.value, going, Step(limit.label, Phrase("{:weight}", limit.value), (limit,), is_result=True)
        )

    def rate_walker(self, carrier: Carrier, going: Going) -> Rating:
        strength, each = carrier.entry.stats["strength"], self.book["load.strength"]
        limit = strength.value * each.value
        return self._rating(
            limit,
            going,
            Step("Strength", Phrase("Str {}", strength.value), (strength,)),
            Step("Carried for each point", Phrase("× {:weight}", each.value), (each,)),
            Step("Carrying capacity", Phrase("{:weight}", limit), is_result=True),
        )

    def slowed_by_rough(self, carrier: Carrier) -> bool:
        return "rough" in self.book.tables["ground"].rows

    def day_hazards(self, people: Sequence[Traveller], stints: Sequence[Stint]) -> Iterable[Hazard]:
        hours = self._extra_hours(stints)
        if not (hours and people):
            return ()
        frailest = min(people, key=lambda one: one.entry["con_save"])
        hazard = long_day_hazard(self.book, hours, frailest.name, frailest.entry.stats["con_save"])
        return (hazard,) if hazard.percent else ()

    def mishap_names(self) -> Mapping[str, str]:
        return {"exhaustion": "Ending a day exhausted"}

    def day_risks(self, people: Sequence[Traveller], stints: Sequence[Stint]) -> Iterable[Risk]:
        if hours := self._extra_hours(stints):
            for one in people:
                yield Risk(one.name, one.number, exhaustion_odds(self.book, hours, int(one.entry["con_save"])))

    def table_tools(self) -> Sequence[Tool]:
        from .tools import TOOLS

        return TOOLS

    def _extra_hours(self, stints: Sequence[Stint]) -> range:
        return extra_hours(self.book, sum((stint.hours for stint in stints), ZERO))

    def _rating(self, limit: Fraction, going: Going, *limit_steps: Step) -> Rating:
        pace, steps = self._pace(going)
        daily, standard = self.book[f"pace.{pace}"], self.standard_hours(pace)
        what = Phrase("{} pace, in {} hours", daily.label, standard.value)
        steps.append(Step(what, Phrase("{:distance}", daily.value), (daily, standard)))
        mph = daily.value / standard.value
        if (extra := going.hours - standard.value) > 0:
            hourly = self.book[f"extra_hour.{pace}"]
            what = Phrase("{} h more at {:speed}", extra, hourly.value)
            steps.append(Step(what, Phrase("+ {:distance}", extra * hourly.value), (hourly,)))
            steps.append(Step("Averaged over the day", Phrase("÷ {} h", going.hours), rule=Origin.DEFAULT))
            mph = (daily.value + extra * hourly.value) / going.hours
        return Rating((Band(limit, mph, Phrase("{} pace", pace), tuple(steps)),), limit_steps)

    def _pace(self, going: Going) -> tuple[str, list[Step]]:
        """The chosen pace, or the fastest that the terrain allows."""
        if "fastest_pace" not in self.book.tables:
            return going.pace, []
        paces, cap = list(self.book.paces), self.book[f"fastest_pace.{going.terrain}"]
        chosen, allowed = paces.index(going.pace), int(cap.value) - 1
        if chosen <= allowed:
            return going.pace, []
        steps = [Step(Phrase("Fastest pace in {}", going.terrain), paces[allowed], (cap,))]
        if going.road in MADE_ROADS:
            road = self.book["road.steps"]
            allowed = min(allowed + int(road.value), chosen)
            steps.append(Step("A good road raises it to", paces[allowed], (road,)))
        return paces[allowed], steps
