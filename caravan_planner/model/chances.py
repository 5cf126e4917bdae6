"""What a plan leaves to chance: its climate, and the GM's own hazards."""

import re
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import PlainValidator, model_validator

from . import fields as f
from . import limits
from .exact import ZERO, Fraction
from .record import Record
from .refusal import Refusal
from .spelling import quoted
from .units import TIME_UNITS

_DELAY = re.compile(r"(?:(\d*) ?d ?(\d+)(?: ?([-+]) ?(\d+))?|(\d+)) ?([a-z]*)\.?")


@dataclass(frozen=True, slots=True)
class Delay:
    """So many dice plus a number, which is never below 0. A fixed delay has no dice."""

    dice: int
    sides: int
    plus: int
    in_days: bool
    """Or else in hours of travel."""

    def __str__(self) -> str:
        amount = f"{self.dice}d{self.sides}{f'{self.plus:+}' if self.plus else ''}" if self.dice else str(self.plus)
        return f"{amount} {'h' if not self.in_days else 'day' if amount == '1' else 'days'}"


def parse_delay(typed: object) -> Delay:
    text = " ".join(str(typed).lower().replace("−", "-").split())
    match = _DELAY.fullmatch(text) if len(text) <= limits.NUMBER_LENGTH else None
    if not match:
        raise Refusal(f"{quoted(typed)} is not a delay; write whole dice and a unit, such as `1d6 h` or `2d4+1 days`")
    dice, sides, sign, plus, fixed, unit = match.groups()
    if TIME_UNITS.get(unit) not in ("h", "day"):
        raise Refusal(f"{quoted(typed)} must end in `h` or `days`")
    in_days = TIME_UNITS[unit] != "h"
    if fixed:
        delay = Delay(0, 1, int(fixed), in_days)
    else:
        delay = Delay(int(dice or 1), int(sides), int(sign + plus) if plus else 0, in_days)
        if not (1 <= delay.dice <= limits.DICE and 2 <= delay.sides <= limits.SIDES):
            raise Refusal(f"a delay has 1 to {limits.DICE} dice, of 2 to {limits.SIDES} sides")
    if not 0 < delay.dice * delay.sides + delay.plus <= limits.DELAY:
        raise Refusal(f"the longest throw must be from 1 to {limits.DELAY:,} {'days' if in_days else 'hours'}")
    return delay


class LegHazard(Record):
    name: f.Name
    chance: f.Percent
    """For each day of travel on the leg."""
    delay: Annotated[Delay, PlainValidator(parse_delay)]


class Climate(Record):
    """The weather of the days that the plan does not list."""

    name: f.Label = ""
    rain: f.Percent = ZERO
    snow: f.Percent = ZERO
    """Each of the two is a share of all days."""
    spell_days: f.SpellDays = Fraction(2)
    """How long a run of wet days lasts, on average."""

    @model_validator(mode="after")
    def _fits_the_days(self) -> Self:
        if self.rain + self.snow > 100:
            raise Refusal("rain and snow together fall on at most 100% of days", ("snow",))
        return self
