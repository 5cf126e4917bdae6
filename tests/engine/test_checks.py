import pytest

from caravan_planner.engine.explain import explain
from caravan_planner.engine.spots import fullest_spots
from caravan_planner.model.phrases import Display
from tests.support.plans import findings_of, message_of, report_of, route

MULES = [{"name": "Mules", "type": "mule", "count": 4}]


def goods(weight, carrier="Mules", count=1):
    return {"name": "Goods", "weight": weight, "carrier": carrier, "count": count}


@pytest.mark.parametrize(
    ("fields", "finding"),
    [
        ({"animals": []}, ("no-caravan", "error", "caravan")),
        ({"animals": [{"name": "Mules", "type": "mool"}]}, ("unknown-type", "error", "Mules")),
        ({"cargo": [goods(1, "Moles")]}, ("unknown-carrier", "error", "Moles")),
        ({"cargo": [goods(1, None)]}, ("no-carrier", "warning", "cargo")),
        ({"cargo": [goods(1000)]}, ("piece-too-heavy", "warning", "Mules")),
        ({"vehicles": [{"name": "Cart", "type": "cart", "team": {"ox": 1}}]}, ("no-driver", "warning", "Cart")),
        ({"hours_per_day": 7}, ("long-day", "warning", "hours")),
        ({"route": route({"distance": 0})}, ("no-distance", "warning", "route")),
    ],
)
def test_each_finding(fields, finding):
    report = report_of({"animals": MULES, "route": route({})} | fields)
    assert findings_of(report) == {finding}
    assert (report.arrival_day is None) == (finding[1] == "error")


def test_one_overloaded_carrier_of_a_half_empty_caravan_is_named():
    report = report_of(animals=[*MULES, {"name": "Bess", "type": "mule"}], cargo=[goods(900, "Bess")])
    assert message_of(report, "over-capacity") == "Bess is 50 enc over the most it can move with."
    assert report.departure.slowest == "Bess"


def test_twelve_tenths_of_a_pound_fit_exactly():
    def quiver(arrows):
        bearer = {"name": "Page", "type": "human", "gear": "73.8 lb"}
        return findings_of(report_of(people=[bearer], cargo=[goods("0.1 lb", "Page", arrows)]))

    assert (quiver(12), quiver(13)) == (set(), {("slowed-by-load", "warning", "Page")})


def test_display_units_change_only_the_words():
    report = report_of(animals=MULES, cargo=[goods("30 lb", count=21)])
    (finding,) = report.findings
    assert "120 enc over" in Display(report.scale).say(finding.message)
    assert "13.61 kg over" in Display(report.scale, "kg").say(finding.message)
    assert str(report.plan.cargo[0].weight) == "30 lb"


def test_an_explanation_tells_own_weight_pull_bed_and_passengers_apart():
    report = report_of(
        vehicles=[{"name": "Cart", "type": "cart", "team": {"ox": 1}}],
        people=[{"name": "Greta", "type": "human", "gear": 50, "carrier": "Cart"}],
    )
    say = Display(report.scale).say
    steps = {say(step.what): say(step.amount) for step in explain(report, *fullest_spots(report)["Cart"])}
    labels = ("Vehicle's own weight", "Pull", "The bed holds at most", "Load")
    assert [steps[label] for label in labels] == ["− 1,000 enc", "2,000 enc", "5,000 enc", "650 enc"]
