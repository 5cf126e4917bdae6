"""The fields of the climate, and the columns of a leg's hazards."""

from functools import partial

from ...model.chances import Climate, LegHazard
from ...model.paths import with_value
from ...model.plan import Plan
from ...model.refusal import Path
from ...storage.climates import climates
from ..document import Document
from ..forms.field import Choices, Field, Kind
from ..forms.table_model import Listing

_OWN = "My own figures"


def _climate_name(document: Document, record: Path) -> str | None:
    climate = document.plan.climate
    return (climate.name or _OWN) if climate else None


def _climate_choices(document: Document, record: Path) -> Choices:
    names = (*climates(), _OWN, _climate_name(document, record) or _OWN)
    return {None: "None: other days are dry", **{name: name for name in names}}


def _set_climate(plan: Plan, record: Path, name: str | None) -> Plan:
    if name == _OWN:
        return plan.but(climate=(plan.climate or Climate()).but(name=""))
    return plan.but(climate=name and climates().get(name, plan.climate))


def _set_figure(key: str, plan: Plan, record: Path, typed: str | None) -> Plan:
    """A preset's name goes when its figures do."""
    old = plan.climate or Climate()
    new = with_value(old, (key,), typed)
    return plan.but(climate=new.but(name="") if new != old and new.name in climates() else new)


def _figure(title: str, key: str, unit: str, tip: str) -> Field:
    return Field(title, ("climate", key), Kind.NUMBER, unit=unit, help=tip, write=partial(_set_figure, key))


CLIMATE = Field(
    "Climate",
    ("climate",),
    Kind.CHOICE,
    _climate_choices,
    help="The forecast draws the weather of unlisted days from it. The itinerary keeps them dry.",
    read=_climate_name,
    write=_set_climate,
)
CLIMATE_FIGURES = (
    _figure("A spell lasts", "spell_days", "days", "How many wet days come in a row, on average."),
    _figure("Days with rain", "rain", "%", "The share of all days."),
    _figure("Days with snow", "snow", "%", "The share of all days."),
)

DEADLINE = Field(
    "Arrive by day", ("deadline",), Kind.NUMBER, placeholder="any", help="The last day on which arriving is in time."
)
HAZARD_LISTING = Listing(
    "hazard",
    "+ Type a hazard here, such as Bandits",
    (
        (Field("Hazard (for the GM only)", ("name",)), 0),
        (Field("Chance a day", ("chance",), Kind.NUMBER, unit="%", help="For each day of travel on this leg."), 14),
        (Field("Delay", ("delay",), help="Dice and a unit: 1d6 h, 2d4+1 days, or 3 h."), 14),
    ),
    lambda document, path: LegHazard.of(name="Hazard", chance=10, delay="1d6 h"),
)
