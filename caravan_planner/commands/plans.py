"""What the commands that take a plan share."""

import os
from pathlib import Path

from ..engine.evaluate import evaluate
from ..engine.report import Report
from ..storage.files import FileProblem
from ..storage.plan_file import open_plan
from ..storage.rulebooks import with_rules


def report_on(path: Path) -> Report:
    plan = open_plan(path)
    return evaluate(*with_rules(plan, plan))


def refuse_to_overwrite(output: Path, source: Path, what: str) -> None:
    if os.path.exists(output) and os.path.exists(source) and output.samefile(source):  # noqa: PTH110 (these never raise)
        raise FileProblem(output, (None, f"this is {what} itself; give the output another name"))
