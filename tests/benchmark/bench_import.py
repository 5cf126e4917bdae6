"""Reading a pasted table as cargo."""

import csv
from functools import partial

from caravan_planner.engine.evaluate import evaluate
from caravan_planner.storage.importers.cargo_rows import read_cargo
from caravan_planner.storage.importers.inventory import pasted_inventory
from caravan_planner.storage.rulebooks import with_rules
from tests.support.usual_plan import usual_plan

from .table import heading, show
from .timing import SEED, median_ms


def _as_cargo(report, text):
    return read_cargo(report, pasted_inventory(report, text))


def _as_cells(text):
    return list(csv.reader(text.splitlines()))


def run(scratch):
    report = evaluate(*with_rules(usual_plan(SEED)))
    heading("Importing cargo, against splitting the same text with csv.reader")
    for rows in (100, 5_000):
        text = "Item,Qty,Weight,Price\n" + "".join(f"Crate {n},{n % 9 + 1},{n % 40}.5 lb,3\n" for n in range(rows))
        show(f"{rows:,} rows", median_ms(partial(_as_cargo, report, text), 3), median_ms(partial(_as_cells, text)))
