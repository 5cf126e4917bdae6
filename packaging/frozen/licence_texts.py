"""Gathers the licence of everything that went into the frozen program."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from caravan_planner.storage.rulebooks import rulebook, system_ids

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_QT = ("PySide6_Essentials", "shiboken6")  # whose wheels hold no licence text; see licences/Qt


def write_licences(folder: Path, bundled: Iterable[tuple[str, str, str]]) -> Path:
    """`bundled` is PyInstaller's list, in which each entry's second item is the file that it took."""
    sources = {Path(source) for _, source, kind in bundled if kind != "SYMLINK" and source}
    shutil.copytree(Path(__file__).with_name("licences"), folder, dirs_exist_ok=True)
    packages = [each for each in distributions() if each.name == "pyinstaller" or _holds_any(each, sources)]
    for package in packages:
        _copy_package_texts(package, folder / package.name)
    python_home = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    _copy(python_home / "LICENSE.txt", folder / "Python" / "LICENSE.txt")
    for library in sources:
        if library.is_relative_to("/lib") or library.is_relative_to("/usr/lib"):
            _copy_system_text(library, folder / "system")
    versions = sorted([f"Python {sys.version.split()[0]}", *(f"{each.name} {each.version}" for each in packages)])
    (folder / "versions.txt").write_text("\n".join(versions) + "\n", encoding="utf-8")
    (folder / "rule-notices.txt").write_text(_rule_notices(), encoding="utf-8")
    return folder


def _holds_any(package: Distribution, sources: set[Path]) -> bool:
    return any(file.locate() in sources for file in package.files or ())


def _copy_package_texts(package: Distribution, folder: Path) -> None:
    texts = [file for file in package.files or () if _LICENCE_NAME.match(file.name) and ".dist-info" in file.parts[0]]
    if not texts and package.name not in _QT:
        raise SystemExit(f"{package.name} is bundled, but has no licence text.")
    for text in texts:
        _copy(Path(text.locate()), folder.joinpath(*(part for part in text.parts[1:] if part != "licenses")))


def _copy_system_text(library: Path, folder: Path) -> None:
    if ".so." not in library.name:
        return
    if not shutil.which("dpkg-query"):
        print(f"Add the licence of {library} to licences/system before you pass the program on.", file=sys.stderr)
        return
    owners = subprocess.check_output(["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"], text=True)
    package = owners.partition(":")[0]
    text = Path("/usr/share/doc", package, "copyright")
    _copy(text, folder / f"{package}.txt")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _rule_notices() -> str:
    books = map(rulebook, system_ids())
    return "\n\n\n".join("\n\n".join((book.title, book.credit, *book.notices)) for book in books) + "\n"
