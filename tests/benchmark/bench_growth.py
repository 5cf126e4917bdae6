"""Time and memory of working out a plan that is ten times larger in one way at a time."""

import time
import tracemalloc
from functools import partial

from caravan_planner.engine.evaluate import evaluate
from caravan_planner.storage.rulebooks import with_rules
from caravan_planner.ui.application import tune_collector
from tests.support.usual_plan import usual_plan

from .table import figure, heading, show
from .timing import SEED, median_ms


def _ms_and_mb(plan):
    work = partial(evaluate, *with_rules(plan))
    ms = median_ms(work, 7, time.thread_time)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return ms, peak / 1e6


def run(scratch):
    tune_collector()
    heading("Working out a larger plan, in processor time, against a usual one")
    usual_ms, usual_mb = _ms_and_mb(usual_plan(SEED))
    cases = {"carriers": "carriers", "cargo": "cargo rows", "legs": "legs and days", None: "carriers, rows and days"}
    for only, what in cases.items():
        ms, mb = _ms_and_mb(usual_plan(SEED, 10, only=only))
        show(f"Ten times the {what}: time", ms, usual_ms, most_times=10)
        figure(f"Ten times the {what}: memory", mb, "MB", usual_mb, most_times=10)
