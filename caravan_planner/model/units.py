"""Quantities as they were typed, and the scale that turns them into a rule system's own units."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from .exact import ONE, Fraction, exact_text, parse_number
from .refusal import Refusal
from .spelling import quoted, suggestion


@dataclass(frozen=True, slots=True)
class Quantity:
    amount: Fraction
    unit: str = ""
    """Empty for a bare number: the system's own weight unit or coin, miles, hours or mph."""

    def __str__(self) -> str:
        return f"{exact_text(self.amount)} {self.unit}".strip()


def _spellings(**units: str) -> dict[str, str]:
    return {word: unit for unit, words in units.items() for word in (unit, *words.split())}


WEIGHT_UNITS = _spellings(
    enc="encs encumbrance ep",
    st="sts stone stones",
    lb="lbs pound pounds #",
    kg="kgs kilo kilos kilogram kilograms kilogramme kilogrammes",
    ton="tons",
    tonne="tonnes",
    oz="ounce ounces",
    g="gram grams gramme grammes",
)
DISTANCE_UNITS = _spellings(
    mi="mis mile miles", km="kms kilometre kilometres kilometer kilometers", league="leagues lg", hex="hexes"
)
TIME_UNITS = _spellings(h="hr hrs hour hours", min="mins minute minutes", day="d days")
SPEED_UNITS = {"mph": "mph", "kph": "km/h", "kmh": "km/h"} | {
    f"{length}{per}{time}": f"{length_unit}/{time_unit}".replace("mi/h", "mph")
    for length, length_unit in DISTANCE_UNITS.items()
    for per in ("/", " a ", " an ", " per ")
    for time, time_unit in TIME_UNITS.items()
    if time_unit != "min"
}

_NUMBER_THEN_UNIT = re.compile(r"(.*[\d¼-¾⅐-⅞]\.?)\s*([^\W\d_].*|#)?", re.DOTALL)


def parse_quantity(typed: str, units: Mapping[str, str] | None) -> Quantity:
    """With no table of units, any word is kept for the rule system to check."""
    parts = _NUMBER_THEN_UNIT.fullmatch(typed.strip()) if len(typed) < 100 else None
    if not parts:
        raise Refusal(f"{quoted(typed)} is not a number" if typed.strip() else "type a number")
    amount = parse_number(parts[1])
    if amount < 0:
        raise Refusal(f"{quoted(typed)} is below 0")
    word = " ".join((parts[2] or "").lower().rstrip(". ").split())
    if word and units is not None and word not in units:
        raise Refusal(f"unknown unit {quoted(word)}; {suggestion(word, dict.fromkeys(units.values()))}")
    return Quantity(amount, units[word] if word and units else word)


def miles_in_units(miles_per_hex: Fraction) -> dict[str, Fraction]:
    return {"": ONE, "mi": ONE, "km": 1 / Fraction("1.609344"), "league": Fraction(3), "hex": miles_per_hex}


class Scale:
    """What each unit is worth under one plan and its rules."""

    def __init__(
        self, weight_unit: str, pounds: Mapping[str, Fraction], miles_per_hex: Fraction, coins: Mapping[str, Fraction]
    ) -> None:
        kilogram = 1 / Fraction("0.45359237")
        in_pounds = {
            "lb": ONE,
            "oz": ONE / 16,
            "kg": kilogram,
            "tonne": kilogram * 1000,
            "g": kilogram / 1000,
            **pounds,
        }
        self.weight_unit = weight_unit
        self.weights = {"": ONE} | {unit: size / in_pounds[weight_unit] for unit, size in in_pounds.items()}
        self.lengths = miles_in_units(miles_per_hex)
        self.coin = next(iter(coins))
        is_decimal = all((worth * 100).denominator == 1 for worth in coins.values())
        self.small_change = {} if is_decimal else {coin: worth for coin, worth in coins.items() if worth < 1}
        """The lesser coins, largest first, where hundredths of the main one would mean nothing."""
        self.coins = {"": ONE} | {coin.lower(): worth for coin, worth in coins.items()}

    def weight(self, quantity: Quantity) -> Fraction:
        return quantity.amount * self.weights[quantity.unit]

    def miles(self, quantity: Quantity) -> Fraction:
        return quantity.amount * self.lengths[quantity.unit]

    def money(self, quantity: Quantity) -> Fraction:
        return quantity.amount * self.coins[quantity.unit]

    def hours(self, duration: Quantity, hours_per_day: Fraction) -> Fraction:
        return duration.amount * {"day": hours_per_day, "min": ONE / 60}.get(duration.unit, ONE)

    def mph(self, speed: Quantity, hours_per_day: Fraction) -> Fraction:
        length, _, time = speed.unit.replace("mph", "mi/h").partition("/")
        return speed.amount * self.lengths[length] / (hours_per_day if time == "day" else 1)
