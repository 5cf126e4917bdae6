"""The days that have been played. They are facts: nothing in the rest of the plan changes them."""

from typing import Annotated

from pydantic import Field

from . import fields as f
from . import limits
from .exact import ZERO
from .record import Record
from .units import Quantity


class Night(Record):
    """Where a day ends. Aboard, the place is where the vessel is bound."""

    place: f.Name
    where: f.Whereabouts = "at"
    miles: f.Number = ZERO
    """Past the place, or short of it."""
    by_way_of: Annotated[tuple[f.Name, ...], f.at_most(limits.LEGS)] = ()


class PlayedDay(Record):
    kind: f.DayKind = "travel"
    distance: f.Distance = Quantity(ZERO)
    night: Night
    weather: f.WeatherKind | None = None
    ground: f.Ground = "dry"
    supplies: dict[f.Supply, f.Weight] = Field(default_factory=dict)
    """What was left that night."""
    short: f.Supplies = ()
    changes: f.Note = ""
    """What was done to the caravan and its route since the night before."""
    notes: f.Note = ""
    gm_notes: f.Note = ""
