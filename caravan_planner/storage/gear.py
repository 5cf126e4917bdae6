"""The catalogue of common gear and trade goods."""

from functools import cache
from typing import NamedTuple

from ..model.fields import SUPPLIES
from ..model.members import Cargo
from .resources import RESOURCES
from .yaml_reader import YamlFile


class Gear(NamedTuple):
    group: str
    cargo: Cargo

    @property
    def name(self) -> str:
        return self.cargo.name


@cache
def gear_catalogue() -> tuple[Gear, ...]:
    return tuple(
        Gear(group, Cargo.of(name=name, weight=weight, supply=group if group.lower() in SUPPLIES else None))
        for group, weights in YamlFile((RESOURCES / "gear.yaml").read_bytes()).data.items()
        for name, weight in weights.items()
    )
