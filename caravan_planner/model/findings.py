from enum import StrEnum
from typing import NamedTuple

from .phrases import Phrase
from .refusal import Path


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Finding(NamedTuple):
    code: str
    severity: Severity
    subject: str
    message: Phrase
    path: Path
    """The part of the plan to show when the finding is picked."""
    legs: tuple[int, ...] = ()
    """Indexes from 0."""
    days: tuple[int, ...] = ()
    can_waive: bool = False
    waived: bool = False
