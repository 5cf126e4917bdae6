"""Reading and changing any part of a plan by its path, such as ("cargo", 3, "weight")."""

from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from .record import Record
from .refusal import Path

R = TypeVar("R", bound=Record)


def value_at(whole: Any, path: Path) -> Any:
    """None where the path leads nowhere."""
    for step in path:
        if isinstance(whole, dict):
            whole = whole.get(step)
        elif isinstance(step, int):
            whole = whole[step] if whole is not None and step < len(whole) else None
        else:
            whole = getattr(whole, step, None)
    return whole


def with_value(whole: R, path: Path, value: Any) -> R:
    """A validated copy. None puts a field back to its default, and takes a key out of a mapping."""
    changed: R = _with_value(whole, path, value)
    return changed


def _with_value(whole: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    step = path[0]
    part = _with_value(value_at(whole, (step,)), path[1:], value)
    if isinstance(whole, dict):
        return {key: item for key, item in (whole | {step: part}).items() if item is not None}
    if isinstance(step, int):
        return (*whole[:step], part, *whole[step + 1 :])
    if part is None:
        field = type(whole).model_fields[step]
        part = "" if field.is_required() else field.get_default(call_default_factory=True)
    return whole.but(**{step: part})


def with_inserted(whole: R, rows_path: Path, new_rows: Iterable[Any], at: int | None = None) -> R:
    rows = list(value_at(whole, rows_path))
    at = len(rows) if at is None else at
    rows[at:at] = new_rows
    return with_value(whole, rows_path, rows)


def without_rows(whole: R, rows_path: Path, indexes: Collection[int]) -> R:
    rows = value_at(whole, rows_path)
    return with_value(whole, rows_path, [row for index, row in enumerate(rows) if index not in indexes])


def with_row_moved(whole: R, rows_path: Path, index: int, to: int) -> R:
    rows = list(value_at(whole, rows_path))
    rows.insert(to, rows.pop(index))
    return with_value(whole, rows_path, rows)
