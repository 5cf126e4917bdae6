import json

import pytest

from caravan_planner.cli import main

PLAN = """
name: Łódź run
rules: wfrp
vehicles: [{name: Cart, type: cart, team: {ox: 2}}]
cargo: [{name: Salt, weight: %s, carrier: Cart}]
route: {from: Home, legs: [{to: Market, distance: 60, road: track, ground: mud}]}
deadline: 4
"""


@pytest.fixture
def command(tmp_path, capsys):
    def run(*options, salt=4000):
        file = tmp_path / "trip.caravan"
        file.write_text(PLAN % salt, encoding="utf-8")
        return main(["forecast", str(file), *options]), *capsys.readouterr()

    return run


def test_json_repeats_with_its_seed(command):
    status, printed, _ = command("--json", "--runs", "300", "--seed", "4")
    odds = json.loads(printed)
    assert (status, odds["runs"], odds["arrives"], odds["arrival_day"]["p50"]) == (0, 300, 1, 4)
    assert set(odds["events_per_journey"]) == {"stuck", "wheel", "brake", "axle", "harness"}
    assert printed == command("--json", "--runs", "300", "--seed", "4")[1]
    assert odds["hours_lost"] != json.loads(command("--json", "--runs", "300")[1])["hours_lost"]


def test_text_gives_the_odds_and_their_causes(command):
    status, printed, _ = command()
    assert status == 0
    assert all(words in printed for words in ("Łódź run", "10,000", "Meets the deadline", "Getting stuck"))


def test_a_plan_with_errors_exits_with_1_and_names_them(command):
    status, printed, complaint = command("--json", salt=9000)
    assert (status, json.loads(printed)["arrives"]) == (1, 0)
    assert "Cart is" in complaint


@pytest.mark.parametrize("runs", ["0", "1000001"])
def test_runs_have_a_limit(command, capsys, runs):
    with pytest.raises(SystemExit, match="2"):
        command("--runs", runs)
    assert "from 1 to 1,000,000" in capsys.readouterr().err
