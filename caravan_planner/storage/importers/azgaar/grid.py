"""A save lists a biome for each cell, but not where the cell is. Azgaar works that out from its grid, and so do we."""

from typing import Any

import numpy as np

from ....model.atlas import Ints
from ....model.refusal import Refusal
from .ground import SHORE, Biome, Ground, coordinates

MOST_CELLS = 250_000


def ground_from_grid(
    grid: dict[str, Any], heights: Ints, features: Ints, from_coast: Ints, biome_numbers: Ints, biomes: list[Biome]
) -> Ground:
    """`from_coast` is 1 on the shore, -1 in the water beside it and -2 in the water beyond that."""
    if len(grid["points"]) > MOST_CELLS:
        raise Refusal(f"the map has more than {MOST_CELLS:,} cells; resample it in Azgaar's generator")
    points, spacing = coordinates(grid["points"]), float(grid["spacing"])
    lakes = [number for number, feature in enumerate(grid["features"]) if feature and feature["type"] == "lake"]
    is_thinned = (from_coast == -2) & ((np.arange(len(points)) % 4 == 0) | np.isin(features, lakes))
    is_kept = ((heights >= SHORE) | (from_coast == -1) | (from_coast == -2)) & ~is_thinned

    # Along a coast, a cell is added half-way between neighbours that lie far apart.
    first, second = _neighbours(grid)
    is_inner = ~np.isin(first, first[second >= len(points)])
    first, second = first[is_inner], second[is_inner]
    is_split = is_kept[first] & (np.abs(from_coast[first]) == 1) & (from_coast[first] == from_coast[second])
    is_split &= ((points[first] - points[second]) ** 2).sum(axis=1) >= spacing**2
    first, second = first[is_split], second[is_split]

    parents = np.concatenate([np.flatnonzero(is_kept), first])
    halfway = np.floor((points[first] + points[second]) / 2 * 10 + 0.5) / 10
    centres = np.concatenate([points[is_kept], halfway])
    order = np.argsort(parents, kind="stable")
    # Four points on one circle can be triangulated two ways, which moves later biomes along by one cell.
    if abs(len(order) - len(biome_numbers)) > len(order) // 100:
        raise ValueError("the biomes do not fit the grid")
    return Ground(centres[order], heights[parents[order]], np.resize(biome_numbers, len(order)), biomes, spacing)


def _neighbours(grid: dict[str, Any]) -> tuple[Ints, Ints]:
    """Each pair once, the lower number first. The boundary's points are numbered after the grid's."""
    from scipy.spatial import Delaunay

    offsets, second = Delaunay(coordinates(grid["points"] + grid["boundary"])).vertex_neighbor_vertices
    first = np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))
    return first[first < second], second[first < second]
