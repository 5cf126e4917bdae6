"""The legs of a journey, and the weather on its days."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from . import fields as f
from . import limits
from .chances import LegHazard
from .members import CargoRows
from .record import Record
from .refusal import Refusal
from .stop_change import StopChange


class Unload(Record):
    """Every row of that name, or only so many pieces."""

    name: f.Name
    count: f.Count | None = None


def _name_alone(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


Unloads = Annotated[
    tuple[Annotated[Unload, BeforeValidator(_name_alone)], ...], f.at_most(limits.CARGO_ROWS), f.OneOrMany
]


class Leg(Record):
    to: f.Name
    distance: f.Distance
    terrain: f.Terrain = "plains"
    road: f.Road = "none"
    ground: f.Ground | None = None
    grazing: f.Switch | None = None
    water: f.Switch | None = None
    market: f.Switch | None = None
    pace: f.Id | None = None
    hours_per_day: f.Hours | None = None
    vessel: f.Id | None = None
    vessel_count: f.Count = 1
    duration: f.Duration | None = None
    speed: f.Speed | None = None
    toll: f.Price | None = None
    fare: f.Price | None = None
    """Each of the two is paid once, for the whole caravan."""
    options: f.Options = Field(default_factory=dict)
    hazards: Annotated[tuple[LegHazard, ...], f.at_most(limits.HAZARDS)] = ()
    rest_days: f.DayCount = 0
    unload: Unloads = ()
    changes: Annotated[tuple[StopChange, ...], f.at_most(limits.STOP_CHANGES)] = ()
    load: CargoRows = ()
    refill: f.Supplies = ()
    notes: f.Note = ""
    gm_notes: f.Note = ""
    points: f.Points = ()
    """Its line on the map, in pixels, from its start to its end."""

    @property
    def is_passage(self) -> bool:
        """The caravan is carried, and does not move under its own power."""
        return bool(self.vessel or self.duration or self.speed)

    def vessel_name(self, kind: str) -> str:
        """What findings and waivers call this leg's vessel."""
        return f"{kind} to {self.to}"[: limits.NAME_LENGTH]

    @model_validator(mode="after")
    def _one_timing(self) -> Self:
        if self.duration and self.speed:
            raise Refusal("a leg has a stated time or a stated speed, not both", ("speed",))
        return self


class Route(Record):
    start: f.Label = Field("", alias="from")
    legs: Annotated[tuple[Leg, ...], f.at_most(limits.LEGS)] = ()

    @property
    def has_changes(self) -> bool:
        """The caravan is not the same all the way."""
        return any(leg.changes for leg in self.legs)

    def place_before(self, leg: int) -> str:
        return self.legs[leg - 1].to if leg else self.start or "Start"


class Weather(Record):
    from_day: f.DayNumber
    to_day: f.DayNumber | None = None
    kind: f.WeatherKind
    options: f.Options = Field(default_factory=dict)

    @property
    def days(self) -> range:
        return range(self.from_day, (self.to_day or self.from_day) + 1)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not self.days:
            raise Refusal(f"the last day, {self.to_day}, is before the first, {self.from_day}", ("to_day",))
        return self
