"""What each kind of carrier takes, and its speed in feet a turn, before the ground counts."""

from typing import NamedTuple

from ...model.exact import ZERO, Fraction
from ...model.figures import Figure, Origin, Step
from ...model.phrases import Phrase
from ..book import Entry, Rulebook
from ..rating import Carrier

CHARIOT_TEAMS = {1: "one", 2: "two", 4: "four"}


class Gait(NamedTuple):
    limit: Fraction
    feet: Fraction
    steps: tuple[Step, ...]

    def times(self, what: Phrase | str, share: Figure) -> "Gait":
        step = Step(what, Phrase("× {}", share.value), (share,))
        return Gait(self.limit, self.feet * share.value, (*self.steps, step))


class Loads(NamedTuple):
    gaits: tuple[Gait, ...]
    steps: tuple[Step, ...]


def animal_loads(book: Rulebook, animal: Entry) -> Loads:
    load = animal.stats["load"]
    step = Step("Normal load", Phrase("{:weight}", load.value), (load,), is_result=True)
    return _with_overload(book, "animal_overload", _gait(load.value, "Speed a turn", animal), (step,))


def walker_loads(book: Rulebook, person: Entry) -> Loads:
    gaits, steps = [], []
    for row, limit in book.tables["walker_load"].rows.items():
        what = Phrase("{} load", limit.label)
        gaits.append(_gait(limit.value, "Speed a turn", person).times(what, book[f"walker_speed.{row}"]))
        steps.append(Step(Phrase("{}, up to", what), Phrase("{:weight}", limit.value), (limit,)))
    return Loads(tuple(gaits), tuple(steps))


def chariot_loads(book: Rulebook, carrier: Carrier) -> Loads:
    """For a team of one of the CHARIOT_TEAMS."""
    row = CHARIOT_TEAMS[carrier.team_size]
    weakest = min((animal for animal, _ in carrier.team), key=lambda animal: animal["load"])
    load, percent = weakest.stats["load"], book[f"chariot_allowance.{row}"]
    allowance = load.value * percent.value / 100
    what = Phrase(
        "Normal load of the weakest: {}" if len(carrier.team) > 1 else "Normal load: {}", weakest.name.lower()
    )
    steps = (
        Step(what, Phrase("{:weight}", load.value), (load,), _mixed(carrier)),
        Step(percent.label, Phrase("× {}%", percent.value), (percent,)),
        Step("Allowance", Phrase("{:weight}", allowance), is_result=True),
    )
    gait = _team_gait(allowance, carrier).times(percent.label, book[f"chariot_speed.{row}"])
    return _with_overload(book, "team_overload", gait, steps)


def sled_loads(book: Rulebook, carrier: Carrier) -> Loads:
    load, dogs, dog = book["sled.load"], book["sled.dogs"], book.catalogue["animals"]["war-dog"].stats["load"]
    share = sum((animal["load"] * count for animal, count in carrier.team), ZERO) / (dogs.value * dog.value)
    figures = tuple(dict.fromkeys((dog, *(animal.stats["load"] for animal, _ in carrier.team))))
    steps = (
        Step(Phrase("{} war dogs take", dogs.value), Phrase("{:weight}", load.value), (load, dogs)),
        Step("This team's normal loads against theirs", Phrase("× {}", share), figures, Origin.DEFAULT),
        Step("Allowance", Phrase("{:weight}", load.value * share), is_result=True),
    )
    gait = _team_gait(load.value * share, carrier).times("Pulling a sled", book["sled.speed"])
    return _with_overload(book, "team_overload", gait, steps)


def cart_teams(book: Rulebook, cart: Entry) -> dict[str, Figure]:
    """The teams that have figures for this cart, weakest first, by the name of their table of loads."""
    teams = {f"{cart.base}_{row}": team for row, team in book.tables["cart_team"].rows.items()}
    return {table: team for table, team in teams.items() if table in book.tables}


def heavy_horses(book: Rulebook, carrier: Carrier) -> tuple[Fraction, tuple[Step, ...]]:
    """What a cart's team counts as."""
    total, steps = ZERO, []
    for animal, count in carrier.team:
        figures: tuple[Figure, ...]
        if "draft" in animal.stats:
            each, figures = animal["draft"], (animal.stats["draft"],)
        else:
            each, figures = animal["load"] / book["cart.horse"].value, (animal.stats["load"], book["cart.horse"])
        total += each * count
        steps.append(Step(Phrase("{}, in heavy horses", animal.counted(count)), Phrase("{}", each * count), figures))
    return total, tuple(steps)


def cart_loads(book: Rulebook, carrier: Carrier) -> Loads | None:
    """None where the team is too weak to have figures."""
    horses, steps = heavy_horses(book, carrier)
    reached = [(table, team) for table, team in cart_teams(book, carrier.entry).items() if team.value <= horses]
    if not reached:
        return None
    table, team = reached[-1]
    full, most = book[f"{table}.full"], book[f"{table}.most"]
    size = carrier.entry.stats["size"]
    full_load, most_load = full.value * size.value, most.value * size.value
    gaits = (
        _gait(full_load, Phrase("{}'s speed a turn", carrier.entry.name), carrier.entry),
        _team_gait(full_load, carrier),
    )
    gait = min(gaits, key=lambda gait: gait.feet)
    steps += (
        Step(
            Phrase("Full speed behind {}", team.label.lower()),
            Phrase("{:weight}", full_load),
            (full, team, size),
            is_result=True,
        ),
        Step("Slowed, up to", Phrase("{:weight}", most_load), (most, size)),
    )
    return Loads((gait, gait._replace(limit=most_load).times("Heavily laden", book["cart.slowed"])), steps)


def slowest_of(carrier: Carrier) -> Entry:
    return min((animal for animal, _ in carrier.team), key=lambda animal: animal["speed"])


def _mixed(carrier: Carrier) -> Origin | None:
    return Origin.DEFAULT if len(carrier.team) > 1 else None


def _gait(limit: Fraction, what: Phrase | str, entry: Entry, rule: Origin | None = None) -> Gait:
    speed = entry.stats["speed"]
    return Gait(limit, speed.value, (Step(what, Phrase("{} ft", speed.value), (speed,), rule),))


def _team_gait(limit: Fraction, carrier: Carrier) -> Gait:
    slowest = slowest_of(carrier)
    return _gait(limit, Phrase("Speed a turn: {}", slowest.name.lower()), slowest, _mixed(carrier))


def _with_overload(book: Rulebook, table: str, gait: Gait, steps: tuple[Step, ...]) -> Loads:
    times = book[f"{table}.load"]
    slowed = gait._replace(limit=gait.limit * times.value).times("Heavily laden", book[f"{table}.speed"])
    return Loads((gait, slowed), (*steps, Step("Slowed, up to", Phrase("× {}", times.value), (times,))))
