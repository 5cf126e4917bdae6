"""Finds the town that someone means."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING
from unicodedata import normalize

from ...model.refusal import Refusal
from ...model.spelling import listed, nearest, quoted, slug

if TYPE_CHECKING:
    from ...model.atlas import Network, Town

_MOST_LISTED = 8


@lru_cache(maxsize=2)
def towns_by_label(network: "Network") -> Mapping[str, "Town"]:
    """Each town under its name or, where that is shared, under a form such as `Ash (Northmark)`."""
    names = Counter(_exact(town.name) for town in network.towns)
    details = Counter((_exact(town.name), _exact(town.detail)) for town in network.towns)
    seen: Counter[tuple[str, str]] = Counter()
    towns = {}
    for town in network.towns:
        key = _exact(town.name), _exact(town.detail)
        seen[key] += 1
        number = seen[key] if details[key] > 1 or not town.detail else ""
        apart = f"{town.detail} {number}".strip()
        towns[f"{town.name} ({apart})" if names[key[0]] > 1 else town.name] = town
    return towns


def label_of(network: "Network", town: "Town") -> str:
    return next((label for label, other in towns_by_label(network).items() if other == town), town.name)


def town_named(network: "Network", text: str) -> "Town":
    """Raises a Refusal that says what to type instead."""
    towns, text = towns_by_label(network), text.strip()
    if not text:
        raise Refusal("name a town")
    labels = _labels_like(network, text)
    if len(labels) == 1:
        return towns[labels[0]]
    if labels:
        forms = listed((f"`{label}`" for label in labels[:_MOST_LISTED]), "or")
        more = " and so on" if len(labels) > _MOST_LISTED else ""
        raise Refusal(f"{len(labels)} towns are called {quoted(text)}; write {forms}{more}")
    close = nearest(text, dict.fromkeys(town.name for town in network.towns))
    hint = f"did you mean {listed(map(quoted, close), 'or')}?" if close else "check the spelling"
    raise Refusal(f"there is no town called {quoted(text)}; {hint}")


def towns_named(network: "Network", text: str) -> list["Town"]:
    """Names with commas between them. A name may have a comma of its own."""
    parts, towns = [part for part in text.split(",") if part.strip()], []
    while parts:
        taken = next((count for count in (4, 3, 2) if _is_one_name(network, parts[:count])), 1)
        towns.append(town_named(network, ",".join(parts[:taken])))
        parts = parts[taken:]
    return towns


def _is_one_name(network: "Network", parts: list[str]) -> bool:
    return any(label.count(",") >= len(parts) - 1 for label in _labels_like(network, ",".join(parts)))


def _labels_like(network: "Network", text: str) -> list[str]:
    exact, loose = _spellings(network)
    name, bracket, _ = text.partition("(")
    namesakes = loose.get(_loose(name), []) if bracket else []
    begun = [label for label in namesakes if _loose(label).startswith(_loose(text))]  # `Ash (North)` is enough
    return exact.get(_exact(text)) or loose.get(_loose(text)) or begun


@lru_cache(maxsize=2)
def _spellings(network: "Network") -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    exact: dict[str, list[str]] = {}
    loose: dict[str, list[str]] = {}
    for label, town in towns_by_label(network).items():
        for form in {label, town.name}:
            exact.setdefault(_exact(form), []).append(label)
            loose.setdefault(_loose(form), []).append(label)
    return exact, loose


def _exact(text: str) -> str:
    return normalize("NFC", " ".join(text.casefold().split()))


def _loose(text: str) -> str:
    """Without accents and punctuation."""
    return slug(normalize("NFKD", text)).replace("-", "")
