"""A game's own months and weekdays."""

from typing import Annotated

from . import fields as f
from . import limits
from .record import Record


class Month(Record):
    name: f.Name
    days: f.DayNumber


class Calendar(Record):
    """With no months, the real one."""

    months: Annotated[tuple[Month, ...], f.at_most(limits.KINDS)] = ()
    weekdays: f.Names = ()
    start_weekday: f.Name | None = None
