"""Runs slow work in a worker thread, so that no frame waits for it."""

import threading
import weakref
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.core import progress
from game.core.cancellation import Cancelled, run_cancellable

T = TypeVar("T")

_BRIEF_WAIT = 0.012


class Job(Generic[T]):
    """Work that starts at once in its own thread, and never keeps the program from quitting.

    A job is cancelled by `cancel`, or when the last reference to it is dropped.
    """

    def __init__(self, work: Callable[[], T]) -> None:
        self._cancelled = threading.Event()
        self._future: Future[T] = Future()
        # The thread holds no reference to the job, so that dropping the job can cancel the work.
        self._thread = threading.Thread(target=_run, args=(work, self._cancelled, self._future), daemon=True)
        weakref.finalize(self, self._cancelled.set)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def cancel(self) -> None:
        """Stops the work at its next `check_cancelled`. Do not ask for the result afterwards."""
        self._cancelled.set()

    def wait(self, seconds: float | None = None) -> bool:
        """Waits at most `seconds` for the work to end, and returns whether it has."""
        self._thread.join(seconds)
        return self.done

    def wait_briefly(self) -> bool:
        """Waits as long as a frame can spare, so that a quick answer does not flicker in."""
        return self.wait(_BRIEF_WAIT)

    def result(self) -> T:
        """Waits for the work, and returns what it returned or raises what it raised."""
        self._thread.join()
        return self._future.result()


class ReportingJob(Job[T]):
    """A job whose `status` follows the progress that its work reports, from `start` to `end`."""

    def __init__(self, work: Callable[[], T], words: str, start: float = 0, end: float = 1) -> None:
        self.status = status = progress.Status(words, start)

        def reporting() -> T:
            with progress.listening(status.update), progress.stage(words, start, end):
                return work()

        super().__init__(reporting)


def _run(work: Callable[[], T], cancelled: threading.Event, future: Future[T]) -> None:
    try:
        future.set_result(run_cancellable(work, cancelled))
    except (Exception, Cancelled) as error:
        future.set_exception(error)
