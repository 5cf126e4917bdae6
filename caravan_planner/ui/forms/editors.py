"""One widget for each kind of field. Forms and table cells use the same ones."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from ...model import limits
from ...model.refusal import Path
from ..document import Document
from ..widgets import row
from .field import Choices, Field, Kind


def _is_undo_shortcut(event: QEvent) -> bool:
    """Text boxes would claim these keys, but there is one history, the document's."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


class TextEditor(QLineEdit):
    edited = Signal(object)
    left = Signal()

    def __init__(self, document: Document, field: Field) -> None:
        super().__init__()
        self._document, self._field = document, field
        self.setPlaceholderText(field.placeholder)
        self.textEdited.connect(lambda: self.edited.emit(self.text()))
        self.returnPressed.connect(self.left)

    def show_value(self, record: Path) -> None:
        text = self._field.text(self._document, self._field.value(self._document, record))
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)

    def mark_refused(self, refused: bool) -> None:
        if refused != bool(self.property("refused")):
            self.setProperty("refused", refused)
            self.style().polish(self)

    def event(self, event: QEvent) -> bool:
        return False if _is_undo_shortcut(event) else super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key()))
        if step and self._field.kind is Kind.COUNT and self.text().isdecimal():
            self.setText(str(min(max(int(self.text()) + step, 1), limits.COUNT)))
            self.edited.emit(self.text())
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.left.emit()


class NoteEditor(QPlainTextEdit):
    edited = Signal(object)
    left = Signal()

    def __init__(self, document: Document, field: Field) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False, placeholderText=field.placeholder)
        self._document, self._field = document, field
        self.setFixedHeight(self.fontMetrics().lineSpacing() * 2 + 18)
        self.textChanged.connect(lambda: self.edited.emit(self.toPlainText()))

    def show_value(self, record: Path) -> None:
        if (text := self._field.value(self._document, record) or "") != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def event(self, event: QEvent) -> bool:
        return False if _is_undo_shortcut(event) else super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class ChoiceEditor(QComboBox):
    edited = Signal(object)

    def __init__(self, document: Document, field: Field) -> None:
        super().__init__(maxVisibleItems=20, minimumContentsLength=8)
        self._document, self._field = document, field
        self._choices: Choices = {}
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.activated.connect(lambda index: self.edited.emit(list(self._choices)[index]))

    def show_value(self, record: Path) -> None:
        value, choices = self._field.value(self._document, record), self._field.options(self._document, record)
        if value not in choices:
            choices = {**choices, value: f"{value[0] if isinstance(value, tuple) else value} (unknown)"}
        if list(choices.items()) != list(self._choices.items()):
            self._choices = choices
            self.clear()
            self.addItems(list(choices.values()))
        self.setCurrentIndex(list(choices).index(value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a form must not change the plan


class SwitchEditor(QCheckBox):
    edited = Signal(object)

    def __init__(self, document: Document, field: Field) -> None:
        super().__init__()
        self._document, self._field = document, field
        self.clicked.connect(lambda: self.edited.emit(self.isChecked()))

    def show_value(self, record: Path) -> None:
        self.setChecked(bool(self._field.value(self._document, record)))


class SeveralEditor(QWidget):
    edited = Signal(object)

    def __init__(self, document: Document, field: Field) -> None:
        super().__init__()
        self._document, self._field = document, field
        self.boxes = {value: QCheckBox(text) for value, text in field.options(document, ()).items()}
        self.setLayout(row(*self.boxes.values(), None))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        for box in self.boxes.values():
            box.clicked.connect(lambda: self.edited.emit([v for v, each in self.boxes.items() if each.isChecked()]))

    def show_value(self, record: Path) -> None:
        chosen = self._field.value(self._document, record)
        for value, box in self.boxes.items():
            box.setChecked(value in chosen)
