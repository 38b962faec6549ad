import threading
import time

import pytest

from game.core.cancellation import Cancelled, check_cancelled
from game.session.jobs import Job


def endless(stopped):
    try:
        while True:
            check_cancelled()
            time.sleep(0.001)
    finally:
        stopped.set()


def test_a_job_gives_its_result_or_its_error():
    assert Job(lambda: 6 * 7).result() == 42
    with pytest.raises(ZeroDivisionError):
        Job(lambda: 1 / 0).result()


def test_cancelling_stops_that_job_alone():
    first, second = Job(lambda: endless(threading.Event())), Job(lambda: endless(threading.Event()))
    first.cancel()
    assert first.wait(10)
    with pytest.raises(Cancelled):
        first.result()
    check_cancelled()
    assert not second.wait(0.02)


def test_dropping_a_job_stops_it():
    stopped = threading.Event()
    job = Job(lambda: endless(stopped))
    assert not stopped.wait(0.02)
    del job
    assert stopped.wait(10)
