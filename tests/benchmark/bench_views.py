"""The longest that each view and each action holds the window."""

from functools import partial
from statistics import median

from PySide6.QtTest import QTest

from caravan_planner.storage.plan_file import save_plan
from caravan_planner.ui.application import tune_collector
from caravan_planner.ui.window import MainWindow
from tests.support.usual_plan import usual_plan

from .bench_window import EDITS, type_over
from .table import heading, show
from .timing import SEED, application, close, longest_pause_ms, median_ms

_show = partial(show, most_ms=100)


def _keystroke_ms(window, editor):
    pauses = (longest_pause_ms(partial(type_over, editor, key), lambda: window.document.is_working) for key in "234")
    return median(pauses)


def _first_showings(window):
    """Of the tabs that are not open at the start, so each includes its imports and its building."""
    for title in window.editing.titles[1:] + window.results.titles[1:]:
        _show(f"First showing of {title}", longest_pause_ms(partial(window.show_page, title)))
        window.show_page("Caravan" if title in window.editing.titles else "Charts")
        application().processEvents()


def _edits(window):
    for name, open_editor in EDITS.items():
        editor = open_editor(window)
        _show(f"Type {name}, beside Charts", _keystroke_ms(window, editor))
    for title in window.results.titles[1:]:
        longest_pause_ms(partial(window.show_page, title))
        _show(f"Type {name}, beside {title}", _keystroke_ms(window, editor))
    longest_pause_ms(partial(window.show_page, "Charts"))
    show("From a keystroke to its answers", median_ms(partial(_keystroke_ms, window, editor), 1) / 3)


def _actions(window, path):
    actions = {
        "Pick a day": partial(window.document.pin, 5),
        "Pick a carrier": partial(window.document.select, ("vehicles", 1)),
        "Undo": window.document.undo,
        "Save": window.filing.save,
        "Open": partial(window.filing.open, path),
        "Show the table tools": window.show_table_tools,
        "Show the export dialog": window.show_export,
    }
    for name, action in actions.items():
        _show(name, longest_pause_ms(action))


def time_views(times, path):
    application()
    tune_collector()
    save_plan(usual_plan(SEED, times), path)
    window = MainWindow(usual_plan(SEED))
    window.filing.open(path)
    window.show()
    QTest.qWait(200)
    heading(f"The longest pause of the window, {'a usual plan' if times == 1 else 'ten times a usual plan'}")
    _first_showings(window)
    _edits(window)
    _actions(window, path)
    close(window)


def run(scratch):
    for times in (1, 10):
        time_views(times, scratch / f"views {times}.caravan")
