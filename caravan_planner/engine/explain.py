"""Why a carrier has the limits and the speed that it has."""

from collections.abc import Iterator

from ..model.exact import ZERO
from ..model.figures import Origin, Step
from ..model.findings import Severity
from ..model.phrases import Phrase
from .report import Report, Status
from .spots import Spot


def explain(report: Report, spot: Spot, status: Status) -> list[Step]:
    return [*_limits(status), *_load(report, status), *_speed(report, spot, status), *_hazards(report, spot, status)]


def _limits(status: Status) -> Iterator[Step]:
    rating, number = status.rating, status.carrier.number
    yield from rating.limit_steps
    if number > 1:
        yield Step(Phrase("Full speed up to, for all {}", number), Phrase("{:weight}", status.full_speed_load))
    if rating.max_load > rating.full_speed_load:
        what = Phrase("Most it moves with, at {}{}", rating.bands[-1].move, f", for all {number}" if number > 1 else "")
        yield Step(what, Phrase("{:weight}", status.max_load))


def _load(report: Report, status: Status) -> Iterator[Step]:
    carrier, load = status.carrier, status.load
    parts = [step for _, step in report.system.fittings(carrier)]
    if carrier.shelf == "vessels":
        parts.append(Step("Cargo, gear and riders", Phrase("{:weight}", load.cargo), rule=Origin.PLAN))
        parts.append(Step("Walkers, animals and vehicles", Phrase("{:weight}", load.total - load.cargo)))
    elif load.cargo:
        parts.append(Step("Cargo", Phrase("{:weight}", load.cargo), rule=Origin.PLAN))
    for one in report.plan.people:
        if one.name == carrier.name and (gear := report.scale.weight(one.gear)):
            parts.append(Step("Gear", Phrase("{:weight}", gear * carrier.number), rule=Origin.PLAN))
    for rider, each in zip(carrier.riders, load.riders, strict=True):
        who = Phrase("{} × {}, each" if rider.number > 1 else "{}:", rider.name, rider.number)
        what = Phrase("{} body {:weight_number}, gear {:weight_number}", who, rider.body, each - rider.body)
        own_body = rider.body != report.system.body_weight(rider.entry)
        figures = () if own_body else report.system.body_figures(rider.entry)
        parts.append(Step(what, Phrase("{:weight}", each * rider.number), figures, Origin.PLAN if own_body else None))
    yield from parts
    yield Step("Load", Phrase("{:weight}", load.total), is_result=True)
    if carrier.number > 1:
        is_even = load.burden * carrier.number == load.total
        yield Step("Even share of one" if is_even else "Riders on the most laden one", Phrase("{:weight}", load.burden))


def _speed(report: Report, spot: Spot, status: Status) -> Iterator[Step]:
    rating, going = status.rating, spot.moment.going
    if status.band_index and not status.is_over_capacity:
        over = status.load.burden - rating.bands[0].limit
        yield Step("Over the full-speed load", Phrase("{:weight}", over))
    for problem in status.problems:
        if problem.severity is Severity.ERROR:
            yield Step(problem.message, "stopped" if status.stopped else "waived")
    if status.stopped:
        yield Step("Speed", Phrase("{:speed}", ZERO), is_result=True)
        return
    if status.mph == status.band.mph:
        yield from status.band.steps
        yield from rating.speed_steps
    else:
        yield Step("The leg's stated time or speed", Phrase("{:speed}", status.mph), rule=Origin.PLAN)
    yield Step("Speed", Phrase("{:speed}", status.mph), is_result=True)
    standard = report.system.standard_hours(going.pace)
    figures = (standard,) if going.hours == standard.value else ()
    yield Step("Hours of movement", Phrase("× {} h", going.hours), figures, None if figures else Origin.PLAN)
    yield Step("In a day", Phrase("{:distance}", status.mph * going.hours), is_result=True)


def _hazards(report: Report, spot: Spot, status: Status) -> Iterator[Step]:
    if not (status.stopped or spot.moment.is_passage):
        for hazard in report.system.road_hazards(status.carrier, spot.moment.going, spot.spell, status.load.burden):
            yield from hazard.steps
    aboard = {status.carrier.name, *(rider.name for rider in status.carrier.riders)}
    for hazard in report.days[spot.day - 1].hazards if spot.day else ():
        if hazard.subject in aboard and hazard.key not in report.system.book.road_hazards:
            yield from hazard.steps
