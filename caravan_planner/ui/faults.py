"""What happens when the program itself goes wrong: the plan is kept, the fault logged and the user told."""

import traceback
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QTimer

from ..storage.error_log import log_exception
from . import dialogs
from .window import MainWindow

_INTERRUPTED = 130


class FaultHandler:
    """For `sys.excepthook`. Only the first fault gets a dialog, since one in a repaint may come again and again."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._seen: set[tuple[object, ...]] = set()

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        is_kept = self._keep_the_plan()
        if isinstance(error, KeyboardInterrupt):
            QCoreApplication.exit(_INTERRUPTED)
            return
        fault = (kind, *((frame.f_code, line) for frame, line in traceback.walk_tb(trace)))
        if fault in self._seen:
            return
        self._seen.add(fault)
        is_first, where = len(self._seen) == 1, log_exception(error)
        QTimer.singleShot(0, self._window, lambda: self._tell(is_first, is_kept, where))  # not inside a repaint

    def _keep_the_plan(self) -> bool:
        try:
            return self._window.filing.autosaver.save_now()
        except Exception:  # the fault may lie in saving itself
            return False

    def _tell(self, is_first: bool, is_kept: bool, where: str) -> None:
        if is_first:
            state = "Your plan is safe on disk." if is_kept else "Your plan could not be autosaved."
            advice = "Save it, and restart the program if anything looks wrong."
            dialogs.ask(self._window, "Something went wrong in Caravan Planner.", f"{state} {advice}\n\n{where}")
        else:
            self._window.document.told.emit(f"Something else went wrong. {where}")
