import pytest

from caravan_planner.engine.evaluate import evaluate
from caravan_planner.model import limits
from caravan_planner.storage.rulebooks import rulebook
from tests.support.plans import findings_of, message_of, plan_of, report_of, route
from tests.support.systems import AfraidOfMud

WALKER = [{"name": "Scout", "type": "human"}]
CART = [{"name": "Cart", "type": "cart", "team": {"ox": 1}}]


def walking(*legs, **fields):
    """At 18 miles a day."""
    return report_of(people=WALKER, hours_per_day="5.5", route=route(*legs), **fields)


def test_rest_ends_the_day_but_never_follows_the_arrival():
    report = walking({"distance": 5, "rest_days": 2}, {"distance": 20, "rest_days": 9})
    assert [(day.kind, day.miles) for day in report.days] == [
        *(("travel", 5), ("rest", 0), ("rest", 0), ("travel", 18), ("travel", 2))
    ]
    assert report.arrival_day == 5


def test_weather_marks_the_ground_for_a_day_longer_and_a_legs_own_ground_wins():
    weather = [{"from_day": 1, "kind": "snow"}, {"from_day": 2, "to_day": 3, "kind": "rain"}]
    assert [day.ground for day in walking({"distance": 60}, weather=weather).days] == [
        "snow",
        "snow",
        "mud",
        "mud",
        "dry",
    ]
    assert walking({"distance": 18, "ground": "dry"}, weather=weather).arrival_day == 1


def test_an_error_stops_the_caravan_and_the_legs_beyond_are_still_checked():
    anvil = {"name": "Anvil", "weight": 9000, "carrier": "Cart"}
    report = report_of(
        vehicles=CART, people=WALKER, route=route({}, {"terrain": "marsh", "road": "none", "load": [anvil]}, {})
    )
    assert (report.arrival_day, report.days[-1].total_miles) == (None, 10)
    assert {finding.code: finding.legs for finding in report.findings} == {"impassable": (1,), "over-capacity": (2,)}


def test_a_waived_error_warns_and_crawls():
    cargo = [{"name": "Anvil", "weight": 9000, "carrier": "Scout"}]
    report = walking({"distance": 9}, cargo=cargo, waivers=[{"code": "over-capacity", "subject": "Scout"}])
    assert findings_of(report) == {("over-capacity", "warning", "Scout")}
    assert [day.miles for day in report.days] == [4.5, 4.5]


def test_an_error_that_only_weather_causes_is_waited_out():
    plan = plan_of(people=WALKER, route=route({}), weather=[{"from_day": 1, "kind": "rain"}])
    report = evaluate(plan, AfraidOfMud(rulebook("wfrp")))
    assert [day.kind for day in report.days] == ["weatherbound", "weatherbound", "travel"]
    assert findings_of(report) == {("weatherbound", "warning", "Scout")}
    assert not report.players_findings


def test_a_passage_takes_its_stated_time_or_speed():
    report = walking({"distance": 0, "duration": "1 day"}, {"distance": 100, "speed": "50 mi/day"})
    assert [day.miles for day in report.days] == [0, 50, 50]


def test_part_of_a_row_is_unloaded_and_what_is_not_aboard_is_noticed():
    cargo = [{"name": "Salt", "count": 5, "weight": 10, "carrier": "Scout"}]
    report = walking({"unload": [{"name": "Salt", "count": 2}, "Slat"]}, {}, cargo=cargo)
    assert [moment.statuses[0].load.total for moment in report.legs] == [50, 30]
    assert "Did you mean `Salt`?" in message_of(report, "not-aboard")


@pytest.mark.parametrize(("miles", "arrival"), [(18 * limits.DAYS, limits.DAYS), (18 * limits.DAYS + 1, None)])
def test_the_longest_journey(miles, arrival):
    report = walking({"distance": miles})
    assert (report.arrival_day, report.has_errors) == (arrival, not arrival)


@pytest.mark.parametrize("leg", [{"distance": limits.AMOUNT}, {"rest_days": limits.DAYS}])
def test_a_hopeless_journey_is_not_walked_to_the_limit(leg):
    report = walking(leg, {})
    assert findings_of(report) == {("too-long", "error", "route")}
    assert len(report.days) < 100
