"""Hypothesis strategies for plans that open. They draw on the catalogue, so they cover every rule system."""

from hypothesis import strategies as st

from caravan_planner.model.exact import Fraction
from caravan_planner.model.fields import GROUNDS, ROADS, SUPPLIES, TERRAINS, WEATHERS
from caravan_planner.storage.rulebooks import rulebook, system_ids

from .catalogue import working_teams
from .plans import plan_of

NASTY_TEXTS = (
    *("No", "null", "~", "true", "010", "1e3", "1:30", "1,500", "<<", "=", "-", "?", "---", "2024-01-02"),
    *("Mule <i>", "=2+3", "a | b", "Łódź", "R&D", "*star", "&amp", "!tag", "%", "@home", "`tick`", "🐪", "\\n"),
    *("Wagon #2", "#1", "a: b", "a, b", "[x]", "{0}", "{", "it's", '"quoted"', "a\n\n  b # c\n- d", "a\u2028b\tc"),
)
plain_texts = st.sampled_from(("Salt", "Wool", "Iron", "Oats", "Ash", "Ford"))
nasty_texts = st.sampled_from(NASTY_TEXTS) | st.text(st.characters(exclude_categories=["Cs"]), max_size=12).map(
    "x{}y".format
)


def _amounts(most, *units):
    return st.builds("{}/{} {}".format, st.integers(0, most), st.sampled_from((1, 1, 3, 10)), st.sampled_from(units))


def _few(elements, most, least=0):
    return st.lists(elements, min_size=least, max_size=most)


def _one_of(words):
    return st.sampled_from(list(words))


def _setting(option):
    if option.choices:
        return _one_of(option.choices)
    if isinstance(option.default, bool):
        return st.booleans()
    return st.sampled_from((option.default, min(option.default + Fraction(1), option.bounds.most)))


def _options(book, part):
    return st.fixed_dictionaries({}, optional={name: _setting(option) for name, option in book.options[part].items()})


@st.composite
def _members(draw, book, texts):
    members = {"vehicles": [], "animals": [], "people": []}
    names = iter(draw(st.lists(texts, min_size=6, max_size=6, unique_by=lambda text: "".join(text.split()).casefold())))
    seats = [None]
    for shelf, rows in members.items():
        for kind in draw(_few(_one_of(book.catalogue[shelf]), 2, shelf == "people")) if book.catalogue[shelf] else ():
            row = {"name": next(names), "type": kind, "count": draw(st.integers(1, 3))}
            row["options"] = draw(_options(book, shelf))
            if shelf == "vehicles":
                any_team = st.tuples(_one_of(book.catalogue["animals"]), st.integers(1, 6))
                working = working_teams(book.id).get(kind)
                row["team"] = dict([draw(_one_of(working) if working and draw(st.integers(0, 5)) < 5 else any_team)])
            if shelf == "people":
                row |= {"gear": draw(_amounts(20, "lb")), "carrier": draw(_one_of(seats))}
            else:
                seats.append(row["name"])
            rows.append(row)
    return members


@st.composite
def plans(draw, rules=None, texts=plain_texts):
    """Most arrive, and some break their game's rules. Pass `texts=nasty_texts` for awkward names and notes."""
    book = rulebook(rules or draw(_one_of(system_ids())))
    members = draw(_members(book, texts))
    cargo = st.fixed_dictionaries(
        {
            "name": texts,
            "weight": _amounts(40, "lb", "kg", "enc"),
            "carrier": _one_of([*(row["name"] for rows in members.values() for row in rows), None]),
        },
        optional={"count": st.integers(1, 5), "supply": _one_of(SUPPLIES), "price": _amounts(50, "", *book.coins)},
    )
    leg = st.fixed_dictionaries(
        {"to": texts, "distance": _amounts(60, "mi", "km"), "road": _one_of(ROADS)},
        optional={
            "terrain": _one_of(TERRAINS),
            "ground": _one_of(GROUNDS),
            "grazing": st.booleans(),
            "pace": _one_of(book.paces),
            "hours_per_day": st.integers(3, 10),
            "options": _options(book, "legs"),
            "rest_days": st.integers(0, 2),
            "unload": _few(texts, 1),
            "load": _few(cargo, 1),
            "refill": _few(_one_of(SUPPLIES), 1),
            "notes": texts,
            "gm_notes": texts,
        },
    )
    weather = st.fixed_dictionaries(
        {"from_day": st.integers(1, 4), "kind": _one_of(WEATHERS)},
        optional={"to_day": st.integers(4, 6), "options": _options(book, "weather")},
    )
    return plan_of(
        members,
        rules=book.id,
        name=draw(texts),
        options=draw(_options(book, "plan")),
        cargo=draw(_few(cargo, 5)),
        route={"from": draw(texts), "legs": draw(_few(leg, 4, 1))},
        weather=draw(_few(weather, 2)),
    )
