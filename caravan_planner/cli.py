"""The command line. Each command imports what it needs, so `check` never loads Qt."""

import argparse
import io
import sys
from collections.abc import Sequence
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
    export.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="its suffix picks the format")
    export.add_argument("--players", action="store_true", help="leave out GM notes, odds and the weather to come")
    export.set_defaults(run=_export)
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
    raise NotImplementedError
