"""Every later version must open the fixture whole."""

import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

from caravan_planner import model
from caravan_planner.engine.evaluate import evaluate
from caravan_planner.model.fields import CHANGE_KINDS
from caravan_planner.model.members import Member
from caravan_planner.model.record import Record
from caravan_planner.storage.files import FileProblem
from caravan_planner.storage.plan_file import open_plan, parse_plan, plan_bytes
from caravan_planner.storage.rulebooks import rulebook, system_ids, with_rules
from caravan_planner.storage.yaml_reader import YamlFile

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1.caravan"


def fields_used(value):
    """Those that are not at their defaults."""
    if isinstance(value, Record):
        for name, field in type(value).model_fields.items():
            if getattr(value, name) != field.get_default(call_default_factory=True):
                yield type(value).__name__, name
                yield from fields_used(getattr(value, name))
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from fields_used(item)


def test_it_uses_every_field_of_every_record():
    modules = [import_module(f"{model.__name__}.{each.name}") for each in pkgutil.iter_modules(model.__path__)]
    classes = {each for module in modules for each in vars(module).values() if isinstance(each, type)}
    records = {each for each in classes if issubclass(each, Record)} - {Member}
    fields = {(record.__name__, name) for record in records for name in record.model_fields}
    if not any(rulebook(system).options.get("animals") for system in system_ids()):
        fields.remove(("Animal", "options"))  # no file can have one
    plan = open_plan(FIXTURE)
    assert set(fields_used(plan)) == fields
    assert {change.do for change in plan.route.legs[0].changes} == set(CHANGE_KINDS)


def test_every_value_in_it_is_kept():
    written = FIXTURE.read_bytes()
    assert YamlFile(plan_bytes(parse_plan(written))).data == YamlFile(written).data


def test_it_and_its_variants_can_be_worked_out():
    plan = open_plan(FIXTURE)
    reports = [evaluate(*with_rules(each)) for each in (plan, *(variant.plan for variant in plan.variants))]
    assert reports[0].days
    assert not [each for report in reports for each in report.findings if each.code.startswith("unknown")]


@pytest.mark.parametrize("number", ["2", "1.1", "10"])
def test_a_newer_format_is_refused_for_that_reason_alone(number):
    with pytest.raises(FileProblem, match=r"line 2: a newer Caravan Planner saved this file; update[^\n]*$"):
        parse_plan(f"airships: [Zephyr]\nformat: {number}\n".encode())
