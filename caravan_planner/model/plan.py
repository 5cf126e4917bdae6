"""A plan, as docs/plan-file.md describes it."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from . import fields as f
from . import limits
from .chances import Climate, LegHazard
from .exact import ZERO, Fraction
from .journal import PlayedDay
from .record import Record
from .refusal import Path, Refusal
from .spelling import quoted
from .stop_change import StopChange
from .units import Quantity

FORMAT = 1
NOTHING = Quantity(ZERO)
MEMBER_LISTS = ("vehicles", "animals", "people")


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


class Unload(Record):
    """Every row of that name, or only so many pieces."""

    name: f.Name
    count: f.Count | None = None


def _name_alone(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


Unloads = Annotated[
    tuple[Annotated[Unload, BeforeValidator(_name_alone)], ...], f.at_most(limits.CARGO_ROWS), f.OneOrMany
]
CargoRows = Annotated[tuple[Cargo, ...], f.at_most(limits.CARGO_ROWS)]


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


def prices_in(part: Member | Cargo | Leg) -> Iterator[tuple[Path, Quantity]]:
    """Each sum of money that it states, with the path from it."""
    values = part.__dict__
    yield from (((name,), values[name]) for name in ("price", "wage", "toll", "fare") if values.get(name))
    yield from ((("team_prices", animal), price) for animal, price in values.get("team_prices", {}).items())


class Route(Record):
    start: f.Label = Field("", alias="from")
    legs: Annotated[tuple[Leg, ...], f.at_most(limits.LEGS)] = ()

    @property
    def has_changes(self) -> bool:
        """The caravan is not the same all the way."""
        return any(leg.changes for leg in self.legs)

    def place_before(self, leg: int) -> str:
        return self.legs[leg - 1].to if leg else self.start or "Start"


class Journal(Record):
    """The journey so far. The rest of the plan is the journey from now on."""

    days: Annotated[tuple[PlayedDay, ...], f.at_most(limits.DAYS)] = ()
    way: Route = Field(default_factory=Route)
    """The ground covered."""
    at_stop: f.Switch = False
    """The last leg of the way ends at a stop, and not in a camp."""
    rest_days: f.DayCount = 0
    """Still to be taken before the caravan goes on."""
    days_in_a_row: f.DayCount = 0
    days_held: f.Number = ZERO
    """What is left of a delay, in days of movement."""
    ahead: Annotated[tuple[f.Name, ...], f.at_most(limits.LEGS)] = ()
    tally: dict[f.Note, f.Number] = Field(default_factory=dict)
    stowage: dict[f.Name, f.Note] = Field(default_factory=dict)
    """The stops ahead, a count of everything and who carries it, as of last night, to tell what has changed since."""

    @property
    def covered(self) -> tuple[Leg, ...]:
        return self.way.legs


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


class HexGrid(Record):
    shape: f.HexShape = "flat"
    """What a hex has at its top."""
    size: f.Pixels
    """From the centre of a hex to the centre of the next."""
    centre: f.Point = (0.0, 0.0)
    """Of any one hex."""


class DrawnRoad(Record):
    """Roads join wherever they have a point in common."""

    points: f.Points
    road: f.Road = "track"
    terrain: f.Terrain = "plains"


class Place(Record):
    name: f.Name
    point: f.Point


class Map(Record):
    file: f.Note
    """A picture or an imported map. The path is absolute in memory, and relative to the plan in its file."""
    miles_per_pixel: f.Number | None = None
    grid: HexGrid | None = None
    roads: Annotated[tuple[DrawnRoad, ...], f.at_most(limits.DRAWN)] = ()
    places: Annotated[tuple[Place, ...], f.at_most(limits.DRAWN)] = ()

    @field_validator("miles_per_pixel")
    @classmethod
    def _is_above_zero(cls, scale: Fraction | None) -> Fraction | None:
        if scale is not None and scale <= 0:
            raise Refusal("this must be above 0")
        return scale


class Month(Record):
    name: f.Name
    days: f.DayNumber


class Calendar(Record):
    """With no months, the real one."""

    months: Annotated[tuple[Month, ...], f.at_most(limits.KINDS)] = ()
    weekdays: f.Names = ()
    start_weekday: f.Name | None = None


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


class Variant(Record):
    """A whole plan that is kept beside the working one."""

    name: f.Name
    plan: "Plan"

    @field_validator("plan")
    @classmethod
    def _is_not_nested(cls, plan: "Plan") -> "Plan":
        for key in ("variants", "variant_name"):
            if getattr(plan, key):
                raise Refusal(f"only the working plan has `{key}`", (key,))
        return plan


class Plan(Record):
    name: f.Label = ""
    rules: f.Id
    pace: f.Id | None = None
    hours_per_day: f.Hours | None = None
    start_date: f.Label = ""
    calendar: Calendar = Field(default_factory=Calendar)
    miles_per_hex: f.HexMiles = Fraction(6)
    options: f.Options = Field(default_factory=dict)
    vehicles: Annotated[tuple[Vehicle, ...], f.at_most(limits.MEMBER_ROWS)] = ()
    animals: Annotated[tuple[Animal, ...], f.at_most(limits.MEMBER_ROWS)] = ()
    people: Annotated[tuple[Person, ...], f.at_most(limits.MEMBER_ROWS)] = ()
    cargo: CargoRows = ()
    route: Route = Field(default_factory=Route)
    weather: Annotated[tuple[Weather, ...], f.at_most(limits.WEATHER_ROWS)] = ()
    climate: Climate | None = None
    deadline: f.DayNumber | None = None
    """The last day on which arriving is in time."""
    map: Map | None = None
    waivers: Annotated[tuple[Waiver, ...], f.at_most(limits.WAIVERS)] = ()
    house_rules: HouseRules = Field(default_factory=HouseRules)
    journal: Journal = Field(default_factory=Journal)
    variant_name: f.Label = ""
    """What the working plan is called among its variants."""
    variants: Annotated[tuple[Variant, ...], f.at_most(limits.VARIANTS)] = ()

    @property
    def title(self) -> str:
        return self.name or "Untitled plan"

    def leg_at(self, index: int) -> Leg:
        """The leg whose land a night is spent on. -1 is where the days to come begin."""
        if index < 0 and self.journal.covered and (self.journal.at_stop or not self.route.legs):
            return self.journal.covered[-1]
        return self.route.legs[max(index, 0)]

    def members(self) -> Iterator[tuple[Path, Member]]:
        for group in MEMBER_LISTS:
            for index, member in enumerate(getattr(self, group)):
                yield (group, index), member

    def cargo_lists(self) -> Iterator[tuple[Path, tuple[Cargo, ...]]]:
        """The cargo at departure, then what each stop takes on."""
        yield ("cargo",), self.cargo
        for index, leg in enumerate(self.route.legs):
            if leg.load:
                yield ("route", "legs", index, "load"), leg.load

    @model_validator(mode="after")
    def _names_are_unique(self) -> Self:
        seen = set()
        for path, member in self.members():
            if member.name in seen:
                raise Refusal(f"{quoted(member.name)} is already the name of something else", (*path, "name"))
            seen.add(member.name)
        return self

    @model_validator(mode="after")
    def _variant_names_are_unique(self) -> Self:
        seen = {self.variant_name}
        for index, variant in enumerate(self.variants):
            if variant.name in seen:
                raise Refusal(f"{quoted(variant.name)} is already the name of a variant", ("variants", index, "name"))
            seen.add(variant.name)
        return self

    @field_validator("route")
    @classmethod
    def _loads_are_within_the_limit(cls, route: Route) -> Route:
        if sum(len(leg.load) + len(leg.unload) for leg in route.legs) > limits.CARGO_ROWS:
            raise Refusal(f"the stops together load and unload at most {limits.CARGO_ROWS:,} rows")
        if sum(len(leg.changes) for leg in route.legs) > limits.STOP_CHANGES:
            raise Refusal(f"the stops together have at most {limits.STOP_CHANGES:,} changes")
        return route
