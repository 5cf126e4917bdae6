"""House rules made in the window: figures, types, waivers and saved sets."""

import pytest
from PySide6.QtWidgets import QApplication

from caravan_planner.model.house_rules import HouseRules
from caravan_planner.model.plan import Plan
from caravan_planner.storage import house_sets
from caravan_planner.storage.plan_file import parse_plan, plan_bytes
from caravan_planner.storage.rulebooks import system_ids
from caravan_planner.ui.dialogs import Button
from caravan_planner.ui.rules.figure_table import ORIGIN, RESET, VALUE

CART = """
rules: wfrp
vehicles: [{name: Dray, type: cart, team: {mule: 2}}]
animals: [{name: Bess, type: mule, stats: {S: 4}}]
cargo: [{name: Salt, weight: %d, carrier: Dray}]
route: {legs: [{to: Ford, distance: 20, road: track}]}
"""
TRACK = "terrain_modifier.track"


@pytest.fixture(autouse=True)
def sets_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(house_sets, "data_folder", lambda: tmp_path / "data")
    return house_sets.sets_folder()


@pytest.fixture
def carter(user_of):
    return user_of(parse_plan((CART % 1000).encode()))


def part(user, title):
    page = user.page("Rules").parts.show_page(title)
    QApplication.processEvents()
    return page


def figures(user):
    return user.plan.house_rules.figures


def type_value(user, search, text):
    page = part(user, "Figures")
    user.fill(page.search, search)
    user.click_cell(page.table, 0, VALUE)
    user.type(text)
    return page


def open_step(user, words):
    row = next(index for index, cells in enumerate(user.why()) if words in cells[0])
    user.click_cell(user.page("Caravan").why.table, row)
    return QApplication.activePopupWidget()


def add_yak(user):
    page = part(user, "House types")
    user.pick(page.add_buttons["animals"], "mule")
    user.type("Yak <i>\n")
    return page


def test_a_figure_changes_as_it_is_typed_and_is_one_step_to_undo(carter):
    before = carter.document.fullest["Dray"][1].full_speed_load
    page = type_value(carter, "terrain track", "550")
    assert carter.document.fullest["Dray"][1].full_speed_load > before
    carter.type("\n")
    cells = page.table.figures.cells(0)
    assert [cells[each].text.strip() for each in (VALUE, ORIGIN, RESET)] == ["550 enc", "house rule", "↺ 500 enc"]
    assert parse_plan(plan_bytes(carter.plan)).house_rules.figures == {TRACK: 550}
    carter.page("Cargo")
    carter.press("Ctrl+Z")
    assert figures(carter) == {}
    assert page.isVisible()


@pytest.mark.parametrize("way", ["click", "key", "typing", "escape"])
def test_the_books_value_comes_back(carter, way):
    page = type_value(carter, "terrain track", "550" if way == "escape" else "550\n")
    assert figures(carter) == {TRACK: 550}
    if way == "click":
        carter.click_cell(page.table, 0, RESET)
    elif way == "key":
        carter.press("Del")
    else:
        carter.type("\x1b" if way == "escape" else "500 enc\n")
    assert figures(carter) == {}


@pytest.mark.parametrize(
    ("search", "text", "reason"),
    [
        ("costs a team", "0", "above 0"),
        ("yards cautious", "15", "out of order"),
        ("terrain track", "5x", "not a number"),
    ],
)
def test_nonsense_is_refused_with_the_reason(carter, search, text, reason):
    page = type_value(carter, search, text)
    assert page.objection.isVisible()
    assert reason in page.objection.text()
    carter.type("\n")
    assert figures(carter) == {}


def test_filters_keep_the_row_that_is_being_typed_in(carter, qtbot):
    page = part(carter, "Figures")
    carter.fill(page.filter, "Planner defaults")
    model = page.table.figures
    assert {model.cells(row)[ORIGIN].text for row in range(model.rowCount())} == {"default"}
    type_value(carter, "terrain track", "525\n")
    assert figures(carter) == {TRACK: 525}
    qtbot.waitUntil(lambda: model.keys == [])
    carter.fill(page.filter, "House rules")
    assert model.keys == [TRACK]


def test_a_figure_is_changed_from_its_explanation(carter):
    carter.document.select(("vehicles", 0))
    open_step(carter, "Terrain modifier")
    carter.type("550\n")
    assert QApplication.activePopupWidget() is None
    assert ("Terrain modifier, track", "× 550 enc", "✎ house rule") in carter.why()
    open_step(carter, "Terrain modifier")
    carter.type("7\x1b")
    assert figures(carter) == {TRACK: 550}
    carter.window.activateWindow()
    carter.page("Caravan").why.table.setFocus()
    carter.press("Return")
    popup = QApplication.activePopupWidget()
    carter.click(popup.form.rows[0].reset_button)
    popup.close()
    assert figures(carter) == {}


def test_a_refused_figure_leaves_nothing_when_the_popup_closes(carter):
    carter.document.select(("vehicles", 0))
    popup = open_step(carter, "Terrain modifier")
    carter.type("55x")
    assert "not a number" in popup.form.objection.text()
    popup.close()
    assert figures(carter) == {}
    assert open_step(carter, "Cargo") is None


def test_a_house_type_is_added_used_renamed_and_removed(carter):
    page = add_yak(carter)
    carter.fill(next(row for row in page.figures.rows if row.title.text() == "Strength").binding.editor, "6\n")
    caravan = carter.page("Caravan")
    carter.pick(caravan.add_buttons["animals"], "yak")
    carter.document.set("Hitch", ("vehicles", 0, "team"), {"mule": 1, "yak-i": 1})
    carter.fill(part(carter, "House types").form.editor("Name"), "Dzo\n")
    assert figures(carter) == {"animals.dzo.S": 6}
    assert (carter.plan.animals[1].type, carter.plan.vehicles[0].team) == ("dzo", {"mule": 1, "dzo": 1})
    carter.fill(page.form.editor("Based on"), "Ox")
    assert carter.document.system.book.catalogue["animals"]["dzo"].base == "ox"
    carter.fill(page.form.editor("Based on"), "Mule")
    carter.click(page.remove_button)
    assert carter.plan.house_rules == HouseRules()
    assert (carter.plan.animals[1].type, carter.plan.vehicles[0].team) == ("mule", {"mule": 2})
    carter.press("Ctrl+Z")
    assert carter.plan.animals[1].type == "dzo"


def test_a_copy_of_a_house_type_has_its_figures_and_a_name_of_its_own(carter):
    page = add_yak(carter)
    carter.type("\t\t9\n")
    carter.pick(page.add_buttons["animals"], "yak")
    for taken in ("oxen\n", "yak <I>\n", "?\n"):
        carter.fill(page.form.editor("Name"), taken)
    assert [own.name for own in carter.plan.house_rules.animals.values()] == ["Yak <i>", "Yak <i> 2"]
    assert list(figures(carter).values()) == [9, 9]


def test_an_error_is_waived_and_a_stale_waiver_is_removed(user_of):
    user = user_of(parse_plan((CART % 90_000).encode()))

    def button(text):
        return next(b for row in user.window.findings.rows if (b := row.waive_button).isVisible() and b.text() == text)

    user.click(button("Waive"))
    assert any("waived" in text for text in user.findings())
    user.click(button("Take the waiver back"))
    assert user.plan.waivers == ()
    user.click(button("Waive"))
    page = part(user, "Waivers")
    assert page.table.rows[0][2].text == "In force"
    user.document.set("Lighten", ("cargo", 0, "weight"), "10")
    assert page.table.rows[0][2].text == "No such error"
    user.click(page.remove_button)
    assert user.plan.waivers == ()


def test_a_set_is_saved_applied_replaced_and_deleted(carter, sets_folder):
    add_yak(carter)
    type_value(carter, "terrain track", "550\n")
    page, saved = part(carter, "Saved sets"), carter.plan.house_rules
    carter.fill(page.name, "../Our table\n")
    carter.document.replace(Plan.of(rules="wfrp", house_rules={"figures": {"day.hours": 7}}))
    carter.answers.buttons.append(Button.Cancel)
    carter.fill(page.name, "../our TABLE\n")
    carter.click(page.apply_button)
    assert carter.plan.house_rules == saved.but(figures={"day.hours": 7, TRACK: 550})
    carter.press("Ctrl+Z")
    assert figures(carter) == {"day.hours": 7}
    carter.answers.buttons += [Button.Yes, Button.Yes]
    carter.click(page.save_button)
    assert [house_sets.read_set(path).house_rules for path in sets_folder.iterdir()] == [carter.plan.house_rules]
    carter.click(page.delete_button)
    assert not list(sets_folder.iterdir())
    assert not page.apply_button.isEnabled()


def test_sets_of_other_systems_are_left_out_and_a_broken_one_is_named(carter, sets_folder):
    sets_folder.mkdir(parents=True)
    (sets_folder / "other.yaml").write_text("name: Other\nrules: other\nhouse_rules: {figures: {a.b: 1}}")
    (sets_folder / "broken.yaml").write_text("name: Broken\nrules: wfrp\nhouse_rules: {figures: {a.b: many}}")
    page = part(carter, "Saved sets")
    assert not page.table.rows
    assert "broken.yaml, line 3" in page.problems.text()


def test_the_credit_is_on_the_rules_tab(carter):
    assert carter.document.system.book.credit in part(carter, "Credits and licences").text.text()


@pytest.mark.parametrize("system", system_ids())
def test_every_system_lists_its_figures_and_copies_its_types(user_of, system):
    user = user_of(Plan.of(rules=system))
    book, page = user.document.system.book, part(user, "House types")
    shelves = [shelf for shelf, entries in book.catalogue.items() if entries]
    for shelf in shelves:
        user.pick(page.add_buttons[shelf], "")
    assert len(page.table.rows) == len(shelves)
    model = part(user, "Figures").table.figures
    assert model.keys == [figure.key for figure in user.document.system.book.figures()]
    assert all(model.cells(row)[VALUE].text.strip() for row in range(model.rowCount()))
