"""Climates to start from. A plan keeps its own copy of the figures."""

from functools import cache

from ..model.chances import Climate
from .resources import RESOURCES
from .yaml_reader import YamlFile


@cache
def climates() -> dict[str, Climate]:
    presets = YamlFile((RESOURCES / "climates.yaml").read_bytes()).data
    return {name: Climate.of(name=name, **figures) for name, figures in presets.items()}
