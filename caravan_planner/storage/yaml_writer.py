"""Writes records as YAML that a person would be glad to read."""

import re

import yaml

from ..model.exact import Fraction, exact_text
from ..model.record import Record
from ..model.units import Quantity

_TAG = "tag:yaml.org,2002:"
_ONE_LINE_EACH = ("cargo", "load", "unload", "weather", "waivers", "hazards", "months", "places")
_RESOLVER = yaml.resolver.Resolver()


def record_yaml(record: Record, **header: int) -> bytes:
    """Fields at their defaults are left out."""
    document = _node(header | _fields(record), "")
    document.flow_style = False  # type: ignore[attr-defined]
    content: bytes = yaml.serialize(
        document, Dumper=yaml.CSafeDumper, allow_unicode=True, width=10**6, encoding="utf-8"
    )
    return content


def _fields(record: Record) -> dict[str, object]:
    return {
        field.alias or name: value
        for name, field in type(record).model_fields.items()
        if (value := getattr(record, name)) != field.get_default(call_default_factory=True)
    }


def _node(value: object, key: str) -> yaml.Node:
    if isinstance(value, Record):
        fields = _fields(value)
        return _node(fields["name"] if list(fields) == ["name"] and key == "unload" else fields, key)
    if isinstance(value, dict):
        pairs = [(_node(name, ""), _node(item, name)) for name, item in value.items()]
        is_short = key in (*_ONE_LINE_EACH, "team", "night", "supplies", "stats", "options")
        return yaml.MappingNode(f"{_TAG}map", pairs, flow_style=is_short)
    if key == "points" and isinstance(value, tuple):
        return _node(" ".join(f"{x:.1f},{y:.1f}".replace(".0", "") for x, y in value), key)
    if isinstance(value, tuple):
        items = [_node(item, key) for item in value]
        return yaml.SequenceNode(f"{_TAG}seq", items, flow_style=all(isinstance(i, yaml.ScalarNode) for i in items))
    if isinstance(value, str):
        looks_numeric = re.fullmatch(r"[-+.\d][\w.+-]*", value)  # other readers differ on 1e3 and 09
        return yaml.ScalarNode(f"{_TAG}str", value, style="|" if "\n" in value else "'" if looks_numeric else None)
    text = exact_text(value) if isinstance(value, Fraction) else str(value)
    text = text if isinstance(value, Quantity) else text.lower()
    return yaml.ScalarNode(_RESOLVER.resolve(yaml.ScalarNode, text, (True, False)), text)
