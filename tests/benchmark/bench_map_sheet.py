"""The marks that follow each edit, and the sheet's map of a large picture."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QImage

from caravan_planner.engine.evaluate import evaluate
from caravan_planner.engine.map_marks import marks_of
from caravan_planner.model.phrases import Display
from caravan_planner.sheets.export import SheetChoices, sheet_bytes
from caravan_planner.storage.rulebooks import with_rules
from tests.support.usual_plan import usual_plan

from .table import heading, show
from .timing import SEED, application, median_ms


def run(scratch):
    application()
    file, image = str(Path(scratch) / "large.jpg"), QImage(8000, 8000, QImage.Format.Format_RGB32)
    image.fill("tan")
    image.save(file)
    plan = usual_plan(SEED, 1)
    step = 7000 / len(plan.route.legs)
    legs = [
        leg.but(points=[(500 + step * (index + bend / 40),) * 2 for bend in range(41)])
        for index, leg in enumerate(plan.route.legs)
    ]
    work = partial(evaluate, *with_rules(plan.but(map={"file": file}, route=plan.route.but(legs=legs))))
    report = work()
    heading("The map's marks, against evaluating the plan, and its PDF, against reading the picture")
    show(f"{len(report.days)} days", median_ms(partial(marks_of, report), 15), median_ms(work, 15))
    pdf = partial(sheet_bytes, report, Display(report.scale), ".pdf", SheetChoices(sections=("map",)))
    show("8,000 × 8,000 pixels", median_ms(pdf, 1), median_ms(lambda: QImage(file), 1))
