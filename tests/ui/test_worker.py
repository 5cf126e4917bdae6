import pytest
from PySide6.QtCore import QObject

from caravan_planner.storage.examples import examples
from caravan_planner.ui.jobs.worker import Worker
from tests.support import jobs


@pytest.fixture
def worker(qapp):
    parent = QObject()
    yield Worker(parent)


@pytest.mark.parametrize("is_polite", [True, False])
def test_a_newer_job_replaces_one_that_would_never_end(worker, qtbot, is_polite):
    worker.run(jobs.endless, is_polite)
    with qtbot.waitSignal(worker.progressed, timeout=30_000):
        pass
    with qtbot.waitSignal(worker.done, timeout=30_000) as done:
        worker.run(jobs.arrival, examples()[0].plan())
    assert done.args == [11]
    assert not worker.is_busy


@pytest.mark.parametrize(
    ("work", "reason"), [(jobs.refusing, "it cannot be done"), (jobs.dying, "stopped unexpectedly")]
)
def test_work_that_cannot_finish_says_why(worker, qtbot, work, reason):
    with qtbot.waitSignal(worker.refused, timeout=30_000) as refused:
        worker.run(work)
    assert reason in refused.args[0]
