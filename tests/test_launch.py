import runpy
import sys
from pathlib import Path

import pytest


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """A copy in an empty project, and the commands that it runs."""
    script = tmp_path / "packaging" / "launch.py"
    script.parent.mkdir()
    script.write_bytes((Path(__file__).parents[1] / "packaging" / "launch.py").read_bytes())
    (tmp_path / "pyproject.toml").write_text("first")
    names, commands = runpy.run_path(script), []

    def call(command, **_):
        commands.append(command[2])
        names["PYTHON"].parent.mkdir(parents=True, exist_ok=True)
        names["PYTHON"].touch()
        return 0

    monkeypatch.setattr("subprocess.call", call)
    monkeypatch.setattr("sys.path", list(sys.path))
    return names["main"], commands


def test_it_installs_only_what_has_changed(launcher, tmp_path):
    main, commands = launcher
    for arguments in ([], [], ["--test"], []):
        main(arguments)
    (tmp_path / "pyproject.toml").write_text("second")
    main([])
    run = "caravan_planner"
    assert commands == ["venv", "pip", run, run, "pip", "pytest", run, "pip", run]


def test_an_old_python_is_told_so(launcher, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        patch.setattr("sys.version_info", (3, 9))
        launcher[0]([])


def test_a_python_without_venv_is_told_the_package(launcher, monkeypatch):
    monkeypatch.setitem(launcher[0].__globals__, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="python3-venv"):
        launcher[0]([])
