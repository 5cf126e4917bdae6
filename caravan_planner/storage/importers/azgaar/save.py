"""A `.map` save: one section to a line, but for the picture, which takes many."""

import json
import re

import numpy as np

from ....model.atlas import Ints
from ....model.refusal import Refusal
from .curves import lines_from_svg
from .grid import ground_from_grid
from .ground import Biome, biomes_of, coordinates
from .world import CUT_SHORT, World, burgs_of, lines_of

_HEADER, _SETTINGS, _BIOMES, _SVG, _GRID, _HEIGHTS, _FEATURES, _FROM_COAST = 0, 1, 3, 5, 6, 7, 9, 10
_STATES, _BURGS, _CELL_BIOMES, _ROUTES = 14, 15, 16, 37


def read_save(text: str) -> World:
    sections = _sections(text)
    heights, features, from_coast, biome_numbers = (
        _numbers(sections[index]) for index in (_HEIGHTS, _FEATURES, _FROM_COAST, _CELL_BIOMES)
    )
    grid, biomes = json.loads(sections[_GRID]), _biomes(sections[_BIOMES])
    ground = ground_from_grid(grid, heights, features, from_coast, biome_numbers, biomes)
    burgs = burgs_of(json.loads(sections[_BURGS]), json.loads(sections[_STATES]))
    if len(sections) > _ROUTES:
        lines = lines_of(json.loads(sections[_ROUTES]))
    elif re.search(r'<path[^<>]{0,80} id="route\d', sections[_SVG]):  # drawn from a list of routes, which is missing
        raise Refusal(CUT_SHORT)
    else:
        burgs, lines = lines_from_svg(sections[_SVG], burgs, ground)
    name, unit, scale = _settings(sections[_SETTINGS])
    return World(name, coordinates([sections[_HEADER].split("|")[4:6]])[0], unit, scale, burgs, lines, ground)


def _sections(text: str) -> list[str]:
    start, _, rest = text.partition('\n{"spacing"')
    after_svg = ('{"spacing"' + rest).rstrip().split("\n", _ROUTES - _SVG)
    sections = [*start.split("\n", _SVG), *after_svg]
    if len(sections) <= _CELL_BIOMES + 1:
        raise Refusal(CUT_SHORT)
    return sections


def _settings(section: str) -> tuple[str, str, float]:
    if section.startswith("{"):
        settings = json.loads(section)
        distance = settings["units"]["distance"]
        return str(settings.get("lore", {}).get("name") or ""), str(distance["unit"]), float(distance["scale"])
    fields = section.split("|")
    return "".join(fields[20:21]), fields[0], float(fields[1])


def _biomes(section: str) -> list[Biome]:
    if section.startswith("["):
        return biomes_of(json.loads(section))
    colours, _, names = section.split("|", 2)
    return biomes_of({"name": names.split(","), "color": colours.split(",")})


def _numbers(section: str) -> Ints:
    return np.array(section.split(","), np.intp)
