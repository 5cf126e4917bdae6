"""How a cart, its load and any riders weigh on the animals."""

from collections.abc import Iterator
from math import ceil, floor
from typing import NamedTuple

from ...model.exact import ZERO, Fraction
from ...model.figures import Figure, Origin, Step
from ...model.phrases import Phrase
from ..book import Entry, Rulebook
from ..rating import MADE_ROADS, Carrier, Going, Traveller
from ..stages import Stage


class Hitch(NamedTuple):
    """One kind of animal in a team, or a lone animal or walker, which has no cart."""

    animal: Entry
    on_back: Fraction = ZERO
    leverage: Fraction = Fraction(1)
    """The weight on the cart that puts one pound on this animal."""
    offset: Fraction = ZERO
    """What the cart's load needs added to be the pulled weight: the cart itself, less those who ride the team."""

    @property
    def might(self) -> Fraction:
        return self.animal["ST"] * self.animal["hexes"]

    def limit(self, multiple: Fraction) -> Fraction:
        """The load at which the animal bears this multiple of ST × hexes."""
        return (self.might * multiple - self.on_back) * self.leverage - self.offset


def surface(cart: Entry, going: Going) -> str:
    """The row of the tables `divisor` and `ground_dice`."""
    if "runners" in cart.tags:
        return f"skis_{going.ground}"
    if going.ground in ("ice", "snow") or (going.ground == "mud" and going.road not in MADE_ROADS):
        return going.ground
    if going.ground == "mud":
        return "wet_gravel" if going.road == "gravel" else "wet_paved"
    return going.road.removesuffix("-poor")


def rides_the_team(book: Rulebook, person: Traveller) -> bool:
    return bool(book.setting("people", person.options, "rides_team"))


def hitches(book: Rulebook, carrier: Carrier, going: Going) -> Iterator[Hitch]:
    """Those who ride the team take its strongest animals, one to each while there are enough."""
    if not carrier.is_vehicle:
        yield Hitch(carrier.entry)
        return
    mounted = [one for one in carrier.riders if rides_the_team(book, one)]
    to_seat = ceil(Fraction(sum(one.number for one in mounted), carrier.number))
    heaviest = max((one.body + one.gear for one in mounted), default=ZERO)
    on_back = heaviest * ceil(Fraction(to_seat, carrier.team_size))
    off_the_cart = sum(((one.body + one.gear) * one.number for one in mounted), ZERO) / carrier.number
    leverage = book[f"divisor.{surface(carrier.entry, going)}"].value * carrier.team_size
    for animal, count in sorted(carrier.team, key=lambda kind: -Hitch(kind[0]).might):
        yield Hitch(animal, on_back if to_seat > 0 else ZERO, leverage, carrier.entry["own_weight"] - off_the_cart)
        to_seat -= count


def stages(book: Rulebook, hitch: Hitch) -> Iterator[Stage]:
    unladen = hitch.animal.stats["MA"]
    source = Step(Phrase("{}'s MA", hitch.animal.name), Phrase("MA {}", unladen.value), (unladen,))
    for row, multiple in book.tables["load"].rows.items():
        share = book[f"ma_share.{row}"]
        move = Fraction(max(floor(unladen.value * share.value / 100), 1))
        what = Phrase("Up to {} × ST × hexes: {:percent}", multiple.value, share.value)
        yield Stage(hitch.limit(multiple.value), move, (source, Step(what, Phrase("MA {}", move), (multiple, share))))


def acceleration(book: Rulebook, carrier: Carrier, going: Going, load: Fraction) -> Figure | None:
    """That of the most burdened animal, or None if it cannot move."""
    team = list(hitches(book, carrier, going))
    for row, multiple in book.tables["load"].rows.items():
        if all(load <= hitch.limit(multiple.value) for hitch in team):
            return book[f"acceleration.{row}"]
    return None


def limit_steps(book: Rulebook, carrier: Carrier, going: Going, hitch: Hitch) -> Iterator[Step]:
    animal, light = hitch.animal, book["load.light"]
    what = Phrase("{}: ST {} × hexes {}", animal.name, animal["ST"], animal["hexes"])
    yield Step(what, Phrase("{}", hitch.might), (animal.stats["ST"], animal.stats["hexes"]))
    yield Step("Borne at full MA, for each", Phrase("× {:weight}", light.value), (light,))
    if carrier.is_vehicle:
        divisor, own = book[f"divisor.{surface(carrier.entry, going)}"], carrier.entry.stats["own_weight"]
        if hitch.on_back:
            yield Step("Rider on its back", Phrase("− {:weight}", hitch.on_back), rule=Origin.TEXT)
        yield Step(divisor.label, Phrase("× {}", divisor.value), (divisor,))
        if carrier.team_size > 1:
            yield Step("Shared evenly by the team", Phrase("× {}", carrier.team_size), rule=Origin.DEFAULT)
        yield Step("Cart's own weight", Phrase("− {:weight}", own.value), (own,))
        if riders := own.value - hitch.offset:
            yield Step("Riders of the team are not pulled", Phrase("+ {:weight}", riders), rule=Origin.TEXT)
    yield Step("Load at its full MA", Phrase("{:weight}", hitch.limit(light.value)), is_result=True)
