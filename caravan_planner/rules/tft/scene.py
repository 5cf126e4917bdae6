"""What the table tools are filled in from."""

from ...model.exact import ZERO, Fraction
from ...model.figures import Bounds
from ..rating import Carrier
from ..stages import slowest_stages
from ..tools import Input, Scene
from .hitch import hitches, stages

FASTEST = 50


def whole_input(key: str, label: str, default: Fraction | int, most: int, least: int = 0, unit: str = "") -> Input:
    bounds = Bounds(Fraction(least), Fraction(most), whole=True)
    return Input(key, label, Fraction(min(max(int(default), least), most)), bounds=bounds, unit=unit)


def cart_of(scene: Scene) -> tuple[Carrier, Fraction]:
    """The selected cart and its load, or else an empty one of the usual kind. Either has a team."""
    catalogue = scene.book.catalogue
    cart, load = Carrier("", "vehicles", next(iter(catalogue["vehicles"].values()))), ZERO
    if scene.carrier and scene.carrier.is_vehicle:
        cart, load = scene.carrier, scene.load
    return cart._replace(team=cart.team or ((next(iter(catalogue["animals"].values())), 1),)), load


def top_speed(scene: Scene) -> Fraction:
    cart, load = cart_of(scene)
    team = [list(stages(scene.book, hitch)) for hitch in hitches(scene.book, cart, scene.going)]
    return next((stage.move for stage in slowest_stages(team) if load <= stage.limit), ZERO)


def speed_input(scene: Scene, key: str = "speed", label: str = "Speed") -> Input:
    top = top_speed(scene)
    speed = top if scene.going.pace == "top" else min(top, scene.book["walk.team"].value)
    return whole_input(key, label, speed, FASTEST, unit="hexes a turn")


def dx_input(scene: Scene, key: str, label: str) -> Input:
    person = scene.person.entry if scene.person else next(iter(scene.book.catalogue["people"].values()))
    return whole_input(key, label, person["DX"], 50)
