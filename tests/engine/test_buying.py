from caravan_planner.engine.costs import costs_of
from caravan_planner.engine.fixes.offer import quick_fixes
from caravan_planner.model.phrases import Display
from tests.support.plans import report_of, route


def added_costs(**plan):
    report = report_of(route=route({"distance": 1, "refill": ["fodder"]}), **plan)
    fixes = (fix for fixes in quick_fixes(report).values() for fix in fixes)
    bought = ("Vehicles", "Animals")
    return {
        Display(report.scale).say(fix.label): sum(
            x.cost for x in costs_of(report_of(fix.plan)).lines if x.kind in bought
        )
        for fix in fixes
    }


def test_a_mule_added_to_an_owned_string_is_paid_for():
    mules = {"name": "Mules", "type": "mule", "count": 2, "owned": True}
    costs = added_costs(animals=[mules], cargo=[{"name": "Salt", "count": 15, "weight": 100, "carrier": "Mules"}])
    assert costs["Add 1 mule"] == 65


def test_a_horse_added_to_an_owned_cart_is_paid_for():
    cart = {"name": "Cart", "type": "cart", "team": {"draft-horse": 1}, "owned": True}
    costs = added_costs(vehicles=[cart], cargo=[{"name": "Salt", "weight": 1500, "carrier": "Cart"}])
    assert costs["Add 1 draft horse"] == 65
