"""Exalted, after the unofficial wiki's "TravelTimes/FootTravel"."""

from .travel import Exalted

RULES = Exalted
