"""The example plans, which New offers as templates."""

from functools import cache
from typing import NamedTuple

from ..model.plan import Plan
from .plan_file import SUFFIX, open_plan
from .resources import RESOURCES
from .yaml_reader import YamlFile

_FOLDER = RESOURCES / "examples"


class Example(NamedTuple):
    system_id: str
    stem: str
    title: str

    def plan(self) -> Plan:
        return open_plan(_FOLDER / f"{self.stem}{SUFFIX}")


@cache
def examples() -> tuple[Example, ...]:
    """The first is what a new user sees."""
    index = YamlFile((_FOLDER / "index.yaml").read_bytes()).data
    return tuple(Example(system, stem, title) for system, titles in index.items() for stem, title in titles.items())
