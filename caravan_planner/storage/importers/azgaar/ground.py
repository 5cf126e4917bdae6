"""The map's cells, and the terrain that each one's biome and height amount to."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....model.atlas import Floats, Ints
from ....model.fields import TERRAINS

SHORE, HILLS, MOUNTAINS = 20, 50, 71  # the heights from which Azgaar draws each
_FARTHEST = 1e6

_TERRAIN_WORDS = {
    "marsh": r"wetland|marsh|swamp|\bbog|\bfens?\b|mire|mangrove",
    "jungle": r"jungle|\btropical rain",
    "forest": r"forest|wood|taiga",
    "desert": r"desert|dune|waste|badland",
    "mountains": r"mountain|glacier|alpine|volcan",
    "hills": r"hill|highland",
    "plains": r"grass|savann|tundra|steppe|plain|prairie",
}
# By number, for Azgaar's own biomes when they have been renamed or translated.
_USUAL_TERRAINS = {1: "desert", 2: "desert", 7: "jungle", 11: "mountains", 12: "marsh"} | dict.fromkeys(
    (5, 6, 8, 9), "forest"
)


class Biome(NamedTuple):
    name: str
    colour: str


def biomes_of(listed: Any) -> list[Biome]:
    """From a list of records or, in older files, a record of lists."""
    if isinstance(listed, dict):
        return [Biome(str(name), str(colour)) for name, colour in zip(listed["name"], listed["color"], strict=False)]
    return [Biome(str(biome["name"]), str(biome["color"])) for biome in listed]


def coordinates(pairs: Any) -> Floats:
    points = np.array(pairs, np.float64).reshape(len(pairs), 2)
    if not (np.abs(points) < _FARTHEST).all():
        raise ValueError("a point is far off the map")
    return points


def search_tree(points: Floats) -> Any:
    from scipy.spatial import KDTree

    return KDTree(points, balanced_tree=False, compact_nodes=False)  # quicker for points in the open sea


@dataclass(frozen=True, eq=False)
class Ground:
    """Each cell covers whatever is nearer to its centre than to any other."""

    centres: Floats
    heights: Ints
    biome_numbers: Ints
    biomes: list[Biome]
    spacing: float

    @cached_property
    def is_land(self) -> NDArray[np.bool_]:
        return self.heights >= SHORE

    @cached_property
    def _cells(self) -> Any:
        return search_tree(self.centres)

    @cached_property
    def _land_cells(self) -> Any:
        return search_tree(self.centres[self.is_land])

    def cells_at(self, points: Floats) -> Ints:
        return np.asarray(self._cells.query(points)[1], np.intp)

    def land_cells_at(self, points: Floats) -> Ints:
        """A port or a coast road can lie just over the water's edge."""
        return np.flatnonzero(self.is_land)[np.asarray(self._land_cells.query(points)[1], np.intp)]

    def terrains_at(self, points: Floats) -> Ints:
        cells = self.land_cells_at(points)
        of_biome = np.array([TERRAINS.index(_terrain(number, biome)) for number, biome in enumerate(self.biomes)])
        terrains: Ints = of_biome[self.biome_numbers[cells]]
        heights = self.heights[cells]
        terrains[(heights >= HILLS) & (terrains == TERRAINS.index("plains"))] = TERRAINS.index("hills")
        terrains[heights >= MOUNTAINS] = TERRAINS.index("mountains")
        return terrains


def _terrain(number: int, biome: Biome) -> str:
    named = (terrain for terrain, words in _TERRAIN_WORDS.items() if re.search(words, biome.name.lower()))
    return next(named, _USUAL_TERRAINS.get(number, "plains"))
