from PySide6.QtWidgets import QWidget

from ..widgets import button, row
from .table import RecordTable


class TableBar(QWidget):
    """The buttons above a table."""

    def __init__(self, table: RecordTable, add_text: str) -> None:
        super().__init__()
        self._table = table
        self.add_button = button(add_text, table.start_new_row)
        self.duplicate_button = button("Duplicate", table.duplicate_selected, "Ctrl+D")
        self.remove_button = button("Remove", table.remove_selected, "Delete")
        self._row = row(self.add_button, self.duplicate_button, self.remove_button, None)
        self.setLayout(self._row)
        table.selection_changed.connect(self._follow_selection)
        table.records.modelReset.connect(self._follow_selection)
        table.records.rowsInserted.connect(self._follow_selection)
        self._follow_selection()

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._row.addWidget(widget)

    def _follow_selection(self) -> None:
        for each in (self.duplicate_button, self.remove_button):
            each.setEnabled(bool(self._table.selected_places()))
