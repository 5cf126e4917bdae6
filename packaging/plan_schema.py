"""Rewrites docs/plan.schema.json from the plan's records: python packaging/plan_schema.py"""

import json
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from caravan_planner.model.plan import FORMAT, Plan
from caravan_planner.storage.rulebooks import system_ids

SCHEMA = Path(__file__).parents[1] / "docs" / "plan.schema.json"
ONE_VALUE = {"type": ["string", "number", "boolean"]}


class _ForFiles(GenerateJsonSchema):
    """Describes what a file holds, where pydantic would describe the values that it is read into."""

    def any_schema(self, schema: Any) -> dict[str, Any]:
        return dict(ONE_VALUE)

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_text() -> str:
    records = Plan.model_json_schema(schema_generator=_ForFiles)["$defs"]
    records["Plan"]["properties"] |= {"format": {"const": FORMAT}, "rules": {"enum": list(system_ids())}}
    records["Unload"] = {"anyOf": [{"type": "string"}, records["Unload"]]}
    top = {"$schema": _ForFiles.schema_dialect, "title": "A Caravan Planner plan", "$ref": "#/$defs/Plan"}
    return json.dumps(top | {"$defs": records}, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    SCHEMA.write_text(schema_text(), encoding="utf-8")
