"""Wilderness travel: feet a turn become miles a day."""

from collections.abc import Iterable, Sequence

from ...model.exact import Fraction
from ...model.figures import Step
from ...model.phrases import Phrase, counted
from ..rating import MADE_ROADS, Band, Carrier, Going, Rating, Stint
from ..system import System
from ..tools import Tool
from . import loads
from .cab import NO_ARMOUR, armour_of, armour_weight


class Acks(System):
    def rate_vehicle(self, carrier: Carrier, going: Going) -> Rating:
        if "runners" in carrier.entry.tags:
            return self._rating(loads.sled_loads(self.book, carrier), going)
        if "chariot" in carrier.entry.tags:
            if carrier.team_size in loads.CHARIOT_TEAMS:
                return self._rating(loads.chariot_loads(self.book, carrier), going)
            message = Phrase("{} has {} animals, and a chariot takes 1, 2 or 4", carrier.name, carrier.team_size)
        elif cart := loads.cart_loads(self.book, carrier):
            return self._rating(cart, going)
        else:
            horses, _ = loads.heavy_horses(self.book, carrier)
            least = next(iter(loads.cart_teams(self.book, carrier.entry).values()))
            words = "{} needs the pull of {}, and its team has that of {}"
            message = Phrase(words, carrier.name, counted(least.value, "heavy horse"), horses)
        return self.without_figures("team-size", message, going)

    def rate_animal(self, carrier: Carrier, going: Going) -> Rating:
        is_at_home = going.terrain == "desert" and "desert" in carrier.entry.tags
        return self._rating(loads.animal_loads(self.book, carrier.entry), going, is_at_home)

    def rate_walker(self, carrier: Carrier, going: Going) -> Rating:
        return self._rating(loads.walker_loads(self.book, carrier.entry), going)

    def fittings(self, carrier: Carrier) -> Iterable[tuple[Fraction, Step]]:
        armour = armour_of(self.book, carrier)
        return () if armour == NO_ARMOUR else (armour_weight(self.book, armour, carrier.number),)

    def slowed_by_rough(self, carrier: Carrier) -> bool:
        return False

    def can_enter(self, vehicle: Carrier, going: Going) -> bool:
        is_open_desert = going.terrain == "desert" and going.road == "none"
        return not (going.is_rough or (is_open_desert and vehicle.entry.tags.isdisjoint(("chariot", "runners"))))

    def must_rest(self, days_in_a_row: int, stints: Sequence[Stint]) -> bool:
        return days_in_a_row >= self.book["march.days"].value or any(one.going.pace == "forced" for one in stints)

    def table_tools(self) -> Sequence[Tool]:
        from .tools import TOOLS

        return TOOLS

    def _rating(self, laden: loads.Loads, going: Going, ignores_terrain: bool = False) -> Rating:
        feet, hours = self.book["march.feet"], self.standard_hours(going.pace)
        bands: list[Band] = []
        for gait in laden.gaits:
            miles = gait.feet / feet.value
            mph = miles / hours.value
            what = Phrase("{} ft ÷ {}, in {} hours", gait.feet, feet.value, hours.value)
            steps = (*gait.steps, Step(what, Phrase("{:distance}", miles), (feet, hours)))
            if bands and mph >= bands[-1].mph:  # a house rule has taken the penalty away
                bands[-1] = bands[-1]._replace(limit=gait.limit)
            elif not bands or gait.limit > bands[-1].limit:
                bands.append(Band(gait.limit, mph, Phrase("{} ft", gait.feet), steps))
        rating, terrain = Rating(tuple(bands), laden.steps), self.book[f"terrain.{going.terrain}"]
        if terrain.value != 1 and not ignores_terrain:
            rating = rating.scaled(terrain.label, terrain)
        if going.road in MADE_ROADS:
            rating = rating.scaled("On a road", self.book["march.road"])
        return rating.scaled("Forced march", self.book["march.forced"]) if going.pace == "forced" else rating
