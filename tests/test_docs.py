import json
import re
import runpy
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from caravan_planner.model.spelling import slug
from caravan_planner.storage.plan_file import open_plan, plan_bytes

ROOT = Path(__file__).parents[1]
SCHEMA = (ROOT / "docs" / "plan.schema.json").read_text(encoding="utf-8")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
PLANS = sorted([*(ROOT / "resources").rglob("*.caravan"), *(ROOT / "tests").rglob("*.caravan")])


def schema_faults(text):
    loaded = json.loads(json.dumps(yaml.safe_load(text), default=str))
    return [fault.message for fault in Draft202012Validator(json.loads(SCHEMA)).iter_errors(loaded)]


def test_the_schema_is_current():
    assert runpy.run_path(str(ROOT / "packaging" / "plan_schema.py"))["schema_text"]() == SCHEMA


@pytest.mark.parametrize("path", PLANS, ids=lambda path: path.stem)
def test_the_schema_takes_what_the_planner_saves(path):
    assert schema_faults(plan_bytes(open_plan(path))) == []


def test_the_schema_catches_a_wrong_key_and_a_wrong_word():
    assert len(schema_faults("rules: wfrp\nroute: {legs: [{to: A, distance: 1, raod: track, terrain: moon}]}")) == 2


def test_the_reference_names_every_key():
    reference = (ROOT / "docs" / "plan-file.md").read_text(encoding="utf-8")
    keys = {key for record in json.loads(SCHEMA)["$defs"].values() for key in record.get("properties", ())}
    assert {key for key in keys if not re.search(rf"[`{{ .]{key}[`:]", reference)} == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for link, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / link if link else page
        assert target.exists()
        if heading:
            assert heading in map(slug, re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE))
