"""Start-up, and one keystroke through to repainted charts."""

from itertools import cycle
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from caravan_planner.ui.application import tune_collector
from caravan_planner.ui.window import MainWindow
from tests.support.usual_plan import usual_plan

from .table import heading, show
from .timing import FLOORS, SEED, application, close, floor, median_ms, python

START = """
from PySide6.QtWidgets import QApplication
from caravan_planner.ui.application import start
app = QApplication([])
window = start(None)
app.processEvents()
"""


def _cell(table, row, column):
    table.setCurrentIndex(table.model().index(row, column))
    table.edit(table.currentIndex())
    return table.indexWidget(table.currentIndex())


EDITS = {
    "a cargo count": lambda window: _cell(window.show_page("Cargo").table, 3, 1),
    "a leg's distance": lambda window: _cell(window.show_page("Route").table, 0, 1),
    "a carrier's count": lambda window: window.show_page("Caravan").form.editor("How many"),
}


def type_over(editor, key):
    editor.selectAll()
    QTest.keyClick(editor, key, Qt.KeyboardModifier.NoModifier)


def _keystroke_ms(app, plan, open_editor):
    window = MainWindow(plan)
    window.show()
    editor = open_editor(window)
    QTest.qWait(200)
    digits = cycle("23456789")

    def keystroke():
        type_over(editor, next(digits))
        app.processEvents()
        app.processEvents()

    ms, last = median_ms(keystroke, 60), window.document.plan
    keystroke()
    assert window.document.plan != last
    assert window.document.report.arrival_day
    close(window)
    return ms


def run(scratch):
    heading("Start and edits, against the bare window and the bare repaint")
    pairs = [
        (median_ms(lambda: python("-c", START), 1), median_ms(lambda: python(FLOORS, "start"), 1)) for _ in range(5)
    ]
    show("Start to a painted example", *map(median, zip(*pairs, strict=True)), most_times=2)
    app = application()
    tune_collector()
    for name, open_editor in EDITS.items():
        show(f"Edit {name}", _keystroke_ms(app, usual_plan(SEED), open_editor), floor("repaint"), most_times=2)
