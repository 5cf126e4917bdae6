"""Writes the sheet to a file, in the format that its suffix names."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..engine.report import Report
from ..model.phrases import Display
from ..model.spelling import listed
from ..storage.files import FileProblem, write_atomically
from .sections import SECTIONS, describe
from .sheet import Sheet


@dataclass(frozen=True)
class SheetChoices:
    for_players: bool = False
    paper: str = "A4"
    """A4 or Letter."""
    sections: tuple[str, ...] = tuple(SECTIONS)


def _pdf(sheet: Sheet, choices: SheetChoices) -> bytes:
    from .pdf import pdf_bytes

    return pdf_bytes(sheet, choices.paper)


WRITERS: dict[str, Callable[[Sheet, SheetChoices], bytes]] = {".pdf": _pdf}


def export_sheet(report: Report, display: Display, path: Path, choices: SheetChoices) -> None:
    """Raises a FileProblem for a path that cannot be written or a suffix that names no format."""
    writer = WRITERS.get(path.suffix.lower())
    if writer is None:
        raise FileProblem(path, (None, f"the name must end in {listed(WRITERS, 'or')}"))
    sheet = describe(report, display, choices.sections, for_players=choices.for_players)
    write_atomically(path, writer(sheet, choices))
