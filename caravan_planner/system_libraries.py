"""Names the package behind a library that Qt needs on Linux, where Qt itself would only abort."""

import ctypes
import os
import sys

_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libfontconfig.so.1": "libfontconfig1",
}
_FOR_AN_X11_WINDOW = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


class MissingLibrary(Exception):
    pass


def require_qt(*, with_window: bool) -> None:
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    on_x11 = with_window and platform.startswith("xcb")
    needed = _ALWAYS | _FOR_AN_X11_WINDOW if on_x11 else _ALWAYS
    if missing := {library: package for library, package in needed.items() if not _loads(library)}:
        raise MissingLibrary(
            f"Caravan Planner needs {', '.join(missing)}. On Debian or Ubuntu, run:\n"
            f"  sudo apt install {' '.join(missing.values())}"
        )
    if on_x11 and not os.environ.get("DISPLAY"):
        raise MissingLibrary("There is no display for the window. The commands, such as `check`, work without one.")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
