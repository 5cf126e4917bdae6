"""Spreading the load over the carriers, and the room that is left."""
