"""The Fantasy Trip, after Henry J. Cobb's "Cart Wars"."""

from .travel import Tft

RULES = Tft
