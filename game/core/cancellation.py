"""Lets long work in a worker thread stop once its answer is no longer wanted."""

from collections.abc import Callable
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

T = TypeVar("T")

_cancelled: ContextVar[Event | None] = ContextVar("cancelled", default=None)


class Cancelled(BaseException):
    """Unwinds cancelled work. It is not an `Exception`, so that error handlers let it through."""


def check_cancelled() -> None:
    """Raises `Cancelled` if the calling work has been cancelled. Outside `run_cancellable` it does nothing.

    Call it once a round in a long loop, at a point where no shared cache is half updated.
    """
    if (cancelled := _cancelled.get()) and cancelled.is_set():
        raise Cancelled


def run_cancellable(work: Callable[[], T], cancelled: Event) -> T:
    """Runs `work`, which stops at its next `check_cancelled` after `cancelled` is set."""
    token = _cancelled.set(cancelled)
    try:
        return work()
    finally:
        _cancelled.reset(token)
