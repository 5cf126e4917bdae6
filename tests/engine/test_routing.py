import random
from itertools import pairwise
from math import inf

import pytest

from caravan_planner.engine.routing.country import Country
from caravan_planner.engine.routing.find import find_trails, find_ways
from caravan_planner.engine.routing.graph import graph_of
from caravan_planner.engine.routing.stops import with_route
from caravan_planner.engine.routing.towns import town_named, towns_named
from caravan_planner.model.atlas import Town
from caravan_planner.model.exact import Fraction
from caravan_planner.model.fields import ROADS, TERRAINS
from caravan_planner.model.phrases import Display
from caravan_planner.model.refusal import Refusal
from caravan_planner.storage.examples import examples
from tests.support.networks import network_of, three_ways
from tests.support.plans import report_of, route

WAGON = {"rules": "srd51", "vehicles": [{"name": "Wagon", "type": "wagon", "team": {"draft-horse": 2}}]}
WAGON["people"] = [{"name": "Carter", "type": "human", "carrier": "Wagon", "drives": True}]


def ways_of(report, network, names, **options):
    return find_ways(report, network, towns_named(network, names), **options)


def names_of(way):
    return [leg.to for leg in way.route.legs]


def days_a_mile(plan):
    """From whole evaluations, apart from the search's own table."""
    table = {}
    for terrain in TERRAINS:
        for road in ROADS:
            daily = (
                report_of(plan.but(route=route({"terrain": terrain, "road": road}), weather=())).legs[0].miles_per_day
            )
            table[terrain, road] = float(1 / daily) if daily else inf
    return table


def least(edges, cost, start, end):
    best = {start: 0}
    for _ in edges:
        for a, b, miles, *kind in edges:
            step = miles and miles * cost(*kind)
            best[a], best[b] = (
                min(best.get(a, inf), best.get(b, inf) + step),
                min(best.get(b, inf), best.get(a, inf) + step),
            )
    return best.get(end, inf)


@pytest.mark.parametrize("example", range(len(examples())))
def test_the_ways_on_random_networks_are_the_best_that_relaxing_every_edge_finds(example):
    chance, plan = random.Random(example), examples()[example].plan()
    report, pace = report_of(plan), days_a_mile(plan)
    for _ in range(25):
        pairs = [
            *pairwise(range(8)),
            *((chance.randrange(8), chance.randrange(8)) for _ in range(chance.randrange(16))),
        ]
        edges = [
            (
                a,
                b,
                chance.choice([0, 1, 1, 1, 1]) * chance.uniform(1, 30),
                chance.choice(TERRAINS),
                chance.choice(ROADS),
            )
            for a, b in pairs
        ]
        network = network_of(*edges)
        country = Country(report, graph_of(network).kinds, False)
        quick, short = find_trails(network, country, towns_named(network, "A, H"))
        days = sum(country.days[k] * m for k, m in zip(*quick[0][1:], strict=True) if m) if quick else inf
        assert days == pytest.approx(least(edges, lambda *kind: pace[kind], 0, 7))
        assert short[0].miles.sum() == pytest.approx(least(edges, lambda *kind: 1, 0, 7))


@pytest.mark.parametrize("seed", range(8))
def test_merging_keeps_the_distance_the_time_and_what_is_impassable(seed):
    chance, plan = random.Random(seed), examples()[seed % len(examples())].plan()
    pace, edges, kind = days_a_mile(plan), [], ("plains", "paved")
    kinds = [kind for kind in pace if seed % 2 or pace[kind] < inf]
    for node in range(600):
        kind = chance.choice(kinds) if chance.random() < 0.3 else kind
        edges.append((node, node + 1, chance.uniform(0.5, 6), *kind))
    network = network_of(*edges, towns=[Town(f"T{node}", node) for node in range(0, 601, 60)])
    way = ways_of(report_of(plan), network, "T0, T600").shortest
    assert way.miles == Fraction(round(sum(edge[2] for edge in edges) * 100), 100)
    before = after = 0
    for leg in way.route.legs:
        steps, own = edges[int(leg.points[0][0]) : int(leg.points[-1][0])], pace[leg.terrain, leg.road]
        assert {pace[step[3:]] == inf for step in steps} == {own == inf}
        if own < inf:
            before, after = before + sum(s[2] * pace[s[3:]] for s in steps), after + float(leg.distance.amount) * own
    assert after == pytest.approx(before, rel=0.0051)
    assert seed % 2 or len(way.route.legs) < 60
    assert len(set(names_of(way))) == len(way.route.legs)


def test_a_wagon_goes_round_the_marsh_and_the_shortest_says_why():
    report = report_of(WAGON)
    fastest, shortest = ways_of(report, three_ways(), "A, D")
    assert (fastest.route.start, names_of(fastest), fastest.miles) == ("A", ["B", "C", "D"], 60)
    assert fastest.days == report_of(report.plan.but(route=fastest.route)).arrival_day > 1
    assert (shortest.miles, shortest.days) == (30, None)
    assert "cannot cross marsh" in Display(report.scale).say(shortest.problem)


def test_a_waiver_opens_the_marsh():
    network = network_of((0, 1, 30, "marsh", "none"))
    assert ways_of(report_of(WAGON), network, "A, B").fastest is None
    assert ways_of(report_of(WAGON, waivers=[{"code": "impassable", "subject": "Wagon"}]), network, "A, B").fastest.days


def test_an_empty_caravan_gets_the_shortest():
    report = report_of()
    fastest, shortest = ways_of(report, three_ways(), "A, D")
    assert (fastest, shortest.miles) == (None, 30)
    assert "Nobody makes this journey" in Display(report.scale).say(shortest.problem)


def test_sea_lanes_are_used_only_if_asked():
    with pytest.raises(Refusal, match="only a ship can go between A and E; allow sea lanes"):
        ways_of(report_of(WAGON), three_ways(), "A, E")
    assert ways_of(report_of(WAGON), three_ways(), "A, E", by_sea=True).fastest.route.legs[-1].vessel == "sailing-ship"
    walker = report_of(people=[{"name": "Pedlar", "type": "human"}])
    way = ways_of(walker, three_ways(), "D, E", by_sea=True).fastest
    assert (str(way.route.legs[0].speed), way.days) == ("48 mi/day", 2)


def test_a_change_of_country_is_named():
    edges = (0, 1, 40, "plains", "paved"), (1, 2, 40, "hills", "paved"), (2, 3, 40, "hills", "none")
    network = network_of(*edges, towns=[Town("Ash", 0), Town("Elm", 3)])
    way = ways_of(report_of(WAGON), network, "Ash, Elm").shortest
    assert names_of(way) == ["Edge of the hills before Elm", "End of the paved road before Elm", "Elm"]


def test_a_round_trip_keeps_what_happens_at_its_stops():
    old = route({"to": "B", "rest_days": 2}, {"to": "Far", "notes": "Ferry"}, {"to": "B", "gm_notes": "Ambush"})
    report = report_of(WAGON, route=old)
    way = ways_of(report, three_ways(), "A, C, A").fastest
    legs = with_route(report.plan, way.route).route.legs
    expected = [("B", 2, ""), ("C", 0, ""), ("B", 0, "Ambush"), ("A", 0, "")]
    assert [(leg.to, leg.rest_days, leg.gm_notes) for leg in legs] == expected
    assert way.lost_stops == ("Far",)


TOWNS = [Town("Ash", 0, detail="North"), Town("Ash", 1, detail="South"), Town("Élm, Upper", 2), Town("Lone", None)]
ISLANDS = network_of((0, 1, 5, "plains", "paved"), (2, 3, 5, "plains", "paved"), towns=TOWNS)


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ("Ash, Lone", r"2 towns are called `Ash`; write `Ash \(North\)` or `Ash \(South\)`"),
        ("Lome, Ash", "no town called `Lome`; did you mean `Lone`"),
        ("ash (north), lone", "Lone is on no road"),
        ("ash south, elm, upper", r"no road or sea lane joins Ash \(South\) and Élm, Upper"),
        ("Ash (North), Ash (North)", "twice in a row"),
    ],
)
def test_a_refusal_says_what_to_do(names, message):
    with pytest.raises(Refusal, match=message):
        ways_of(report_of(WAGON), ISLANDS, names)


def test_towns_with_nothing_to_tell_them_apart_are_numbered():
    network = network_of((0, 1, 5, "plains", "paved"), towns=[Town("Ash", 0), Town("Ash", 1)])
    assert town_named(network, "Ash (2)").node == 1


def test_a_list_of_towns_splits_only_between_names():
    towns = [Town("Ash", 0), Town("Ford", 1), Town("Ashford", 2), Town("Elm", 3, detail="North, by the sea")]
    network = network_of((0, 4, 5, "plains", "paved"), towns=[*towns, Town("Elm", 4, detail="South")])
    named = towns_named(network, "Ash, Ford, Elm (North, by the sea), ashford, Elm (north), Ash,")
    assert [town.node for town in named] == [0, 1, 3, 2, 3, 0]
