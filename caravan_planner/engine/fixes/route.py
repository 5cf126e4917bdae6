"""Ideas that change the hours, the legs and the stops."""

from ...model.edits import LEGS, cargo_names
from ...model.findings import Finding
from ...model.paths import with_value
from ...model.phrases import Phrase
from ...model.plan import Plan, Unload
from ...model.spelling import nearest
from ..hold import Hold
from ..report import Report
from ..roster import Roster
from .idea import Attempt, Attempts


def keep_standard_hours(report: Report, finding: Finding) -> Attempts:
    plan = report.plan
    for index in finding.legs:
        plan = with_value(plan, (*LEGS, index, "hours_per_day"), None)
    for edited in (plan, plan.but(hours_per_day=None)):
        yield Attempt(Phrase("Keep the standard hours"), edited)


def clear_the_start_date(report: Report, finding: Finding) -> Attempts:
    yield Attempt(Phrase("Do without dates"), report.plan.but(start_date=""))


def unload_nearest_name(report: Report, finding: Finding) -> Attempts:
    names = cargo_names(report.plan)
    for name in () if finding.subject in names else nearest(finding.subject, sorted(names)):
        plan = report.plan
        for index, leg in enumerate(plan.route.legs):
            orders = [order.but(name=name) if order.name == finding.subject else order for order in leg.unload]
            plan = _with_unloads(plan, index, orders)
        yield Attempt(Phrase("Unload {}", name), plan)


def unload_what_is_aboard(report: Report, finding: Finding) -> Attempts:
    plan, label = report.plan, Phrase("Do not unload it")
    hold = Hold(Roster(plan, report.system, report.scale), report.system, report.scale)
    hold.take_on(plan.cargo)
    for index, leg in enumerate(plan.route.legs):
        orders = []
        for order in leg.unload:
            aboard = sum(lot.pieces for lot in hold.lots.get(order.name, ()))
            if hold.unload(order) or order.name != finding.subject:
                orders.append(order)
            elif aboard:
                orders.append(order.but(count=None))
                label = Phrase("Unload only what is aboard")
        plan = _with_unloads(plan, index, orders)
        hold.take_on(leg.load)
    yield Attempt(label, plan)


def _with_unloads(plan: Plan, index: int, orders: list[Unload]) -> Plan:
    return (
        plan if tuple(orders) == plan.route.legs[index].unload else with_value(plan, (*LEGS, index, "unload"), orders)
    )
