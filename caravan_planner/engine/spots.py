"""The points of a journey that a user can ask about."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..rules.rating import Spell
from .report import Moment, Report, Status


class Spot(NamedTuple):
    day: int | None
    """None on a leg that the caravan never reaches."""
    leg: int | None
    """None where there is no route."""
    moment: Moment
    spell: Spell = ()


def spots(report: Report) -> Iterator[Spot]:
    walked = -1
    for day in report.days:
        for stretch in day.stretches:
            walked = stretch.leg
            yield Spot(stretch.day, stretch.leg, stretch.moment, stretch.spell)
    for leg in range(walked + 1, len(report.legs)):
        yield Spot(None, leg, report.legs[leg])
    if not report.legs:
        yield Spot(None, None, report.departure)


def fullest_spots(report: Report) -> dict[str, tuple[Spot, Status]]:
    """Where each carrier and vessel is nearest its limit. A carrier that is only ever carried has its departure."""
    fullest: dict[str, tuple[Spot, Status]] = {}
    for spot in spots(report):
        for status in spot.moment.active:
            known = fullest.get(status.carrier.name)
            if known is None or (status.stopped, status.fullness) > (known[1].stopped, known[1].fullness):
                fullest[status.carrier.name] = (spot, status)
    for spot in spots(report) if report.plan.route.has_changes else islice(spots(report), 1):
        for status in spot.moment.statuses:
            fullest.setdefault(status.carrier.name, (spot, status))
    return fullest
