import importlib
import pkgutil
import sys
import tempfile
from pathlib import Path

from .timing import use_scratch_settings

names = [each.name[6:] for each in pkgutil.iter_modules([str(Path(__file__).parent)]) if each.name.startswith("bench_")]
with tempfile.TemporaryDirectory() as scratch:
    use_scratch_settings(scratch)
    for name in sys.argv[1:] or names:
        importlib.import_module(f"{__package__}.bench_{name}").run(Path(scratch))
