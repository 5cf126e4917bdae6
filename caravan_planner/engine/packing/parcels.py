"""Cuts cargo rows into parcels that can be placed freely, and makes rows of them again."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from ...model.exact import ONE, Fraction
from ...model.members import Cargo
from ...model.paths import value_at, with_value
from ...model.plan import Plan
from ...model.refusal import Path
from ..report import Report
from .survey import Stage


class Parcel(NamedTuple):
    """Units of one row that are all aboard for the same stages. A row's parcels are used up in order."""

    path: Path
    row: Cargo
    units: int
    pieces_each: Fraction
    weight_each: float
    aboard: tuple[bool, ...]


class Share(NamedTuple):
    pieces: Fraction
    carrier: str | None


Shares = dict[Path, list[Share]]
"""Where each row goes, in the order that it is eaten or unloaded."""


def movable_rows(report: Report) -> Iterator[tuple[Path, Cargo]]:
    """A vehicle that the rules cannot rate keeps what it has, since nothing says that it is too much."""
    unrated = {status.carrier.name for status in report.departure.statuses if not status.rating.has_figures}
    for path, rows in report.plan.cargo_lists():
        for index, row in enumerate(rows):
            if not row.pinned and row.carrier not in unrated:
                yield (*path, index), row


def bearers(report: Report) -> dict[str, int]:
    """By each member's name, the index of the carrier that bears its cargo."""
    riders = {one.name: index for index, carrier in enumerate(report.carriers) for one in carrier.riders}
    return riders | {carrier.name: index for index, carrier in enumerate(report.carriers)}


def parcels_of(report: Report, stages: Sequence[Stage], *, opens_sacks: bool) -> list[Parcel]:
    """A single heap of supplies always divides. Counted sacks do so only if `opens_sacks`."""
    counted_out = {order.name for leg in report.plan.route.legs for order in leg.unload if order.count}
    parcels = []
    for path, row in movable_rows(report):
        each = ONE
        if row.supply and row.name in counted_out:
            each = Fraction(row.count)  # in several rows, the stop would unload the sacks that were eaten first
        elif row.supply and row.weight.amount and (row.count == 1 or opens_sacks):
            each = _scoop(row.weight.amount) / row.weight.amount
        units, weight = int(row.count / each), float(report.scale.weight(row.weight) * each)
        left = [min(units, ceil(stage.aboard.get(path, 0) / weight - 1e-7)) if weight else 0 for stage in stages]
        for more, fewer in pairwise(sorted({0, units, *left}, reverse=True)):
            parcels.append(Parcel(path, row, more - fewer, each, weight, tuple(count >= more for count in left)))
    return parcels


def _scoop(amount: Fraction) -> Fraction:
    """A round amount that goes into this one a hundred times or more."""
    round_amounts = (Fraction(10) ** (floor(log10(amount)) - places) for places in (2, 3, 4))
    return next((scoop for scoop in round_amounts if not amount % scoop), amount / 1000)


def with_shares(plan: Plan, shares: Shares) -> Plan:
    for path in dict.fromkeys(path[:-1] for path in shares):
        rows: list[Cargo] = []
        for index, row in enumerate(value_at(plan, path)):
            rows += _divided(row, shares[(*path, index)]) if (*path, index) in shares else [row]
        plan = with_value(plan, path, rows)
    return plan


def _divided(row: Cargo, shares: Sequence[Share]) -> Iterator[Cargo]:
    for carrier, alike in groupby(shares, lambda share: share.carrier):
        whole, part = divmod(sum(share.pieces for share in alike), ONE)
        if part:
            yield row.portion(part).model_copy(update={"count": 1, "carrier": carrier})
        if whole:
            yield row.model_copy(update={"count": int(whole), "carrier": carrier})
