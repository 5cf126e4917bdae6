"""How much more the caravan can take."""

from collections.abc import Mapping
from typing import NamedTuple

from ...model.exact import ZERO, Fraction
from ..report import Report, Status
from ..spots import spots


class Room(NamedTuple):
    """More weight that could go the whole way. Below 0, the load is already over by that much."""

    at_full_speed: Fraction
    at_all: Fraction


class Spare(NamedTuple):
    whole: Room
    """The carriers' room added up, and no more than any vessel has."""
    carriers: Mapping[str, Room]
    """By name, each for its whole row and where it has least. Vessels come last."""


def spare_load(report: Report) -> Spare:
    on_land: dict[str, Room] = {}
    afloat: dict[str, Room] = {}
    seen: set[int] = set()
    for moment in [spot.moment for spot in spots(report)] or [report.departure]:
        rooms = afloat if moment.is_passage else on_land
        for status in moment.active:
            if id(status) not in seen and status.rating.has_figures:
                seen.add(id(status))
                room, name = _room(status), status.carrier.name
                rooms[name] = _least(room, rooms.get(name, room))
    total = Room(*(sum((room[side] for room in on_land.values()), ZERO) for side in (0, 1)))
    whole = _least(*afloat.values(), *([total] if on_land or not afloat else []))
    return Spare(whole, on_land | afloat)


def _room(status: Status) -> Room:
    def under(limit: Fraction) -> Fraction:
        room = limit * status.carrier.number - status.load.total
        # One heavy rider can hold a row back, however little the others carry.
        return min(room, limit - status.load.burden) if status.load.burden > limit else room

    return Room(under(status.rating.full_speed_load), under(status.rating.max_load))


def _least(*rooms: Room) -> Room:
    return Room(min(room.at_full_speed for room in rooms), min(room.at_all for room in rooms))
