"""Ties one editor to one field, so that each keystroke is an edit."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...model.refusal import Path, Refusal
from ...model.spelling import sentence
from ..document import Document
from ..widgets import tooltip
from .editors import ChoiceEditor, NoteEditor, SeveralEditor, SwitchEditor, TextEditor
from .field import Field, Kind
from .type_editors import TeamEditor, TypeEditor

Editor = TextEditor | NoteEditor | ChoiceEditor | SwitchEditor | SeveralEditor | TypeEditor | TeamEditor
_EDITORS: dict[Kind, Callable[[Document, Field], Editor]] = {
    Kind.NOTE: NoteEditor,
    Kind.CHOICE: ChoiceEditor,
    Kind.SWITCH: SwitchEditor,
    Kind.SEVERAL: SeveralEditor,
    Kind.TYPE: TypeEditor,
    Kind.TEAM: TeamEditor,
}


class Binding(QObject):
    objected = Signal(str)
    """Why the text in the editor cannot be used, or nothing once it can."""

    def __init__(self, document: Document, field: Field) -> None:
        self.editor = _EDITORS.get(field.kind, TextEditor)(document, field)
        super().__init__(self.editor)
        self._document, self.field = document, field
        self.record: Path = ()
        self._is_committing = False
        self._typed_for: object = None
        """The plan that the editor's own text made. While it stands, that text is left alone."""
        self._objection = ""
        self.editor.setAccessibleName(field.label)
        self.editor.setToolTip(tooltip(field.help))
        self.editor.edited.connect(self._commit)
        if isinstance(self.editor, TextEditor | NoteEditor):
            self.editor.left.connect(self.finish)
            document.typing_must_end.connect(self.finish)

    def show(self, record: Path) -> None:
        is_text = isinstance(self.editor, TextEditor | NoteEditor)
        is_typing = is_text and (self._is_committing or self._typed_for is self._document.plan)
        if not is_typing or record != self.record:
            self.record, self._typed_for = record, None
            self._object("")
            self.editor.show_value(record)

    def finish(self) -> None:
        """On leaving the editor. Text that cannot be used takes the field back to what it was."""
        if self._typed_for is self._document.plan:
            objection, self._typed_for = self._objection, None
            if objection:
                self._document.abandon_typing(self.record + self.field.path)
            self._document.end_typing()
            self.show(self.record)
            if objection:
                self._document.told.emit(f"{self.field.label} was not changed. {objection}")

    def cancel(self) -> None:
        if self._typed_for is self._document.plan:
            self._typed_for = None
            self._document.abandon_typing(self.record + self.field.path)

    def write(self, typed: Any) -> None:
        self.field.commit(self._document, self.record, typed)

    def _commit(self, typed: Any) -> None:
        self._is_committing = True
        try:
            self.write(typed)
            objection = ""
        except Refusal as refusal:
            objection = sentence(str(refusal))
        finally:
            self._is_committing = False
        self._typed_for = self._document.plan
        if not isinstance(self.editor, TextEditor | NoteEditor):
            if self.field.kind is not Kind.TEAM:
                self._document.end_typing()
            self.editor.show_value(self.record)
        self._object(objection)

    def _object(self, objection: str) -> None:
        if objection != self._objection:
            self._objection = objection
            if isinstance(self.editor, TextEditor):
                self.editor.mark_refused(bool(objection))
            self.objected.emit(objection)
