from dataclasses import replace
from math import dist, isclose

from PySide6.QtCore import Signal

from ...engine.routing.drawn import network_of
from ...engine.routing.find import Ways
from ...model.atlas import Network, Town
from ...model.map_edits import Point
from ...model.refusal import Refusal
from ...model.spelling import sentence
from ..route.find_way import FindWayPanel
from .canvas import Canvas
from .tool import Tool


class WayTool(Tool):
    previewed = Signal(object)
    """The routes to draw, the fastest first."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.panel = FindWayPanel(self.document)
        self.lay_out(self.panel)
        self.hint.setFixedHeight(self.fontMetrics().height() + 2)
        self._made_from: object = None
        self._network: Network | None = None
        self._file = self._problem = ""
        self.panel.previewed.connect(self._preview)

    def refresh(self) -> None:
        scene = self.canvas.scene
        if self._file != scene.map.file:
            self._file = scene.map.file
            for field in (self.panel.start, self.panel.via, self.panel.end):
                field.clear()
        if self._made_from != (scene.map, scene.backdrop):
            self._made_from = scene.map, scene.backdrop
            try:
                self._network, self._problem = self._new_network(), ""
            except Refusal as refusal:
                self._network, self._problem = None, sentence(str(refusal))
            self.panel.set_network(self._network)
        self.panel.setVisible(self._network is not None)
        ways = self.panel.ways
        is_two = ways and ways.fastest and ways.fastest != ways.shortest
        words = "The thick pink line is the fastest, and the thin black one the shortest." if is_two else ""
        self.hint.setText(self._problem or words or "Click a town on the map to pick it.")

    def click(self, at: Point) -> None:
        if town := self._town_at(at):
            self.panel.pick_town(town)

    def point_at(self, at: Point) -> str:
        town = self._town_at(at)
        return f"{town.name}\n{town.detail}".strip() if town else ""

    def _new_network(self) -> Network:
        scene = self.canvas.scene
        if scene.backdrop and (atlas := scene.backdrop.atlas):
            own, wanted = atlas.miles_per_pixel, scene.map.miles_per_pixel
            if own and wanted and not isclose(own, wanted, rel_tol=1e-5):
                return replace(atlas.network, miles=atlas.network.miles * float(wanted) / own)
            return atlas.network
        if not scene.map.roads or len(scene.map.places) < 2:
            raise Refusal("draw some roads first, and name at least two places on them")
        return network_of(scene.map)

    def _town_at(self, at: Point) -> Town | None:
        """A town whose name is on show wins over a nearer one that is too small to see."""
        towns = self._network.towns if self._network else ()
        near = [(town, gap) for town in towns if town.at and (gap := dist(town.at, at)) <= self.canvas.reach]
        shown = {name for name, _ in self.canvas.scene.names}
        return min(near, key=lambda pair: (pair[0].name not in shown, pair[1]))[0] if near else None

    def _preview(self, ways: Ways | None) -> None:
        routes = [ways.shortest.route] if ways else []
        if ways and ways.fastest and ways.fastest != ways.shortest:
            routes.insert(0, ways.fastest.route)
        self.previewed.emit(routes)
