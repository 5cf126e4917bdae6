"""Runs one job at a time in another process, and drops the result of any job that a newer one has replaced."""

import multiprocessing
import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from . import process

_PATIENCE_SECONDS = 0.5
"""A solver cannot be interrupted, so a process that ignores a cancellation for this long is ended."""


class _Process:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads and locks
        self.pipe, other_end = context.Pipe()
        self.process = context.Process(target=process.serve, args=(other_end,), daemon=True)
        self.process.start()
        other_end.close()
        self.is_ready = False

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


_spare: list[_Process] = []
"""One idle process is kept for whichever worker is next, since starting one takes a moment."""


class Worker(QObject):
    done = Signal(object)
    refused = Signal(str)
    progressed = Signal(float, str)
    busy_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_busy = False
        self._process: _Process | None = None
        self._waiting: tuple[Callable[..., Any], tuple[Any, ...]] | None = None
        self._is_running = self._is_retired = False
        self._cancelled_at: float | None = None
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._poll)

    def run(self, work: Callable[..., Any], *arguments: Any) -> None:
        """Calls `work(*arguments, progress=…)`, where each Plan among the arguments has become its Report.

        `work` is a module's function, and what it takes and gives must pickle. A Refusal or a FileProblem
        from it arrives as `refused`.
        """
        self._interrupt()
        self._waiting = (work, arguments)
        self._set_busy(True)
        self._timer.start()

    def cancel(self) -> None:
        self._interrupt()
        self._waiting = None
        self._set_busy(False)

    def retire(self) -> None:
        """Cancels any job, and is deleted once its process is wound up."""
        self.cancel()
        self._is_retired = True
        self._timer.start()

    def _interrupt(self) -> None:
        if self._process and self._is_running and self._cancelled_at is None:
            self._cancelled_at = time.monotonic()
            try:
                self._process.pipe.send(None)
            except OSError:
                self._drop_process()

    def _poll(self) -> None:
        if self._cancelled_at and time.monotonic() - self._cancelled_at > _PATIENCE_SECONDS:
            self._drop_process()
        if self._process is None and self._waiting:
            self._process = _spare.pop() if _spare and _spare[-1].process.is_alive() else _Process()
        while message := self._next_message():
            self._take(*message)
        if self._process is None:
            if not self._waiting:
                self._timer.stop()
                if self._is_retired:
                    self.deleteLater()
        elif self._process.is_ready and self._waiting:
            self._process.pipe.send(self._waiting)
            self._waiting, self._is_running, self._process.is_ready = None, True, False
        elif self._process.is_ready:
            while _spare:
                _spare.pop().end()
            _spare.append(self._process)
            self._process = None

    def _next_message(self) -> tuple[int, Any] | None:
        try:
            return self._process.pipe.recv() if self._process and self._process.pipe.poll() else None
        except (EOFError, OSError):
            is_wanted = self._cancelled_at is None and self.is_busy
            self._drop_process()
            if is_wanted:
                self._waiting = None
                return process.REFUSED, "the work stopped unexpectedly, perhaps for lack of memory"
            return None

    def _take(self, kind: int, value: Any) -> None:
        if kind == process.READY and self._process:
            self._process.is_ready, self._is_running, self._cancelled_at = True, False, None
        elif self._cancelled_at is None and kind == process.PROGRESS:
            self.progressed.emit(*value)
        elif self._cancelled_at is None:
            self._is_running = False
            self._set_busy(False)
            if kind == process.FAILED:
                raise RuntimeError(f"Background work failed:\n{value}")
            (self.done if kind == process.DONE else self.refused).emit(value)

    def _drop_process(self) -> None:
        if self._process:
            self._process.end()
        self._process, self._is_running, self._cancelled_at = None, False, None

    def _set_busy(self, busy: bool) -> None:
        if busy != self.is_busy:
            self.is_busy = busy
            self.busy_changed.emit(busy)
