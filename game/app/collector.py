"""Keeps Python's garbage collector from holding up frames.

A full collection stops every thread for as long as it takes to visit every object, which is a tenth of a
second once a large map is open. Importing and opening make many objects and little garbage. So the collector
is paused for both, and what they leave is frozen: no later collection visits it.
"""

import gc
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

_IDLE_SECONDS = 1.0


@contextmanager
def paused() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        _resume()


def _resume() -> None:
    gc.freeze()
    gc.enable()


class CollectorSchedule:
    """Pauses the collector while a file opens, and frees closed scenes when the user is doing nothing."""

    def __init__(self) -> None:
        self._paused = False
        self._seen = weakref.WeakSet[object]()

    def update(self, scenes: Sequence[object], opening: bool, idle_seconds: float) -> None:
        if opening != self._paused:
            self._paused = opening
            gc.disable() if opening else _resume()
        self._seen.update(scenes)
        # A closed scene is frozen and refers to itself, so nothing else would ever free its pictures.
        if len(self._seen) > len(scenes) and idle_seconds >= _IDLE_SECONDS:
            self._seen.clear()
            gc.unfreeze()
            gc.collect()
            gc.freeze()
