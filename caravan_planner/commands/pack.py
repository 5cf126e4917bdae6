from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..engine.packing.pack import SECONDS
from ..engine.packing.proposal import propose_packing
from ..model.phrases import Display
from . import CANNOT_BE_DONE, DONE
from .plans import refuse_to_overwrite, report_on, save_output

_MOST_SECONDS = 3600


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("plan", type=Path)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="save the packed plan; default: only print")
    parser.add_argument("--seconds", type=float, default=SECONDS, help=f"how long to search; default: {SECONDS}")


def run(options: Namespace) -> int:
    if not 0 < options.seconds <= _MOST_SECONDS:
        options.refuse(f"--seconds must be above 0 and at most {_MOST_SECONDS:,}")
    report = report_on(options.plan)
    if options.output:
        refuse_to_overwrite(options.output, options.plan, "the plan")
    proposal, say = propose_packing(report, options.seconds), Display(report.scale).say
    if options.output:
        save_output(proposal.plan, options.output)
    for words in (proposal.summary, *proposal.warnings):
        print(say(words).strip())
    for move in proposal.moves:
        print(f"  {say(move.what)} ({say(move.weight)}): {move.source} -> {move.target}")
    if proposal.moves and not options.output:
        print("Nothing was saved. Add -o FILE to save the packed plan.")
    return DONE if proposal.is_complete else CANNOT_BE_DONE
