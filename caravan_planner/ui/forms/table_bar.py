from PySide6.QtWidgets import QPushButton, QWidget

from ..widgets import button, row
from .table import RecordTable


def need_a_selection(table: RecordTable, *buttons: QPushButton) -> None:
    def follow(*_: object) -> None:
        for each in buttons:
            each.setEnabled(bool(table.selected_places()))

    for changed in (table.selection_changed, table.records.modelReset, table.records.rowsInserted):
        changed.connect(follow)
    follow()


class TableBar(QWidget):
    """The buttons above a table."""

    def __init__(self, table: RecordTable, add_text: str) -> None:
        super().__init__()
        self.add_button = button(add_text, table.start_new_row)
        self.duplicate_button = button("Duplicate", table.duplicate_selected, "Ctrl+D")
        self.remove_button = button("Remove", table.remove_selected, "Delete")
        self._row = row(self.add_button, self.duplicate_button, self.remove_button, None)
        self.setLayout(self._row)
        need_a_selection(table, self.duplicate_button, self.remove_button)

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._row.addWidget(widget)
