"""Start-up, and one keystroke through to repainted charts."""

from itertools import cycle

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from caravan_planner.ui.application import tune_collector
from caravan_planner.ui.window import MainWindow
from tests.support.usual_plan import usual_plan

from .timing import FLOORS, application, floor, median_ms, python, show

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


def _keystroke_ms(app, plan, open_editor, times):
    window = MainWindow(plan)
    window.show()
    editor = open_editor(window)
    QTest.qWait(200)
    digits = cycle("23456789")

    def keystroke():
        editor.selectAll()
        QTest.keyClick(editor, next(digits), Qt.KeyboardModifier.NoModifier)
        app.processEvents()
        app.processEvents()

    ms, last = median_ms(keystroke, times), window.document.plan
    keystroke()
    assert window.document.plan != last
    assert window.document.report.arrival_day
    window.document.mark_saved()
    window.close()
    return ms


def run(scratch):
    show(
        "Start to a painted example", median_ms(lambda: python("-c", START)), median_ms(lambda: python(FLOORS, "start"))
    )
    app = application()
    tune_collector()
    for size, times in ((1, 60), (10, 10)):
        bare = floor("repaint")
        for name, open_editor in EDITS.items():
            show(
                f"Edit {name}, {size} × a usual plan", _keystroke_ms(app, usual_plan(7, size), open_editor, times), bare
            )
