"""Which map a plan has: choosing, finding, borrowing and removing it."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ...model.map import Map
from ...model.map_edits import MAP, to_six_figures, with_map, without_route
from ...model.paths import with_value
from ...storage.files import FileProblem
from ...storage.plan_file import SUFFIX, open_plan
from .. import dialogs
from ..dialogs import Button
from ..view import View
from .backdrop import Backdrop, Loader
from .suffixes import MAP_SUFFIXES

_KINDS = f"Pictures and Azgaar maps ({' '.join(f'*{suffix}' for suffix in MAP_SUFFIXES)} *.json)"


class Chooser(QObject):
    """A file joins the plan only once it has been read."""

    opened = Signal(object)
    """The Backdrop of a file that is about to be the plan's map."""
    waiting_changed = Signal()

    def __init__(self, page: View) -> None:
        super().__init__(page)
        self._page, self._document = page, page.document
        self._keeps_drawing = False
        self.loader = Loader(self)
        self.loader.loaded.connect(self._adopt)
        self.loader.failed.connect(self._refuse)

    def choose(self) -> None:
        if path := dialogs.file_to_open(self._page, "Choose a map", _KINDS):
            self.take(path)

    def find_again(self) -> None:
        if path := dialogs.file_to_open(self._page, "Find the picture", _KINDS):
            self.take(path, keeps_drawing=True)

    def take(self, path: Path, *, keeps_drawing: bool = False) -> None:
        chart = self._document.plan.map
        self._keeps_drawing = keeps_drawing or bool(chart and chart.file == str(path.absolute()))
        if self._keeps_drawing or self._may_drop_drawing():
            self.loader.load(str(path.absolute()))
            self.waiting_changed.emit()

    def borrow(self) -> None:
        if not (path := dialogs.file_to_open(self._page, "Use another plan's map", f"Plans (*{SUFFIX} *.yaml *.yml)")):
            return
        try:
            other = open_plan(path).map
        except FileProblem as problem:
            dialogs.ask(self._page, "That plan cannot be opened.", str(problem))
            return
        if other is None:
            dialogs.ask(self._page, "That plan has no map.", "Choose one that was saved with a map on its Map tab.")
        elif self._may_drop_drawing():
            self._page.attempt("Use another plan's map", lambda plan: with_map(plan, other), MAP)

    def remove(self) -> None:
        if self._may_drop_drawing():
            self._page.attempt("Remove the map", lambda plan: with_map(plan, None), MAP)

    def new_journey(self) -> None:
        """The map arrives as an edit, so that closing asks before its roads are lost."""
        before = self._document.plan
        self._page.window().filing.new(without_route(before).but(map=None))  # type: ignore[attr-defined]
        if self._document.plan.map is None:
            self._page.attempt("Keep the map", lambda plan: plan.but(map=before.map), MAP)

    def _may_drop_drawing(self) -> bool:
        plan = self._document.plan
        if not (plan.map and (plan.map.roads or plan.map.places or any(leg.points for leg in plan.route.legs))):
            return True
        detail = "Its roads, places and traced lines go with it. The legs keep their distances."
        return dialogs.ask(self._page, "Let go of the present map?", detail, Button.Yes | Button.Cancel) == Button.Yes

    def _adopt(self, backdrop: Backdrop) -> None:
        self.opened.emit(backdrop)
        if self._keeps_drawing and self._document.plan.map:
            self._page.attempt("Find the picture", lambda plan: with_value(plan, (*MAP, "file"), backdrop.file), MAP)
        else:
            scale = backdrop.atlas and backdrop.atlas.miles_per_pixel
            new = Map.of(file=backdrop.file, miles_per_pixel=to_six_figures(scale) if scale else None)
            self._page.attempt("Choose a map", lambda plan: with_map(plan, new), MAP)
            if backdrop.atlas and backdrop.atlas.caveat:
                self._document.told.emit(backdrop.atlas.caveat)
        self.waiting_changed.emit()

    def _refuse(self, problem: str) -> None:
        self.waiting_changed.emit()
        dialogs.ask(self._page, "That map cannot be opened.", problem)
