"""The Changes tab of a leg, through its widgets."""

from PySide6.QtWidgets import QApplication, QComboBox

from caravan_planner.storage.plan_file import parse_plan, plan_bytes
from tests.support.plans import plan_of, route


def plan_with(*changes):
    return plan_of(
        rules="srd51",
        vehicles=[{"name": "Cart", "type": "cart", "team": {"mule": 1}}],
        animals=[{"name": "Mules", "type": "mule", "count": 3}],
        people=[{"name": "Driver", "type": "human", "carrier": "Cart", "drives": True}],
        cargo=[{"name": "Salt", "count": 10, "weight": 20, "carrier": "Cart"}],
        route=route({"changes": changes}, {}),
    )


def changes_table(user):
    details = user.page("Route").details
    details.setCurrentWidget(details.changes.parentWidget())
    QApplication.processEvents()
    return details.changes


def choose(user, table, row, column, text):
    user.click_cell(table, row, column)
    (editor,) = (box for box in table.findChildren(QComboBox) if box.isVisible())
    editor.hidePopup()
    user.fill(editor, text)
    table.closePersistentEditor(table.currentIndex())
    QApplication.processEvents()


def test_a_cart_is_swapped_for_mules_and_the_plan_reopens(user_of):
    user = user_of(plan_with())
    table = changes_table(user)
    choose(user, table, 0, 0, "Joins")
    choose(user, table, 0, 1, "Mules")
    choose(user, table, 1, 0, "Leaves")
    assert "cargo-leaves" in {finding.code for finding in user.document.report.findings}
    choose(user, table, 2, 0, "Move cargo")
    choose(user, table, 2, 4, "Mules")
    report = user.document.report
    assert not report.findings
    assert [[one.carrier.name for one in leg.statuses] for leg in report.legs] == [["Cart"], ["Mules", "Driver"]]
    assert parse_plan(plan_bytes(user.plan)) == user.plan


def test_the_cards_say_who_comes_and_goes(user_of):
    user = user_of(plan_with({"do": "join", "name": "Mules"}, {"do": "leave", "name": "Cart"}))
    cards = {card.name: card for card in user.page("Cargo").carriers.cards}
    assert cards["Mules"].detail.startswith("join at Stop 1")
    assert cards["Cart"].detail.startswith("leaves at Stop 1")
    assert not any(card.severity for card in cards.values())
