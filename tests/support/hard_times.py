"""Scenes for test_hard_times. Each runs in a process of its own, since it forks or gives up rights."""

import os
import random
import resource
import signal
import sys
import time
from pathlib import Path

import pytest

from caravan_planner.model.plan import Plan
from caravan_planner.storage.autosaves import Source, autosaves, new_autosave_file, write_autosave
from caravan_planner.storage.backups import KEPT, backups_of
from caravan_planner.storage.files import FileProblem
from caravan_planner.storage.overwriting import replaceable_content, save_over
from caravan_planner.storage.plan_file import open_plan

PLAN = Path("plans/plan.caravan").absolute()


def version(number, notes=1):
    legs = [{"to": "Ford", "distance": 1, "notes": "x" * 10_000}] * notes
    return Plan.of(rules="wfrp", name=number, route={"legs": legs})


def save(plan):
    save_over(plan, PLAN, replaceable_content(PLAN))


def drafts():
    return list(Path().rglob("*.tmp"))


def killed():
    """Each of 200 processes saves over and over, and reports each save that it finishes."""
    chance, number, cut_short = random.Random(1), 1, 0
    began = time.perf_counter()
    save(version(number))
    seconds = min(time.perf_counter() - began, 0.02)
    for _ in range(200):
        reader, writer = os.pipe()
        if not (child := os.fork()):
            try:
                while True:
                    os.write(writer, b".")
                    number += 1
                    save(version(number))
            finally:
                os._exit(1)
        os.close(writer)
        with os.fdopen(reader, "rb", buffering=0) as pipe:
            pipe.read(1)
            time.sleep(chance.uniform(0, 4 * seconds))
            os.kill(child, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
            finished = number + len(pipe.read())
        plan = open_plan(PLAN)
        number = int(plan.name)
        assert number in (finished, finished + 1)
        assert plan == version(number)
        assert backups_of(PLAN)[0].plan() in (plan, version(number - 1))
        assert len(drafts()) <= 2  # one beside the plan, and one among the backups
        cut_short += bool(drafts())
    save(version(number + 1))
    assert [each.plan() for each in backups_of(PLAN)][:2] == [version(number + 1), version(number)]
    assert (drafts(), len(backups_of(PLAN)) <= KEPT) == ([], True)
    print(f"{number} saves, and {cut_short} kills left a draft")


def nothing_is_lost_when(spoil, cause):
    save(version(1))
    write_autosave(autosave := new_autosave_file(), version(2), Source())
    spoil()
    for write in (save, lambda plan: write_autosave(autosave, plan, Source())):
        with pytest.raises(FileProblem, match=cause):
            write(version(3, notes=40))
    assert (open_plan(PLAN), backups_of(PLAN)[0].plan(), autosaves()[0].plan()) == (version(1), version(1), version(2))
    assert drafts() == []


def full():
    if os.path.ismount("."):
        nothing_is_lost_when(lambda: None, "No space left")
    else:
        nothing_is_lost_when(lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000)), "too large")


def read_only():
    def spoil():
        for path in (Path(), *Path().rglob("*")):
            path.chmod(0o555 if path.is_dir() else 0o666)
        if os.getuid() == 0:  # root ignores modes
            os.setuid(65534)

    nothing_is_lost_when(spoil, "Permission denied")


if __name__ == "__main__":
    globals()[sys.argv[1]]()
