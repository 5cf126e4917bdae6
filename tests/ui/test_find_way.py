import pytest
from PySide6.QtCore import Qt

from caravan_planner.ui.document import Document
from caravan_planner.ui.route.find_way import FindWayPanel
from tests.engine.test_routing import WAGON
from tests.support.networks import three_ways
from tests.support.plans import plan_of, route


@pytest.fixture
def panel(qtbot):
    panel = FindWayPanel(Document(plan_of(WAGON, route=route({"to": "B", "notes": "Inn"}, {"to": "Far"}))))
    qtbot.addWidget(panel)
    panel.set_network(three_ways())
    panel.show()
    return panel


def test_using_a_way_is_one_step_and_keeps_a_note_written_since_the_search(panel, qtbot):
    document = panel.document
    panel.pick_town(three_ways().towns[0])
    panel.pick_town(three_ways().towns[3])
    qtbot.waitUntil(lambda: panel.ways is not None, timeout=30_000)
    assert panel.fastest.summary.text().startswith("60 mi, arrives on day ")
    assert panel.shortest.summary.text() == "30 mi, does not arrive"
    assert "cannot cross marsh" in panel.message.text()
    document.set("Note", ("route", "legs", 0, "notes"), "Burnt inn")
    before = document.plan
    panel.fastest.use_button.click()
    assert [(leg.to, leg.notes) for leg in document.plan.route.legs] == [("B", "Burnt inn"), ("C", ""), ("D", "")]
    document.undo()
    assert document.plan == before
    panel.end.setText("E")
    qtbot.keyClick(panel.end, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: "allow sea lanes" in panel.message.text(), timeout=30_000)
    assert not panel.fastest.isVisible()
    panel.by_sea.click()
    qtbot.waitUntil(lambda: panel.fastest.summary.text().startswith("156 mi"), timeout=30_000)


def test_an_unknown_town_is_named_at_once(panel, qtbot):
    panel.start.setText("Nowhere")
    qtbot.keyClick(panel.start, Qt.Key.Key_Return)
    assert panel.message.text() == "There is no town called “Nowhere”; check the spelling."


def test_via_completes_its_last_town(panel):
    completer = panel.via.completer()
    completer.setCompletionPrefix("B, c")
    assert completer.currentCompletion() == "B, C"
