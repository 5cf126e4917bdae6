"""The columns of the route's tables, and the fields of one leg."""

from ...model.fields import GROUNDS, SUPPLIES, TERRAINS
from ...model.paths import value_at, with_value
from ...model.plan import NOTHING, Leg, Plan, Unload
from ...model.refusal import Path, Refusal
from ...sheets.words import ROAD_LABELS
from ..document import Document
from ..forms.field import Choices, Field, Kind, option_fields
from ..forms.table_model import Listing


def labelled(words: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    return tuple((word, word.capitalize()) for word in words)


def _blank_leg(document: Document, path: Path) -> Leg:
    """The country and the road go on as they were."""
    last = next(reversed(document.plan.route.legs), None)
    going = {"terrain": last.terrain, "road": last.road} if last else {"road": "track"}
    return Leg.of(to="Next stop", distance=NOTHING, **going)


_GROUND_HELP = "Holds on every day. Left to the weather, it is dry unless rain or snow falls."
LEG_LISTING = Listing(
    "leg",
    "+ Type the next place here",
    (
        (Field("To", ("to",)), 0),
        (Field("Distance", ("distance",), Kind.DISTANCE, help="Type a unit if you like: 50 km, 8 hex, 3 leagues."), 10),
        (Field("Terrain", ("terrain",), Kind.CHOICE, labelled(TERRAINS)), 12),
        (Field("Road", ("road",), Kind.CHOICE, tuple(ROAD_LABELS.items())), 12),
        (Field("Ground", ("ground",), Kind.CHOICE, ((None, "By weather"), *labelled(GROUNDS)), help=_GROUND_HELP), 12),
        (Field("Rest days", ("rest_days",), Kind.NUMBER, help="Whole days spent at the end of the leg."), 10),
    ),
    _blank_leg,
)


def _goods_aboard(document: Document, record: Path) -> Choices:
    """What the caravan has set out with or taken on before this stop."""
    lists = (rows for path, rows in document.plan.cargo_lists() if len(path) == 1 or int(path[2]) < int(record[2]))
    goods = {row.name: row.name for rows in lists for row in rows}
    return (
        goods if value_at(document.plan, record) else {None: "Choose cargo" if goods else "Nothing is aboard"} | goods
    )


def _set_goods(plan: Plan, record: Path, name: str | None) -> Plan:
    if name is None:
        raise Refusal("choose the cargo to unload")
    return with_value(plan, (*record, "name"), name)


UNLOAD_LISTING = Listing(
    "unloading",
    "+ Choose cargo to unload",
    (
        (Field("Unload", ("name",), Kind.CHOICE, _goods_aboard, write=_set_goods), 0),
        (Field("How many", ("count",), Kind.NUMBER, placeholder="all"), 10),
    ),
    lambda document, path: Unload.of(name="Cargo"),
)

START = Field("From", ("route", "start"), placeholder="Where the journey starts")
NOTE_FIELDS = (
    Field("Notes", ("notes",), Kind.NOTE, placeholder="For everyone"),
    Field("GM notes", ("gm_notes",), Kind.NOTE, placeholder="Never on the players' copy"),
)
REFILL = Field(
    "Refill",
    ("refill",),
    Kind.SEVERAL,
    labelled(SUPPLIES),
    help="Brings those cargo rows back to their full weight. Nights spent here draw none of them.",
)
_YES_OR_NO = ((None, "By terrain"), (True, "Yes"), (False, "No"))


def way_fields(document: Document) -> list[Field]:
    return [
        Field(
            "Grazing",
            ("grazing",),
            Kind.CHOICE,
            _YES_OR_NO,
            help="By terrain: plains, hills and forest, unless frozen.",
        ),
        Field("Water", ("water",), Kind.CHOICE, _YES_OR_NO, help="By terrain: everywhere but in desert."),
        Field(
            "Market", ("market",), Kind.CHOICE, _YES_OR_NO, help="Food and fodder for sale. By terrain: not in desert."
        ),
        *option_fields(document.system.book.options["legs"]),
    ]
