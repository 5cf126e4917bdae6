"""Works out a plan's report: at once or, while a large plan is typed into, in slices between events."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from ..engine.evaluate import evaluating
from ..engine.report import Report, Status
from ..engine.spots import Spot, fullest_spots
from ..model.plan import Plan
from ..rules.system import System

MOST_EFFORT_AT_ONCE = 8_000
"""About eight usual plans. Effort is counted and not timed, so a plan behaves alike on every machine."""
_SLICE_SECONDS = 0.01


class Answers(NamedTuple):
    report: Report
    fullest: dict[str, tuple[Spot, Status]]


class Evaluation(QObject):
    caught_up = Signal()
    """Work that was put off is done."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._answers: Answers | None = None
        self._wanted: tuple[Plan, System] | None = None
        self._steps: Iterator[Answers | None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work_a_slice)

    @property
    def is_working(self) -> bool:
        return self._wanted is not None

    def begin(self, plan: Plan, system: System, *, may_wait: bool) -> None:
        if may_wait and self._answers and _effort(self._answers.report) > MOST_EFFORT_AT_ONCE:
            self._wanted, self._steps = (plan, system), None
            self._timer.start()
        else:
            self._take(next(filter(None, _steps(plan, system))))
            self._timer.stop()

    def answers(self) -> Answers:
        while self._wanted:
            self._step(*self._wanted)
        assert self._answers
        return self._answers

    def _work_a_slice(self) -> None:
        if not self._wanted:  # in a turn of its own, since the views take a while too
            self.caught_up.emit()
            return
        end = time.perf_counter() + _SLICE_SECONDS
        while self._wanted and time.perf_counter() < end:
            self._step(*self._wanted)
        self._timer.start()

    def _step(self, plan: Plan, system: System) -> None:
        steps, self._steps = self._steps or _steps(plan, system), None  # one that raises is not used again
        if answers := next(steps):
            self._take(answers)
        else:
            self._steps = steps

    def _take(self, answers: Answers) -> None:
        self._answers, self._wanted, self._steps = answers, None, None


def _steps(plan: Plan, system: System) -> Iterator[Answers | None]:
    for report in evaluating(plan, system):
        yield None
        if report:
            yield Answers(report, fullest_spots(report))


def _effort(report: Report) -> int:
    """A day costs about as much as five more carriers do, and a refilled row a fifth of one."""
    return len(report.days) * (len(report.carriers) + 5) + len(report.plan.cargo) + len(report.refills) // 5
