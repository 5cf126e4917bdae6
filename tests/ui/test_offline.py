import socket
import sys
from pathlib import Path

import pytest

import caravan_planner
from caravan_planner.cli import main
from caravan_planner.sheets.export import FORMATS


@pytest.fixture
def network_use():
    """What Python does with sockets, other than local pipes, while the test runs."""
    heard, is_listening = [], True

    def listen(event, arguments):
        if is_listening and event.startswith("socket.") and event != "socket.gethostname":
            is_a_pipe = event == "socket.__new__" and arguments[1] == getattr(socket, "AF_UNIX", None)
            if not is_a_pipe:
                heard.append(event)

    sys.addaudithook(listen)
    yield heard
    is_listening = False  # a hook cannot be removed


def test_the_hook_hears_a_socket(network_use):
    socket.socket().close()
    assert network_use == ["socket.__new__"]


def test_the_main_job_opens_no_network_socket(network_use, user, qtbot, tmp_path):
    for title in user.window.page_titles():
        user.page(title)
    user.document.set("Count", ("cargo", 0, "count"), 1)
    packing = user.page("Outfit").jobs.show_page("Spread the load")
    with qtbot.waitSignal(packing.worker.done, timeout=60_000):
        packing.work_out()
    plan = tmp_path / "trip.caravan"
    user.answers.files += [plan, tmp_path / "trip.pdf"]
    user.press("Ctrl+S")
    user.export_pdf()
    assert (tmp_path / "trip.pdf").read_bytes().startswith(b"%PDF")

    # The commands do in this process what the window leaves to another.
    assert main(["forecast", str(plan)]) == 0
    assert main(["pack", str(plan)]) == 0
    for suffix in FORMATS:
        assert main(["export", str(plan), "-o", str(tmp_path / f"sheet{suffix}")]) == 0
    assert network_use == []


def test_nothing_uses_the_sockets_of_qt_which_the_hook_cannot_hear():
    sources = Path(caravan_planner.__file__).parent.rglob("*.py")
    assert [source.name for source in sources if "QtNetwork" in source.read_text(encoding="utf-8")] == []
