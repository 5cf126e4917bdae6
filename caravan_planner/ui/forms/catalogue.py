"""Picking from the catalogue: a search box over a table of figures."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QWidget

from ...engine.pace import fair_going
from ...model.exact import tidy
from ...model.figures import Figure
from ...model.spelling import listed, nearest
from ...rules.book import Entry
from ...rules.rating import Carrier
from ..document import Document
from ..text_table import Text, TextTable
from ..widgets import MUTED, column, label

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def figure_text(document: Document, figure: Figure) -> str:
    if figure.unit == document.report.scale.weight_unit:
        return document.display.weight(figure.value)
    return f"{tidy(figure.value)} {figure.unit}".strip()


class CataloguePicker(QFrame):
    def __init__(self, document: Document, shelf: str, under: QWidget, on_pick: Callable[[Entry], object]) -> None:
        super().__init__(under.window(), Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setObjectName("panel")
        self._document, self._shelf, self._on_pick = document, shelf, on_pick
        self._entries = list(document.system.book.catalogue[shelf].values())
        self._shown: list[Entry] = []
        self.search = QLineEdit(placeholderText=f"Search {shelf}")
        self.search.setAccessibleName(f"Search {shelf}")
        self.table = TextTable(f"Catalogue of {shelf}")
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.setMouseTracking(True)
        self._details = label(role=MUTED, wrap=True)
        self._details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._details.setFixedHeight(self.fontMetrics().lineSpacing() * 5)
        self.setLayout(column(self.search, self.table, self._details, margin=8))

        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._pick)
        self.search.installEventFilter(self)
        self.table.cellEntered.connect(self.table.setCurrentCell)
        self.table.cellClicked.connect(self._pick)
        self.table.currentCellChanged.connect(self._describe)
        self._filter("")

        rows = min(len(self._entries), 11) + 1
        self.resize(self.fontMetrics().averageCharWidth() * 112, self.table.rowHeight(0) * rows + 140)
        corner, screen = under.mapToGlobal(QPoint(0, under.height())), under.screen().availableGeometry()
        self.move(min(corner.x(), screen.right() - self.width()), min(corner.y(), screen.bottom() - self.height()))
        self.show()
        self.search.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _LIST_KEYS:
            return QApplication.sendEvent(self.table, event)
        return False

    def _filter(self, typed: str) -> None:
        words = typed.casefold().split()
        found = [e for e in self._entries if all(word in f"{e.name} {e.plural}".casefold() for word in words)]
        found.sort(key=lambda entry: not entry.name.casefold().startswith(typed.casefold().strip()))
        by_name = {entry.name: entry for entry in self._entries}
        self._shown = found or [by_name[name] for name in nearest(typed, by_name)]
        stats = {
            name: stat
            for name, stat in sorted(self._document.system.book.stats.items(), key=lambda pair: pair[0] == "price")
            if (stat.headline or name == "price") and any(name in entry.stats for entry in self._entries)
        }
        titles = ["Full-speed load", "In a day", *(stat.short[:1].upper() + stat.short[1:] for stat in stats.values())]
        rows = [
            (Text(entry.name, is_strong=True), *(Text(text, is_numeric=True) for text in self._figures(entry, stats)))
            for entry in self._shown
        ]
        self.table.show_rows([Text("Type"), *(Text(title, is_numeric=True) for title in titles)], rows)
        self.table.setCurrentCell(0, 0)
        self._describe()

    def _figures(self, entry: Entry, stats: Iterable[str]) -> list[str]:
        document = self._document
        system, going = document.system, fair_going(document.plan, document.system, None)
        team = tuple((system.book.catalogue["animals"][animal], count) for animal, count in entry.team.items())
        rating = system.rate(Carrier(entry.name, self._shelf, entry, team=team), going)
        rated = [
            document.display.weight(rating.full_speed_load),
            document.display.distance(rating.bands[0].mph * going.hours),
        ]
        own = [figure_text(document, entry.stats[name]) if name in entry.stats else "–" for name in stats]
        return (rated if rating.has_figures else ["–", "–"]) + own

    def _describe(self) -> None:
        if not 0 <= self.table.currentRow() < len(self._shown):
            self._details.setText("Nothing in the catalogue has a name like that.")
            return
        entry, book = self._shown[self.table.currentRow()], self._document.system.book
        facts = [f"{name}: {fact}" for name, fact in entry.facts.items()]
        facts += [
            f"{figure.label}: {figure_text(self._document, figure)}"
            for name, figure in entry.stats.items()
            if not (book.stats[name].headline or name == "price")
        ]
        team = listed(book.catalogue["animals"][animal].counted(count) for animal, count in entry.team.items())
        basis = f"Load and distance are for a paved road, with {team}." if team else ""
        self._details.setText("\n".join(filter(None, [f"{entry.note} {basis}".strip(), " · ".join(facts)])))

    def _pick(self) -> None:
        if 0 <= self.table.currentRow() < len(self._shown):
            self.close()
            self._on_pick(self._shown[self.table.currentRow()])
