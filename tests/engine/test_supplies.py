import pytest

from tests.support.plans import findings_of, message_of, report_of, route

MULE = [{"name": "Mule", "type": "mule"}]


def oats(weight, carrier="Mule"):
    return {"name": "Oats", "weight": weight, "supply": "fodder", "carrier": carrier}


@pytest.mark.parametrize(
    ("leg", "eaten"),
    [
        ({}, 40),
        ({"terrain": "marsh"}, 80),
        ({"ground": "frozen"}, 80),
        ({"terrain": "desert", "grazing": True}, 40),
        ({"refill": "fodder"}, 0),
    ],
)
def test_the_camp_decides_what_is_eaten(leg, eaten):
    assert report_of(animals=MULE, cargo=[oats(200)], route=route(leg)).days[0].supplies == {"fodder": 200 - eaten}


def test_rows_are_eaten_in_their_listed_order_even_off_a_riders_back():
    report = report_of(
        animals=[{"name": "Mule", "type": "destrier"}, {"name": "Spare", "type": "mule"}],
        people=[{"name": "Rider", "type": "human", "carrier": "Mule"}],
        cargo=[oats(50, "Rider"), oats(100, "Spare")],
        route=route({"rest_days": 1}, {}),
    )
    assert [[status.load.total for status in leg.statuses] for leg in report.legs] == [[650, 100], [600, 0]]


@pytest.mark.parametrize(
    "leg", [{}, {"refill": "fodder"}, {"terrain": "desert", "market": True, "water": True, "grazing": True}]
)
def test_what_is_not_stocked_is_bought(leg):
    report = report_of(animals=MULE, route=route(leg))
    assert (report.bought, report.findings) == ({"fodder": 40}, ())


def test_a_kind_is_stocked_from_when_it_comes_aboard():
    report = report_of(animals=MULE, route=route({"distance": 40, "load": [oats(100)]}, {"distance": 30}))
    assert [day.supplies for day in report.days] == [{}, {"fodder": 60}, {"fodder": 20}]


def test_mules_that_cannot_carry_their_own_feed_are_told_why():
    def crossing(weight):
        mules = [{"name": "Mule", "type": "mule", "count": 6}]
        return report_of(animals=mules, cargo=[oats(weight)], route=route({"distance": 400, "grazing": False}))

    assert ("over-capacity", "error", "Mule") in findings_of(crossing(6 * 14 * 80))
    assert message_of(crossing(3600), "out-of-supply") == (
        "Fodder runs out on day 8, on the way to Stop 1, where there is no grazing."
    )
