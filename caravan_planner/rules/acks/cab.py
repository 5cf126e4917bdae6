"""Armour on a chariot's cab."""

from ...model.exact import Fraction
from ...model.figures import Step
from ...model.phrases import Phrase
from ..book import Rulebook
from ..rating import Carrier

NO_ARMOUR = "none"


def armour_of(book: Rulebook, carrier: Carrier) -> str:
    return str(book.setting("vehicles", carrier.options, "armour")) if "chariot" in carrier.entry.tags else NO_ARMOUR


def armour_weight(book: Rulebook, armour: str, cabs: int = 1) -> tuple[Fraction, Step]:
    """The weight on one cab, and a step that shows it for all of them."""
    points, suit, suits = book[f"armour.{armour}"], book["cab.suit"], book["cab.weight"]
    weight = points.value * suit.value * suits.value
    words = "{} armour on {}: AC {} × {:weight}"
    what = Phrase(words, points.label, "each cab" if cabs > 1 else "the cab", points.value, suit.value * suits.value)
    return weight, Step(what, Phrase("{:weight}", weight * cabs), (suits, points, suit))
