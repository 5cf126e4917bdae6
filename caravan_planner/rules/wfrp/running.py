"""Driving above standard rate."""

from ...model.exact import ZERO, Fraction
from ...model.figures import Figure
from ..book import Entry, Rulebook
from ..dice import Dice

ROUNDS_A_MINUTE = 6


def strain(book: Rulebook, vehicle: Entry) -> Figure:
    return book["running.well-built" if "well-built" in vehicle.tags else "running.plain"]


def chance_in_minute(book: Rulebook, vehicle: Entry, minute: int, upkeep: Fraction) -> Fraction:
    """In percent. Minutes count from 1, and `upkeep` is the points that it takes off."""
    chance = strain(book, vehicle).value * (1 if "well-built" in vehicle.tags else minute)
    return min(max(chance - upkeep, ZERO), Fraction(100))


def minute_of_breakdown(book: Rulebook, vehicle: Entry, minutes: int, upkeep: Fraction, dice: Dice) -> int | None:
    for minute in range(1, minutes + 1):
        if (chance := chance_in_minute(book, vehicle, minute, upkeep)) and dice.test(f"Minute {minute}", chance):
            return minute
    return None


def yards_run(book: Rulebook, move: Fraction, minutes: int) -> Fraction:
    """The team slows each round, down to its standard rate."""
    running, standard = move * book["rate.running"].value, move * book["rate.standard"].value
    tiring = book["running.tiring"].value
    return sum((max(running - tiring * rounds, standard) for rounds in range(minutes * ROUNDS_A_MINUTE)), ZERO)
