"""Adventurer Conqueror King, with the Autarch forum's house rules for chariots."""

from .travel import Acks

RULES = Acks
