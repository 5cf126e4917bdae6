"""Builds dist/caravan-planner, a folder that runs without Python: python3 packaging/freeze.py

It is frozen from an installed wheel in an environment of its own, so it holds what the wheel holds and no test tool.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WORK = ROOT / "build" / "frozen"
PYTHON = WORK / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SPEC = ROOT / "packaging" / "frozen" / "caravan-planner.spec"


def main() -> None:
    venv.create(WORK / "venv", with_pip=True, symlinks=os.name != "nt")
    run("pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile", ".[freeze]")
    run("PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", "--workpath", WORK, "--distpath", "dist", SPEC)
    print("Built in", ROOT / "dist")


def run(module: str, *arguments: str | Path) -> None:
    # -P keeps the checkout off the path, where it would hide the installed package.
    if subprocess.call([PYTHON, "-Pm", module, *arguments], cwd=ROOT):
        sys.exit("The build failed, for the reason above.")


if __name__ == "__main__":
    main()
