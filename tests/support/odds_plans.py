"""A journey that has no odds but those it is given."""

from tests.support.plans import plan_of, route

BANDITS = {"name": "Bandits", "chance": 25, "delay": "1d4 days"}


def walkers(*hazards, **fields):
    people = [{"name": "Scouts", "type": "human", "count": 2}]
    return plan_of(people=people, route=route({"distance": 100, "hazards": hazards}), **fields)
