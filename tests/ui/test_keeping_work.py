import subprocess
import sys

import pytest

from caravan_planner.model.plan import Plan
from caravan_planner.storage.autosaves import autosave_folder, autosaves
from caravan_planner.storage.backups import backups_of
from caravan_planner.storage.data_folder import data_folder
from caravan_planner.storage.error_log import log_path
from caravan_planner.storage.plan_file import open_plan
from caravan_planner.ui import autosaver
from caravan_planner.ui.autosaver import abandoned_autosaves
from caravan_planner.ui.dialogs import Button
from caravan_planner.ui.faults import FaultHandler
from caravan_planner.ui.filing import KEEP_MINE, RELOAD, SAVE_ANYWAY, SAVE_AS
from caravan_planner.ui.recovery import RECOVER, offer_recovery

THEIRS = "rules: wfrp\nname: Theirs\n"
CRASH = """
import os, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from caravan_planner.storage.autosaves import autosaves
from caravan_planner.ui import autosaver
from caravan_planner.ui.application import start
autosaver.PAUSE_MS = 10
app = QApplication([])
window = start(Path(sys.argv[1]))
window.document.set("Rename", ("name",), "Crashed")
while not autosaves():
    app.processEvents()
print(flush=True)
input()
"""


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "plan.caravan").write_text("rules: wfrp\nname: First\n")
    return path


@pytest.fixture
def editor(new_user, path):
    """Has opened the file and renamed the plan."""
    new_user.window.filing.open(path)
    new_user.fill(new_user.window.header.name.editor, "Mine")
    return new_user


def offer(user, *answers):
    user.answers.buttons += answers
    offer_recovery(user.window, user.window.filing)
    assert user.answers.buttons == []


def come_back(user, *answers):
    user.answers.buttons += answers
    user.window.filing.look_at_file_soon()
    user.press("Shift")
    assert user.answers.buttons == []


def test_work_is_recovered_only_after_its_window_dies_and_declining_keeps_it(user_of, path):
    user = user_of(Plan.of(rules="wfrp"))
    command = [sys.executable, "-c", CRASH, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        offer(user)
        assert (len(autosaves()), abandoned_autosaves()) == (1, [])
        other.kill()
    offer(user, None)
    offer(user)
    assert len(user.answers.messages) == 1
    user.menu("File", "Recover unsaved", "Crashed")
    assert (user.plan.name, user.window.filing.path, user.document.is_modified) == ("Crashed", path, True)
    assert (len(autosaves()), abandoned_autosaves(), open_plan(path).name) == (1, [], "First")
    user.press("Ctrl+S")
    assert (open_plan(path).name, list(autosave_folder().iterdir())) == ("Crashed", [])


def test_recovered_work_knows_that_its_file_has_changed_since(editor, user_of, path):
    editor.window.filing.autosaver.set_aside()
    editor.document.mark_saved()
    autosaves()[0].file.with_suffix(".offered").unlink()
    user = user_of(Plan.of(rules="wfrp"))
    offer(user, RECOVER)
    path.write_text(THEIRS)
    user.answers.buttons.append(None)
    assert not user.window.filing.save()
    assert (user.plan.name, path.read_text()) == ("Mine", THEIRS)


def test_a_pause_autosaves_and_windows_leave_each_other_alone(editor, user_of, qtbot, monkeypatch):
    monkeypatch.setattr(autosaver, "PAUSE_MS", 10)
    other = user_of(Plan.of(rules="wfrp"))
    other.fill(other.window.header.name.editor, "Other")
    qtbot.waitUntil(lambda: sorted(each.plan().name for each in autosaves()) == ["Mine", "Other"], timeout=30_000)
    offer(other)
    other.answers.buttons.append(Button.Discard)
    assert other.window.close()
    assert [each.plan().name for each in autosaves()] == ["Mine"]


def test_reloading_keeps_my_changes_within_reach(editor, path):
    come_back(editor)
    path.write_text(THEIRS)
    come_back(editor, RELOAD)
    assert (editor.plan.name, editor.document.is_modified) == ("Theirs", False)
    assert [each.plan().name for each in abandoned_autosaves()] == ["Mine"]


def test_keeping_mine_asks_once_and_backs_theirs_up(editor, path):
    path.write_text(THEIRS)
    come_back(editor, KEEP_MINE)
    come_back(editor)
    editor.press("Ctrl+S")
    assert [each.plan().name for each in backups_of(path)] == ["Mine", "Theirs"]
    editor.menu("File", "Open a backup", "plan.caravan", "")
    assert (editor.plan.name, editor.window.filing.path, editor.document.is_modified) == ("Mine", None, True)


@pytest.mark.parametrize("text", [THEIRS, "rules: [broken", "format: 2"])
def test_a_save_notices_a_change_and_can_go_elsewhere(editor, path, text):
    path.write_text(text)
    editor.answers.buttons.append(SAVE_AS)
    editor.answers.files.append(copy := path.with_stem("copy"))
    assert editor.window.filing.save()
    assert (path.read_text(), open_plan(copy).name) == (text, "Mine")


def test_a_deleted_file_counts_as_unsaved(editor, path):
    editor.press("Ctrl+S")
    path.unlink()
    come_back(editor)
    assert editor.document.is_modified
    editor.press("Ctrl+S")
    assert open_plan(path).name == "Mine"


def test_save_as_spares_a_file_that_does_not_open(editor, path):
    (broken := path.with_stem("broken")).write_text("rules: [broken")
    editor.answers.files.append(broken)
    assert not editor.window.filing.save_as()
    assert "not written over" in editor.answers.messages[0]
    assert (broken.read_text(), autosaves()[0].plan().name) == ("rules: [broken", "Mine")


def test_comments_are_dropped_only_by_consent(new_user, path):
    path.write_bytes(typed := b"rules: wfrp  # house game\n")
    filing = new_user.window.filing
    filing.open(path)
    new_user.answers.buttons += [None, SAVE_ANYWAY]
    assert (filing.save(), path.read_bytes()) == (False, typed)
    assert (filing.save(), filing.save(), len(new_user.answers.messages)) == (True, True, 2)
    assert backups_of(path)[-1].content() == typed


def test_with_no_data_folder_saves_go_on_unless_a_backup_was_promised(editor, path):
    editor.window.filing.autosaver.discard()
    data_folder().parent.mkdir(exist_ok=True)
    if data_folder().exists():
        data_folder().rename(data_folder().with_name("gone"))
    data_folder().touch()
    assert not editor.window.filing.autosaver.save_now()
    assert "Autosave is not working" in editor.window.toast.text()
    assert editor.window.filing.save()
    assert "no backup" in editor.window.toast.text()
    path.write_text(THEIRS)
    editor.answers.buttons.append(KEEP_MINE)
    assert (editor.window.filing.save(), path.read_text()) == (False, THEIRS)


def test_faults_keep_the_plan_and_show_one_dialog(editor):
    handler = FaultHandler(editor.window)
    for error in [*[ValueError("again")] * 50, KeyError("another")]:
        handler(type(error), error, None)
    assert autosaves()[0].plan().name == "Mine"
    editor.press("Shift")
    (message,) = editor.answers.messages
    assert str(log_path()) in message
    assert [log_path().read_text().count(word) for word in ("again", "another")] == [1, 1]
