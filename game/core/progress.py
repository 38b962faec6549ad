"""Lets long work say how far it is, to whoever listens: the window's progress bar, or a terminal's."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

from game.core.cancellation import check_cancelled

T = TypeVar("T")

Listener = Callable[[str, float], object]
"""Is told what is being done, and the share of the whole work that is finished. It may be called often."""


@dataclass
class Status:
    """The latest that some work has told `update`, kept for another thread to show."""

    words: str = ""
    done: float = 0

    def update(self, words: str, done: float) -> None:
        self.words, self.done = words, done


@dataclass(frozen=True)
class _Stage:
    listener: Listener
    words: str
    start: float
    end: float

    def overall(self, share: float) -> float:
        return self.start + share * (self.end - self.start)


_stage: ContextVar[_Stage | None] = ContextVar("stage", default=None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Tells `listener` of the progress of the work in the block. The share that it is told never falls."""
    furthest = 0.0

    def tell(words: str, done: float) -> None:
        nonlocal furthest
        furthest = max(furthest, done)
        listener(words, furthest)

    with _within(_Stage(tell, "", 0, 1)):
        yield


@contextmanager
def stage(words: str, start: float, end: float) -> Iterator[None]:
    """Marks the block as the part of the enclosing stage from `start` to `end`. `words` may be empty."""
    outer = _stage.get()
    inner = outer and _Stage(outer.listener, words or outer.words, outer.overall(start), outer.overall(end))
    with _within(inner):
        report(0)
        yield


def report(share: float) -> None:
    """Says how much of the current stage is finished. Like `check_cancelled`, it may raise `Cancelled`."""
    check_cancelled()
    if current := _stage.get():
        current.listener(current.words, current.overall(share))


def counted(items: Collection[T]) -> Iterator[T]:
    """Yields the items that make up the current stage, and reports each."""
    for number, item in enumerate(items):
        report(number / len(items))
        yield item


@contextmanager
def _within(current: _Stage | None) -> Iterator[None]:
    token = _stage.set(current)
    try:
        yield
    finally:
        _stage.reset(token)
