"""The GM's own hazards, as risks."""

from functools import lru_cache

from ...model.chances import LegHazard
from ...model.exact import ZERO, Fraction
from ...rules.dice import delay_faces
from ...rules.risks import Mishap, Odds, Risk


def key_of(hazard: LegHazard) -> str:
    return f"hazard: {hazard.name}"


@lru_cache(maxsize=1024)
def risk_of(hazard: LegHazard) -> Risk:
    delay, chances = hazard.delay, dict[Mishap | None, Fraction]()
    for lost, share in delay_faces(delay).items():
        amount = Fraction(lost)
        mishap = Mishap(key_of(hazard), "", *((ZERO, amount) if delay.in_days else (amount * 60, ZERO)))
        chances[mishap] = share * hazard.chance / 100
    return Risk(hazard.name, 1, Odds(chances))
