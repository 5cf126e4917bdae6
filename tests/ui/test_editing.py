from random import Random

import pytest
from PySide6.QtCore import Qt

from caravan_planner.storage.examples import examples
from tests.support.plans import report_of


def test_a_rename_follows_through_and_is_one_step(user):
    before = user.plan
    user.fill(user.page("Caravan").form.editor("Name"), "Mules cart")  # passes through the name Mules
    assert user.plan.cargo[0].carrier == user.plan.people[1].carrier == "Mules cart"
    assert user.plan.cargo[3].carrier == "Mules"
    user.press("Ctrl+Z")
    assert user.plan == before
    assert user.page("Caravan").form.editor("Name").text() == "Salt wagon"


def test_renamed_cargo_is_still_unloaded(user):
    user.click_cell(user.page("Cargo").table, 0)
    user.type("Oats and salt\n")
    assert [order.name for order in user.plan.route.legs[-1].unload] == ["Oats and salt"]


@pytest.mark.parametrize("ending", ["3 furlongs\n", "30\x1b"])
def test_unreadable_or_cancelled_typing_leaves_the_old_value(user, ending):
    before = user.plan
    user.click_cell(user.page("Cargo").table, 0, 2)
    user.type(ending)
    assert user.plan == before
    assert not user.document.done


@pytest.mark.parametrize(
    ("typed", "kept"), [("1,500", "1500 kg"), ("1,5", "1.5 kg"), ("1.500", "1.5 kg"), ("2 lb", "2 lb")]
)
def test_a_bare_number_is_in_the_unit_on_show(user, typed, kept):
    user.menu("View", "Weights in", "Kilograms")
    user.click_cell(user.page("Cargo").table, 0, 2)
    user.type(f"{typed}\n")
    assert str(user.plan.cargo[0].weight) == kept


def test_sorting_leaves_the_plan_alone_and_edits_reach_the_right_row(user):
    table, before = user.page("Cargo").table, user.plan
    table.sortByColumn(3, Qt.SortOrder.AscendingOrder)
    assert user.plan is before
    user.click_cell(table, 0)
    user.press("Ctrl+D")
    assert [row.name for row in user.plan.cargo][2:4] == ["Spare wheel", "Spare wheel"]
    user.press("Del")
    assert user.plan == before


def test_part_of_a_heap_moves_by_weight(user):
    cargo = user.page("Cargo")
    user.click_cell(cargo.table, 2)
    user.fill(cargo.part, "25 lb")
    user.menu("Mules", start=cargo.move_menu)
    assert [(str(row.weight), row.carrier) for row in user.plan.cargo[2:4]] == [
        ("200", "Lead wagon"),
        ("25 lb", "Mules"),
    ]


def test_legs_are_reordered(user):
    route = user.page("Route")
    user.click_cell(route.table, 0)
    user.click(route.down_button)
    user.click(route.down_button)
    assert [leg.to for leg in user.plan.route.legs] == ["High Ford", "Upland Fair", "Three Crows Inn"]


def test_one_cursor_runs_through_the_charts_the_itinerary_and_the_reasons(user):
    charts = user.page("Charts")
    charts.setFocus()
    for _ in range(4):
        user.press("Right")
    assert charts.readout.text().startswith("Day 4 · Camp")
    assert ("Chance of getting stuck, each hour", "65%", "") in user.why()
    assert user.page("Itinerary").table.currentIndex().row() == 3


@pytest.mark.parametrize("example", examples(), ids=lambda example: example.stem)
def test_every_example_arrives_and_shows_on_every_page(user_of, example):
    user = user_of(example.plan())
    for title in user.window.page_titles():
        assert not user.page(title).grab().isNull()
    assert user.answer("Arrives").value.startswith("Day")


@pytest.mark.parametrize("seed", range(3))
def test_undoing_everything_restores_the_start(user, seed):
    dice, start = Random(seed), user.plan

    def type_in_a_cell(title):
        table = user.page(title).table
        user.click_cell(table, dice.randrange(table.model().rowCount()), dice.randrange(2))
        user.type(dice.choice(["7\n", "12\t3\n", "x\x1b", "<i>\n"]))

    def press_a_button():
        page = user.page("Caravan")
        page.members.setCurrentRow(dice.randrange(max(page.members.count(), 1)))
        if (button := dice.choice([page.duplicate_button, page.remove_button])).isVisible():
            user.click(button)

    for _ in range(15):
        dice.choice([press_a_button, lambda: type_in_a_cell("Cargo"), lambda: type_in_a_cell("Route")])()
        assert user.document.report.arrival_day == report_of(user.plan).arrival_day
    assert user.plan != start
    while user.document.done:
        user.menu("Edit", "Undo")
    assert user.plan == start
    assert not user.window.isWindowModified()
