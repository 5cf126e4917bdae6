"""Paints the sheet's pages as a PDF, with real text and vector charts."""

import os
import sys

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QApplication

from ..system_libraries import MissingLibrary
from .page_layout import PageLayout
from .shapes import Box, Font, Shape, Stroke, Text
from .sheet import Sheet
from .strips import Page

_PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
_MARGIN = 40
_DOTS = 10
"""To the point. Qt sizes fonts in whole dots."""
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}


def pdf_bytes(sheet: Sheet, paper: str) -> bytes:
    _start_qt()
    size, buffer, press = QPageSize(_PAPERS[paper]), QBuffer(), _Press()
    points = size.sizePoints()
    pages = PageLayout(points.width() - 2 * _MARGIN, points.height() - 2 * _MARGIN, press).pages(sheet)
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(size)
    writer.setPageMargins(QMarginsF())
    writer.setResolution(72 * _DOTS)
    writer.setTitle(sheet.title)
    writer.setCreator("Caravan Planner")
    with QPainter(writer) as painter:
        for index, page in enumerate(pages):
            if index:
                writer.newPage()
            press.paint(painter, page)
    return bytes(buffer.data().data())


def _start_qt() -> None:
    """Fonts need an application. Outside the window, it must not reach for a display."""
    if QApplication.instance() is None:
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # a desktop's theme opens the display by itself
        QApplication(["caravan-planner", *(("-platform", "offscreen") if sys.platform == "linux" else ())])
    if not QFontDatabase.families():
        raise MissingLibrary("A PDF needs a font. On Debian or Ubuntu, run:\n  sudo apt install fonts-dejavu-core")


class _Press:
    """Measures text and paints shapes with the same fonts."""

    def __init__(self) -> None:
        self._faces: dict[Font, tuple[QFont, QFontMetricsF]] = {}
        self._wrapping = QTextOption()
        self._wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)

    def _face(self, font: Font) -> tuple[QFont, QFontMetricsF]:
        if font not in self._faces:
            face = QFont(["DejaVu Serif", "Georgia"] if font.is_serif else ["DejaVu Sans", "Segoe UI", "Helvetica"])
            face.setStyleHint(QFont.StyleHint.Serif if font.is_serif else QFont.StyleHint.SansSerif)
            face.setPixelSize(round(font.size * _DOTS))
            face.setBold(font.is_bold)
            face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
            face.setFeature(QFont.Tag("liga"), 0)  # or a search for "fi" finds nothing
            self._faces[font] = face, QFontMetricsF(face)
        return self._faces[font]

    def width(self, text: str, font: Font) -> float:
        return self._face(font)[1].horizontalAdvance(text) / _DOTS

    def shorten(self, text: str, font: Font, width: float) -> str:
        return self._face(font)[1].elidedText(text, Qt.TextElideMode.ElideRight, width * _DOTS)

    def wrap(self, text: str, font: Font, width: float) -> list[str]:
        lines = []
        for paragraph in text.expandtabs(4).splitlines() or [""]:
            if len(paragraph) < 200 and self.width(paragraph, font) <= width + 0.01:
                lines.append(paragraph)
                continue
            layout = QTextLayout(paragraph, self._face(font)[0])
            layout.setTextOption(self._wrapping)
            units = paragraph.encode("utf-16-le")  # Qt counts in these, and an emoji is two
            layout.beginLayout()
            while (line := layout.createLine()).isValid():
                line.setLineWidth(width * _DOTS)
                start = 2 * line.textStart()
                lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").rstrip())
            layout.endLayout()
        return lines

    def paint(self, painter: QPainter, page: Page) -> None:
        for top, strip in page:
            for shape in strip.shapes:
                self._paint(painter, shape, _MARGIN + top)

    def _paint(self, painter: QPainter, shape: Shape, top: float) -> None:
        def at(x: float, y: float) -> QPointF:
            return QPointF((_MARGIN + x) * _DOTS, (top + y) * _DOTS)

        match shape:
            case Text(x, y, text, font, anchor):
                painter.setFont(self._face(font)[0])
                painter.setPen(QColor(font.colour))
                left = x if anchor == "start" else x - _ANCHORS[anchor] * self.width(text, font)
                painter.drawText(at(left, y + font.size * 0.36), text)
            case Stroke(points, colour, width, dashes):
                pen = QPen(QColor(colour), width * _DOTS, c=Qt.PenCapStyle.FlatCap)
                if dashes:
                    pen.setDashPattern(dashes)
                painter.setPen(pen)
                painter.drawPolyline([at(*point) for point in points])
            case Box(x, y, width, height, fill, radius):
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(fill))
                painter.drawRoundedRect(QRectF(at(x, y), at(x + width, y + height)), radius * _DOTS, radius * _DOTS)
