"""The command line. Each command imports what it needs, so `check` never loads Qt."""

import argparse
import io
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from .storage.files import FileProblem
from .system_libraries import MissingLibrary

DONE, CANNOT_BE_DONE, BAD_INPUT = 0, 1, 2


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a narrow console must not turn Łódź into a crash
    parser, commands = _parser()
    if not words or not (words[0] in commands or words[0].startswith("-")):
        words.insert(0, "open")
    options = parser.parse_args(words)
    try:
        status: int = options.run(options)
    except FileProblem as problem:
        print(problem, file=sys.stderr)
        return BAD_INPUT
    except MissingLibrary as problem:
        print(problem, file=sys.stderr)
        return CANNOT_BE_DONE
    except BrokenPipeError:  # as in `check | head`
        sys.stdout = io.StringIO()
        return DONE
    return status


def _parser() -> tuple[argparse.ArgumentParser, Sequence[str]]:
    parser = argparse.ArgumentParser(
        prog="caravan-planner", description="Plan an expedition. With no command, or only a plan, the window opens."
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    window = commands.add_parser("open", help="open the window")
    window.add_argument("plan", type=Path, nargs="?")
    window.set_defaults(run=_open)

    check = commands.add_parser("check", help="print the findings and the itinerary")
    check.add_argument("plan", type=Path)
    check.add_argument("--json", action="store_true", help="print JSON, for other programs")
    check.set_defaults(run=_check)

    export = commands.add_parser("export", help="write the itinerary sheet")
    export.add_argument("plan", type=Path)
    export.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help=".pdf, .html, .md, .csv or .xlsx"
    )
    export.add_argument("--players", action="store_true", help="leave out GM notes, odds and the weather to come")
    export.add_argument("--sections", metavar="LIST", help="such as days,carriers; default: all")
    export.add_argument("--paper", type=str.capitalize, choices=("A4", "Letter"), default="A4", help="default: A4")
    export.add_argument("--weight-unit", default="", metavar="UNIT", help="such as lb or kg; default: the rules' own")
    export.add_argument("--distance-unit", default="mi", metavar="UNIT", help="mi, km, league or hex; default: mi")
    export.set_defaults(run=_export, refuse=export.error)
    return parser, list(commands.choices)


def _open(options: argparse.Namespace) -> int:
    from .system_libraries import require_qt

    require_qt(with_window=True)
    from .ui.application import run

    return run(options.plan)


def _check(options: argparse.Namespace) -> int:
    import json

    from .engine.evaluate import evaluate
    from .model.phrases import Display
    from .sheets.check_output import report_json, report_text
    from .storage.plan_file import open_plan
    from .storage.rulebooks import with_rules

    plan = open_plan(options.plan)
    report = evaluate(*with_rules(plan, plan))
    print(
        json.dumps(report_json(report), default=float) if options.json else report_text(report, Display(report.scale))
    )
    return CANNOT_BE_DONE if report.has_errors else DONE


def _export(options: argparse.Namespace) -> int:
    from .engine.evaluate import evaluate
    from .model.phrases import Display
    from .model.refusal import Refusal
    from .model.spelling import one_of
    from .model.units import DISTANCE_UNITS, WEIGHT_UNITS
    from .sheets.export import SheetChoices, export_sheet
    from .sheets.sections import SECTIONS
    from .storage.plan_file import open_plan
    from .storage.rulebooks import with_rules
    from .system_libraries import require_qt

    plan = open_plan(options.plan)
    if os.path.exists(options.output) and options.output.samefile(options.plan):  # noqa: PTH110 (this never raises)
        raise FileProblem(options.output, (None, "this is the plan itself; give the sheet another name"))
    report = evaluate(*with_rules(plan, plan))

    def unit(typed: str, spellings: dict[str, str], known: Iterable[str]) -> str:
        return typed and one_of(spellings.get(typed.lower(), typed), [name for name in known if name], "unit")

    try:
        weight_unit = unit(options.weight_unit, WEIGHT_UNITS, report.scale.weights)
        distance_unit = unit(options.distance_unit or "mi", DISTANCE_UNITS, report.scale.lengths)
        named = (options.sections or "").lower().replace(",", " ").split() or SECTIONS
        sections = tuple(one_of(name, SECTIONS, "section") for name in named)
    except Refusal as refusal:
        options.refuse(str(refusal))
    if options.output.suffix.lower() == ".pdf":
        require_qt(with_window=False)
    choices = SheetChoices(for_players=options.players, paper=options.paper, sections=sections)
    export_sheet(report, Display(report.scale, weight_unit, distance_unit), options.output, choices)
    return DONE
