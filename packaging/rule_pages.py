"""Rewrites the tables in docs/rules from the data that the program uses: python packaging/rule_pages.py"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from caravan_planner.model.exact import exact_text
from caravan_planner.model.figures import Figure, Origin
from caravan_planner.rules.book import Rulebook
from caravan_planner.storage.rulebooks import rulebook, system_ids

PAGES = Path(__file__).parents[1] / "docs" / "rules"
MARKER = "<!-- Made from the rule data by packaging/rule_pages.py. Edit above this line only. -->"
MARKS = {Origin.TEXT: "T", Origin.BASE: "B", Origin.DEFAULT: "**P**"}


def page_text(system_id: str) -> str:
    written = (PAGES / f"{system_id}.md").read_text(encoding="utf-8").partition(MARKER)[0]
    return written + "\n\n".join((MARKER, *_sections(rulebook(system_id)))) + "\n"


def _sections(book: Rulebook) -> Iterator[str]:
    yield "## Catalogue"
    yield "T marks a figure from the rule text, B one from the base game, and **P** a planner default."
    for shelf, entries in book.catalogue.items():
        if entries:
            stats = {name: stat for name, stat in book.stats.items() if any(name in e.stats for e in entries.values())}
            titles = [stat.label + (f" ({stat.unit})" if stat.unit else "") for stat in stats.values()]
            rows = (
                [f"`{entry.id}`", *(_marked(entry.stats[name]) if name in entry.stats else "" for name in stats)]
                for entry in entries.values()
            )
            yield _table([shelf.capitalize(), *titles], rows)
    options = [(part, name, option) for part, each in book.options.items() for name, option in each.items()]
    if options:
        yield "## Options"
        rows = ([f"`{name}`", part, f"{o.label}. {o.help}", ", ".join(o.choices)] for part, name, o in options)
        yield _table(["Key under `options`", "On", "Meaning", "Choices"], rows)
    yield "## Tables"
    for table in book.tables.values():
        yield from filter(None, (f"### {table.label}", table.note))
        rows = ([f.label, _marked(f, f.unit), f"`{f.key}`"] for f in table.rows.values())
        yield _table(["Figure", "Value", "Key for a house rule"], rows)
    yield from ("## Credit", book.credit, *(f"> {notice}" for notice in book.notices))


def _marked(figure: Figure, unit: str = "") -> str:
    return " ".join(filter(None, (exact_text(figure.value), unit, MARKS[figure.origin])))


def _table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (titles, ["---"] * len(titles), *rows))


if __name__ == "__main__":
    for each in system_ids():
        (PAGES / f"{each}.md").write_text(page_text(each), encoding="utf-8")
