"""What is on show must be what a fresh start on the saved plan would show."""

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QTableView, QWidget

from caravan_planner.storage.plan_file import open_plan, save_plan
from caravan_planner.ui.caravan.page import CaravanPage
from caravan_planner.ui.document import Document
from caravan_planner.ui.forms.binding import Binding
from caravan_planner.ui.forms.table import RecordTable
from caravan_planner.ui.header import Header
from caravan_planner.ui.itinerary import ItineraryPage
from tests.shake.monkey import named, settle

_REBUILT = {Header: (print,), CaravanPage: (), ItineraryPage: ()}
"""Views that hold no choices of their own, with what else each takes."""


def check_agreement(window, path):
    document = window.document
    while document.is_working:
        settle()
    settle()
    save_plan(document.plan, path)
    fresh = Document(open_plan(path))
    assert fresh.plan == document.plan
    for part in ("arrival_day", "miles", "cargo_weight", "stocked", "bought"):
        assert getattr(fresh.report, part) == getattr(document.report, part), part
    fresh.set_units(document.weight_unit, document.distance_unit)
    fresh.pin(*document.pinned or (None,))
    fresh.select(document.selected)

    shown = [row.message.text() for row in window.findings.rows if row.isVisibleTo(window)]
    twin = type(window.findings)(fresh)
    twin.refresh()
    assert shown == [row.message.text() for row in twin.rows if row.isVisibleTo(twin)]
    twin.deleteLater()
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and type(widget) in _REBUILT:
            twin = type(widget)(fresh, *_REBUILT[type(widget)])
            twin.refresh()
            assert _figures(widget) == _figures(twin), named(widget)
            twin.deleteLater()
        elif widget.isVisible() and isinstance(widget, RecordTable):
            twin = type(widget.records)(fresh, widget.listing)
            twin.follow(widget.records.path)
            assert sorted(_cells(widget.records)) == sorted(_cells(twin)), named(widget)
    for binding in window.findChildren(Binding):
        if binding.editor.isVisible() and binding.editor is not binding.editor.window().focusWidget():
            shown = _text(binding.editor)
            binding.editor.show_value(binding.record)
            assert shown == _text(binding.editor), named(binding.editor)


def _cells(model):
    columns = range(model.columnCount())
    return [[model.index(row, column).data() or "" for column in columns] for row in range(model.rowCount())]


def _figures(view):
    tables = [_cells(table.model()) for table in view.findChildren(QTableView) if table.isVisibleTo(view)]
    return tables, [tile.answer[:4] for tile in getattr(view, "tiles", ())]


def _text(widget):
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, QAbstractButton):
        return widget.text(), widget.isChecked()
    return widget.text() if isinstance(widget, QLineEdit | QLabel) else None
