"""For systems in which each animal of a team slows by its own share of the load."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from ..model.exact import Fraction
from ..model.figures import Step


class Stage(NamedTuple):
    """An animal's top speed, in the game's own measure, with any load up to the limit."""

    limit: Fraction
    move: Fraction
    steps: tuple[Step, ...]


def slowest_stages(team: Sequence[Sequence[Stage]]) -> list[Stage]:
    """The stage of the slowest animal at each load, until one of them stops. Equal speeds are merged."""
    most = min(stages[-1].limit for stages in team)
    merged: list[Stage] = []
    for limit in sorted({stage.limit for stages in team for stage in stages if stage.limit <= most}):
        reached = (next(stage for stage in stages if stage.limit >= limit) for stages in team)
        slowest = min(reached, key=attrgetter("move", "limit"))
        if merged and merged[-1].move <= slowest.move:
            merged.pop()
        merged.append(slowest._replace(limit=limit))
    return merged
