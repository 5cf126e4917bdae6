"""Tells what a dropped file holds."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from ..storage.importers.inventory import SUFFIXES
from ..storage.importers.route_file import route_kind
from .jobs.worker import Worker

_QUICK_BYTES = 10_000


def find_kind(parent: QObject, path: Path, take: Callable[[str], None]) -> None:
    """Gives `take` a kind of route, `cargo` or `plan`. A large table is read in the background."""
    is_table = path.suffix.lower() in SUFFIXES

    def finish(kind: str) -> None:
        take(kind or ("cargo" if is_table else "plan"))

    if not (is_table and path.is_file() and path.stat().st_size > _QUICK_BYTES):
        finish(route_kind(path))
        return
    worker = Worker(parent)
    worker.done.connect(finish)
    worker.refused.connect(lambda _: finish(""))  # the cargo import says what is wrong with it
    worker.run(route_kind, path)
