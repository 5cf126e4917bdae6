"""What is wrong with the plan. Picking a finding shows its subject."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QWidget

from ..model.findings import Finding
from ..model.phrases import counted
from ..model.plan import Waiver
from ..rules.house_edits import set_waived
from ..sheets.words import SEVERITY_LABELS
from .document import Document, Edit
from .theme import SEVERITY_MARKS, colours
from .view import View
from .widgets import MUTED, button, column, label, row, scrolling

_MOST_SHOWN = 40


class FindingRow(QWidget):
    def __init__(self, document: Document, attempt: Callable[[str, Edit], object]) -> None:
        super().__init__()
        self._document, self._attempt = document, attempt
        self.finding: Finding | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._mark, self.message = label(), label(wrap=True)
        self._mark.setFixedWidth(self.fontMetrics().height())
        self.waive_button = button("", self._toggle_waiver, "A waived error is only a warning.", kind="quiet")
        self.buttons = row(self.waive_button)
        layout = row(self._mark, self.message, self.buttons, margin=3)
        layout.setStretchFactor(self.message, 1)
        self.setLayout(layout)

    def show_finding(self, finding: Finding) -> None:
        self.finding, text = finding, self._document.display.say(finding.message)
        self.message.setText(text)
        self.setAccessibleName(f"{SEVERITY_LABELS[finding.severity]}: {text}")
        self._mark.setText(SEVERITY_MARKS[finding.severity])
        palette = self._mark.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(colours().of(finding.severity)))
        self._mark.setPalette(palette)
        self.waive_button.setText("Take the waiver back" if finding.waived else "Waive")
        self.waive_button.setVisible(finding.can_waive)

    def _toggle_waiver(self) -> None:
        if finding := self.finding:
            waiver = Waiver.of(code=finding.code, subject=finding.subject)
            self._attempt(self.waive_button.text(), lambda plan: set_waived(plan, waiver, waived=not finding.waived))

    def show_subject(self) -> None:
        if finding := self.finding:
            is_about_a_carrier = finding.subject in self._document.fullest
            self._document.pin(finding.days[0] if finding.days and not is_about_a_carrier else None)
            self._document.revealed.emit(finding.path)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.show_subject()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.show_subject()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), QColor(colours().selection))


class FindingsPanel(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.setObjectName("panel")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.title = label(bold=True)
        self.rows: list[FindingRow] = []
        self._rest = label(role=MUTED)
        self._list = column(self._rest, None, spacing=0)
        self.setLayout(column(self.title, scrolling(self._list), margin=8, spacing=2))

    def refresh(self) -> None:
        findings = self.document.report.findings
        self.title.setText(f"{counted(len(findings), 'thing')} to look at" if findings else "✓ Nothing to look at")
        shown = findings[:_MOST_SHOWN]
        while len(self.rows) < len(shown):
            self.rows.append(FindingRow(self.document, self.attempt))
            self._list.insertWidget(len(self.rows) - 1, self.rows[-1])
        for index, each in enumerate(self.rows):
            each.setVisible(index < len(shown))
        for each, finding in zip(self.rows, shown, strict=False):
            each.show_finding(finding)
        rest = (
            f"And {len(findings) - len(shown)} more." if findings else "Overloads, bad roads and shortages show here."
        )
        self._rest.setText(rest)
        self._rest.setVisible(not findings or len(findings) > len(shown))
