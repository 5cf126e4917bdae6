"""The two rules of thumb: loads from a creature's weight, and capacity from a vehicle's cost."""

from ...model.exact import Fraction
from ...model.figures import Figure, Step
from ...model.phrases import Phrase
from ..book import Rulebook


def body_shares(book: Rulebook, load_rule: str) -> tuple[Figure, Figure]:
    """The shares of its own weight that a creature carries at full move and at half move."""
    return book[f"load_{load_rule}.light"], book[f"load_{load_rule}.heavy"]


def ton(book: Rulebook) -> Fraction:
    return book["pounds.ton"].value / book["pounds.st"].value


def capacity(book: Rulebook, cost: Fraction, is_galley: bool) -> tuple[Fraction, tuple[Step, ...]]:
    per_ton, galley = book["hold.cost_of_a_ton"], book["hold.galley"]
    tons = cost / per_ton.value
    steps = [Step(Phrase("A ton for each {:money}", per_ton.value), Phrase("{} ton", tons), (per_ton,))]
    if is_galley:
        tons *= galley.value
        steps.append(Step("A galley holds less", Phrase("× {}", galley.value), (galley,)))
    steps.append(Step("One ton", Phrase("× {:weight}", ton(book)), (book["pounds.ton"],)))
    steps.append(Step("Holds", Phrase("{:weight}", tons * ton(book)), is_result=True))
    return tons * ton(book), tuple(steps)


def can_be_built(book: Rulebook, holds: Fraction) -> bool:
    return holds <= book["hold.largest"].value * ton(book)
