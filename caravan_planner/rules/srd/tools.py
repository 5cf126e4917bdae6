"""A long day at the table."""

from collections.abc import Sequence

from ...model.exact import ONE, ZERO, Fraction
from ...model.figures import Bounds, Step
from ...model.phrases import Phrase
from ..dice import Dice
from ..tools import Input, Roll, Scene, Tool, Values, Worked
from .exhaustion import dc_step, extra_hours, level_after

_HOURS_AT_ONCE = 8  # each hour doubles the work of finding exact odds


def _inputs(scene: Scene) -> Sequence[Input]:
    book = scene.book
    person = scene.person or next(iter(scene.people), None)
    planned = min(max(len(extra_hours(book, scene.going.hours)), 1), _HOURS_AT_ONCE)
    levels = Bounds(ZERO, book["exhaustion.death"].value - 1, whole=True)
    bonus = person.entry["con_save"] if person else ZERO
    return (
        Input(
            "hours",
            "Extra hours to go",
            Fraction(planned),
            bounds=Bounds(ONE, Fraction(_HOURS_AT_ONCE), whole=True),
            unit="h",
        ),
        Input("done", "Extra hours already gone", ZERO, bounds=Bounds(ZERO, Fraction(24), whole=True), unit="h"),
        Input("bonus", "Constitution save bonus", bonus, bounds=book.stats["con_save"].bounds),
        Input("level", "Level of exhaustion now", ZERO, bounds=levels),
    )


def _work(scene: Scene, values: Values) -> Worked:
    book, rows, first = scene.book, scene.book.tables["exhaustion"].rows, values.whole("done") + 1
    hours = range(first, first + values.whole("hours"))
    steps = [dc_step(book, hours)]
    if penalty := rows.get("penalty"):
        steps.append(Step("To saves, for each level", Phrase("{:signed}", -penalty.value), (penalty,)))
    if disadvantage := rows.get("disadvantage"):
        steps.append(Step("Disadvantage on saves from", Phrase("level {}", disadvantage.value), (disadvantage,)))
    steps.append(Step("Death at", Phrase("level {}", rows["death"].value), (rows["death"],)))

    def outcome(dice: Dice) -> str:
        level = level_after(dice, book, hours, values.whole("bonus"), values.whole("level"))
        return (
            "Dies of exhaustion"
            if level >= rows["death"].value
            else f"Exhaustion level {level}"
            if level
            else "No exhaustion"
        )

    note = "Each traveller saves at the end of each extra hour, and gains a level of exhaustion on a failure."
    return Worked(steps, (Roll("One traveller's saves", outcome),), (note,))


TOOLS = (Tool("A long day's march", _inputs, _work),)
