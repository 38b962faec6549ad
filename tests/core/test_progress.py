import threading

import pytest

from game.core import progress
from game.core.cancellation import Cancelled, run_cancellable


def heard(work):
    told = []
    with progress.listening(lambda words, done: told.append((words, done))):
        work()
    return told


def test_a_stage_is_a_share_of_the_stage_round_it():
    def work():
        with progress.stage("Reading", 0.5, 1), progress.stage("", 0, 0.5):
            assert list(progress.counted("ab")) == ["a", "b"]

    assert heard(work)[-1] == ("Reading", 0.625)


def test_progress_never_falls():
    def work():
        progress.report(0.75)
        with progress.stage("Again", 0, 1):
            progress.report(0.25)

    assert heard(work) == [("", 0.75), ("Again", 0.75), ("Again", 0.75)]


def test_work_that_nobody_listens_to_can_still_be_cancelled():
    (cancelled := threading.Event()).set()
    with pytest.raises(Cancelled):
        run_cancellable(lambda: list(progress.counted([1])), cancelled)
