"""The few questions and messages that need an answer before work goes on."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from .preferences import preference, remember
from .widgets import in_quotes

Button = QMessageBox.StandardButton


def _box(parent: QWidget, text: str, detail: str, buttons: Button) -> QMessageBox:
    message = in_quotes(f"{text}\n\n{detail}".strip())
    box = QMessageBox(QMessageBox.Icon.Warning, "Caravan Planner", message, buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def ask(parent: QWidget, text: str, detail: str = "", buttons: Button = Button.Ok) -> Button:
    box = _box(parent, text, detail, buttons)
    answer = Button(box.exec())
    box.deleteLater()
    return answer


def choose(parent: QWidget, text: str, detail: str, *choices: str, refusal: str = "Cancel") -> str | None:
    """The first choice is the default. None for the refusal, which Escape also gives."""
    box = _box(parent, text, detail, Button.NoButton)
    buttons = [box.addButton(choice, QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(box.addButton(refusal, QMessageBox.ButtonRole.RejectRole))
    box.exec()
    answer = next((text for text, button in zip(choices, buttons, strict=True) if button is box.clickedButton()), None)
    box.deleteLater()
    return answer


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    dialog = QFileDialog(parent, title, preference("folder"), f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def file_to_save(parent: QWidget, title: str, kind: str, stem: str, suffix: str) -> Path | None:
    dialog = QFileDialog(parent, title, preference("folder"), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)  # added before the dialog asks about replacing a file
    dialog.selectFile(stem.translate(dict.fromkeys(map(ord, '\\/:*?"<>|'), "-"))[:80] + suffix)
    return _chosen(dialog)


def _chosen(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() == QDialog.DialogCode.Accepted else None
    dialog.deleteLater()
    if path:
        remember("folder", str(path.parent))
    return path
