from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...model.findings import Finding
from ...model.phrases import Phrase
from ...model.plan import Plan
from ..report import Report, Status
from ..spots import spots


class Attempt(NamedTuple):
    label: Phrase
    plan: Plan


Attempts = Iterator[Attempt]
Idea = Callable[[Report, Finding], Attempts]
"""One way to cure a finding, as attempts from the smallest edit up. At most one of them is offered."""


def statuses_of(report: Report, name: str) -> list[Status]:
    """The carrier or vessel wherever its limits count."""
    return [status for spot in spots(report) for status in spot.moment.active if status.carrier.name == name]
