"""What can befall a caravan, as exact odds for the forecast to roll."""

from collections.abc import Mapping
from typing import NamedTuple

from ..model.exact import ZERO, Fraction


class Mishap(NamedTuple):
    key: str
    """What it is counted under."""
    words: str
    """What happens, to follow its subject's name, without the delay: front axle snaps."""
    minutes: Fraction = ZERO
    days: Fraction = ZERO
    """The delay is both together. The minutes come out of the day's movement."""


class Odds:
    """The mishaps of one test, each with its chance. They are compared by identity, so keep them for reuse."""

    def __init__(self, chances: Mapping[Mishap | None, Fraction]) -> None:
        self.chances = {mishap: chance for mishap, chance in chances.items() if mishap and chance}


class Risk(NamedTuple):
    """A test that each of several alike must make."""

    subject: str
    number: int
    odds: Odds
    tests_an_hour: int = 1
    """Of movement, for a risk of the road."""
