"""Keeps one window's unsaved work on disk. A lock beside each autosave tells live work from what a crash left."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QLockFile, QObject, QTimer

from ..model.plan import Plan
from ..storage.autosaves import (
    Autosave,
    Source,
    autosave_folder,
    autosaves,
    delete_autosave,
    mark_offered,
    new_autosave_file,
    write_autosave,
)
from ..storage.files import FileProblem
from ..storage.plan_file import SUFFIX
from .document import Document

PAUSE_MS = 1_000
_LONGEST_WAIT_SECONDS = 10
_WRITER = ThreadPoolExecutor(1, "autosave")


class Claim:
    """The sole right to an autosave, until it is released or the process dies."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._lock = QLockFile(str(file.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # however old it is, a lock holds while its process lives
        self.is_held = self._lock.tryLock(0)
        self.is_anothers = self._lock.error() == QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()


def abandoned_autosaves() -> list[Autosave]:
    """Those of no open window, the newest first."""
    found = []
    for autosave in autosaves():
        claim = Claim(autosave.file)
        if not claim.is_anothers:
            found.append(autosave)
        claim.release()
    return found


def clear_leftovers() -> None:
    """A window that died during its first autosave leaves only a lock and a draft."""
    with suppress(OSError):
        for lock in autosave_folder().glob("*.lock"):
            claim = Claim(lock.with_suffix(SUFFIX))
            if claim.is_held and not claim.file.exists():
                delete_autosave(claim.file)
            claim.release()


class Autosaver(QObject):
    def __init__(self, parent: QObject, document: Document, source: Callable[[], Source]) -> None:
        super().__init__(parent)
        self._document, self._source = document, source
        self._claim: Claim | None = None
        self._writing: Future[None] | None = None
        self._written: tuple[Plan, Source] | None = None
        self._has_failed = False
        self._waiting_since = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._catch_up)
        document.changed.connect(self._wait_for_a_pause)

    def save_now(self) -> bool:
        """Whether the work is safe on disk."""
        self._finish_writing()
        self._catch_up()
        self._finish_writing()
        return not self._has_failed

    def discard(self) -> None:
        self._finish_writing()
        if self._claim:
            delete_autosave(self._claim.file)
        self._let_go()

    def set_aside(self) -> bool:
        """Leaves the work to be recovered from the menu. False if it could not be written."""
        if not self.save_now():
            return False
        if self._claim:
            mark_offered(self._claim.file)
        self._let_go()
        return True

    def adopt(self, claim: Claim) -> None:
        """Recovered work stays in its own file, so there is no moment at which it is only in memory."""
        self.discard()
        self._claim = claim
        mark_offered(claim.file, False)

    def _let_go(self) -> None:
        self._timer.stop()
        if self._claim:
            self._claim.release()
        self._claim, self._written, self._has_failed = None, None, False

    def _wait_for_a_pause(self) -> None:
        if not self._timer.isActive():
            self._waiting_since = monotonic()
        if monotonic() - self._waiting_since < _LONGEST_WAIT_SECONDS:
            self._timer.start(PAUSE_MS)

    def _catch_up(self) -> None:
        if self._writing and not self._writing.done():
            self._timer.start(PAUSE_MS)
            return
        if not self._finish_writing():
            return  # the next edit tries again
        work = (self._document.plan, self._source())
        if not self._document.is_modified:
            self.discard()
        elif work != self._written:
            try:
                self._writing = _WRITER.submit(write_autosave, self._own_file(), *work)
            except FileProblem as problem:
                self._fail(problem)
            else:
                self._written = work
                self._wait_for_a_pause()  # to learn how it went

    def _own_file(self) -> Path:
        if not self._claim:
            claim = Claim(new_autosave_file())
            if not claim.is_held:
                raise FileProblem(claim.file.parent, (None, "cannot be written: it is full or read-only"))
            self._claim = claim
        return self._claim.file

    def _finish_writing(self) -> bool:
        """False if there was a write under way, and it failed."""
        writing, self._writing = self._writing, None
        if writing:
            written, self._written = self._written, None
            try:
                writing.result()
            except FileProblem as problem:
                self._fail(problem)
                return False
            self._written, self._has_failed = written, False
        return True

    def _fail(self, problem: FileProblem) -> None:
        if not self._has_failed:
            self._document.told.emit(f"Autosave is not working, so save the plan yourself. {problem}")
        self._has_failed = True
