"""Hitting rocks, logs and holes, each half hour that a vehicle travels with no road."""

from ...model.exact import ZERO, Fraction
from ...model.figures import Origin, Step
from ...model.phrases import Phrase
from ..book import Entry, Rulebook
from ..dice import Dice, odds
from ..rating import Carrier, Going
from .breakdown import broken_part, chart_modifiers


def is_off_road(going: Going) -> bool:
    return going.road == "none"


def can_collide(carrier: Carrier, going: Going) -> bool:
    return carrier.is_vehicle and is_off_road(going)


def spotters_observe(book: Rulebook, vehicle: Carrier) -> Fraction | None:
    """None with no spotter."""
    if book.setting("vehicles", vehicle.options, "spotter"):
        return Fraction(book.setting("vehicles", vehicle.options, "observe"))
    return None


def rate_off_road(rate: str, observe: Fraction | None) -> str:
    return rate if observe is None else "cautious"


def half_hour(book: Rulebook, rate: str, observe: Fraction | None, dice: Dice) -> str:
    """spotted, missed, bumped or damaged. The last goes on to the breakdown chart."""
    if observe is not None and dice.test("Observe", observe):
        return "spotted"
    if dice.test("Risk test", book["off_road.risk"].value):
        return "missed"
    return "damaged" if dice.test("Damage", book[f"collision.{rate_off_road(rate, observe)}"].value) else "bumped"


def damage_chance(
    book: Rulebook, vehicle: Entry, rate: str, observe: Fraction | None
) -> tuple[Fraction, tuple[Step, ...]]:
    """In percent, that a half hour breaks something."""
    rate = rate_off_road(rate, observe)
    breaks = 1 - odds(lambda dice: broken_part(book, vehicle, rate, dice)).get(None, ZERO)
    chance = 100 * breaks * odds(lambda dice: half_hour(book, rate, observe, dice)).get("damaged", ZERO)
    risk, damage = book["off_road.risk"], book[f"collision.{rate}"]
    steps = [Step("No road: Risk test fails", Phrase("{:percent}", 100 - risk.value), (risk,))]
    if observe is not None:
        steps.append(Step("Spotter fails to Observe", Phrase("× {:percent}", 100 - observe), rule=Origin.PLAN))
    return chance, (
        *steps,
        Step(Phrase("Damage at {} rate", rate), Phrase("× {:percent}", damage.value), (damage,)),
        Step("More than a jolt", Phrase("× {:percent}", 100 * breaks), tuple(chart_modifiers(book, vehicle, rate))),
        Step("Chance of a breakdown, each half hour", Phrase("{}%", chance), is_result=True),
    )
