"""A sheet of 90 days, 200 cargo rows and long notes, in every format."""

from functools import partial
from itertools import cycle

from caravan_planner.engine.evaluate import evaluate
from caravan_planner.model.phrases import Display
from caravan_planner.sheets.export import FORMATS, SheetChoices, sheet_bytes
from caravan_planner.storage.plan_file import save_plan
from caravan_planner.storage.rulebooks import with_rules
from tests.support.usual_plan import usual_plan

from .timing import application, median_ms, python, show

NOTE = "The innkeeper buys salt and wool, and knows which fords are safe after the thaw. "


def ninety_day_plan():
    plan = usual_plan(7)
    legs = [leg.but(notes=NOTE * 12, gm_notes=NOTE * 4) for leg in plan.route.legs]
    stops = cycle(range(len(legs) - 1))
    while True:
        plan = plan.but(route=plan.route.but(legs=tuple(legs)))
        if evaluate(*with_rules(plan)).arrival_day >= 90:
            return plan
        index = next(stops)
        legs[index] = legs[index].but(rest_days=legs[index].rest_days + 1)


def run(scratch):
    application()
    plan, path = ninety_day_plan(), scratch / "long.caravan"
    save_plan(plan, path)
    report = evaluate(*with_rules(plan))
    print(f"Sheets of {len(report.days)} days, against evaluating the plan and against `check`")
    evaluating = median_ms(lambda: evaluate(*with_rules(plan)))
    for suffix, label in FORMATS.items():
        write = partial(sheet_bytes, report, Display(report.scale), suffix, SheetChoices())
        show(f"{label} in a running program", median_ms(write), evaluating)
    command = partial(python, "-m", "caravan_planner")
    checking = median_ms(partial(command, "check", path), 3)
    for suffix, label in FORMATS.items():
        export = partial(command, "export", path, "-o", path.with_suffix(suffix))
        show(f"{label} from the command line", median_ms(export, 3), checking)
