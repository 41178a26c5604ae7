import threading
import time
from functools import partial

import pytest

from aiar_desktop.model.worker import Worker


@pytest.fixture
def worker(qapp):
    result = Worker()
    yield result
    result.close()


def test_findings_come_from_another_thread_and_arrive_on_this_one(worker, qtbot):
    heard = []
    worker.found.connect(lambda thread: heard.append((thread, threading.get_ident())))
    worker.start(lambda checkpoint: [threading.get_ident()])
    qtbot.waitUntil(lambda: bool(heard))
    assert heard[0][0] != heard[0][1] == threading.get_ident()


def test_nothing_is_heard_of_a_replaced_job_not_even_what_it_had_sent(worker, qtbot):
    heard, sent = [], threading.Event()

    def endless(checkpoint):
        yield "stale"
        sent.set()
        while True:
            checkpoint()

    worker.found.connect(heard.append)
    worker.start(endless)
    sent.wait()
    worker.start(lambda checkpoint: ["fresh"])
    qtbot.waitUntil(lambda: bool(heard))
    assert heard == ["fresh"]


def test_a_jobs_error_is_raised_on_the_main_thread(worker, qtbot):
    with qtbot.captureExceptions() as errors:
        worker.start(lambda checkpoint: [1 / 0])
        qtbot.waitUntil(lambda: bool(errors))
    assert errors[0][0] is ZeroDivisionError


def test_jobs_of_two_workers_take_turns_and_never_run_together(worker, qtbot):
    other, steps = Worker(), []

    def job(name, checkpoint):
        while len(steps) < 100 or len(set(steps)) < 2:
            steps.append(name)
            time.sleep(0.001)  # the other thread would run now, were it allowed to
            steps.append(name)
            checkpoint()
        yield name

    with qtbot.waitSignals([worker.found, other.found]):
        worker.start(partial(job, "one"))
        other.start(partial(job, "other"))
    other.close()
    assert steps[0::2] == steps[1::2]
