"""Original Edition Delta, after Dan Collins's "OED Wilderness Rules Draft: Carrying Capacity"."""

from .travel import Oed

RULES = Oed
