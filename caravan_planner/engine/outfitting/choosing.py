"""Picks the few proposals that are worth showing."""

from collections.abc import Sequence
from typing import NamedTuple

from ...model.exact import Fraction
from ...model.phrases import Phrase, counted
from .search import Proposal

MOST_SHOWN = 5


class Shortlist(NamedTuple):
    proposals: dict[str, Proposal]
    """By title."""
    shortfall: Phrase | None = None
    """Why these are only the nearest."""


def shortlist(front: Sequence[Proposal], deadline: int | None = None, budget: Fraction | None = None) -> Shortlist:
    in_time = [one for one in front if deadline is None or one.days <= deadline]
    affordable = [one for one in front if budget is None or one.cost <= budget]
    if fitting := [one for one in in_time if budget is None or one.cost <= budget]:
        if len(fitting) == 1:
            return Shortlist({"Cheapest and fastest": fitting[0]})
        places = sorted({round(step * (len(fitting) - 1) / (MOST_SHOWN - 1)) for step in range(MOST_SHOWN)})
        middle = [fitting[place] for place in places[1:-1]]
        between = {f"{counted(fitting[0].days - one.days, 'day')} sooner": one for one in middle}
        return Shortlist({"Cheapest": fitting[0], **between, "Fastest": fitting[-1]})
    if not front:
        return Shortlist({})
    nearest = {"Fastest within the budget": affordable[-1]} if affordable and budget is not None else {}
    if in_time and deadline is not None:
        nearest["Cheapest in time"] = in_time[0]
    if in_time and affordable:
        words = Phrase("No caravan both arrives by day {} and costs {:money} or less.", deadline, budget)
    elif affordable:
        words = Phrase("No caravan arrives by day {}.", deadline)
    elif in_time:
        words = Phrase("No caravan costs {:money} or less.", budget)
    else:
        words = Phrase("No caravan arrives by day {}, and none costs {:money} or less.", deadline, budget)
    ends = {"Cheapest": (front[0], affordable), "Fastest": (front[-1], in_time)}
    nearest |= {title: one for title, (one, met) in ends.items() if not met}
    once = {one.days: (title, one) for title, one in nearest.items()}
    return Shortlist(dict(once[days] for days in sorted(once, reverse=True)), words)
