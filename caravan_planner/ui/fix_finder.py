"""Looks for fixes in the background, once the user has paused."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from ..model.plan import Plan
from .document import Document

if TYPE_CHECKING:
    from ..engine.fixes.offer import Fixes
    from .jobs.worker import Worker

PAUSE_MS = 400


class FixFinder(QObject):
    found = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.plan: Plan | None = None
        """The plan that the fixes are for."""
        self.fixes: Fixes = {}
        self._workers: dict[str, Worker] = {}
        self._stage = "quick"
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._start)

    @property
    def is_looking(self) -> bool:
        return self._timer.isActive() or any(worker.is_busy for worker in self._workers.values())

    def follow(self) -> None:
        if self._document.plan is not self.plan:
            self.plan, self.fixes, self._stage = self._document.plan, {}, "quick"
            self._timer.stop()
            for worker in self._workers.values():
                worker.cancel()
            if self._document.report.findings:
                self._timer.start(PAUSE_MS)

    def _start(self) -> None:
        from ..engine.fixes import offer
        from .jobs.worker import Worker

        if self._document.plan is not self.plan:  # asking for a large plan's new report would hold up the typing
            return
        if self._stage == "packing" and not offer.packing_might_cure(self._document.report):
            return
        # Each stage has a worker of its own, so that a solver which is slow to stop holds up no quick fix.
        if self._stage not in self._workers:
            self._workers[self._stage] = Worker(self)
            self._workers[self._stage].done.connect(self._take)
        self._workers[self._stage].run(offer.quick_fixes if self._stage == "quick" else offer.packing_fixes, self.plan)

    def _take(self, fixes: "Fixes") -> None:
        for key, found in fixes.items():
            known = self.fixes.setdefault(key, [])
            known[:0] = [fix for fix in found if all(fix.plan != other.plan for other in known)]
        if self._stage == "quick":
            self._stage = "packing"
            self._timer.start(PAUSE_MS)
        self.found.emit()
