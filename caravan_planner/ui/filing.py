"""New, open and save, and never losing unsaved work on the way."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from ..model.plan import Plan
from ..storage.files import FileProblem
from ..storage.plan_file import SUFFIX, open_plan, save_plan
from . import dialogs
from .dialogs import Button
from .document import Document
from .preferences import recent_files, set_recent_files


class Filing:
    def __init__(self, window: QWidget, document: Document) -> None:
        self._window, self._document = window, document
        self.path: Path | None = None

    def new(self, plan: Plan) -> None:
        if self.may_let_go():
            self.path = None
            self._document.replace(plan)

    def choose_and_open(self) -> None:
        if path := dialogs.file_to_open(self._window, "Open a plan", f"Plans (*{SUFFIX} *.yaml *.yml)"):
            self.open(path)

    def open(self, path: Path) -> None:
        """A file that cannot be read leaves the open plan alone."""
        try:
            plan = open_plan(path)
            if self._document.is_modified:
                if not self.may_let_go():
                    return
                plan = open_plan(path)  # the save may have been to this very file
        except FileProblem as problem:
            dialogs.ask(self._window, "That plan cannot be opened.", str(problem))
            return
        self._use(path)
        self._document.replace(plan)

    def save(self) -> bool:
        return self._save_to(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        stem = self.path.stem if self.path else self._document.plan.title
        path = dialogs.file_to_save(self._window, "Save the plan", "Plans", stem, SUFFIX)
        return path is not None and self._save_to(path)

    def may_let_go(self) -> bool:
        if not self._document.is_modified:
            return True
        question = f"Save the changes to {self._document.plan.title}?"
        answer = dialogs.ask(self._window, question, buttons=Button.Save | Button.Discard | Button.Cancel)
        return self.save() if answer == Button.Save else answer == Button.Discard

    def _save_to(self, path: Path) -> bool:
        self._document.typing_must_end.emit()
        try:
            save_plan(self._document.plan, path)
        except FileProblem as problem:
            dialogs.ask(self._window, "The plan was not saved.", str(problem))
            return False
        self._use(path)
        self._document.mark_saved()
        return True

    def _use(self, path: Path) -> None:
        self.path = path.absolute()
        set_recent_files([self.path, *recent_files()])
