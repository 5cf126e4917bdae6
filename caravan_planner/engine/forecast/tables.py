"""Tables that let arrays of journeys look up what exact code has worked out once."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
T = TypeVar("T", bound=Hashable)


def with_room(table: Array, fill: float, *index: int) -> Array:
    """The table, or a larger copy that has that index."""
    room = [(0, 0 if at < size else 2 * at + 1 - size) for at, size in zip(index, table.shape, strict=True)]
    return np.pad(table, room, constant_values=fill) if any(more for _, more in room) else table


class Ids(Generic[T]):
    """Numbers distinct things from 0, in the order met."""

    def __init__(self, *first: T) -> None:
        self.items: list[T] = []
        self._ids: dict[T, int] = {}
        self._columns: dict[str, Array] = {}
        for item in first:
            self.of(item)

    def of(self, item: T) -> int:
        number = self._ids.setdefault(item, len(self.items))
        if number == len(self.items):
            self.items.append(item)
        return number

    def column(self, field: str, ids: Array) -> Array:
        """That attribute of each."""
        known = self._columns.get(field)
        if known is None or len(known) < len(self.items):
            fresh = np.array([getattr(item, field) for item in self.items[0 if known is None else len(known) :]])
            known = self._columns[field] = fresh if known is None else np.concatenate((known, fresh))
        return known.take(ids)


class Memo:
    """A function from two ids to an id, for whole arrays. Each pair is worked out once."""

    def __init__(self, work: Callable[[int, int], int]) -> None:
        self._work = work
        self._table = np.full((1, 1), -1, np.int32)

    def __call__(self, rows: Array, columns: Array) -> Array:
        self._table = table = with_room(self._table, -1, int(rows.max(initial=0)), int(columns.max(initial=0)))
        cells = rows * table.shape[1] + columns
        found: Array = table.take(cells)
        if found.min(initial=0) < 0:
            for cell in np.unique(cells[found < 0]).tolist():
                table.flat[cell] = self._work(*divmod(cell, table.shape[1]))
            found = table.take(cells)
        return found.astype(np.intp)
