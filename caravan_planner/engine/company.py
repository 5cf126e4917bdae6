"""The caravan on the road: who is in it, what it carries, and what stops and nights do to it."""

from collections.abc import Hashable
from copy import copy
from typing import NamedTuple

from ..model.edits import LEGS
from ..model.exact import Fraction
from ..model.plan import Plan
from ..model.refusal import Path
from ..model.units import Scale
from ..rules.rating import Going, Traveller
from ..rules.system import System
from .hold import Hold
from .pace import Pacer
from .report import Moment
from .roster import Roster
from .supplies import Appetite, camp_on


class Business(NamedTuple):
    missed_unloads: list[str]
    refills: list[tuple[Path, Fraction]]


class Supper(NamedTuple):
    short: tuple[str, ...]
    bought: dict[str, Fraction]
    provided: dict[str, Fraction]
    """By a stop that refills those kinds."""


class Company:
    """It knows nothing of days or miles, so the itinerary and the forecast can both take it along."""

    def __init__(self, plan: Plan, system: System, scale: Scale, roster: Roster) -> None:
        self._legs = plan.route.legs
        self._appetite = Appetite(roster.mouths(), system.book, scale)
        self.people: tuple[Traveller, ...] = roster.people
        self.pacer = Pacer(plan, system, scale, roster)
        self.hold = Hold(roster, system, scale)
        self.hold.take_on(plan.cargo)

    def fork(self) -> "Company":
        """A copy that goes its own way."""
        other = copy(self)
        other.hold = self.hold.fork()
        return other

    def stores(self) -> Hashable:
        """Forks that have made the same stops and have the same stores are alike in every way."""
        return self.hold.stores()

    def moment(self, leg: int, going: Going) -> Moment:
        return self.pacer.on_leg(self._legs[leg], going, self.hold.loads())

    def do_business(self, leg: int) -> Business:
        """At the end of that leg."""
        stop = self._legs[leg]
        missed = [order.name for order in stop.unload if not self.hold.unload(order)]
        self.hold.take_on(stop.load, (*LEGS, leg, "load"))
        return Business(missed, [taken for kind in stop.refill for taken in self.hold.refill(kind)])

    def eat(self, leg: int, ground: str, *, at_stop: bool) -> Supper:
        """On that leg, or at its end."""
        camp, refills = camp_on(self._legs[leg], ground), self._legs[leg].refill if at_stop else ()
        short, bought, provided = [], {}, {}
        for kind, need in self._appetite.at(camp).items():
            if not need:
                continue
            if kind in refills and (kind in self.hold.stock or kind == "water"):
                provided[kind] = need
            elif kind in self.hold.stock:
                if self.hold.draw(kind, need):
                    short.append(kind)
            elif kind != "water" and (camp.market or kind in refills):
                bought[kind] = need
            else:
                short.append(kind)
        return Supper(tuple(short), bought, provided)
