"""Places and the ways between them, from an imported file or from the roads drawn on a map."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .fields import ROADS

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
WAYS = (*ROADS, "sea")
SEA = WAYS.index("sea")


class Town(NamedTuple):
    name: str
    node: int | None
    """None for a town that is on no road."""
    at: tuple[float, float] | None = None
    """In the map's pixels. None in a network with no map."""
    size: float = 0
    """Larger towns are named first, on the map and in the legs."""
    detail: str = ""
    """What tells it from another town of the same name."""


@dataclass(frozen=True, eq=False)
class Network:
    """Every array but `positions` has one entry for each edge. An edge can be travelled both ways."""

    nodes: int
    starts: Ints
    ends: Ints
    miles: Floats
    terrains: Ints
    """Indexes into TERRAINS."""
    ways: Ints
    """Indexes into WAYS."""
    towns: tuple[Town, ...]
    positions: Floats | None = None
    """Each node's x and y in the map's pixels. Edges are straight, so a bend is a node."""


@dataclass(frozen=True, eq=False)
class Atlas:
    """An imported map or table."""

    name: str
    network: Network
    size: tuple[float, float] | None = None
    """In pixels, for one that can be drawn."""
    miles_per_pixel: float | None = None
    land: NDArray[np.uint8] | None = None
    """Rows of RGB that show the sea and the biomes, to be stretched over `size`."""
    caveat: str = ""
    """What the file leaves out that changes the results. To be shown wherever a way is found on it."""
