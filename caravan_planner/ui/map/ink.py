"""Marks that can be read on any picture, and so are the same in the light and the dark look."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QGuiApplication, QPainter, QPainterPath, QPen, QPixmap

from ..theme import LIGHT
from ..widgets import sized

HALO, TEXT, ROUTE, SLOW, CURSOR, ROAD = "#ffffff", LIGHT.text, "#174f86", "#f59b14", "#d6218f", "#74421c"
SOLID, DASHED, DOTTED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
_LONGEST_NAME = 170


def stroke(painter: QPainter, path: QPainterPath, colour: str, width: float, style: Qt.PenStyle = SOLID) -> None:
    painter.strokePath(path, QPen(QColor(colour), width, style, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.RoundJoin))


def cased(painter: QPainter, path: QPainterPath, colour: str, width: float, style: Qt.PenStyle = SOLID) -> None:
    stroke(painter, path, HALO, width + 2.5)
    stroke(painter, path, colour, width, style)


def dot(painter: QPainter, at: QPointF, radius: float, fill: str | None, edge: str = HALO, width: float = 1.5) -> None:
    painter.setPen(QPen(QColor(edge), width))
    painter.setBrush(QColor(fill or "transparent"))
    painter.drawEllipse(at, radius, radius)


@lru_cache(maxsize=2000)
def _lettering(text: str, colour: str, bold: bool, density: float) -> QPixmap:
    font = sized(QGuiApplication.font(), 0.95, bold=bold)
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, _LONGEST_NAME)
    pixmap = QPixmap(round((metrics.horizontalAdvance(text) + 5) * density), round((metrics.height() + 2) * density))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setFont(font)
        origin = QPointF(2, metrics.ascent() + 1)
        painter.setPen(QColor(HALO))
        for x in (-1, 0, 1):
            for y in (-1, 0, 1):
                painter.drawText(origin + QPointF(x, y), text)
        painter.setPen(QColor(colour))
        painter.drawText(origin, text)
    return pixmap


class Labels:
    """Writes each name on a free side of its mark, and leaves out one that has none."""

    def __init__(self, painter: QPainter, view: QRectF) -> None:
        self._painter, self._view = painter, view
        self._taken: list[QRectF] = []
        self.written: list[tuple[str, QRectF]] = []

    def claim(self, at: QPointF, radius: float) -> bool:
        """Keeps room for a mark, and says whether it was free and in view."""
        box = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
        if is_free := self._view.intersects(box) and not any(map(box.intersects, self._taken)):
            self._taken.append(box)
        return is_free

    def write(self, at: QPointF, text: str, gap: float, colour: str = TEXT, *, bold: bool = False) -> None:
        if not self._view.contains(at):
            return
        pixmap = _lettering(text, colour, bold, self._painter.device().devicePixelRatio())
        size = pixmap.deviceIndependentSize()
        wide, high = size.width(), size.height()
        sides = ((gap, -high / 2), (-gap - wide, -high / 2), (-wide / 2, -gap - high), (-wide / 2, gap))
        corners = ((gap, gap), (gap, -gap - high), (-gap - wide, gap), (-gap - wide, -gap - high))
        for x, y in (*sides, *corners):
            box = QRectF(QPointF((at + QPointF(x, y)).toPoint()), size)
            if self._view.contains(box) and not any(map(box.intersects, self._taken)):
                self._taken.append(box)
                self.written.append((text, box))
                self._painter.drawPixmap(box.topLeft(), pixmap)
                return
