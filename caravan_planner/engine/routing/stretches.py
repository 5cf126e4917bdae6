"""Merges the many small steps of a trail into stretches that a person would read."""

from collections.abc import Collection
from itertools import pairwise
from math import inf
from typing import NamedTuple

import numpy as np

from .country import Country
from .graph import KINDS, Trail

DRIFT = 0.005
"""The most that merging changes the travel time, as a part of it."""
_BREAK_SHARE, _BREAK_MILES = 1 / 120, 2.0
"""One more leg is worth it if it describes this much of the way rightly, whichever is more."""
_MOST_PIECES = 200
_DESERT_MILES = 20
"""A desert this wide may hold a night's camp, so it is never merged away with its lack of water."""


class Span(NamedTuple):
    first: int
    last: int
    """As places among the trail's nodes."""
    kind: int


class _Split(NamedTuple):
    """The best way found to split the trail as far as some point."""

    cost: float
    drift: float
    previous: int
    kind: int


def merged(trail: Trail, country: Country, breaks: Collection[int]) -> list[Span]:
    """A span ends at each of the breaks, and wherever the country changes for long enough to matter."""
    kinds = trail.kinds.tolist()
    cuts = sorted({0, len(kinds), *breaks, *(np.flatnonzero(np.diff(trail.kinds)) + 1).tolist()})
    along = np.concatenate([[0], np.cumsum(trail.miles)]).tolist()
    pieces = [(kinds[first], along[last] - along[first]) for first, last in pairwise(cuts)]
    footing = {kind: country.footing(kind) for kind in set(kinds)}
    is_dry = [KINDS[kind][0] == "desert" and miles >= _DESERT_MILES for kind, miles in pieces]
    pace = {kind: country.days[kind] if country.days[kind] < inf else 0.0 for kind in footing}
    total_days = sum(pace[kind] * miles for kind, miles in pieces)
    leeway, miles_a_day = DRIFT * total_days, along[-1] / (total_days or 1)
    break_cost = max(_BREAK_MILES, _BREAK_SHARE * along[-1])

    splits = [_Split(0, 0, 0, 0)]
    for end, (last_kind, _) in enumerate(pieces, 1):
        best = _Split(inf, 0, 0, 0)
        miles = days = 0.0
        shares: dict[int, float] = {}
        main = last_kind
        for start in range(end - 1, max(end - _MOST_PIECES, 0) - 1, -1):
            kind, length = pieces[start]
            if footing[kind] != footing[last_kind] or is_dry[start] != is_dry[end - 1]:
                break
            miles, days = miles + length, days + length * pace[kind]
            shares[kind] = shares.get(kind, 0) + length
            main = kind if shares[kind] > shares[main] else main
            before, error, misnamed = splits[start], miles * pace[main] - days, miles - shares[main]
            cost = before.cost + break_cost + misnamed / 2 + abs(error) * miles_a_day
            if cost < best.cost and (start == end - 1 or abs(before.drift + error) <= leeway):
                best = _Split(cost, before.drift + error, start, main)
            if cuts[start] in breaks or misnamed > 6 * break_cost:
                break
        splits.append(best)

    spans, end = [], len(pieces)
    while end:
        spans.append(Span(cuts[splits[end].previous], cuts[end], splits[end].kind))
        end = splits[end].previous
    return spans[::-1]
