"""Matching what people type to the words that the planner knows."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from .refusal import Refusal


def slug(text: str) -> str:
    """`Farm Wagon` and `farm_wagon` are both `farm-wagon`."""
    return re.sub(r"[\W_]+", "-", text.casefold()).strip("-")


def spoken(word: str) -> str:
    """An id as a label: `paved-poor` is `Paved poor`."""
    return (word[:1].upper() + word[1:]).replace("-", " ").replace("_", " ")


def quoted(value: object) -> str:
    text = str(value)
    return f"`{text if len(text) <= 60 else text[:57] + '…'}`"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def nearest(word: str, known: Iterable[str], most: int = 3) -> list[str]:
    by_slug = {slug(candidate): candidate for candidate in known}
    typed = slug(word)[:60]
    close = get_close_matches(typed, by_slug, most, 0.6)
    containing = [candidate for candidate in by_slug if typed in candidate.split("-")]
    return [by_slug[match] for match in dict.fromkeys(close + containing)][:most]


def suggestion(word: str, known: Collection[str]) -> str:
    """The end of a sentence about a word that is not among the known ones."""
    if close := nearest(word, known, 1):
        return f"did you mean {quoted(close[0])}?"
    return f"use {listed(map(quoted, known), 'or')}" if known else "none are defined"


def one_of(word: str, known: Collection[str], what: str) -> str:
    if word in known:
        return word
    for candidate in known:
        if slug(candidate) == slug(word):
            return candidate
    raise Refusal(f"unknown {what} {quoted(word)}; {suggestion(word, known)}")


def sentence(reason: str) -> str:
    """A refusal's reason, to stand alone."""
    return full_stop(reason[:1].upper() + reason[1:])


def full_stop(words: str) -> str:
    return words if words.endswith(("?", ".")) else f"{words}."
