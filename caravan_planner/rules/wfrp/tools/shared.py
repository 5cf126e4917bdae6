"""Inputs and lines that several tools have."""

from ....model.exact import Fraction
from ....model.figures import Bounds, Figure, Step
from ....model.phrases import Phrase
from ...book import Entry
from ...rating import Carrier
from ...tools import Input, Scene, Values

RATES = {"cautious": "Cautious", "standard": "Standard", "running": "Running"}


def number(
    key: str, label: str, default: Fraction | int, most: int, unit: str = "", least: int = 0, whole: bool = False
) -> Input:
    bounds = Bounds(Fraction(least), Fraction(most), whole=whole)
    return Input(key, label, min(max(Fraction(default), bounds.least), bounds.most), bounds=bounds, unit=unit)


def scene_vehicle(scene: Scene) -> Carrier:
    """The selected vehicle, or else the catalogue's first. One with no team is given its usual one."""
    book, vehicle = scene.book, scene.carrier
    if not (vehicle and vehicle.is_vehicle):
        vehicle = Carrier("", "vehicles", next(iter(book.catalogue["vehicles"].values())))
    animals = book.catalogue["animals"]
    usual = tuple((animals[kind], count) for kind, count in vehicle.entry.team.items() if kind in animals)
    return vehicle._replace(team=vehicle.team or usual or ((next(iter(animals.values())), 1),))


def vehicle_load(scene: Scene) -> Fraction:
    return scene.load if scene.carrier and scene.carrier.is_vehicle else Fraction(0)


def vehicle_input(scene: Scene) -> Input:
    kinds = {entry.id: entry.name for entry in scene.book.catalogue["vehicles"].values()}
    return Input("vehicle", "Vehicle", scene_vehicle(scene).entry.id, kinds)


def chosen_vehicle(scene: Scene, values: Values) -> Entry:
    return scene.book.catalogue["vehicles"][str(values["vehicle"])]


def plain_person(scene: Scene) -> Entry:
    return next(iter(scene.book.catalogue["people"].values()))


def percent_step(figure: Figure) -> Step:
    return Step(figure.label, Phrase("{:percent}", figure.value), (figure,))
