"""The wording that the window, the command line and the sheets share."""

from ..engine.report import Day, Report, Status
from ..engine.spots import Spot
from ..model.findings import Severity
from ..model.phrases import Display
from ..model.spelling import listed
from ..rules.rating import Carrier

ROAD_LABELS = {"paved": "Paved", "paved-poor": "Poor paving", "gravel": "Gravel", "track": "Track", "none": "No road"}
SEVERITY_LABELS = {Severity.ERROR: "Error", Severity.WARNING: "Warning"}


def with_count(name: str, count: int) -> str:
    return f"{name} × {count:,}" if count > 1 else name


def make_up(carrier: Carrier) -> str:
    """Such as "Freight wagon · 6 draft horses · Greta drives"."""
    parts = [carrier.entry.name]
    if carrier.is_vehicle:
        parts.append(listed(animal.counted(count) for animal, count in carrier.team) or "no team")
    elif carrier.shelf == "people":
        parts.append("on foot")
    if carrier.riders:
        parts.append(", ".join(with_count(one.name, one.number) + " drives" * one.drives for one in carrier.riders))
    return " · ".join(parts)


def load_of_limit(status: Status, display: Display) -> str:
    return f"{display.weight_number(status.load.total)} / {display.weight(status.full_speed_load)}"


def night_at(report: Report, day: Day, display: Display) -> str:
    """Also names the stops that the day passes through."""
    route = report.plan.route
    passed = [route.legs[index].to for index in day.reached if index != day.leg]
    if not day.miles_to_go:
        place = route.place_before(day.leg + 1)
    elif (leg := route.legs[day.leg]).is_passage:
        place = f"Aboard, on the way to {leg.to}"
    elif (behind := report.scale.miles(leg.distance) - day.miles_to_go) < day.miles_to_go or passed:
        place, passed = f"Camp, {display.distance(behind)} past {route.place_before(day.leg)}", passed[:-1]
    else:
        place = f"Camp, {display.distance(day.miles_to_go)} short of {leg.to}"
    halt = {"rest": " (rest)", "weatherbound": " (halt)"}.get(day.kind, "")
    return place + halt + (f", by way of {listed(passed)}" if passed else "")


def watch_for(report: Report, day: Day, display: Display, *, for_players: bool = False) -> str:
    """Players are told neither the weather to come nor the odds."""
    notes = []
    if not for_players:
        grounds = dict.fromkeys(stretch.moment.going.ground for stretch in day.stretches)
        told = {"dry", "mud" if day.weather == "rain" else day.weather}
        notes += [day.weather.capitalize()] if day.weather else []
        notes += ["Frozen ground" if g == "frozen" else g.capitalize() for g in grounds if g not in told]
        notes += [display.say(hazard.words) for hazard in day.hazards]
        own = (hazard for stretch in day.stretches for hazard in report.plan.route.legs[stretch.leg].hazards)
        notes += dict.fromkeys(f"{one.name} {display.percent(one.chance)} a day ({one.delay})" for one in own)
    before = report.days[day.number - 2].short if day.number > 1 else ()
    notes += [
        f"{kind.capitalize()} runs out" if kind in day.supplies and kind not in before else f"No {kind}"
        for kind in day.short
    ]
    return ". ".join(notes)


def spot_words(report: Report, spot: Spot) -> str:
    """Such as "day 4, track to High Ford, mud"."""
    if spot.leg is None:
        return "on a paved road"
    leg, going = report.plan.route.legs[spot.leg], spot.moment.going
    way = "aboard" if leg.is_passage else "across country" if leg.road == "none" else ROAD_LABELS[leg.road].lower()
    ground = "" if going.ground == "dry" or leg.is_passage else f", {going.ground}"
    return f"{f'day {spot.day}, ' if spot.day else ''}{way} to {leg.to}{ground}"


def bought_words(report: Report, display: Display) -> str:
    return listed(f"{display.weight(weight)} of {kind}" for kind, weight in report.bought.items())


def no_itinerary(report: Report) -> str:
    """What to do next, for a report that has no days."""
    if not report.plan.route.legs:
        return "Type a place and a distance on the Route tab, and the journey appears here."
    return "The caravan cannot set out. The findings say why."
