"""The physical items of an actor exported from Foundry's dnd5e system."""

import json
from typing import Any

from ...model.refusal import Refusal
from ...model.spelling import listed
from .cells import Row, Table, kept_rows
from .numbers import number_text

_HEADER = Row(0, ("Item", "Count", "Each weighs", "Price"))
_UNITS = {"tn": (2000, "lb"), "Mg": (1000, "kg")}


def actor_table(text: str) -> tuple[Table, list[str]]:
    """The items, numbered in the actor's order, and remarks on what is left out."""
    try:
        data = json.loads(text, parse_int=float)
    except json.JSONDecodeError as error:
        raise Refusal(f"the JSON is broken at line {error.lineno}; export the actor again") from None
    except RecursionError:
        raise Refusal("the JSON is nested too deeply to be an actor") from None
    actor = _mapping(_mapping(data).get("actor", data))
    if not isinstance(actor.get("items"), list):
        raise Refusal("this JSON is not a Foundry dnd5e actor: it has no list of `items`")
    physical = [item for item in map(_mapping, actor["items"]) if _system(item).keys() & {"weight", "quantity"}]
    weightless = [item.get("_id") for item in physical if "weightlessContents" in str(_system(item).get("properties"))]
    rows = kept_rows(_row(number, item, weightless) for number, item in enumerate(physical, 1))
    purse = _mapping(_system(actor).get("currency"))
    coins = listed(f"{_text(amount)} {coin}" for coin, amount in purse.items() if amount)
    return Table("", (_HEADER, *rows)), [f"The actor's coins ({coins}) are not counted as cargo."] if coins else []


def _row(number: int, item: dict[str, Any], weightless: list[Any]) -> Row:
    system = _system(item)
    weight, price = _measure(system.get("weight"), "units", "lb"), _measure(system.get("price"), "denomination", "gp")
    is_hidden = system.get("container") and system["container"] in weightless
    doubt = "its container makes it weightless in Foundry, and here it has its full weight" if is_hidden else ""
    return Row(number, (_text(item.get("name")), _text(system.get("quantity", 1)), weight, price), doubt=doubt)


def _measure(given: Any, unit_key: str, usual_unit: str) -> str:
    """Older exports have a bare number."""
    value, unit = (given.get("value"), given.get(unit_key)) if isinstance(given, dict) else (given, None)
    unit = _text(unit) or usual_unit
    if unit in _UNITS and isinstance(value, float):
        value, unit = value * _UNITS[unit][0], _UNITS[unit][1]
    text = _text(value)
    return f"{text} {unit}" if text[-1:].isdigit() else text


def _system(record: dict[str, Any]) -> dict[str, Any]:
    return _mapping(record.get("system", record.get("data")))


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _text(value: Any) -> str:
    return number_text(value) if isinstance(value, float) else "" if value is None else str(value).strip()
