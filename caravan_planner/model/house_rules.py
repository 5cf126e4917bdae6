"""Where a plan departs from its rule system."""

from typing import Annotated

from pydantic import Field

from . import fields as f
from . import limits
from .record import Record


class Waiver(Record):
    code: f.Id
    subject: f.Name


class HouseType(Record):
    """A catalogue entry of the user's own. It starts as a copy, and house figures change it."""

    name: f.Name
    like: f.Id


HouseTypes = Annotated[dict[f.Id, HouseType], f.DistinctIds, f.at_most(limits.MEMBER_ROWS)]


class HouseRules(Record):
    figures: Annotated[dict[f.Name, f.Number], f.at_most(limits.HOUSE_FIGURES)] = Field(default_factory=dict)
    vehicles: HouseTypes = Field(default_factory=dict)
    animals: HouseTypes = Field(default_factory=dict)
    people: HouseTypes = Field(default_factory=dict)
    vessels: HouseTypes = Field(default_factory=dict)
