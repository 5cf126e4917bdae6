"""Sets up .venv and runs the planner, or with --test its tests.

    python3 packaging/launch.py [ARGS]
    python3 packaging/launch.py --test [PYTEST ARGS]

Standard library only, and in syntax that an old Python can read far enough to be told so.
"""

import hashlib
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Caravan Planner needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")
    if arguments[:1] == ["--test"]:
        require_qt()
        install("[dev]")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "2", *arguments[1:]], cwd=ROOT)
    install("")
    return subprocess.call([PYTHON, "-Pm", "caravan_planner", *arguments])


def require_qt():
    """The planner makes this check itself, but pytest loads Qt before any test can."""
    sys.path.insert(0, str(ROOT))
    from caravan_planner import system_libraries

    try:
        system_libraries.require_qt(with_window=False)
    except system_libraries.MissingLibrary as problem:
        sys.exit(str(problem))


def install(extra):
    # An editable install points at this folder, so a moved project is installed again.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / "installed.txt"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() in (wanted + extra, wanted + "[dev]"):
        return
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            "This Python cannot make a virtual environment. On Debian or Ubuntu, run:\n  sudo apt install python3-venv"
        )
    print("Setting up Caravan Planner in", VENV, file=sys.stderr)
    if not (PYTHON.exists() and stamp.exists()):
        # An environment whose Python has been uninstalled cannot be mended in place.
        set_up([sys.executable, "-m", "venv", *([] if PYTHON.exists() else ["--clear"]), VENV])
    set_up([PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", "." + extra])
    stamp.write_text(wanted + extra)


def set_up(command):
    # Standard output stays clean for `check --json`.
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The set-up failed, for the reason above. It needs the internet and a folder that it can write to.")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
