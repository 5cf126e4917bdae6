"""Loads and speeds on the road."""

from collections.abc import Sequence

from ...model.exact import Fraction
from ...model.figures import Figure, Origin, Step
from ...model.findings import Severity
from ...model.phrases import Phrase
from ..rating import Band, Carrier, Going, Rating
from ..stages import Stage, slowest_stages
from ..system import System
from ..tools import Tool
from .hitch import hitches, limit_steps, stages

MPH_PER_FOOT_A_SECOND = Fraction(3600, 5280)


class Tft(System):
    def rate_vehicle(self, carrier: Carrier, going: Going) -> Rating:
        rating = self._rating(carrier, going)
        usual_sizes = {animal["team_size"] for animal, _ in carrier.team}
        if len(usual_sizes) == 1 and carrier.team_size <= min(usual_sizes):
            return rating
        usual = " or ".join(animal.counted(int(animal["team_size"])) for animal, _ in carrier.team)
        message = Phrase("{} has an unusual team: a cart takes at most {}", carrier.name, usual)
        return rating.with_problem("team-size", Severity.WARNING, message)

    def rate_animal(self, carrier: Carrier, going: Going) -> Rating:
        return self._rating(carrier, going)

    def rate_walker(self, carrier: Carrier, going: Going) -> Rating:
        return self._rating(carrier, going)

    def standard_hours(self, pace: str) -> Figure:
        return self.book["day.top_hours" if pace == "top" else "day.hours"]

    def slowed_by_snow(self, carrier: Carrier) -> bool:
        return not carrier.is_vehicle

    def table_tools(self) -> Sequence[Tool]:
        from . import cart_tools, driving_tools

        return (*driving_tools.TOOLS, *cart_tools.TOOLS)

    def _rating(self, carrier: Carrier, going: Going) -> Rating:
        team = list(hitches(self.book, carrier, going))
        by_load = slowest_stages([list(stages(self.book, hitch)) for hitch in team])
        weakest = min(team, key=lambda hitch: hitch.limit(self.book["load.light"].value))
        steps = tuple(limit_steps(self.book, carrier, going, weakest))
        if by_load[0].limit != weakest.limit(self.book["load.light"].value):
            steps += (Step("No loss of MA up to", Phrase("{:weight}", by_load[0].limit), is_result=True),)
        return Rating(tuple(self._band(stage, carrier, going) for stage in by_load), steps)

    def _band(self, stage: Stage, carrier: Carrier, going: Going) -> Band:
        figures: tuple[Figure, ...]
        if going.pace == "top":
            hexes, what, figures = stage.move, "Top speed, which exhausts", ()
        elif carrier.is_vehicle:
            figures = (self.book["walk.team"],)
            hexes, what = min(stage.move, figures[0].value), "A team's walk"
        else:
            share, most = figures = self.book["walk.share"], self.book["walk.most"]
            hexes, what = min(stage.move * share.value, most.value), "Walking"
        feet, seconds = self.book["scale.hex"], self.book["scale.turn"]
        mph = hexes * feet.value / seconds.value * MPH_PER_FOOT_A_SECOND
        steps = (
            *stage.steps,
            Step(what, Phrase("{} hexes a turn", hexes), figures, Origin.TEXT),
            Step(
                Phrase("{} ft hexes, {} s turns", feet.value, seconds.value), Phrase("{:speed}", mph), (feet, seconds)
            ),
        )
        return Band(stage.limit, mph, Phrase("MA {}", stage.move), steps)
