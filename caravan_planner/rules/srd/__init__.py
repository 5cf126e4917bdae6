"""Fifth edition. The two reference documents differ only in which tables and rows their data has."""

from .travel import FifthEdition

RULES = FifthEdition
