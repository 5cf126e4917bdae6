"""The GM's own hazards, as risks."""

from functools import lru_cache

from ...model.chances import LegHazard
from ...model.exact import ZERO, Fraction
from ...rules.dice import throw
from ...rules.risks import Mishap, Odds, Risk


def key_of(hazard: LegHazard) -> str:
    return f"hazard: {hazard.name}"


@lru_cache(maxsize=1024)
def risk_of(hazard: LegHazard) -> Risk:
    delay, chances = hazard.delay, dict[Mishap | None, Fraction]()
    for total, share in throw(delay.dice, delay.sides).items():
        amount = Fraction(max(total + delay.plus, 0))
        mishap = Mishap(key_of(hazard), "", *((ZERO, amount) if delay.in_days else (amount * 60, ZERO)))
        chances[mishap] = chances.get(mishap, ZERO) + share * hazard.chance / 100
    return Risk(hazard.name, 1, Odds(chances))
