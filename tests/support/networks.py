"""Small road networks to route on."""

import numpy as np

from caravan_planner.model.atlas import WAYS, Network, Town
from caravan_planner.model.fields import TERRAINS


def network_of(*edges, towns=None):
    """Each edge is (node, node, miles, terrain, way). With no towns given, node 0 is A, 1 is B and so on."""
    starts, ends, miles, terrains, ways = zip(*edges, strict=True)
    nodes = max(starts + ends) + 1
    return Network(
        nodes,
        np.array(starts),
        np.array(ends),
        np.array(miles, float),
        np.array([TERRAINS.index(terrain) for terrain in terrains]),
        np.array([WAYS.index(way) for way in ways]),
        tuple(towns or (Town(chr(ord("A") + node), node) for node in range(nodes))),
        np.array([(node, 0) for node in range(nodes)], float),
    )


def three_ways():
    """From A to D: 30 miles of trackless marsh, or 60 of paving through B and C. E is over the sea."""
    return network_of(
        (0, 3, 30, "marsh", "none"),
        (0, 1, 20, "plains", "paved"),
        (1, 2, 20, "plains", "paved"),
        (2, 3, 20, "plains", "paved"),
        (3, 4, 96, "plains", "sea"),
    )
