"""Finding the fastest and the shortest way on a network the size of a map's, and on one of 100,000 nodes."""

from functools import partial

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from caravan_planner.engine.routing.country import Country
from caravan_planner.engine.routing.find import find_trails, find_ways
from caravan_planner.engine.routing.graph import graph_of
from caravan_planner.model.atlas import Network, Town
from caravan_planner.storage.examples import examples
from tests.support.plans import report_of

from .table import heading, show
from .timing import median_ms


def lattice(side):
    """About 600 miles from corner to corner."""
    chance, nodes = np.random.default_rng(1), np.arange(side * side).reshape(side, side)
    starts = np.concatenate([nodes[:, :-1].ravel(), nodes[:-1].ravel()])
    ends = np.concatenate([nodes[:, 1:].ravel(), nodes[1:].ravel()])
    positions = np.column_stack(np.divmod(nodes.ravel(), side)).astype(float)
    miles = chance.uniform(0.5, 1.5, len(starts)) * 400 / side
    terrains = (positions[starts] // (side / 8)).sum(axis=1).astype(int) % 4
    towns = tuple(Town(f"Town {node}", int(node)) for node in np.linspace(0, nodes.size - 1, 500))
    return Network(nodes.size, starts, ends, miles, terrains, chance.choice([0, 3], len(starts)), towns, positions)


def run(scratch):
    heading("Finding both ways, against two bare SciPy searches")
    report = report_of(examples()[0].plan())
    for side in (55, 317):
        network = lattice(side)
        stops = network.towns[0], network.towns[-1]
        matrix = csr_array((network.miles, (network.starts, network.ends)), (network.nodes,) * 2)
        bare = 2 * median_ms(partial(dijkstra, matrix + matrix.T, indices=0, return_predecessors=True), 9)
        query = partial(find_ways, report, network, stops)
        show(f"{network.nodes:,} nodes: the first query", median_ms(query, 1), bare)
        search = partial(find_trails, network, Country(report, graph_of(network).kinds, False), stops)
        show(f"{network.nodes:,} nodes: the searches", median_ms(search, 9), bare)
        show(f"{network.nodes:,} nodes: with legs and arrival days", median_ms(query, 9), bare)
