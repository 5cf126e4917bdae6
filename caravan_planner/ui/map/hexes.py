"""The geometry of a hex grid."""

from math import sqrt

import numpy as np
from PySide6.QtGui import QPainterPath

from ...model.atlas import Floats
from ...model.map import HexGrid
from .camera import Camera
from .lines import path_in_view

_FINEST = 9
"""Hexes smaller than this on the screen would hide the map."""


def _turned(grid: HexGrid, points: Floats) -> Floats:
    """A flat grid is a pointy one with its axes swapped."""
    return points[..., ::-1] if grid.shape == "flat" else points


def centres_in_view(grid: HexGrid, camera: Camera) -> Floats:
    size, seen = float(grid.size), camera.seen
    if size * camera.zoom < _FINEST:
        return np.empty((0, 2))
    steps = np.array([size, size * sqrt(3) / 2])
    corners = np.array([[seen.left(), seen.top()], [seen.right(), seen.bottom()]]) - grid.centre
    first, last = np.floor(_turned(grid, corners) / steps)
    columns, rows = np.meshgrid(np.arange(first[0] - 1, last[0] + 2), np.arange(first[1] - 1, last[1] + 3))
    centres: Floats = _turned(grid, np.column_stack([(columns + rows % 2 / 2).ravel(), rows.ravel()]) * steps)
    centres += grid.centre
    return centres


def grid_path(grid: HexGrid, camera: Camera) -> QPainterPath:
    """Three sides of each hex, since its neighbours draw the others."""
    angles = np.radians([-90, -30, 30, 90])
    corners = _turned(grid, np.column_stack([np.cos(angles), np.sin(angles)]) * float(grid.size) / sqrt(3))
    points = centres_in_view(grid, camera)[:, None] + corners
    return path_in_view(camera, points[:, :-1].reshape(-1, 2), points[:, 1:].reshape(-1, 2))
