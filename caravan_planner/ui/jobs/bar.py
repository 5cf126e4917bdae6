from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from ..widgets import MUTED, button, label, row
from .worker import Worker


class JobBar(QWidget):
    """Shows a worker's progress while it is busy, with a way to cancel."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._bar.setFixedSize(self.fontMetrics().averageCharWidth() * 22, 8)
        self._doing = label(role=MUTED)
        self._doing.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.cancel_button = button("Cancel", worker.cancel, kind="quiet")
        layout = row(self._bar, self._doing, self.cancel_button)
        layout.setStretchFactor(self._doing, 1)
        self.setLayout(layout)
        worker.progressed.connect(self._show_progress)
        worker.busy_changed.connect(self._show_busy)
        self.hide()

    def _show_busy(self, busy: bool) -> None:
        self._show_progress(0, "Starting")
        self.setVisible(busy)

    def _show_progress(self, done: float, doing: str) -> None:
        self._bar.setValue(round(done * 1000))
        self._doing.setText(f"{doing}…")
