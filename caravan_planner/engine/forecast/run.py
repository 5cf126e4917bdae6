"""Rolls the journey many times, and sums up."""

from collections import Counter

import numpy as np

from ...model import limits
from ...model.fields import SUPPLIES
from ...model.refusal import Refusal
from ..progress import Progress, unwatched
from ..report import Report
from .journeys import Journeys, World
from .leg_hazards import key_of
from .results import Cause, Forecast, Spread

_BATCH = 10_000  # journeys rolled together, which bounds the memory; the band is drawn from the first


def forecast(report: Report, runs: int = 10_000, seed: int = 0, *, progress: Progress = unwatched) -> Forecast:
    """Nothing is rolled for a plan with errors or no route, which never arrives, or for a journey that is over."""
    if not 1 <= runs <= limits.RUNS:
        raise Refusal(f"a forecast rolls from 1 to {limits.RUNS:,} journeys")
    plan, arrival = report.plan, report.arrival_day
    if arrival is None or arrival < report.outset.day:
        return Forecast(runs, seed, {arrival: runs} if arrival else {}, plan.deadline, {}, (), ())
    np.empty(2_000_000)  # after freeing one large block, glibc keeps its heap between days, which saves time
    world, arrivals, short, band = World(report, seed), Counter[int](), Counter[str](), list[Spread]()
    for done in range(0, runs, _BATCH):
        count = min(_BATCH, runs - done)
        journeys = Journeys(world, count)
        while not journeys.are_over:
            covered = float(journeys.miles.mean()) / (float(report.miles) or 1)
            progress((done + count * min(covered, 1)) / runs, "Rolling journeys")
            journeys.pass_day()
            if not done:
                band.append(
                    Spread(journeys.day, *np.sort(journeys.miles)[[count * n // 10 for n in (1, 5, 9)]].tolist())
                )
        arrivals.update(journeys.arrival_days.tolist())
        short.update({kind: int(np.count_nonzero(journeys.shortages & 1 << bit)) for bit, kind in enumerate(SUPPLIES)})
    carried = report.days[-1].supplies
    return Forecast(
        runs=runs,
        seed=seed,
        arrivals={day: arrivals[day] for day in sorted(arrivals) if day},
        deadline=plan.deadline,
        runs_out={kind: short[kind] / runs for kind in SUPPLIES if short[kind] or kind in carried},
        band=tuple(band),
        causes=_causes(world, runs),
    )


def _causes(world: World, runs: int) -> tuple[Cause, ...]:
    names = dict(world.report.system.mishap_names())
    names |= {key_of(hazard): hazard.name for leg in world.report.plan.route.legs for hazard in leg.hazards}
    events, hours = dict.fromkeys(names, 0.0), dict.fromkeys(names, 0.0)
    for key, times, lost in world.lottery.totals():
        events[key] += times
        hours[key] += lost
    causes = [Cause(key, name, events[key] / runs, hours[key] / runs) for key, name in names.items()]
    weather = (
        Cause("weatherbound", "Waiting for better weather", None, world.hours_waited / runs),
        Cause("slowed", "Slower going in bad weather", None, world.hours_slowed / runs),
    )
    return tuple(sorted([*causes, *(cause for cause in weather if cause.hours)], key=lambda cause: -cause.hours))
