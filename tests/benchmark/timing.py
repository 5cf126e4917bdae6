import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

FLOORS = str(Path(__file__).with_name("floors.py"))


def use_scratch_settings(folder):
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
        os.environ[name] = folder


def application():
    from PySide6.QtWidgets import QApplication

    return QApplication.instance() or QApplication([])


def python(*arguments):
    return subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True, check=True).stdout


def floor(name):
    return float(python(FLOORS, name))


def median_ms(work, times=5):
    taken = []
    for _ in range(times):
        began = time.perf_counter()
        work()
        taken.append(time.perf_counter() - began)
    return statistics.median(taken) * 1000


def show(what, ms, floor_ms=None):
    print(f"{what:58}{ms:9.1f} ms" + (f"{ms / floor_ms:8.2f} × {floor_ms:.1f} ms" if floor_ms else ""), flush=True)
