"""Who goes, and what they carry."""

from typing import Annotated, Self

from pydantic import Field

from . import fields as f
from . import limits
from .exact import ZERO, Fraction
from .record import Record
from .units import Quantity

NOTHING = Quantity(ZERO)


class Member(Record):
    """A row of the caravan: one or several alike."""

    name: f.Name
    type: f.Id
    count: f.Count = 1
    options: f.Options = Field(default_factory=dict)


class Vehicle(Member):
    team: Annotated[dict[f.Id, f.Count], f.DistinctIds, f.at_most(limits.KINDS)] = Field(default_factory=dict)
    price: f.Price | None = None
    """For one, without its team."""
    team_prices: Annotated[dict[f.Id, f.Price], f.DistinctIds, f.at_most(limits.KINDS)] = Field(default_factory=dict)
    owned: f.Switch = False
    """With its team."""


class Animal(Member):
    stats: f.Stats = Field(default_factory=dict)
    price: f.Price | None = None
    owned: f.Switch = False


class Person(Member):
    stats: f.Stats = Field(default_factory=dict)
    gear: f.Weight = NOTHING
    body: f.Weight | None = None
    carrier: f.Name | None = None
    drives: f.Switch = False
    wage: f.Price | None = None
    """For one person and one day."""


class Cargo(Record):
    name: f.Name
    count: f.Count = 1
    weight: f.Weight
    full: f.Weight | None = None
    """What one piece of a part-used supply weighs after a refill."""
    price: f.Price | None = None
    supply: f.Supply | None = None
    carrier: f.Name | None = None
    pinned: f.Switch = False
    """The planner never moves it to another carrier."""
    owned: f.Switch = False

    def portion(self, part: Fraction) -> Self:
        """With that part of each piece."""
        wholes = {"weight": self.weight, "full": self.full, "price": self.price}
        return self.but(**{key: Quantity(one.amount * part, one.unit) for key, one in wholes.items() if one})


CargoRows = Annotated[tuple[Cargo, ...], f.at_most(limits.CARGO_ROWS)]
