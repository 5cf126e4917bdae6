import errno
import os

import pytest

from caravan_planner.storage.files import FileProblem, write_atomically


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "No space left")

    file = tmp_path / "plan.caravan"
    file.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(FileProblem, match="No space left"):
        write_atomically(file, b"new")
    assert [(path, path.read_bytes()) for path in tmp_path.iterdir()] == [(file, b"old")]


@pytest.mark.skipif(os.name == "nt", reason="links and modes differ on Windows")
def test_a_save_keeps_links_and_permissions(tmp_path):
    file, link = tmp_path / "plan.caravan", tmp_path / "link.caravan"
    file.touch(0o600)
    link.symlink_to(file)
    write_atomically(link, b"new")
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (True, b"new", 0o600)


@pytest.mark.parametrize("name", [".", "missing/plan.caravan"])
def test_a_place_that_cannot_hold_the_file_is_refused(tmp_path, name):
    with pytest.raises(FileProblem, match="cannot be written"):
        write_atomically(tmp_path / name, b"new")
