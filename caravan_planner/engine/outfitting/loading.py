"""Packs and stocks a caravan, with the quartermaster's other jobs."""

from ...model.fields import SUPPLIES
from ...model.paths import with_value
from ...model.plan import Cargo, Plan
from ...rules.system import System
from ..evaluate import evaluate
from ..packing.pack import pack
from ..progress import Progress, unwatched
from ..report import Report
from ..stocking import stock
from ..stowing import resizable_rows
from ..supplies import camp_on

_SECONDS_TO_PACK = 0.5


def all_on(plan: Plan, carrier: str, loose_only: bool = True) -> Plan:
    """The cargo that has no carrier, or all of it, goes on this one."""
    for path, rows in list(plan.cargo_lists()):
        rows = tuple(row if row.carrier and loose_only else row.but(carrier=carrier) for row in rows)
        plan = with_value(plan, path, rows)
    return plan


def without_stores(plan: Plan, system: System) -> tuple[Plan, tuple[Cargo, ...]]:
    """Takes out the rows that stocking will resize, and gives them back apart."""
    is_dry = any(not camp_on(leg, "dry").water for leg in plan.route.legs)
    kinds = [kind for kind in SUPPLIES if kind != "water" or is_dry]
    report = evaluate(plan, system)
    stores = resizable_rows(evaluate(all_on(plan, report.carriers[0].name), system), kinds)
    goods = [row for index, row in enumerate(plan.cargo) if index not in stores]
    return plan.but(cargo=goods), tuple(stores.values())


def stocked_kinds(plan: Plan) -> set[str]:
    return {row.supply for _, rows in plan.cargo_lists() for row in rows if row.supply}


def short_kinds(report: Report) -> set[str]:
    return {kind for day in report.days for kind in day.short}


def loaded(
    plan: Plan, stores: tuple[Cargo, ...], system: System, reserve_days: int, progress: Progress = unwatched
) -> Report | None:
    """None unless all of the cargo arrives and nobody goes hungry.

    A supply is carried if the plan carries some already, or if it cannot be had on some night.
    """
    unpacked = evaluate(plan, system)
    packed = pack(unpacked, _SECONDS_TO_PACK, progress=progress)
    if packed.left_over:
        return None
    # Stocking leaves a rider's rows alone, so those of a walker who now rides start on another carrier.
    carriers = [carrier.name for carrier in unpacked.carriers]
    rows = [row if row.carrier in carriers else row.but(carrier=carriers[0]) for row in stores]
    report = evaluate(packed.plan.but(cargo=[*packed.plan.cargo, *rows]), system)
    carried, unstocked = set[str](), report
    while more := (stocked_kinds(unstocked.plan) | short_kinds(report)) - carried:
        carried |= more
        stocked = stock(unstocked, reserve_days, set(SUPPLIES) - carried, progress=progress).plan
        if stocked is None:
            return None
        report = evaluate(stocked, system)
    is_lacking = short_kinds(report) or any(one.code in ("no-carrier", "piece-too-heavy") for one in report.findings)
    return report if report.arrival_day and not (report.has_errors or is_lacking) else None
