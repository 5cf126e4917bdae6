import pytest

from caravan_planner.model import edits
from caravan_planner.model.exact import Fraction
from caravan_planner.model.paths import with_value
from caravan_planner.model.refusal import Refusal
from caravan_planner.model.units import Quantity
from tests.support.plans import plan_of, report_of, route

CART = ("vehicles", 0)


@pytest.fixture
def plan():
    return plan_of(
        vehicles=[{"name": "Cart", "type": "cart", "team": {"ox": 2}}],
        animals=[{"name": "Mule", "type": "mule"}],
        people=[{"name": "Greta", "type": "human", "carrier": "Cart", "drives": True}],
        cargo=[{"name": "Salt", "count": 5, "weight": 100, "carrier": "Cart"}],
        route=route({"unload": "Salt", "load": [{"name": "Wool", "weight": 90, "price": 9, "carrier": "Cart"}]}, {}),
        waivers=[{"code": "over-capacity", "subject": "Cart"}],
    )


def test_a_rename_follows_through(plan):
    plan = edits.rename_cargo(edits.rename_member(plan, CART, "Dray"), ("cargo", 0), "Rock salt")
    leg = plan.route.legs[0]
    assert {plan.cargo[0].carrier, plan.people[0].carrier, leg.load[0].carrier, plan.waivers[0].subject} == {"Dray"}
    assert leg.unload[0].name == "Rock salt"
    assert not report_of(plan).findings


def test_names_stay_unique(plan):
    with pytest.raises(Refusal, match="already the name"):
        edits.rename_member(plan, CART, "Mule")
    assert [vehicle.name for vehicle in edits.duplicate_member(plan, CART).vehicles] == ["Cart", "Cart 2"]


def test_removing_a_carrier_keeps_its_riders_and_cargo(plan):
    plan = edits.remove_member(plan, CART)
    assert (plan.people[0].carrier, plan.people[0].drives, plan.cargo[0].carrier) == (None, False, None)
    assert not plan.waivers


def test_removed_cargo_is_no_longer_unloaded(plan):
    assert not edits.remove_rows(plan, ("cargo",), {0}).route.legs[0].unload


def test_moved_pieces_join_a_row_of_the_same_thing(plan):
    plan = edits.move_pieces(edits.move_pieces(plan, ("cargo", 0), 2, "Mule"), ("cargo", 0), 1, "Mule")
    assert [(row.count, row.carrier) for row in plan.cargo] == [(2, "Cart"), (3, "Mule")]


def test_part_of_a_heap_takes_its_share_of_the_price(plan):
    wool = (*edits.LEGS, 0, "load", 0)
    plan = edits.move_weight(plan, wool, Quantity(Fraction(30)), "Mule", report_of(plan).scale)
    assert [(str(row.weight), str(row.price)) for row in plan.route.legs[0].load] == [("60", "6"), ("30", "3")]


def test_the_way_back_does_no_business(plan):
    back = edits.add_way_back(plan).route.legs[2:]
    assert [(leg.to, leg.load, leg.unload) for leg in back] == [("Stop 1", (), ()), ("Home", (), ())]


@pytest.mark.parametrize("count", [0, "2.5", True, "many"])
def test_an_edit_is_validated(plan, count):
    with pytest.raises(Refusal):
        with_value(plan, ("cargo", 0, "count"), count)
