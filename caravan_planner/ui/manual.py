"""The manual, read from the pages that ship with the program."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QBrush,
    QColor,
    QDesktopServices,
    QImage,
    QKeySequence,
    QShortcut,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QLineEdit, QTextBrowser, QWidget

from ..model.spelling import slug
from ..storage.resources import MANUAL
from .theme import colours
from .widgets import button, column, row

CONTENTS = "README"


class _Pages(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Pictures are scaled to the page."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        picture, ratio = QImage(self.source().resolved(QUrl(name)).toLocalFile()), self.devicePixelRatio()
        if not picture.isNull():
            width = round((self.window().width() - 90) * ratio)
            picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(ratio)
        return picture


class Manual(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Caravan Planner manual")
        self.pages = _Pages(openLinks=False)
        self.pages.setAccessibleName("The manual")
        self.pages.document().setDocumentMargin(16)
        self.search = QLineEdit(placeholderText="Find on this page")
        self.search.setAccessibleName("Find on this page")
        back = button("← Back", self.pages.backward)
        back.setEnabled(False)
        self.setLayout(column(row(back, button("Contents", self.show_page), self.search), self.pages, margin=8))
        self.resize(self.fontMetrics().averageCharWidth() * 140, self.screen().availableGeometry().height() * 6 // 7)
        self.pages.backwardAvailable.connect(back.setEnabled)
        self.pages.anchorClicked.connect(self.follow)
        self.pages.sourceChanged.connect(self._typeset)
        self.search.returnPressed.connect(self._find_next)
        QShortcut(QKeySequence.StandardKey.Cancel, self, self.close)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)

    def show_page(self, name: str = CONTENTS) -> None:
        self.follow(QUrl.fromLocalFile(MANUAL / f"{name}.md"))
        self.show()
        self.activateWindow()
        self.pages.setFocus()

    def follow(self, link: QUrl) -> None:
        target = self.pages.source().resolved(link)
        if not (target.isLocalFile() and target.path().endswith(".md")):
            QDesktopServices.openUrl(target)
            return
        self.pages.setSource(QUrl.fromLocalFile(target.toLocalFile()))
        for block in self._blocks() if target.hasFragment() else ():
            if block.blockFormat().headingLevel() and slug(block.text()) == slug(target.fragment()):
                top = self.pages.document().documentLayout().blockBoundingRect(block).top()
                self.pages.verticalScrollBar().setValue(round(top))

    def _blocks(self) -> list[QTextBlock]:
        document = self.pages.document()
        return [document.findBlockByNumber(number) for number in range(document.blockCount())]

    def _typeset(self) -> None:
        """Qt sets Markdown with no room above headings or inside tables."""
        for block in self._blocks():
            if (shape := block.blockFormat()).headingLevel():
                shape.setTopMargin(18)
                shape.setBottomMargin(6)
                QTextCursor(block).setBlockFormat(shape)
        for table in self.pages.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                grid = table.format()
                grid.setCellPadding(4)
                grid.setBorderCollapse(True)
                grid.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                grid.setBorderBrush(QBrush(QColor(colours().line)))
                grid.setBottomMargin(10)
                table.setFormat(grid)

    def _find_next(self) -> None:
        if not self.pages.find(self.search.text()):
            self.pages.moveCursor(QTextCursor.MoveOperation.Start)
            self.pages.find(self.search.text())
