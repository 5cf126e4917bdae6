from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..system_libraries import require_qt


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("plan", type=Path, nargs="?")


def run(options: Namespace) -> int:
    require_qt(with_window=True)
    from ..ui import application

    return application.run(options.plan)
