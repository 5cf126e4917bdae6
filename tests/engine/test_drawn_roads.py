import random

import pytest
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

from caravan_planner.engine.routing.drawn import network_of
from caravan_planner.model.map import Map
from caravan_planner.model.refusal import Refusal


def drawn(roads, *places, scale=2):
    named = [{"name": f"Place {n}", "point": point} for n, point in enumerate(places)]
    return network_of(Map.of(file="a.png", miles_per_pixel=scale, roads=[{"points": r} for r in roads], places=named))


def miles_between_places(network):
    edges = dict(zip(zip(network.starts, network.ends, strict=True), network.miles, strict=True))
    graph = coo_array((list(edges.values()), tuple(zip(*edges, strict=True))), (network.nodes,) * 2)
    first, last = (town.node for town in network.towns)
    return dijkstra(graph.toarray(), directed=False, indices=first)[last]


@pytest.mark.parametrize(
    ("other", "pixels"),
    [
        ("100,0 100,50", 150),
        ("30,0 30,50", 80),
        ("30,1 30,50", 80),
        ("30,-50 30,50", 80),
        ("60,0 200,0 200,50", 250),
        ("30,5 30,50", float("inf")),
    ],
)
def test_roads_join_where_they_meet(other, pixels):
    assert miles_between_places(drawn(["0,0 100,0", other], "0,0", other.split()[-1])) == pytest.approx(2 * pixels)


def test_every_crossing_of_a_slanted_grid_is_one_node():
    slant = random.Random(1).uniform
    across = [[(0, 50 * n + slant(0, 20)), (1000, 50 * n + slant(0, 20))] for n in range(1, 16)]
    network = drawn(across + [[(y, x) for x, y in road] for road in across])
    assert (network.nodes, len(network.miles)) == (15 * 15 + 60, 30 * 16)


def test_a_place_is_on_the_road_that_passes_it_or_on_none():
    assert miles_between_places(drawn(["0,0 100,0"], "20,1", "70,0")) == 100
    assert drawn(["0,0 100,0"], "20,30").towns[0].node is None
    assert drawn([], "20,30").nodes == drawn(["5,5", "7,7 7,7", ""]).nodes == 0


def test_a_map_with_no_scale_or_a_tangle_is_refused():
    with pytest.raises(Refusal, match="no scale"):
        drawn(["0,0 100,0"], scale=None)
    with pytest.raises(Refusal, match="over one another"):
        drawn(["0,0 100,0"] * 2000)
