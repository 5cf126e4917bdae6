from PySide6.QtCore import QUrl

from caravan_planner.ui.manual import Manual


def test_help_opens_the_manual_and_follows_its_links(user):
    user.menu("Help", "Manual")
    manual = user.window.findChild(Manual)
    assert manual.pages.toPlainText().startswith("The Caravan Planner manual")
    manual.follow(QUrl("plan-file.md#limits"))
    assert manual.pages.toPlainText().startswith("The plan file")
    assert manual.pages.verticalScrollBar().value() > 0


def test_help_has_the_rules_in_force(user):
    user.menu("Help", "The rules in force")
    assert "Neil Young" in user.window.findChild(Manual).pages.toPlainText()
