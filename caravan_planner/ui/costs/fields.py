"""The price fields of a member's form and a leg's."""

from ...model.paths import value_at
from ...model.refusal import Path
from ...rules.book import Entry
from ..document import Document
from ..forms.field import Field, Kind

_WAGE = Field("Wage a day", ("wage",), Kind.PRICE, placeholder="None", help="For one person, on days of rest too.")
TOLL = Field("Toll", ("toll",), Kind.PRICE, placeholder="None", help="Paid once on this leg, for the whole caravan.")
FARE = Field(
    "Fare",
    ("fare",),
    Kind.PRICE,
    placeholder="For the whole caravan",
    help="For the whole passage. Without one, a vessel from the catalogue is hired by the day.",
)


def price_fields(document: Document, record: Path, entry: Entry) -> list[Field]:
    if record[0] == "people":
        return [_WAGE]
    fields = [_price(document, "Price, each", ("price",), entry)]
    team, animals = value_at(document.plan, (*record, "team")) or {}, document.system.book.catalogue["animals"]
    fields += [
        _price(document, f"{animals[animal].name}, each", ("team_prices", animal), animals[animal])
        for animal in team
        if animal in animals
    ]
    help_ = "It costs nothing, and nor does its team." if team else "It costs nothing."
    return [*fields, Field("Owned", ("owned",), Kind.SWITCH, default=False, help=help_)]


def _price(document: Document, label: str, path: Path, entry: Entry) -> Field:
    listed = document.display.money(entry["price"]) if "price" in entry.stats else ""
    return Field(label, path, Kind.PRICE, placeholder=listed, help="What one costs in this plan.")
