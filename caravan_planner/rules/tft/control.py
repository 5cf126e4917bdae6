"""The dice rules of driving and of attacks on a cart."""

from enum import Enum
from typing import NamedTuple

from ..book import Rulebook
from ..dice import Dice, throw


class Result(Enum):
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL = "critical failure"


class Course(Enum):
    """What the cart does. A swerve has the name of its row in that table."""

    AS_DRIVEN = "as_driven"
    TURN_LEFT = "turn_left"
    SLIP_LEFT = "slip_left"
    GO_FORWARDS = "go_forwards"
    SLIP_RIGHT = "slip_right"
    TURN_RIGHT = "turn_right"
    TOPPLES = "topples"


class Control(NamedTuple):
    dx: int
    has_talent: bool
    difficulty: int
    """In dice."""
    slope: int = 0
    """Added to the die for a swerve."""


def whole(book: Rulebook, key: str) -> int:
    return int(book[key].value)


def control_dice(book: Rulebook, control: Control) -> int:
    untalented = 0 if control.has_talent else whole(book, "control.untalented")
    return whole(book, "control.base") + untalented + control.difficulty


def topple_dice(book: Rulebook, control: Control) -> int:
    return whole(book, "control.topple") + control.difficulty


def dx_roll(dice: Dice, book: Rulebook, what: str, count: int, dx: int) -> Result:
    if count == 1:
        return Result.SUCCESS
    sure = whole(book, "rolls.sure") + (count - 2) * whole(book, "rolls.sure_step")
    critical = whole(book, "rolls.critical") + (count - 2) * whole(book, "rolls.critical_step")

    def meaning(total: int) -> Result:
        if total >= critical:
            return Result.CRITICAL
        return Result.SUCCESS if total <= max(sure, dx) else Result.FAILURE

    return dice.roll(f"{what}, {count} dice against DX {dx}", throw(count, 6), meaning)


def control_roll(dice: Dice, book: Rulebook, control: Control) -> Course:
    result = dx_roll(dice, book, "Control", control_dice(book, control), control.dx)
    if result is Result.SUCCESS:
        return Course.AS_DRIVEN
    if result is Result.CRITICAL:
        save = dx_roll(dice, book, "Staying upright", topple_dice(book, control), control.dx)
        if save is not Result.SUCCESS:
            return Course.TOPPLES
    rows = book.tables["swerve"].rows

    def swerve(face: int) -> Course:
        return next(
            (Course(row) for row, most in rows.items() if face + control.slope <= most.value), Course.TURN_RIGHT
        )

    return dice.roll("Swerve, one die", throw(1, 6), swerve)


def contest(dice: Dice, book: Rulebook, dx: int, rival_dx: int) -> int:
    """1 if the driver makes the roll by more than the rival does, -1 if by less, and 0 for a tie."""
    faces = throw(whole(book, "rolls.usual"), 6)
    margin = dx - dice.total(f"Driver, against DX {dx}", faces)

    def winner(total: int) -> int:
        return (margin > rival_dx - total) - (margin < rival_dx - total)

    return dice.roll(f"Rival, against DX {rival_dx}", faces, winner)


class Blow(NamedTuple):
    to_cart: int
    through: int


def blow(book: Rulebook, damage: int, armour: int, is_fall: bool) -> Blow:
    past_armour = max(damage - armour, 0)
    to_cart = past_armour if is_fall else min(past_armour, whole(book, "attack.most"))
    return Blow(to_cart, past_armour - to_cart)


def body_count(book: Rulebook, adults: int, small: int) -> int:
    """The fallen bodies that a hex of the cart counts as having."""
    people = adults + max(small - whole(book, "crowding.small"), 0)
    return max(people - whole(book, "crowding.comfortable"), 0)
