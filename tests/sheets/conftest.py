import json

import pytest


@pytest.fixture
def plan_file(tmp_path):
    def write(plan, name="plan.caravan"):
        (tmp_path / name).write_text(json.dumps(plan, ensure_ascii=False), encoding="utf-8")
        return tmp_path / name

    return write
