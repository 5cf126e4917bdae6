"""Spreading 200 rows over 10 carriers, and ten times that."""

from functools import partial

from caravan_planner.engine.evaluate import evaluate
from caravan_planner.engine.packing.pack import pack
from caravan_planner.engine.packing.spare import spare_load
from caravan_planner.model.units import Quantity
from tests.support.plans import report_of
from tests.support.usual_plan import usual_plan

from .table import heading, show
from .timing import SEED, median_ms


def cases(plan):
    yield "as loaded", plan
    yield "all on one", plan.but(cargo=[row.but(carrier=plan.cargo[0].carrier) for row in plan.cargo])
    heavier = [row.but(weight=Quantity(row.weight.amount * 2)) for row in plan.cargo]
    yield "twice as heavy", plan.but(cargo=heavier)


def run(scratch):
    import scipy.optimize  # noqa: F401 (or the first case would pay for it)

    heading("Packing, against evaluating the plan")
    for times in (1, 10):
        usual = report_of(usual_plan(SEED, times=times))
        evaluating = median_ms(partial(evaluate, usual.plan, usual.system), 3)
        size = f"{len(usual.plan.cargo):,} rows, {len(usual.carriers)} carriers"
        show(f"Spare load of {size}", median_ms(partial(spare_load, usual), 3), evaluating)
        for name, plan in cases(usual.plan):
            show(f"{size}, {name}", median_ms(partial(pack, report_of(plan)), 1), evaluating)
