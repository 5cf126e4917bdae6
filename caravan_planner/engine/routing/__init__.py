"""Finds the way between towns, and turns it into legs."""
