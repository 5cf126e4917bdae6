"""The parts that a sheet is made of. All text in them is plain, and each writer escapes it for its format."""

from typing import NamedTuple


class Cell(NamedTuple):
    text: str
    number: float | None = None
    """The unrounded value in its column's unit, for formats that keep numbers."""


class Column(NamedTuple):
    title: str
    is_numeric: bool = False


class Row(NamedTuple):
    cells: tuple[Cell, ...]
    is_strong: bool = False


class Table(NamedTuple):
    title: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    has_tick_boxes: bool = False
