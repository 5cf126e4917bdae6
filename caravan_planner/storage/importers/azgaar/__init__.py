"""Saves and JSON exports of Azgaar's Fantasy Map Generator."""
