"""Routes and towns, joined in the cells that they share."""

import math
import re
from collections import Counter

import numpy as np

from ....model.atlas import SEA, WAYS, Network, Town
from .ground import Ground, coordinates, search_tree
from .world import NO_CELL, Burg, Line, World

_USUAL_GROUPS = {"roads": WAYS.index("paved"), "trails": WAYS.index("track"), "searoutes": SEA}
_BY_WATER = re.compile(
    r"(?<![a-z])(sea|ocean|river|water|canal|ship|sail)(s|ping|ing|routes?|lanes?|ways?)?(?![a-z])|ferr[yi]"
)
_BY_ROAD = re.compile(r"road|highway|paved")
_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


def network_of(world: World, miles_per_pixel: float) -> Network:
    lines = world.lines
    points, cells = np.concatenate([line.points for line in lines]), np.concatenate([line.cells for line in lines])
    pieces = np.array([len(line.lengths) for line in lines])
    starts = np.delete(np.arange(len(points)), np.cumsum(pieces + 1) - 1)

    # Further points in the same cell are bends, or the distance between them would be lost.
    is_bend = cells <= NO_CELL
    is_bend[starts + 1] |= cells[starts] == cells[starts + 1]
    keys = np.where(is_bend, -1 - np.arange(len(points)), cells)
    node_keys, first_points, nodes = np.unique(keys, return_index=True, return_inverse=True)
    node_in = {key: node for node, key in enumerate(node_keys.tolist()) if key >= 0}

    middles = (points[starts] + points[starts + 1]) / 2
    return Network(
        nodes=len(node_keys),
        starts=nodes[starts],
        ends=nodes[starts + 1],
        miles=np.concatenate([line.lengths for line in lines]) * miles_per_pixel,
        terrains=world.ground.terrains_at(middles) if world.ground else np.zeros(len(starts), np.intp),
        ways=np.repeat([_way(line, world.ground) for line in lines], pieces),
        towns=tuple(
            Town(burg.name, node_in.get(burg.cell), burg.at, burg.population, detail)
            for burg, detail in zip(world.burgs, _details(world.burgs, miles_per_pixel), strict=True)
        ),
        positions=points[first_points],
    )


def _way(line: Line, ground: Ground | None) -> int:
    if line.group in _USUAL_GROUPS:
        return _USUAL_GROUPS[line.group]
    group = line.group.lower()
    is_afloat = bool(_BY_WATER.search(group)) and not _BY_ROAD.search(group)
    if ground and not is_afloat:
        on_land = ground.is_land[ground.cells_at((line.points[1:] + line.points[:-1]) / 2)]
        is_afloat = line.lengths[~on_land].sum() > line.lengths[on_land].sum()
    return SEA if is_afloat else WAYS.index("paved" if _BY_ROAD.search(group) else "track")


def _details(burgs: list[Burg], miles_per_pixel: float) -> list[str]:
    """Namesakes are often in one state, so each is also placed by the nearest town whose name is its own."""
    counts = Counter(burg.name for burg in burgs)
    landmarks = [burg for burg in burgs if counts[burg.name] == 1]
    tree = search_tree(coordinates([burg.at for burg in landmarks]))

    def bearing(burg: Burg) -> str:
        if not landmarks:
            return f"{burg.at[0] * miles_per_pixel:,.0f} mi east and {burg.at[1] * miles_per_pixel:,.0f} mi south"
        pixels, nearest = tree.query(burg.at)
        east, south = np.subtract(burg.at, landmarks[nearest].at)
        point = _COMPASS[round(math.atan2(south, east) / math.tau * 8)]
        return f"{pixels * miles_per_pixel:,.0f} mi {point} of {landmarks[nearest].name}"

    return [", ".join(filter(None, (burg.state, bearing(burg) if counts[burg.name] > 1 else ""))) for burg in burgs]
