"""What a rule system is asked about, and what it answers."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model.exact import ZERO, Fraction
from ..model.figures import Figure, Step
from ..model.findings import Severity
from ..model.phrases import Phrase
from .book import Entry, Options

ROUGH_TERRAINS = ("forest", "mountains", "marsh", "jungle")
MADE_ROADS = ("paved", "paved-poor", "gravel")


class Traveller(NamedTuple):
    """A row of people, on foot or not."""

    name: str
    entry: Entry
    number: int
    body: Fraction
    gear: Fraction
    options: Options
    rides: str | None
    drives: bool


class Carrier(NamedTuple):
    """A row of vehicles with their teams, of unhitched animals, of walkers or of vessels."""

    name: str
    shelf: str
    entry: Entry
    number: int = 1
    team: tuple[tuple[Entry, int], ...] = ()
    options: Options = ()
    riders: tuple[Traveller, ...] = ()

    @property
    def is_vehicle(self) -> bool:
        return self.shelf == "vehicles"

    @property
    def team_size(self) -> int:
        return sum(count for _, count in self.team)


class Going(NamedTuple):
    """Everything about a stretch of the way that can change a limit or a speed."""

    terrain: str
    road: str
    ground: str
    raining: bool
    pace: str
    hours: Fraction
    options: Options = ()

    @property
    def is_rough(self) -> bool:
        return self.road == "none" and self.terrain in ROUGH_TERRAINS


Spell = tuple[tuple[Options, int], ...]
"""The days in a row of the rain or snow that made this ground, as runs of (the weather's options, days)."""


class Band(NamedTuple):
    """One member of a carrier makes this speed with any load up to the limit."""

    limit: Fraction
    """Below 0 where even an empty vehicle is too heavy for this band."""
    mph: Fraction
    move: Phrase
    """The speed in the game's own words, such as M 3."""
    steps: tuple[Step, ...] = ()


class Problem(NamedTuple):
    code: str
    severity: Severity
    message: Phrase


class Rating(NamedTuple):
    """How one member of a carrier moves on one going, at every load."""

    bands: tuple[Band, ...]
    """Rising in limit and never in speed. The first is full speed, and past the last it does not move."""
    limit_steps: tuple[Step, ...] = ()
    speed_steps: tuple[Step, ...] = ()
    """What applies to every band, after the band's own steps."""
    problems: tuple[Problem, ...] = ()
    has_figures: bool = True
    """Without them the limits are 0, a problem says why, and the one band is the speed under a waiver."""

    @property
    def full_speed_load(self) -> Fraction:
        return max(self.bands[0].limit, ZERO)

    @property
    def max_load(self) -> Fraction:
        return max(self.bands[-1].limit, ZERO)

    def scaled(self, what: Phrase | str, factor: Figure) -> "Rating":
        """Every speed multiplied by a table figure."""
        bands = tuple(band._replace(mph=band.mph * factor.value) for band in self.bands)
        step = Step(what, Phrase("× {}", factor.value), (factor,))
        return self._replace(bands=bands, speed_steps=(*self.speed_steps, step))

    def with_problem(self, code: str, severity: Severity, message: Phrase) -> "Rating":
        return self._replace(problems=(*self.problems, Problem(code, severity, message)))


def held_to(bed: Fraction, bands: Iterable[Band]) -> tuple[Band, ...]:
    """The bands of a vehicle that takes no more than its bed, whatever the team can pull."""
    kept = []
    for band in bands:
        kept.append(band._replace(limit=min(band.limit, bed)))
        if band.limit >= bed:
            break
    return tuple(kept)


class Hazard(NamedTuple):
    """A chance of trouble that the itinerary shows."""

    key: str
    subject: str
    percent: Fraction
    words: Phrase
    """Short enough for a cell of the itinerary: Bog 60% an hour."""
    steps: tuple[Step, ...] = ()


class Stint(NamedTuple):
    """Hours of one day that the caravan spent moving under its own power."""

    going: Going
    hours: Fraction
