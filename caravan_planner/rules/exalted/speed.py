"""Speeds on good ground, before any load."""

from ...model.exact import Fraction
from ...model.figures import Step
from ...model.phrases import Phrase
from ..book import Entry, Rulebook


def pool_of(person: Entry) -> int:
    return int(person["stamina"] + person["endurance"])


def walking_speed(book: Rulebook, entry: Entry) -> tuple[Fraction, tuple[Step, ...]]:
    """From its miles a day where it has them, or else from Stamina + Endurance."""
    if "miles" in entry.stats:
        miles, hours = entry.stats["miles"], book["day.hours"]
        return miles.value / hours.value, (
            Step(Phrase("{}, in a day", entry.name), Phrase("{:distance}", miles.value), (miles,)),
            Step("Hours in that day", Phrase("÷ {} h", hours.value), (hours,)),
        )
    stamina, endurance = entry.stats["stamina"], entry.stats["endurance"]
    divisor, base = book["walking.divisor"], book["walking.base"]
    return pool_of(entry) / divisor.value + base.value, (
        Step("Stamina + Endurance", Phrase("{} + {}", stamina.value, endurance.value), (stamina, endurance)),
        Step(divisor.label, Phrase("÷ {}", divisor.value), (divisor,)),
        Step(base.label, Phrase("+ {:speed}", base.value), (base,)),
    )


def speed_on_foot(book: Rulebook, person: Entry, pace: str) -> tuple[Fraction, tuple[Step, ...]]:
    mph, steps = walking_speed(book, person)
    times = book[f"pace.{pace}"]
    if times.value != 1:
        steps += (Step(times.label, Phrase("× {}", times.value), (times,)),)
    return mph * times.value, steps
