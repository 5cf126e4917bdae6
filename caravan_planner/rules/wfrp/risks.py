"""Bogs and collisions from the first die to the last, with the time that they cost."""

from functools import lru_cache

from ...model.exact import Fraction
from ..book import Entry, Rulebook
from ..dice import Dice, odds
from ..risks import Mishap, Odds
from .bog import attempts_to_free
from .breakdown import breakdown, breakdown_words, is_wrecked
from .off_road import half_hour, rate_off_road
from .repair import Crew, repair

MISHAP_NAMES = {
    "stuck": "Getting stuck",
    "wheel": "Thrown wheels",
    "brake": "Failed brakes",
    "axle": "Broken axles",
    "harness": "Broken harness",
}


@lru_cache(maxsize=1024)
def bog_odds(book: Rulebook, chance: int, ground: str) -> Odds:
    """For an hour."""

    def stuck(attempts: int) -> Mishap:
        minutes = attempts * book["freeing.minutes"].value
        tries = "the first attempt" if attempts == 1 else f"{attempts} attempts"
        return Mishap("stuck", f"stuck in the {ground}, and free after {tries}", minutes)

    return Odds({stuck(attempts): share for attempts, share in attempts_to_free(chance).items() if attempts})


@lru_cache(maxsize=1024)
def collision_odds(
    book: Rulebook, vehicle: Entry, rate: str, observe: Fraction | None, in_mountains: bool, crew: Crew
) -> Odds:
    """For a half hour."""

    def collision(dice: Dice) -> Mishap | None:
        if half_hour(book, rate, observe, dice) != "damaged":
            return None
        broken = breakdown(book, vehicle, rate_off_road(rate, observe), in_mountains, dice)
        if broken is None:
            return None
        wrecked = broken.overturns and is_wrecked(book, dice)
        done = repair(book, vehicle, broken, wrecked, in_mountains, crew, dice)
        words = breakdown_words(vehicle, broken).lower() + (" and is wrecked" if wrecked else "")
        ending = "help must be fetched" if done.needs_help else "mended on the spot" if done.jobs else "it drives on"
        days = book["repair.help"].value * done.needs_help
        return Mishap(broken.part, f"{words}; {ending}", done.minutes(book), days)

    return Odds(odds(collision))
