"""A change to the caravan that is planned for a stop."""

from typing import Self

from pydantic import Field, model_validator

from . import fields as f
from .record import Record
from .refusal import Refusal

DETAILS = {
    "join": ("count",),
    "leave": ("count",),
    "hitch": ("count", "animal"),
    "unhitch": ("count", "animal"),
    "ride": ("to",),
    "drive": ("to",),
    "walk": (),
    "move": ("count", "source", "to"),
}
"""What each kind of change may state, besides a name."""


class StopChange(Record):
    do: f.ChangeKind
    name: f.Name
    """Of a member or, for a move, of cargo."""
    count: f.Count | None = None
    animal: f.Id | None = None
    source: f.Name | None = Field(None, alias="from")
    to: f.Name | None = None

    @model_validator(mode="after")
    def _states_only_what_applies(self) -> Self:
        for detail, key in (("count", "count"), ("animal", "animal"), ("source", "from"), ("to", "to")):
            if getattr(self, detail) and detail not in DETAILS[self.do]:
                raise Refusal(f"`{key}` does not go with `{self.do}`", (key,))
        return self
