"""What each plan comes to, worked out once."""

from dataclasses import dataclass

from ...engine.costs import Costs, costs_of
from ...engine.evaluate import evaluate
from ...engine.packing.spare import Spare, spare_load
from ...engine.report import Report
from ...model.plan import Plan
from ...storage.rulebooks import with_rules


@dataclass(frozen=True, eq=False)
class Outcome:
    plan: Plan
    report: Report
    costs: Costs
    spare: Spare


class Outcomes:
    def __init__(self) -> None:
        self._known: list[Outcome] = []

    def of(self, report: Report) -> list[Outcome]:
        """The working plan's, then each variant's. A plan that is the same object as last time is not redone."""
        known = {id(outcome.plan): outcome for outcome in self._known}
        self._known = [
            known.get(id(plan)) or _outcome(plan, report if plan is report.plan else evaluate(*with_rules(plan, plan)))
            for plan in (report.plan, *(variant.plan for variant in report.plan.variants))
        ]
        return self._known


def _outcome(plan: Plan, report: Report) -> Outcome:
    return Outcome(plan, report, costs_of(report), spare_load(report))
