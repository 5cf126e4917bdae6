import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from caravan_planner.model.plan import Plan
from caravan_planner.storage.rulebooks import system_ids


def pasted(user, text):
    QApplication.clipboard().setText(text)
    user.page("Cargo").table.setFocus()
    user.press("Ctrl+V")
    return QApplication.activeModalWidget()


def rows(cargo):
    return [(row.name, row.count, str(row.weight)) for row in cargo]


@pytest.mark.parametrize("rules", system_ids())
def test_a_pasted_list_comes_in_as_one_undo_step(user_of, rules):
    user = user_of(Plan.of(rules=rules))
    dialog = pasted(user, "12 x Salt 50 lb\nRope, 10 lb\nMule <i>")
    assert "1 row could not be read" in dialog.summary.text()
    assert dialog.preview.model().index(0, 1).data() == "Mule <i>"
    user.click(dialog.add_button)
    assert rows(user.plan.cargo) == [("Salt", 12, "50 lb"), ("Rope", 1, "10 lb")]
    user.document.undo()
    assert not user.plan.cargo


def test_the_columns_unit_and_carrier_can_be_changed_and_outlast_mending_the_text(user):
    dialog, carrier = pasted(user, "Item\tQty\tWeight\nSalt\t4\t100\n"), user.plan.people[-1].name
    user.fill(dialog.choices.columns["total"], "Weight")
    user.fill(dialog.choices.unit, "kg")
    user.fill(dialog.choices.carrier, carrier)
    dialog.text.appendPlainText("Tin\t2\t8")
    user.click(dialog.add_button)
    assert rows(user.plan.cargo[-2:]) == [("Salt", 4, "25 kg"), ("Tin", 2, "4 kg")]
    assert user.plan.cargo[-1].carrier == carrier


def test_a_dropped_file_is_previewed(new_user, tmp_path, qtbot):
    (file := tmp_path / "list.csv").write_text("Item;Weight (kg)\nTin;1,5\n")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    keys = Qt.KeyboardModifier.NoModifier
    new_user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, keys))
    qtbot.waitUntil(lambda: bool((shown := QApplication.activeModalWidget()) and shown.reading), timeout=30_000)
    new_user.click(QApplication.activeModalWidget().add_button)
    assert rows(new_user.plan.cargo) == [("Tin", 1, "1.5 kg")]


def test_gear_is_found_in_the_catalogue_and_typing_gives_its_count(new_user):
    new_user.click(new_user.page("Cargo").gear_button)
    new_user.type("oats\n")
    new_user.window.activateWindow()
    new_user.type("6\n")
    assert rows(new_user.plan.cargo) == [("Oats, sack", 6, "50 lb")]
    assert new_user.plan.cargo[0].supply == "fodder"


@pytest.mark.parametrize(("flag", "mark"), [("pinned", "⚑"), ("owned", "✓")])
def test_a_flag_is_toggled_and_shown(user_of, flag, mark):
    user = user_of(Plan.of(rules="wfrp", cargo=[{"name": "Salt", "weight": "1"}]))
    page = user.page("Cargo")
    user.click_cell(page.table, 0)
    user.click(page.flags.buttons[flag])
    assert getattr(user.plan.cargo[0], flag)
    assert page.table.model().index(0, 0).data() == f"{mark} Salt"
    user.click(page.flags.buttons[flag])
    assert page.table.model().index(0, 0).data() == "Salt"


def test_a_list_is_typed_into_the_preview(new_user, qtbot):
    dialog = pasted(new_user, "")
    for line in ("12 x Salt 50 lb", "Rope, 10 lb"):
        qtbot.keyClicks(dialog.text, line)
        qtbot.keyClick(dialog.text, Qt.Key.Key_Return)
    new_user.click(dialog.add_button)
    assert rows(new_user.plan.cargo) == [("Salt", 12, "50 lb"), ("Rope", 1, "10 lb")]
