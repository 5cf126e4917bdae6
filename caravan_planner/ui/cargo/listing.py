"""The columns of a cargo table, at departure or at a stop."""

from ...model.edits import rename_cargo
from ...model.fields import SUPPLIES
from ...model.members import NOTHING, Cargo
from ...model.paths import value_at
from ...model.refusal import Path
from ...model.units import Quantity
from ..document import Document
from ..forms.field import Choices, Field, Kind
from ..forms.table_model import Listing

MARKS = {"pinned": "⚑", "owned": "✓"}


def carrier_choices(document: Document, record: Path) -> Choices:
    return {None: "No carrier"} | {member.name: member.name for _, member in document.plan.members()}


def _total(document: Document, record: Path) -> Quantity:
    row = value_at(document.plan, record)
    return Quantity(row.weight.amount * row.count, row.weight.unit)


def usual_carrier(document: Document, path: Path) -> str | None:
    """That of the last row, so that a new one is not left behind."""
    rows = value_at(document.plan, path)
    return (rows[-1].carrier if rows else None) or next((each.name for each in document.report.carriers), None)


def _marks(row: Cargo) -> str:
    return "".join(f"{mark} " for flag, mark in MARKS.items() if getattr(row, flag))


def _blank(document: Document, path: Path) -> Cargo:
    return Cargo.of(name="Cargo", weight=NOTHING, carrier=usual_carrier(document, path))


_SUPPLIES = ((None, "–"), *((kind, kind.capitalize()) for kind in SUPPLIES))
_WEIGHT_HELP = "The weight of one. Type a unit if you like: 30 lb, 12 kg, 1/6 st."
CARGO = Listing(
    "cargo",
    "+ Type an item here",
    (
        (Field("Item", ("name",), write=rename_cargo), 0),
        (Field("Count", ("count",), Kind.NUMBER), 7),
        (Field("Each weighs", ("weight",), Kind.WEIGHT, help=_WEIGHT_HELP), 12),
        (Field("Total", (), Kind.WEIGHT, read=_total), 11),
        (Field("Price", ("price",), Kind.PRICE, help="The price of one."), 8),
        (Field("Carrier", ("carrier",), Kind.CHOICE, carrier_choices), 14),
        (Field("Supply", ("supply",), Kind.CHOICE, _SUPPLIES, help="Eaten or drunk on the way, in listed order."), 8),
    ),
    _blank,
    marks=_marks,
)
