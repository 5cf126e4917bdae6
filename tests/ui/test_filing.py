from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from caravan_planner.storage.plan_file import open_plan
from caravan_planner.ui.dialogs import Button


def test_a_bad_file_names_its_line_and_leaves_the_plan_alone(user, tmp_path):
    (path := tmp_path / "bad.caravan").write_text(
        "rules: wfrp\nroute:\n  legs:\n    - {to: A, distance: 1, raod: track}\n"
    )
    before = user.plan
    user.answers.files.append(path)
    user.press("Ctrl+O")
    assert "line 4" in user.answers.messages[0]
    assert "did you mean `road`?" in user.answers.messages[0]
    assert user.plan is before
    assert user.window.filing.path is None


def test_unsaved_work_prompts_on_close(user, tmp_path):
    user.fill(user.window.header.name.editor, "Changed")
    user.answers.buttons += [Button.Cancel, Button.Save, Button.Save]
    user.answers.files += [tmp_path / "missing" / "plan.caravan", tmp_path / "plan.caravan"]
    assert not user.window.close()
    assert not user.window.close()  # the save failed
    assert user.window.close()
    assert open_plan(tmp_path / "plan.caravan").name == "Changed"


def test_a_dropped_plan_opens(user, tmp_path, qtbot):
    (path := tmp_path / "dropped.caravan").write_text("rules: wfrp\nname: Dropped\n")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    keys = Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, keys))
    qtbot.waitUntil(lambda: user.plan.name == "Dropped")
    assert user.window.filing.path == path
