import pytest

from caravan_planner import system_libraries
from caravan_planner.system_libraries import MissingLibrary, require_qt


@pytest.fixture(autouse=True)
def x11_without_the_cursor_library(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(system_libraries, "_loads", lambda library: "cursor" not in library)


def test_only_a_window_needs_the_x11_libraries():
    require_qt(with_window=False)
    with pytest.raises(MissingLibrary, match=r"sudo apt install libxcb-cursor0$"):
        require_qt(with_window=True)


def test_no_display_is_said_plainly(monkeypatch):
    monkeypatch.setattr(system_libraries, "_loads", lambda library: True)
    monkeypatch.delenv("DISPLAY", raising=False)
    with pytest.raises(MissingLibrary, match="no display"):
        require_qt(with_window=True)
