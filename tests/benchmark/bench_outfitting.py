"""Proposing caravans from a whole catalogue."""

from functools import partial

from caravan_planner.engine.outfitting.search import outfit
from tests.support.plans import report_of, route
from tests.support.usual_plan import usual_plan

from .table import heading, show
from .timing import SEED, median_ms


def run(scratch):
    heading("Outfitting, against evaluating the plan")
    party = report_of(
        rules="acks",
        people=[{"name": "Party", "type": "human", "count": 6}],
        cargo=[{"name": "Salt", "count": 30, "weight": "50 lb"}],
        route=route({"distance": 80}, {"distance": 60, "road": "track", "market": False}),
    )
    usual = report_of(usual_plan(SEED))
    cases = {
        "6 people, 27 types": (party, False),
        "The usual plan, kept": (usual, False),
        "The usual plan, afresh": (usual, True),
    }
    for what, (report, afresh) in cases.items():
        show(what, median_ms(partial(outfit, report, afresh), 1), median_ms(partial(report_of, report.plan)))
