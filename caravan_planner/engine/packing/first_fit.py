"""A quick layout, which gives the solver something to beat and settles roomy cases of any size."""

import numpy as np

from .puzzle import SLACK, Array, Puzzle


def first_fit(puzzle: Puzzle, room: Array) -> Array:
    """Heavy things first. Each stays where it is if it can, and else goes whole to where there is most room."""
    free = room + SLACK
    layout = np.zeros(puzzle.allowed.shape, int)
    layout[:, -1] = puzzle.units

    def fitting(index: int) -> Array:
        """How many units each carrier could take."""
        least = free[puzzle.aboard[:, index]].min(axis=0, initial=1e18).clip(0)
        fits: Array = np.minimum(least[:-1], least[-1]) // (puzzle.weights[index] or 1) * puzzle.allowed[index, :-1]
        return fits

    def put(index: int, place: int, fits: float) -> None:
        units = int(min(fits, layout[index, -1]))
        layout[index, [place, -1]] += units, -units
        for column in (place, -1):
            free[puzzle.aboard[:, index], column] -= units * puzzle.weights[index]

    order = np.argsort(-puzzle.weights, kind="stable").tolist()
    for index in order:
        if (home := puzzle.homes[index]) >= 0:
            put(index, home, fitting(index)[home])
    for index in order:
        while layout[index, -1] and (fits := fitting(index)).any():
            is_continued = index and puzzle.parcels[index - 1].path == puzzle.parcels[index].path
            beside = fits * (layout[index - 1, :-1] > 0) * is_continued
            place = int((beside if beside.any() else fits).argmax())
            put(index, place, fits[place])
    return layout
