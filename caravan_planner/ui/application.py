import gc
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from ..storage.examples import examples
from . import desktop
from .faults import FaultHandler
from .recovery import offer_recovery
from .window import MainWindow


def tune_collector() -> None:
    """A report is many small tuples with no cycles, and searching them for cycles would slow each keystroke.

    A usual report fits under the first threshold. A large one is searched in short passes, and seldom as a whole.
    """
    gc.freeze()
    gc.set_threshold(20_000, 1, 2_000)


def start(plan_path: Path | None) -> MainWindow:
    """Opens on a working example, which stays if the given plan cannot be read."""
    tune_collector()
    window = MainWindow(examples()[0].plan())
    fits = window.screen().availableGeometry().contains(window.rect().adjusted(0, 0, 20, 60))
    (window.show if fits else window.showMaximized)()
    if plan_path:
        window.filing.open(plan_path)
    return window


def run(plan_path: Path | None) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Caravan Planner")
    desktop.introduce(app)
    window = start(plan_path)
    desktop.accept_plans_from_finder(app, window)
    sys.excepthook = FaultHandler(window)
    QTimer.singleShot(0, window, partial(offer_recovery, window, window.filing))
    status = app.exec()
    sys.excepthook = sys.__excepthook__
    del window
    return status
