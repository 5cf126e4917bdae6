import pytest
from PySide6.QtWidgets import QApplication

from caravan_planner.engine.costs import Line
from caravan_planner.model.exact import Fraction
from caravan_planner.ui.costs.list_model import OWNED, PRICE
from tests.support.plans import plan_of, route


@pytest.fixture
def shopper(user_of):
    return user_of(
        plan_of(
            rules="acks",
            animals=[{"name": "=Mules", "type": "mule", "count": 2}],
            people=[{"name": "Guard", "type": "human"}],
            cargo=[{"name": "Rations", "weight": 1, "supply": "food", "carrier": "Guard"}],
            route=route({"distance": 5}),
            house_rules={"figures": {"supply_price.fodder": 0}},
        )
    )


def click(user, name, column):
    page = user.page("Costs")
    row = next(at for at, line in enumerate(page.list.rows) if isinstance(line, Line) and line.name == name)
    user.click_cell(page.table, row, column)
    return page


def test_a_price_is_typed_over_emptied_and_refused(shopper):
    page = click(shopper, "=Mules", PRICE)
    rations = page.list.rows[3].cost
    for typed, total in (("55 sp\n", 11), ("3 ducats\n", 11), ("\n", 11), (" \n", 40)):
        shopper.type(typed)
        assert page.total.text() == f"Total: {shopper.document.display.money(total + rations)}"
        click(shopper, "=Mules", PRICE)
    assert len(shopper.document.done) == 2


def test_a_rate_is_typed_for_the_unit_on_show(shopper):
    page = click(shopper, "Rations", PRICE)
    shopper.type("20 sp\n")
    assert page.total.text() == "Total: 42 gp"


def test_a_half_typed_price_is_kept_when_the_plan_is_saved(shopper):
    click(shopper, "Guard", PRICE)
    shopper.type("3 sp")
    shopper.document.typing_must_end.emit()
    assert shopper.document.report.scale.money(shopper.plan.people[0].wage) == Fraction(3, 10)


def test_owned_is_one_tick_and_the_list_is_copied(shopper):
    page = click(shopper, "=Mules", OWNED)  # beside the box, which Space then ticks
    shopper.type(" ")
    shopper.click(page.copy_button)
    assert "'=Mules\t2\tOwned\t0" in QApplication.clipboard().text()
    shopper.document.undo()
    assert not shopper.plan.animals[0].owned


def test_delete_in_the_list_removes_no_member(shopper):
    before = shopper.plan
    click(shopper, "=Mules", OWNED)
    shopper.press("Del")
    assert shopper.plan == before
