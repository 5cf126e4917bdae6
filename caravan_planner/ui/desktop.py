"""How the desktop knows the program, and hands it a plan."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from ..storage.resources import ICON
from .window import MainWindow


def introduce(app: QApplication) -> None:
    app.setDesktopFileName("caravan-planner")
    app.setWindowIcon(QIcon(str(ICON)))


def accept_plans_from_finder(app: QApplication, window: MainWindow) -> None:
    """Elsewhere a double-clicked plan arrives as an argument, and the filter would only slow every event."""
    if sys.platform == "darwin":
        app.installEventFilter(_PlanOpener(window))


class _PlanOpener(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._filing = window.filing

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        path = Path(event.file())
        QTimer.singleShot(0, self, lambda: self._filing.open(path))  # it may ask a question, so not inside the filter
        return True
