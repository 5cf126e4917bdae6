"""A few words on how one plan differs from another."""

from collections import Counter
from collections.abc import Iterator

from .plan import Plan
from .route import Leg
from .spelling import listed

_SAID_IN_DETAIL = ("vehicles", "animals", "people", "cargo", "route", "variants", "variant_name")
_PART_NAMES = {
    "name": "title",
    "journal": "days played",
    "rules": "rule system",
    "options": "rule options",
    "miles_per_hex": "hex size",
}
_LEG_PART_NAMES = {
    "rest_days": "rests",
    "refill": "refills",
    "load": "cargo at stops",
    "unload": "cargo at stops",
    "changes": "changes at stops",
}


def differences(plan: Plan, base: Plan) -> list[str]:
    """Such as "no Ox cart" and "by way of High Ford". Empty only if the two are the same, apart from variants."""
    words = [*_members(plan, base), *_route(plan, base), *_cargo(plan, base)]
    parts = [key for key in Plan.model_fields if key not in _SAID_IN_DETAIL]
    if others := _changed(plan, base, parts, _PART_NAMES):
        words.insert(0 if plan.rules != base.rules else len(words), f"other {listed(others)}")
    return words


def _changed(one: Plan | Leg, other: Plan | Leg, keys: list[str], names: dict[str, str]) -> list[str]:
    return [names.get(key, key.replace("_", " ")) for key in keys if getattr(one, key) != getattr(other, key)]


def _members(plan: Plan, base: Plan) -> Iterator[str]:
    own, theirs = ({member.name: member for _, member in each.members()} for each in (plan, base))
    yield from (f"no {name}" for name in theirs if name not in own)
    for name, member in own.items():
        if name not in theirs:
            yield f"with {name}"
        elif member.count != theirs[name].count:
            yield f"{name} × {member.count:,}"
        elif member != theirs[name]:
            yield f"{name} changed"
    if own == theirs and list(own) != list(theirs):
        yield "caravan in another order"


def _cargo(plan: Plan, base: Plan) -> Iterator[str]:
    if plan.cargo == base.cargo:
        return
    own, theirs = _pieces(plan), _pieces(base)
    yield from (f"no {name}" for name in theirs if name not in own)
    for name, count in own.items():
        if count != theirs[name]:
            yield f"{name} × {count:,}" if name in theirs else f"with {name}"
    if own == theirs:
        yield "cargo moved or changed"


def _pieces(plan: Plan) -> Counter[str]:
    pieces: Counter[str] = Counter()
    for row in plan.cargo:
        pieces[row.name] += row.count
    return pieces


def _route(plan: Plan, base: Plan) -> Iterator[str]:
    if plan.route.start != base.route.start:
        yield f"from {plan.route.place_before(0)}"
    own, theirs = ([leg.to for leg in each.route.legs] for each in (plan, base))
    if own == theirs:
        for leg, other in zip(plan.route.legs, base.route.legs, strict=True):
            if leg != other:
                parts = _changed(leg, other, list(Leg.model_fields), _LEG_PART_NAMES | {"gm_notes": "GM notes"})
                yield f"other {listed(dict.fromkeys(parts))} to {leg.to}"
    elif added := [place for place in dict.fromkeys(own) if place not in theirs]:
        yield f"by way of {listed(added)}"
    elif missed := [place for place in dict.fromkeys(theirs) if place not in own]:
        yield f"not to {listed(missed)}"
    else:
        yield "other stops"
