"""The hourly chance that a vehicle gets stuck in mud or snow."""

from ...model.exact import ZERO, Fraction
from ...model.figures import Figure, Step
from ...model.phrases import Phrase, counted
from ..book import Rulebook
from ..rating import Carrier, Going, Spell
from .pull import team_pull

Modifier = tuple[Phrase | str, Fraction, tuple[Figure, ...]]


def ground_modifiers(book: Rulebook, going: Going, spell: Spell) -> list[Modifier]:
    base, per_day = book["bog.base"], book[f"bog.{'rain' if going.ground == 'mud' else 'snow'}_day"]
    modifiers: list[Modifier] = [(f"Stuck in {going.ground}, base chance", base.value, (base,))]
    days = sum(run for _, run in spell)
    if going.ground == "mud":
        is_loose = going.road == "none" and book.setting("legs", going.options, "loose_ground")
        road = book[f"bog_road.{'loose' if is_loose else going.road}"]
        modifiers.append((road.label, road.value, (road,)))
        fallen = days * per_day.value
    else:
        if going.road in ("paved", "paved-poor"):
            road = book["bog.used_road"]
            modifiers.append((road.label, road.value, (road,)))
        heaviness = sum((Fraction(book.setting("weather", options, "snowfall")) * run for options, run in spell), ZERO)
        fallen = heaviness * per_day.value
    if days:
        modifiers.append(
            (f"{counted(days, 'day')} of {'rain' if going.ground == 'mud' else 'snow'}", fallen, (per_day,))
        )
    return modifiers


def load_modifiers(book: Rulebook, gross: Fraction, spare_pull: Fraction) -> list[Modifier]:
    above, heavy_step, heavy = book["bog.heavy_above"], book["bog.heavy_step"], book["bog.heavy"]
    spare_step, spare = book["bog.spare_step"], book["bog.spare"]
    modifiers: list[Modifier] = []
    if (steps := (gross - above.value) // heavy_step.value) > 0:
        what = Phrase("Vehicle and load weigh {:weight}", gross)
        modifiers.append((what, steps * heavy.value, (heavy, heavy_step, above)))
    if (steps := spare_pull // spare_step.value) > 0:
        modifiers.append((Phrase("{:weight} of pull to spare", spare_pull), steps * spare.value, (spare, spare_step)))
    return modifiers


def bog_chance(
    book: Rulebook, vehicle: Carrier, going: Going, spell: Spell, load: Fraction
) -> tuple[Fraction, tuple[Step, ...]]:
    """In percent, for ground that is mud or snow."""
    pull, _ = team_pull(book, vehicle, going.road)
    gross = load + vehicle.entry["own_weight"]
    modifiers = ground_modifiers(book, going, spell) + load_modifiers(book, gross, pull - load)
    chance = min(max(sum((points for _, points, _ in modifiers), ZERO), ZERO), Fraction(100))
    steps = (Step(what, Phrase("{:signed}", points), figures) for what, points, figures in modifiers)
    return chance, (*steps, Step("Chance of getting stuck, each hour", Phrase("{:percent}", chance), is_result=True))
