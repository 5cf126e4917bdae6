import argparse
import importlib
import pkgutil
import tempfile
from pathlib import Path

from .table import write_page
from .timing import use_scratch_settings

FIRST = ["window", "views", "memory", "growth", "commands"]

found = [each.name[6:] for each in pkgutil.iter_modules([str(Path(__file__).parent)]) if each.name.startswith("bench_")]
names = list(dict.fromkeys(FIRST + found))
parser = argparse.ArgumentParser(prog="python -m tests.benchmark")
chosen = parser.add_mutually_exclusive_group()
chosen.add_argument("--only", nargs="+", choices=names, metavar="NAME", help=", ".join(names))
chosen.add_argument("--write", action="store_true", help="put the figures in docs/speed.md")
options = parser.parse_args()
with tempfile.TemporaryDirectory() as scratch:
    use_scratch_settings(scratch)
    for name in options.only or names:
        importlib.import_module(f"{__package__}.bench_{name}").run(Path(scratch))
    if options.write:
        write_page()
