from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from ..storage.files import FileProblem
from . import dialogs
from .document import Document


def export(window: QWidget, document: Document, *, for_players: bool = False) -> None:
    from ..sheets.export import SheetChoices, export_sheet

    document.typing_must_end.emit()
    copy = "players" if for_players else "GM"
    path = dialogs.file_to_save(window, f"Export the {copy} copy", "PDF", f"{document.plan.title} ({copy})", ".pdf")
    if path:
        paper = "Letter" if QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada) else "A4"
        try:
            export_sheet(document.report, document.display, path, SheetChoices(for_players=for_players, paper=paper))
        except FileProblem as problem:
            dialogs.ask(window, "The sheet was not written.", str(problem))
        else:
            document.told.emit(f"Wrote {path}")
