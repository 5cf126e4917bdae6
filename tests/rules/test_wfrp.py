import pytest

from caravan_planner.model.exact import Fraction
from tests.support.plans import findings_of, report_of, route

MPH_FOR_EACH_M = Fraction(9, 11)


def hauling(kind, team, load=0, weather=(), fitted=(), **leg):
    return report_of(
        vehicles=[{"name": "It", "type": kind, "team": team, "options": dict(fitted)}],
        cargo=[{"name": "Goods", "weight": load, "carrier": "It"}],
        route=route(leg),
        weather=weather,
    )


@pytest.mark.parametrize(
    ("road", "pull"), [("paved", 5000), ("paved-poor", 4750), ("gravel", 4500), ("track", 4000), ("none", 3500)]
)
def test_two_oxen_pull_a_cart(road, pull):
    assert hauling("cart", {"ox": 2}, road=road).departure.statuses[0].full_speed_load == pull


@pytest.mark.parametrize(
    ("kind", "team", "leg", "move"),
    [
        ("coach", {"ox": 4}, {}, 5),
        ("coach", {"destrier": 4}, {}, 6),
        ("coach", {"draft-horse": 4}, {"pace": "cautious"}, 3),
        ("coach", {"draft-horse": 4}, {"ground": "snow"}, 6),
        ("sleigh", {"riding-horse": 2}, {}, 8),
    ],
)
def test_a_vehicles_movement(kind, team, leg, move):
    assert hauling(kind, team, **leg).departure.mph == move * MPH_FOR_EACH_M


@pytest.mark.parametrize(
    ("kind", "gear", "move"), [("human", 300, 4), ("human", 301, 3), ("human", 451, 0), ("dwarf", 600, 3)]
)
def test_a_walkers_load(kind, gear, move):
    assert report_of(people=[{"name": "A", "type": kind, "gear": gear}]).departure.mph == move * MPH_FOR_EACH_M


def test_rough_ground_and_snow_each_halve_an_animal_and_mountains_warn_of_horses():
    report = report_of(
        animals=[{"name": "Mule", "type": "mule"}, {"name": "Pony", "type": "pony"}],
        route=route({"terrain": "mountains", "road": "none", "ground": "snow"}),
    )
    assert report.departure.mph == 6 * MPH_FOR_EACH_M / 4
    assert findings_of(report) == {("poor-footing", "warning", "Pony")}


@pytest.mark.parametrize(
    ("load", "leg", "percent"),
    [
        (3500, {"road": "none", "ground": "mud"}, 20),
        (3500, {"road": "none", "ground": "mud", "options": {"loose_ground": True}}, 30),
        (3701, {"road": "track", "ground": "mud"}, 30),
        (3700, {"road": "track", "ground": "mud"}, 25),
        (5000, {"road": "paved", "ground": "mud"}, 0),
        (4000, {"road": "track", "ground": "snow"}, 10),
        (4000, {"road": "track", "ground": "ice"}, 0),
    ],
)
def test_bog_chance(load, leg, percent):
    hazards = hauling("cart", {"ox": 2}, load, **leg).days[0].hazards
    assert sum(hazard.percent for hazard in hazards if hazard.key == "bog_chance") == percent


def test_a_blizzard_adds_up_to_certainty_and_no_further():
    blizzard = {"from_day": 1, "to_day": 3, "kind": "snow", "options": {"snowfall": 5}}
    report = hauling("cart", {"ox": 2}, 5000, [blizzard], distance=50)
    assert [day.hazards[0].percent for day in report.days] == [40, 90, 100]


@pytest.mark.parametrize(
    ("kind", "leg", "fitted", "percent"),
    [
        ("cart", {}, {}, 3),
        ("coach", {}, {}, Fraction(5, 2)),
        ("cart", {"pace": "cautious"}, {}, 1),
        ("cart", {}, {"spotter": True}, Fraction(7, 10)),
        ("cart", {}, {"spotter": True, "observe": 100}, 0),
        ("cart", {"road": "track"}, {}, 0),
    ],
)
def test_the_chance_of_a_breakdown_off_road(kind, leg, fitted, percent):
    report = hauling(kind, {"draft-horse": 4}, fitted=fitted, **{"road": "none"} | leg)
    assert sum(hazard.percent for hazard in report.days[0].hazards) == percent


@pytest.mark.parametrize(
    ("road", "load", "move"), [("none", 0, 2), ("none", 3900, 2), ("none", 3901, 1), ("track", 0, 4)]
)
def test_a_spotter_holds_a_vehicle_to_a_cautious_walk_off_road(road, load, move):
    report = hauling("cart", {"ox": 2}, load, fitted={"spotter": True}, road=road)
    assert report.departure.mph == move * MPH_FOR_EACH_M
    assert (("slowed-by-load", "warning", "It") in findings_of(report)) == (move == 1)


@pytest.mark.parametrize(("load", "move"), [(7100, 6), (7101, 5), (7500, 5), (7501, 4)])
def test_four_animals_pull_400_over_for_one_point_of_movement(load, move):
    assert hauling("coach", {"draft-horse": 4}, load).departure.mph == move * MPH_FOR_EACH_M


def test_a_four_horse_coach_takes_twelve_light_passengers():
    fares = {"name": "Fares", "type": "human", "count": 12, "stats": {"S": 2, "T": 2}, "gear": 150, "carrier": "It"}
    report = report_of(vehicles=[{"name": "It", "type": "coach", "team": {"draft-horse": 4}}], people=[fares])
    assert report.departure.mph == 6 * MPH_FOR_EACH_M
