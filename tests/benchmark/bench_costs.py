"""Pricing a usual plan and one ten times its size."""

from functools import partial

from caravan_planner.engine.costs import costs_of
from caravan_planner.engine.evaluate import evaluate
from caravan_planner.storage.rulebooks import with_rules
from tests.support.usual_plan import usual_plan

from .table import heading, show
from .timing import SEED, median_ms


def run(scratch):
    heading("Costs, against evaluating the plan")
    for times in (1, 10):
        work = partial(evaluate, *with_rules(usual_plan(SEED, times)))
        report = work()
        show(f"{len(costs_of(report).lines)} lines", median_ms(partial(costs_of, report), 15), median_ms(work, 15))
