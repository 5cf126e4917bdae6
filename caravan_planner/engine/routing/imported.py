"""Puts the legs of a track or a table in a plan."""

from typing import NamedTuple

from ...model.edits import LEGS, forget_missing_cargo
from ...model.paths import with_inserted
from ...model.plan import Plan
from ...model.route import Leg, Route
from ...model.spelling import listed
from .stops import with_stops_kept


class Placed(NamedTuple):
    plan: Plan
    warning: str


def lost_at(stops: tuple[str, ...]) -> str:
    return (
        f"The notes, rests and loads at {listed(stops)} are dropped: the new route has no such stop." if stops else ""
    )


def with_legs_replaced(plan: Plan, route: Route) -> Placed:
    """A stop of the same name keeps its rests, loads and notes."""
    kept, lost = with_stops_kept(plan.route, route)
    legs = [_with_both_notes(leg, new) for leg, new in zip(kept.legs, route.legs, strict=True)]
    route = route.but(start=route.start or plan.route.start, legs=legs)
    return Placed(forget_missing_cargo(plan, plan.but(route=route)), lost_at(lost))


def with_legs_appended(plan: Plan, route: Route) -> Placed:
    if not plan.route.legs:
        return with_legs_replaced(plan, route)
    end = plan.route.legs[-1].to
    is_apart = route.start.casefold() not in ("", end.casefold())
    warning = f"The plan ends at {end} and these legs start at {route.start}. No leg is added between them."
    return Placed(with_inserted(plan, LEGS, route.legs), warning if is_apart else "")


def _with_both_notes(kept: Leg, new: Leg) -> Leg:
    for key in ("notes", "gm_notes"):
        if getattr(new, key) not in getattr(kept, key):
            kept = kept.but(**{key: f"{getattr(kept, key)}\n{getattr(new, key)}"})
    return kept
