"""A list as people type it: `12 x Salt 50 lb`, `Rope, 10 lb`, `3 torches (1 lb each)`."""

import io
import re
from collections.abc import Collection, Iterable

from ...model.units import WEIGHT_UNITS
from .cells import Row, Table, kept_rows

_HEADER = Row(0, ("Item", "Count", "Each weighs", "Total weight", "Price"))
_LINE_LENGTH = 400
_NUMBER = r"(?<![\w./])(?<!\d,)(?:\d+ \d+/\d+|\d{1,3}(?: 000)+|(?:\d+ ?)?[¼-¾⅐-⅞]|\.?\d+(?:[.,/]\d+)*)"
_UNIT = "|".join(map(re.escape, [*WEIGHT_UNITS, "Ib", "Ibs"]))
_WEIGHT = re.compile(
    rf"(?:\b(?P<before>each|total|in all)\W{{0,2}}|(?P<at>@|\bat) ?)?(?P<weight>(?:(?<= )-)?{_NUMBER} ?(?:{_UNIT}))"
    r"(?![\w'’])\.?(?:[ /]*(?P<after>each|ea|apiece|per \w+|total|in total|in all|together)\b\.?)?",
    re.IGNORECASE,
)
_MEASURE = r"(?:ft|feet|foot|m|metres?|meters?|yds?|yards?|inch|inches|man|person)\b"
_TIMES = re.compile(
    r"^(\d[\d,.]*) ?(?:[x*] |×)|^(\d+)x(?=[A-Z])|(?<![^ (])(?:[x×] ?(\d[\d,.]*\d|\d)|(\d+) ?[x×])(?![\w'])"
)
_LEADING_COUNT = re.compile(rf"(\d[\d,./]*) (?!{_MEASURE})", re.IGNORECASE)


def typed_table(text: str, coins: Collection[str]) -> Table:
    lines = enumerate(io.StringIO(text, newline=None), 1)
    return list_table(((number, line) for number, line in lines if not line.isspace()), coins)


def list_table(lines: Iterable[tuple[int, str]], coins: Collection[str]) -> Table:
    price = re.compile(rf"{_NUMBER} ?(?:{'|'.join(map(re.escape, filter(None, coins)))})(?![\w'’]| \w{{5}})", re.I)
    rows = kept_rows(Row(number, (" ".join(line.split()),)) for number, line in lines)
    return Table("", (_HEADER, *(_row(row.number, row.cells[0], price) for row in rows)))


def count_in(name: str) -> tuple[str, str]:
    """The count in `12 x Salt` or `Salt x12`, and the rest."""
    times = _TIMES.search(name)
    return (next(filter(None, times.groups())), _without(name, times)) if times else ("", name)


def _row(number: int, line: str, price_pattern: re.Pattern[str]) -> Row:
    if len(line) > _LINE_LENGTH:
        return Row(number, (line[:60],), f"the line is over {_LINE_LENGTH} characters long")
    text = re.sub(r"^(?:[-*•–] |•|\d+[.)] )(?:\[.\] )?", "", line)
    weights = list(_WEIGHT.finditer(text))
    if len(weights) > 1:
        return Row(number, (line,), "it has more than one weight; write one item and one weight to a line")
    found = weights[0] if weights else re.search(rf"(?:[,:=]| [-–]) ?(?P<weight>{_NUMBER})$", text)
    if not found:
        return Row(number, (line,), "it has no weight; add one, such as `10 lb`")
    if "," in found["weight"] and text[: found.start("weight")].endswith(","):
        return Row(number, (line,), "its commas could part two numbers or mark a decimal; add spaces")
    said = found.groupdict()
    basis = (said.get("after") or said.get("before") or said.get("at") or "").lower()
    is_total = basis in ("total", "in total", "in all", "together")
    text = _without(text, found)
    if price := price_pattern.search(text):
        text = re.sub(r"\beach\W*$", "", _without(text, price))
    count, text = count_in(text)
    doubt = ""
    if not count and (leading := _LEADING_COUNT.match(text) or re.search(r", (\d+)$", text)):
        count, text = leading[1], _without(text, leading)
        if not basis and count != "1":
            doubt = f"{found['weight']} is taken as the weight of each; write `each` or `total` to be sure"
    elif not count and text and ((basis and not is_total) or re.search(r"(?:^| )\d+$", text)):
        doubt = "it is taken as one piece; for more, start the line with a count such as `3 x`"
    weight = ("", found["weight"]) if is_total else (found["weight"], "")
    return Row(
        number,
        (text.removeprefix("of ") or ("Total" if is_total else ""), count, *weight, price[0] if price else ""),
        doubt=doubt,
    )


def _without(text: str, part: re.Match[str]) -> str:
    rest = f"{text[: part.start()]} {text[part.end() :]}"
    rest = re.sub(r"[(\[][ ,;]*[)\]]|[ ,;]+(?=[)\]])|(?<=[(\[])[ ,;]+", "", rest)
    return " ".join(rest.split()).strip(" ,;:=-–—")
