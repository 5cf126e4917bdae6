"""The docs and the program keep to the same rule data."""

import re
import runpy
from pathlib import Path

import pytest

from caravan_planner.engine.evaluate import evaluate
from caravan_planner.model.plan import Plan
from caravan_planner.rules.book_data import build_rulebook
from caravan_planner.storage.rulebooks import _overlaid, system_ids
from caravan_planner.storage.yaml_reader import YamlFile
from tests.support.plans import route

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("system_id", system_ids())
def test_each_page_has_the_current_tables(system_id):
    script = runpy.run_path(str(ROOT / "packaging" / "rule_pages.py"))
    page = (ROOT / "docs" / "rules" / f"{system_id}.md").read_text(encoding="utf-8")
    assert page == script["page_text"](system_id), "run packaging/rule_pages.py"


def test_no_source_outside_rules_names_a_system():
    package, names = ROOT / "caravan_planner", re.compile(rf"\b({'|'.join(system_ids())})\b", re.IGNORECASE)
    files = [file for file in package.rglob("*.py") if package / "rules" not in file.parents]
    assert [file.name for file in files if names.search(file.read_text(encoding="utf-8"))] == []


def test_the_system_in_the_guide_works():
    figures, code = re.findall(
        r"```\w+\n(.*?)```", (ROOT / "docs" / "adding-a-system.md").read_text("utf-8"), re.DOTALL
    )
    common = YamlFile((ROOT / "resources" / "rules" / "parts" / "common.yaml").read_bytes()).data
    module = {"__name__": "caravan_planner.rules.mygame", "__package__": "caravan_planner.rules.mygame"}
    exec(code, module)
    system = module["RULES"](build_rulebook("mygame", _overlaid(common, YamlFile(figures.encode()).data)))
    cart = {"name": "Cart", "type": "cart", "team": {"mule": 2}}
    report = evaluate(Plan.of(rules="mygame", vehicles=[cart], route=route({"distance": 48})), system)
    assert (report.arrival_day, report.departure.statuses[0].max_load) == (2, 2500)
