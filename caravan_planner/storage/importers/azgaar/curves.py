"""Before version 1.99, roads were saved only as curves in the picture. It is searched as text, and never parsed."""

import re
from collections.abc import Iterator

import numpy as np

from ....model.atlas import Floats
from ....model.refusal import Refusal
from .ground import Ground, coordinates, search_tree
from .world import NO_CELL, Burg, Line, check_point_count

_TAG = re.compile(r"<(/?)(g|path)\b([^<>]*)>")
_COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")
_PIECES, _STEPS = 4, 6  # a curve becomes four edges, each measured in six steps
_ON_TOWN = 1.0  # pixels; a curve's points are rounded

_T = np.linspace(0, 1, _PIECES * _STEPS + 1)[:, None]
_BEZIER = np.hstack([(1 - _T) ** 3, 3 * (1 - _T) ** 2 * _T, 3 * (1 - _T) * _T**2, _T**3])


def lines_from_svg(svg: str, burgs: list[Burg], ground: Ground) -> tuple[list[Burg], list[Line]]:
    """The towns and the roads, with the cells in which they meet."""
    places = coordinates([burg.at for burg in burgs])
    town_cells, towns = np.array([burg.cell for burg in burgs], np.intp), search_tree(places)
    is_astray = np.hypot(*(ground.centres.take(town_cells, axis=0, mode="clip") - places).T) > 1.5 * ground.spacing
    town_cells[is_astray] = ground.land_cells_at(places[is_astray])
    lines, count = [], 0
    for group, path in _paths(svg):
        check_point_count(count := count + _PIECES * sum(map(path.count, "MLCZ")))
        for curves in _strokes(path):
            points, lengths = _flattened(curves)
            # Azgaar draws from cell to cell, through the town if there is one, and a port is on its cell's very edge.
            knots = points[::_PIECES]
            knot_cells = ground.cells_at(knots)
            gaps, nearest = towns.query(knots)
            knot_cells[gaps < _ON_TOWN] = town_cells[nearest[gaps < _ON_TOWN]]
            cells = np.full(len(points), NO_CELL, np.intp)
            cells[::_PIECES] = knot_cells
            lines.append(Line(group, points, cells, lengths))
    burgs = [burg._replace(cell=cell) for burg, cell in zip(burgs, town_cells.tolist(), strict=True)]
    _join_loose_ends(lines, burgs, ground)
    return burgs, lines


def _paths(svg: str) -> Iterator[tuple[str, str]]:
    groups: list[str] = []
    routes = re.search(r'<g [^<>]*?\bid="routes"', svg)
    for tag in _TAG.finditer(svg, routes.start()) if routes else ():
        is_closing, name, attributes = tag.groups()
        if name == "g" and is_closing:
            groups.pop()
        elif name == "g" and not attributes.endswith("/"):
            groups.append(_attribute("id", attributes))
        if not groups:
            return
        if name == "path":
            yield groups[-1], _attribute("d", attributes)


def _attribute(name: str, attributes: str) -> str:
    return attributes.partition(f' {name}="')[2].partition('"')[0]


def _strokes(path: str) -> Iterator[Floats]:
    """Each unbroken run of cubic curves, as four control points to a curve."""
    strokes: list[list[float]] = []
    for command, arguments in _COMMAND.findall(path):
        numbers = [float(number) for number in _NUMBER.findall(arguments)]
        if command == "M" and len(numbers) == 2:
            strokes.append(numbers)
        elif command == "C" and len(numbers) == 6:
            strokes[-1] += numbers
        elif command in "LZ":
            start, end = coordinates([strokes[-1][-2:], numbers or strokes[-1][:2]])
            strokes[-1] += np.linspace(start, end, 4)[1:].ravel().tolist()
        else:
            raise Refusal("a road is drawn in a way that Azgaar does not use; save the map again in its generator")
    for stroke in strokes:
        controls = coordinates(np.reshape(stroke, (-1, 2)))
        curves = controls[np.arange(0, len(controls) - 1, 3)[:, None] + np.arange(4)]
        if (has_length := np.ptp(curves, axis=1).any(axis=1)).any():
            yield curves[has_length]


def _flattened(curves: Floats) -> tuple[Floats, Floats]:
    along = _BEZIER @ curves
    lengths = np.linalg.norm(np.diff(along, axis=1), axis=2).reshape(-1, _STEPS).sum(axis=1)
    return np.concatenate([along[0, :1], along[:, _STEPS::_STEPS].reshape(-1, 2)]), lengths


def _join_loose_ends(lines: list[Line], burgs: list[Burg], ground: Ground) -> None:
    """A road drawn by hand can pass a town, or the end of another road, between two of its own points."""
    by_land = [line for line in lines if line.group != "searoutes"]
    if not by_land:
        return
    held = np.concatenate([np.unique(line.cells)[1:] for line in by_land])
    lines_in = np.bincount(held, minlength=len(ground.centres))
    is_loose = np.zeros(len(ground.centres), bool)
    towns, ends = [burg.cell for burg in burgs], [line.cells[end] for line in by_land for end in (0, -1)]
    is_loose[ends] = lines_in[ends] == 1
    is_loose[towns] = lines_in[towns] == 0
    for line in by_land:
        passed = ground.cells_at(line.points)
        joins = (line.cells == NO_CELL) & is_loose[passed] & ~np.isin(passed, line.cells)
        line.cells[joins] = passed[joins]
