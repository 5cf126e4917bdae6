"""Prints each figure as it comes, and writes them all into the table of docs/speed.md."""

import os
import platform
import re
from pathlib import Path

from .timing import SEED, application

PAGE = Path(__file__).parents[2] / "docs" / "speed.md"
_rows = []


def heading(text):
    _rows.append((f"**{text}**", "", "", ""))
    print(text, flush=True)


def show(what, ms, floor_ms=None, *, most_times=None, most_ms=None):
    figure(what, ms, "ms", floor_ms, most_times=most_times, most=most_ms)


def figure(what, amount, unit, floor=None, *, most_times=None, most=None):
    limit, goal = (most_times * floor, f"{most_times} ×") if most_times else (most, f"{most} {unit}")
    verdict = f"{goal}: {'met' if amount <= limit else '**missed**'}" if limit else ""
    against = f"{_rounded(amount / floor)} × {_rounded(floor)} {unit}" if floor else ""
    _rows.append((what, f"{_rounded(amount)} {unit}", against, verdict))
    print("  {:62}{:>11}{:>20}  {}".format(*_rows[-1]), flush=True)


def write_page():
    """Replaces all that follows the heading "Figures"."""
    method = PAGE.read_text(encoding="utf-8").partition("## Figures")[0]
    table = [("What", "Figure", "Against", "Goal"), ("---", "---:", "---:", "---"), *_rows]
    lines = "".join(f"| {' | '.join(row)} |\n" for row in table)
    PAGE.write_text(f"{method}## Figures\n\n{_machine()}\n\n{lines}", encoding="utf-8")


def _machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}, Qt platform `{application().platformName()}`, seed {SEED}."
    )


def _rounded(number):
    return f"{number:,.{0 if number >= 100 else 1 if number >= 10 else 2}f}"
