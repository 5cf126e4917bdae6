from caravan_planner.ui import fix_finder
from tests.support.plans import plan_of, route


def overloaded():
    return plan_of(
        rules="srd51",
        animals=[{"name": "Mules & <i>", "type": "mule", "count": 2}],
        cargo=[{"name": "Salt", "count": 10, "weight": "100 lb", "carrier": "Mules & <i>"}],
        route=route({}),
    )


def test_one_click_applies_a_fix_one_undo_takes_it_back_and_a_stale_one_does_nothing(user_of, qtbot, monkeypatch):
    monkeypatch.setattr(fix_finder, "PAUSE_MS", 0)
    user = user_of(overloaded())
    document, row = user.window.document, user.window.findings.rows[0]

    def offered():
        qtbot.waitUntil(lambda: bool(row.fix_buttons) and row.fix_buttons[0].isVisible(), timeout=30_000)
        return [each for each in row.fix_buttons if each.isVisible()][-1]

    assert offered().text().startswith("Add 1 mule\narrives on day 1 · ")
    user.click(offered())
    assert user.plan.animals[0].count == 3
    assert not user.findings()
    assert user.window.findings.hasFocus()
    assert not user.window.findings.finder.is_looking
    document.undo()
    assert user.plan == overloaded()

    stale = offered()
    document.set("Rename", ("name",), "Another")
    assert not stale.isVisible()
    stale.click()
    assert user.plan == overloaded().but(name="Another")
    document.set("Lighten", ("cargo",), ())


def test_stocking_is_shown_and_then_applied_as_one_step(user_of, qtbot):
    plan = overloaded().but(cargo=(), route=route({"distance": 48, "terrain": "desert"}))
    user = user_of(plan)
    page = user.page("Outfit").jobs.show_page("Stock for the trip")
    page.reserve.setValue(1)
    page.kinds["water"].setChecked(False)
    qtbot.waitUntil(page.apply_button.isEnabled, timeout=30_000)
    assert [cell.text for cell in page.needs.rows[0][:3]] == ["Home to Stop 1", "Fodder", "2"]
    assert "No water is carried" in page.effect.text()
    assert user.plan == plan
    shown = page.needs.rows[0][-1].text
    user.click(page.apply_button)
    assert [str(row.weight) for row in user.plan.cargo] == [shown]
    assert not page.apply_button.isEnabled()
    user.window.document.undo()
    assert user.plan == plan
