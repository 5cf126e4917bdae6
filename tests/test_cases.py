"""Runs every worked case in tests/cases through `check --json`.

A case's `expect` is a part of the JSON, in which a mapping picks from a list by number, from 1. Its
`findings` are [code, severity, subject]; where one is an error, others may follow from it.
"""

import json
from pathlib import Path

import pytest
import yaml

from caravan_planner.cli import main

RULE_CODES = {
    *("over-capacity", "slowed-by-load", "impassable", "no-team"),
    *("mixed-team", "team-size", "weatherbound", "out-of-supply"),
}
CASES = [
    pytest.param(case["plan"], case["expect"], id=f"{file.stem}: {case['name']}")
    for file in sorted((Path(__file__).parent / "cases").glob("*.yaml"))
    for case in yaml.load(file.read_bytes(), yaml.CSafeLoader)
]


def assert_part_of(expected, actual, where):
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_part_of(value, actual[key - 1 if isinstance(actual, list) else key], f"{where}/{key}")
    else:
        assert actual == pytest.approx(expected, abs=0.006), where


@pytest.mark.parametrize(("plan", "expect"), CASES)
def test_case(plan, expect, tmp_path, capsys):
    file = tmp_path / "case.caravan"
    file.write_text(yaml.safe_dump(plan, sort_keys=False), encoding="utf-8")
    status = main(["check", str(file), "--json"])
    output = capsys.readouterr()
    assert not output.err
    result = json.loads(output.out)
    assert_part_of({key: value for key, value in expect.items() if key != "findings"}, result, "")
    if "findings" in expect:
        wanted = set(map(tuple, expect["findings"]))
        codes = RULE_CODES | {code for code, _, _ in wanted}
        found = {(f["code"], f["severity"], f["subject"]) for f in result["findings"] if f["code"] in codes}
        has_error = any(severity == "error" for _, severity, _ in wanted)
        assert wanted <= found if has_error else wanted == found
        assert status == has_error
