"""Builds a rulebook from the text values of its YAML. docs/adding-a-system.md lists the keys."""

from typing import Any

from ..model import limits
from ..model.exact import parse_number
from ..model.figures import Bounds, Figure, Origin
from ..model.spelling import spoken
from .book import SHELVES, Entry, Option, Rulebook, Setting, Stat, Table

_MARKS = {"T": Origin.TEXT, "B": Origin.BASE, "P": Origin.DEFAULT}
_PARTS = ("plan", "vehicles", "animals", "people", "legs", "weather")
Data = dict[str, Any]


def build_rulebook(system_id: str, data: Data) -> Rulebook:
    coins = {coin: parse_number(worth) for coin, worth in data["coins"].items()}
    units = {"weight": data["weight_unit"], "money": next(iter(coins))}
    stats = {name: _stat(name, spec, units) for name, spec in data["stats"].items()}
    return Rulebook(
        id=system_id,
        title=data["title"],
        mechanics=data["mechanics"],
        credit=data["credit"],
        notices=tuple(data.get("notices", ())),
        weight_unit=data["weight_unit"],
        coins=coins,
        paces=data["paces"],
        default_pace=data["default_pace"],
        road_hazards=tuple(data.get("road_hazards", ())),
        tables={name: _table(name, spec, units) for name, spec in data["tables"].items()},
        stats=stats,
        catalogue={
            shelf: {name: _entry(shelf, name, spec, stats) for name, spec in data.get(shelf, {}).items()}
            for shelf in SHELVES
        },
        options={
            part: {name: _option(spec) for name, spec in data.get("options", {}).get(part, {}).items()}
            for part in _PARTS
        },
    )


def _bounds(spec: Data) -> Bounds:
    least, most = parse_number(spec.get("min", "0")), parse_number(spec.get("max", str(limits.AMOUNT)))
    return Bounds(least, most, positive="positive" in spec, whole="whole" in spec)


def _unit(spec: Data, units: dict[str, str]) -> str:
    unit: str = spec.get("unit", "")
    return units.get(unit, unit)


def _stat(name: str, spec: Data, units: dict[str, str]) -> Stat:
    short = spec.get("short", name.replace("_", " "))
    return Stat(spec["label"], short, _unit(spec, units), _bounds(spec), "headline" in spec, "personal" in spec)


def _table(name: str, spec: Data, units: dict[str, str]) -> Table:
    rows = {}
    for row, given in spec["rows"].items():
        own = spec | {"label": spoken(row)} | (given if isinstance(given, dict) else {"value": given})
        value, origin = parse_number(own["value"]), _MARKS[own["origin"]]
        rows[row] = Figure(f"{name}.{row}", own["label"], value, origin, _unit(own, units), _bounds(own))
    return Table(spec["label"], rows, spec.get("note", ""), spec.get("order"))


def _entry(shelf: str, entry_id: str, spec: Data, stats: dict[str, Stat]) -> Entry:
    figures = {}
    for name, given in spec["stats"].items():
        value, mark = given if isinstance(given, list) else (given, spec["origin"])
        stat, key = stats[name], f"{shelf}.{entry_id}.{name}"
        figures[name] = Figure(key, stat.label, parse_number(value), _MARKS[mark], stat.unit, stat.bounds)
    name = spec.get("name", spoken(entry_id))
    return Entry(
        id=entry_id,
        base=entry_id,
        name=name,
        plural=spec.get("plural", f"{name}s"),
        stats=figures,
        tags=frozenset(spec.get("tags", ())),
        kin=tuple(spec["kin"]),
        diet=spec.get("diet", {"people": "person", "animals": "horse"}.get(shelf, "")),
        team={animal: int(count) for animal, count in spec.get("team", {}).items()},
        facts=spec.get("facts", {}),
        note=spec.get("note", ""),
    )


def _option(spec: Data) -> Option:
    default: Setting = spec["default"]
    if "choices" not in spec:
        default = default == "true" if default in ("true", "false") else parse_number(spec["default"])
    only = frozenset(spec.get("only", ()))
    return Option(spec["label"], default, spec.get("choices", {}), _bounds(spec), spec.get("help", ""), only)
