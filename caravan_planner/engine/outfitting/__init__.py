"""Proposes caravans from the catalogue, from the cheapest to the fastest."""
