from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from PySide6.QtWidgets import QTabWidget

from .document import Document
from .view import View
from .widgets import column, holding, plain_tabs, tab_stops, tab_through


def later(module: str, page: str) -> Callable[[Document], View]:
    """A page in a module of ui/ that is imported only when it is first shown."""
    return lambda document: getattr(import_module(f"{__package__}.{module}"), page)(document)


class Tabs(QTabWidget):
    """Builds each page when it is first shown, which keeps the start quick."""

    def __init__(self, document: Document, name: str, pages: Mapping[str, Callable[[Document], View]]) -> None:
        super().__init__()
        self._document, self._makers = document, pages
        self.titles = list(pages)
        self._pages: dict[str, View] = {}
        plain_tabs(self, name)
        for title in pages:
            self.addTab(holding(column()), title)
        self.currentChanged.connect(lambda index: self.show_page(self.titles[index]))
        self.show_page(self.titles[0])

    def show_page(self, title: str) -> Any:
        holder = self.widget(self.titles.index(title))
        layout = holder and holder.layout()
        assert holder and layout
        if title not in self._pages:
            page = self._pages[title] = self._makers[title](self._document)
            layout.addWidget(page)
            tab_through(holder, tab_stops(page))
        self.setCurrentWidget(holder)
        self._pages[title].show()
        return self._pages[title]
