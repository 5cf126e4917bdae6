"""How well a plan is packed, judged only from its exact report."""

from math import ceil, inf
from typing import NamedTuple

from ...model.exact import ZERO, Fraction
from ..report import Report
from ..spots import spots
from .parcels import bearers, movable_rows

EVENNESS_STEPS = 20
"""Loads within the same twentieth of a full-speed load are equally even, which saves petty moves."""


class Standing(NamedTuple):
    """Less is better, and earlier fields count first."""

    overload: Fraction
    pieces_too_heavy: int
    left_behind: Fraction
    arrival: float
    """In days and parts of a day."""
    rows_left_behind: int
    """Only those that weigh nothing."""
    fullest: float
    """In steps, among the carriers that have cargo which could be moved."""

    @property
    def essentials(self) -> tuple[object, ...]:
        return self[:4]


def standing_of(report: Report) -> Standing:
    rows = [row for _, row in movable_rows(report)]
    bearer = {name: report.carriers[index].name for name, index in bearers(report).items()}
    laden = {bearer.get(row.carrier or "") for row in rows if row.weight.amount}
    behind = [report.scale.weight(row.weight) * row.count for row in rows if row.carrier not in bearer]
    excess: dict[str, Fraction] = {}
    fullest = 0.0
    for spot in spots(report):
        for status in spot.moment.active:
            name = status.carrier.name
            if status.stopped and status.is_over_capacity:
                over = status.load.burden * status.carrier.number - status.max_load
                excess[name] = max(over, excess.get(name, ZERO))
            if name in laden:
                fullest = max(fullest, status.fullness)
    return Standing(
        sum(excess.values(), ZERO),
        sum(finding.code == "piece-too-heavy" for finding in report.findings),
        sum(behind, ZERO),
        _arrival(report),
        behind.count(ZERO),
        ceil(fullest * EVENNESS_STEPS - 1e-9) if fullest < inf else inf,
    )


def _arrival(report: Report) -> float:
    if not report.plan.route.legs:
        return 1 / float(report.departure.mph) if report.departure.mph else inf
    if report.arrival_day is None:
        return inf
    return round(report.arrival_day - 1 + report.days[-1].stretches[-1].ends, 9)
