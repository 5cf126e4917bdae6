from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from .widgets import Message


class Toast(Message):
    """A passing message over the foot of the window. It takes no room and asks for no click."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.setObjectName("toast")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def tell(self, message: str) -> None:
        self.setText(message)
        self.setVisible(bool(message))
        if message:
            width = min(self.fontMetrics().horizontalAdvance(message) + 40, self._window.width() - 80)
            self.resize(width, self.heightForWidth(width))
            self.move((self._window.width() - width) // 2, self._window.height() - self.height() - 16)
            self.raise_()
            self._timer.start(4000 + 40 * len(message))
