"""The preview of a pasted list or a file, before any of it goes into the plan."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from ...model.members import Cargo
from ...model.phrases import counted
from ...model.refusal import Refusal
from ...model.spelling import sentence
from ...storage.importers.cargo_rows import Reading, read_cargo
from ...storage.importers.inventory import Inventory, open_inventory, pasted_inventory
from ..document import Document
from ..jobs.bar import JobBar
from ..jobs.worker import Worker
from ..widgets import ALARM, button, column, label, row
from .import_choices import ImportChoices
from .import_preview import ImportPreview
from .listing import usual_carrier

_QUICK_ROWS, _QUICK_LETTERS = 120, 4_000  # more goes to the worker
_EDITABLE_LETTERS = 200_000
_MOST_REMARKS = 8
_EXAMPLE = "Paste rows from a spreadsheet, or type a list:\n12 x Salt 50 lb\nRope, 10 lb\n3 torches (1 lb each)"


class ImportDialog(QDialog):
    def __init__(
        self, parent: QWidget, document: Document, source: Path | str, add: Callable[[list[Cargo]], None]
    ) -> None:
        super().__init__(parent)
        document.typing_must_end.emit()
        self._document, self._add = document, add
        self.reading: Reading | None = None
        self.worker = Worker(document)  # outlives the dialog, to wind up a cancelled job
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName("The list")
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFixedHeight(self.fontMetrics().lineSpacing() * 7)
        self.choices, self.preview = ImportChoices(document), ImportPreview(document)
        self.remarks, self.problem, self.summary = label(wrap=True), label(role=ALARM, wrap=True), label(bold=True)
        self.add_button = button("Add", self._finish, kind="primary")
        self.add_button.setDefault(True)
        foot = row(self.summary, None, self.add_button, button("Cancel", self.reject))
        parts = (self.text, self.choices, self.remarks, self.problem, self.preview, JobBar(self.worker), foot)
        self.setLayout(column(*parts, margin=12, spacing=8))
        self.setWindowTitle(f"Import {source.name}" if isinstance(source, Path) else "Paste cargo")
        self.resize(1120, 640)

        self.worker.done.connect(self._take)
        self.worker.refused.connect(self._refuse)
        self.choices.changed.connect(self._read_rows)
        self.finished.connect(self.worker.retire)
        self.finished.connect(self.deleteLater)
        self.choices.setEnabled(False)
        self._start(source)

    def _start(self, source: Path | str) -> None:
        if isinstance(source, Path):
            self.text.hide()
            self._work(open_inventory, source, is_quick=False)
            return
        if len(source) > _EDITABLE_LETTERS:
            self.text.hide()
        else:
            self.text.setPlainText(source)
            self.text.textChanged.connect(lambda: self._read_text(self.text.toPlainText()))
        self._read_text(source)
        (self.add_button if self.add_button.isEnabled() else self.text).setFocus()

    def _read_text(self, text: str) -> None:
        if text.strip():
            self._work(pasted_inventory, text, is_quick=len(text) <= _QUICK_LETTERS)
        else:
            self.worker.cancel()
            self._refuse("")
            self.remarks.setText(_EXAMPLE)
            self.remarks.show()

    def _read_rows(self) -> None:
        inventory = self.choices.inventory
        rows = sum(len(sheet.table.body) for sheet in inventory.sheets)
        self._work(read_cargo, inventory, is_quick=rows <= _QUICK_ROWS)

    def _work(self, work: Callable[..., Inventory | Reading], given: Any, *, is_quick: bool) -> None:
        self.add_button.setEnabled(False)
        self.problem.hide()
        if not is_quick:
            self.worker.run(work, self._document.plan, given)
            return
        self.worker.cancel()
        try:
            self._take(work(self._document.report, given))
        except Refusal as refusal:
            self._refuse(sentence(str(refusal)))

    def _take(self, result: Inventory | Reading) -> None:
        if isinstance(result, Reading):
            self._show(result)
            return
        document, before = self._document, self.choices.inventory
        if before.sheets:  # the text was mended, and the user's choices stand
            result = result._replace(unit=before.unit, carrier=before.carrier, owned=before.owned or result.owned)
            old, new = before.sheets[0].table, result.sheets[0].table
            if (old.header, old.width) == (new.header, new.width) and self.choices.has_own_columns:
                result = result._replace(sheets=(before.sheets[0]._replace(table=new),))
        else:
            carrier = usual_carrier(document, ("cargo",))
            carrier = carrier if carrier and document.path_of(carrier) else result.carrier
            result = result._replace(unit=document.display.weight_unit, carrier=carrier)
        self.choices.show_inventory(result)
        self.choices.setEnabled(True)
        self._read_rows()

    def _show(self, reading: Reading) -> None:
        self.reading, rows = reading, len(reading.cargo)
        self.preview.show_lines(reading.lines)
        shown, others = reading.remarks[:_MOST_REMARKS], reading.remarks[_MOST_REMARKS:]
        self.remarks.setText("\n".join(shown + ([f"And {len(others):,} more like these."] if others else [])))
        self.remarks.setVisible(bool(shown))
        looks = [line for line in reading.lines if line.needs_look]
        lost = sum(not line.cargo for line in looks)
        parts = [f"{counted(rows, 'row')}, {self._document.display.weight(reading.weight)} in all."]
        parts += [f"{counted(lost, 'row')} could not be read."] if lost else []
        parts += [f"{counted(len(looks) - lost, 'row needs', 'rows need')} a look."] if len(looks) > lost else []
        self.summary.setText(" ".join(parts))
        self.add_button.setText(f"Add {counted(rows, 'row')}")
        self.add_button.setEnabled(bool(rows))

    def _refuse(self, reason: str) -> None:
        self.reading = None
        self.preview.show_lines([])
        self.summary.clear()
        self.remarks.hide()
        self.choices.setEnabled(False)
        self.add_button.setText("Add")
        self.add_button.setEnabled(False)
        self._say(reason)

    def _say(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def _finish(self) -> None:
        if self.reading:
            try:
                self._add(self.reading.cargo)
            except Refusal as refusal:
                self._say(f"The plan cannot hold this much cargo: {refusal}.")
            else:
                self._document.told.emit(f"Added {self.summary.text()}")
                self.accept()
