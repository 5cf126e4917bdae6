"""Warhammer Fantasy Roleplay, 1st edition, after Neil Young's "Land Transportation"."""

from .travel import Wfrp

RULES = Wfrp
