"""Saving while the process is killed, the disk is full or the folder is read-only."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses fork, mounts and user ids")

SCENES = Path(__file__).parents[1] / "support" / "hard_times.py"


def play(scene, folder):
    (folder / "plans").mkdir()
    environment = os.environ | {"XDG_DATA_HOME": str(folder / "data")}
    subprocess.run([sys.executable, "-P", SCENES, scene], cwd=folder, env=environment, check=True)


def test_200_kills_while_saving_lose_nothing(tmp_path):
    play("killed", tmp_path)


def test_a_full_disk_loses_nothing(tmp_path):
    """On a real small disk where one can be mounted, and else under a limit on the size of files."""
    mount = subprocess.run(["mount", "-t", "tmpfs", "-o", "size=128k", "tmpfs", tmp_path], capture_output=True)
    try:
        play("full", tmp_path)
    finally:
        if mount.returncode == 0:
            subprocess.run(["umount", tmp_path], check=True)


def test_a_read_only_folder_loses_nothing():
    with TemporaryDirectory() as folder:  # another user cannot enter pytest's own
        play("read_only", Path(folder))
