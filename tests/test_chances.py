"""The climate, the deadline and the GM's hazards, in the plan and its itinerary."""

import pytest

from caravan_planner.model.chances import Climate, parse_delay
from caravan_planner.model.edits import add_way_back
from caravan_planner.model.exact import Fraction
from caravan_planner.model.phrases import Display
from caravan_planner.model.refusal import Refusal
from caravan_planner.rules.dice import delay_faces
from caravan_planner.sheets.export import SheetChoices, sheet_bytes
from caravan_planner.storage.climates import climates
from caravan_planner.storage.plan_file import parse_plan
from caravan_planner.storage.yaml_writer import record_yaml
from tests.support.odds_plans import BANDITS, walkers
from tests.support.plans import findings_of, message_of, report_of
from tests.support.sheet_readers import worksheets


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1d6 h", "1d6 h"),
        ("D6hrs", "1d6 h"),
        (" 2d4 + 1 Days", "2d4+1 days"),
        ("1d4−1d", "1d4-1 days"),
        ("1 d", "1 day"),
    ],
)
def test_a_delay_is_read_as_people_type_it(typed, meant):
    assert str(parse_delay(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1d6", "must end in"),
        ("30 min", "must end in"),
        ("1.5 h", "whole dice"),
        ("21d6 h", "1 to 20 dice"),
        ("1d101 h", "100 sides"),
        ("1d4-4 h", "longest throw"),
        ("1001 days", "longest throw"),
        ("9" * 5000, "not a delay"),
    ],
)
def test_an_unusable_delay_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        parse_delay(typed)


def test_a_delay_has_exact_odds_and_never_gains_time():
    assert delay_faces(parse_delay("1d4-2 h")) == {0: Fraction(1, 2), 1: Fraction(1, 4), 2: Fraction(1, 4)}
    assert delay_faces(parse_delay("3 days")) == {3: 1}


def test_there_are_only_so_many_days_to_be_wet():
    with pytest.raises(Refusal, match="at most 100%"):
        Climate.of(rain="60%", snow="41 %")


def test_they_are_saved_and_the_way_back_keeps_its_hazards():
    plan = add_way_back(walkers(BANDITS, climate=climates()["Temperate, summer"], deadline=9))
    assert parse_plan(record_yaml(plan)) == plan
    assert [str(leg.hazards[0].delay) for leg in plan.route.legs] == ["1d4 days"] * 2


def test_an_itinerary_that_misses_the_deadline_is_a_warning():
    day = report_of(walkers()).arrival_day
    assert not findings_of(report_of(walkers(deadline=day)))
    late = report_of(walkers(deadline=day - 1))
    assert message_of(late, "late") == f"The caravan arrives on day {day}, 1 day after the deadline."


def sheet_text(plan, suffix, **choices):
    report = report_of(plan)
    content = sheet_bytes(report, Display(report.scale), suffix, SheetChoices(**choices))
    return str(worksheets(content)) if suffix == ".xlsx" else content.decode()


@pytest.mark.parametrize("suffix", [".html", ".md", ".xlsx"])
def test_only_the_gm_sees_hazards_and_odds(suffix):
    plan = walkers(BANDITS, climate=climates()["Desert"], deadline=9)
    gm, players = sheet_text(plan, suffix), sheet_text(plan, suffix, for_players=True)
    for secret in ("Bandits 25% a day (1d4 days)", "Nine times in ten", "Meets the deadline", "Climate: Desert"):
        assert secret in gm
        assert secret not in players
    assert "Bandits" not in players


def test_the_forecast_is_a_table_in_csv_and_repeats_exactly():
    first, second = (sheet_text(walkers(BANDITS), ".csv", sections=("forecast",)) for _ in range(2))
    assert first == second
    assert "By day" in first


def test_a_sheet_with_nothing_to_roll_has_no_forecast():
    assert "Forecast" not in sheet_text(walkers(), ".md")
