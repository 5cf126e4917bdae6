"""What a team can pull, and whether it suits its vehicle."""

from collections.abc import Iterator

from ...model.exact import ZERO, Fraction
from ...model.figures import Figure, Origin, Step
from ...model.findings import Severity
from ...model.phrases import Phrase
from ..book import Entry, Rulebook
from ..rating import Carrier, Problem

_DRAFT = {"draft-horse", "ox"}
_USUAL_TEAMS = {  # sizes, and the animals that make them up
    "cart": ((1, 2), _DRAFT),
    "sleigh": ((1, 2), _DRAFT),
    "farm-wagon": ((2, 4), _DRAFT),
    "freight-wagon": ((6,), {"draft-horse"}),
    "coach": ((4,), {"draft-horse"}),
    "dog-sled": (range(1, 17), {"sled-dog"}),
}


def team_strength(vehicle: Carrier) -> Fraction:
    return sum((animal["S"] * count for animal, count in vehicle.team), ZERO)


def team_pull(book: Rulebook, vehicle: Carrier, road: str) -> tuple[Fraction, tuple[Step, ...]]:
    steps = [
        Step(
            Phrase("Team strength: {} × S {}", count, animal["S"]),
            Phrase("+ {}" if index else "{}", animal["S"] * count),
            (animal.stats["S"],),
        )
        for index, (animal, count) in enumerate(vehicle.team)
    ]
    pull, pull_steps = pull_of(book, vehicle.entry, team_strength(vehicle), road)
    return pull, (*steps, *pull_steps)


def pull_of(book: Rulebook, vehicle: Entry, strength: Fraction, road: str) -> tuple[Fraction, tuple[Step, ...]]:
    is_dog_sled = vehicle.base == "dog-sled"
    modifier = book["load.dog_pull" if is_dog_sled else f"terrain_modifier.{road}"]
    own = vehicle.stats["own_weight"]
    pull = strength * modifier.value - own.value
    label = "Dogs' pull for each S" if is_dog_sled else Phrase("Terrain modifier, {}", modifier.label.lower())
    return pull, (
        Step(label, Phrase("× {:weight}", modifier.value), (modifier,)),
        Step("Vehicle's own weight", Phrase("− {:weight}", own.value), (own,)),
        Step("Pull", Phrase("{:weight}", pull), rule=Origin.TEXT, is_result=True),
    )


def top_movement(vehicle: Carrier) -> tuple[Figure, Step]:
    """The lower of the vehicle's M and its slowest animal's. It must have a team."""
    own = vehicle.entry.stats.get("M")
    slowest = min((animal for animal, _ in vehicle.team), key=lambda animal: animal["M"])
    if own and own.value <= slowest["M"]:
        return own, Step("Vehicle's Movement", Phrase("M {}", own.value), (own,))
    move = slowest.stats["M"]
    what = Phrase("Slowest of the team: {}", slowest.name.lower())
    return move, Step(what, Phrase("M {}", move.value), (move,), Origin.DEFAULT)


def team_problems(book: Rulebook, vehicle: Carrier) -> Iterator[Problem]:
    kinds = {animal.base for animal, _ in vehicle.team}
    if "ox" in kinds and len(kinds) > 1:
        yield Problem("mixed-team", Severity.ERROR, Phrase("{} has oxen yoked with other animals", vehicle.name))
    elif vehicle.entry.base in _USUAL_TEAMS:
        sizes, usual = _USUAL_TEAMS[vehicle.entry.base]
        if vehicle.team_size not in sizes or not kinds <= usual:
            model = book.catalogue["vehicles"][vehicle.entry.base]
            words = "{} has an unusual team: a {} takes {}"
            message = Phrase(words, vehicle.name, model.name.lower(), model.facts["Usual team"])
            yield Problem("team-size", Severity.WARNING, message)
