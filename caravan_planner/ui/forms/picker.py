"""A pop-up search box over a table of things to pick from."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QWidget

from ...model.spelling import nearest
from ..text_table import Text, TextTable
from ..widgets import MUTED, column, label

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
Grid = tuple[Sequence[Text], Sequence[Sequence[Text]]]


class Named(Protocol):
    @property
    def name(self) -> str: ...


Thing = TypeVar("Thing", bound=Named)


class Picker(QFrame, Generic[Thing]):
    WIDTH_IN_LETTERS, DETAIL_LINES = 112, 5

    def __init__(self, what: str, entries: Iterable[Thing], under: QWidget, on_pick: Callable[[Thing], object]) -> None:
        super().__init__(under.window(), Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setObjectName("panel")
        self._entries, self._on_pick = list(entries), on_pick
        self._shown: list[Thing] = []
        self.search = QLineEdit(placeholderText=f"Search {what}")
        self.search.setAccessibleName(f"Search {what}")
        self.table = TextTable(f"Catalogue of {what}")
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.setMouseTracking(True)
        self._details = label(role=MUTED, wrap=True)
        self._details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._details.setFixedHeight(self.fontMetrics().lineSpacing() * self.DETAIL_LINES)
        self.setLayout(column(self.search, self.table, self._details, margin=8))

        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._pick)
        self.search.installEventFilter(self)
        self.table.cellEntered.connect(self.table.setCurrentCell)
        self.table.cellClicked.connect(self._pick)
        self.table.currentCellChanged.connect(self._describe)
        self._filter("")

        rows = min(len(self._entries), 11) + 1
        self.resize(self.fontMetrics().averageCharWidth() * self.WIDTH_IN_LETTERS, self.table.rowHeight(0) * rows + 140)
        corner, screen = under.mapToGlobal(QPoint(0, under.height())), under.screen().availableGeometry()
        self.move(min(corner.x(), screen.right() - self.width()), min(corner.y(), screen.bottom() - self.height()))
        self.show()
        self.search.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _LIST_KEYS:
            return QApplication.sendEvent(self.table, event)
        return False

    def _other_words(self, entry: Thing) -> str:
        """What a search finds it by, besides its name."""
        raise NotImplementedError

    def _grid(self, shown: list[Thing]) -> Grid:
        """The titles, and a row for each."""
        raise NotImplementedError

    def _about(self, entry: Thing) -> str:
        raise NotImplementedError

    def _filter(self, typed: str) -> None:
        words = typed.casefold().split()
        found = [e for e in self._entries if all(w in f"{e.name} {self._other_words(e)}".casefold() for w in words)]
        found.sort(key=lambda entry: not entry.name.casefold().startswith(typed.casefold().strip()))
        by_name = {entry.name: entry for entry in self._entries}
        self._shown = found or [by_name[name] for name in nearest(typed, by_name)]
        self.table.show_rows(*self._grid(self._shown))
        self.table.setCurrentCell(0, 0)
        self._describe()

    def _describe(self) -> None:
        if 0 <= self.table.currentRow() < len(self._shown):
            self._details.setText(self._about(self._shown[self.table.currentRow()]))
        else:
            self._details.setText("Nothing in the catalogue has a name like that.")

    def _pick(self) -> None:
        if 0 <= self.table.currentRow() < len(self._shown):
            self.close()
            self._on_pick(self._shown[self.table.currentRow()])
