from PySide6.QtGui import QFileOpenEvent, QIcon

from caravan_planner.storage.resources import RESOURCES
from caravan_planner.ui import desktop


def test_the_window_has_the_icon(qapp, new_user):
    desktop.introduce(qapp)
    picture = new_user.window.windowIcon().pixmap(64).toImage()
    qapp.setWindowIcon(QIcon())
    assert picture.pixelColor(32, 6).name() == "#24566b"


def test_a_plan_from_the_finder_is_opened(qapp, qtbot, new_user, monkeypatch):
    with monkeypatch.context() as on_a_mac:
        on_a_mac.setattr("sys.platform", "darwin")
        desktop.accept_plans_from_finder(qapp, new_user.window)
    qapp.sendEvent(qapp, QFileOpenEvent(str(RESOURCES / "examples" / "mule-string.caravan")))
    qapp.removeEventFilter(new_user.window.findChild(desktop._PlanOpener))
    qtbot.waitUntil(lambda: new_user.plan.name == "Over the pass to the mines")
