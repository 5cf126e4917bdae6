"""Takes the aims in turn, each within what the ones before have won."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from time import monotonic

import numpy as np

from .first_fit import first_fit
from .programme import Aim, solve
from .puzzle import SLACK, Array, Puzzle

_MOST_CHOICES = 30_000
"""Of parcel and carrier. Past this the solver overruns its time before it finds anything."""
_FEW_CHOICES = 400
"""Up to this, the solver can usually prove its answer, and is also asked for the fewest moves."""
_GAP_OF_MANY_CHOICES = 0.01
_SECONDS_FOR_MOVES = 0.5


class Search:
    def __init__(self, puzzle: Puzzle, deadline: float, tell: Callable[[str], None]) -> None:
        self._puzzle, self._deadline, self._tell = puzzle, deadline, tell
        self._limits: dict[str, float] = {}
        self._is_small = puzzle.allowed.size <= _FEW_CHOICES
        self.was_cut_short = False
        self.is_unhindered = False
        """Everything goes, as fast as the caravan could go without it."""

    def layouts(self) -> Iterator[Array]:
        """The best so far, after each aim."""
        puzzle, stages = self._puzzle, len(self._puzzle.levels)
        self._tell("Fitting the cargo")
        for level in range(max(map(len, puzzle.levels))):
            best = first_fit(puzzle, puzzle.room_at([level] * stages))
            if not puzzle.loss(best):
                break
        else:
            best = self._improved(best, "loss", puzzle.loss)
        self._limits["loss"] = puzzle.loss(best)
        self._tell("Finding the earliest arrival")
        least_days = puzzle.days_at([0] * stages) + SLACK
        if self._days(best) > least_days:
            best = self._improved(best, "days", self._days)
        self._limits["days"] = self._days(best)
        self.is_unhindered = not puzzle.loss(best) and self._days(best) <= least_days
        yield best
        best = self._evened(best)
        yield best
        if self._is_small:
            self._tell("Saving moves")
            seconds = min(_SECONDS_FOR_MOVES, self._deadline - monotonic())
            room = puzzle.room_within(puzzle.steps_of(best))
            if (fewer := solve(puzzle, "moves", seconds, 0.05, room=room, **self._limits)[0]) is not None:
                yield fewer

    def _days(self, layout: Array) -> float:
        return self._puzzle.days_at(self._puzzle.levels_of(layout))

    def _improved(self, best: Array, aim: Aim, measure: Callable[[Array], float]) -> Array:
        found = self._solve(aim)
        return found if found is not None and measure(found) < measure(best) else best

    def _solve(self, aim: Aim, room: Array | None = None) -> Array | None:
        found, is_finished = None, False
        # Among many parcels, packed so tightly that some stay behind, it would not find a second way in time.
        is_hopeless = not self._is_small and self._limits.get("loss")
        if self._puzzle.allowed.size <= _MOST_CHOICES and not is_hopeless:
            seconds = (self._deadline - monotonic()) / 2
            gap = 0 if self._is_small or aim != "loss" else _GAP_OF_MANY_CHOICES
            found, is_finished = solve(self._puzzle, aim, seconds, gap, room=room, **self._limits)
        self.was_cut_short |= not is_finished
        return found

    def _evened(self, best: Array) -> Array:
        puzzle, loss = self._puzzle, self._limits["loss"]
        at_speed = puzzle.room_at(puzzle.levels_of(best))
        needs = puzzle.aboard @ (puzzle.weights * puzzle.units) - loss - SLACK
        high = puzzle.steps_of(best)

        def might_do(steps: int) -> bool:
            return bool((puzzle.room_within(steps)[:, :-1].sum(axis=1) >= needs).all())

        steps = low = bisect_left(range(high), True, key=might_do)  # the least that might do usually does
        while low < high:
            self._tell("Evening the loads")
            room = puzzle.room_within(steps)
            found: Array | None = first_fit(puzzle, np.minimum(room, at_speed))
            if found is not None and puzzle.loss(found) > loss + SLACK:
                found = self._solve("any", room)
            if found is None:
                low = steps + 1
            else:
                best, high = found, min(steps, puzzle.steps_of(found))
            steps = (low + high) // 2
        return best
