"""Shows the progress of long work, on standard error and only at a terminal."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from game.cli import console
from game.core import progress

_DELAY = 0.5
"""Seconds before the bar appears, so that quick work shows none."""
_REDRAW = 0.1
_ESTIMATE_AFTER = 2
"""Seconds of work from which the time that is left can be estimated."""
_WIDTH, _MARKER = 20, "###"


@contextmanager
def progress_bar(task: str) -> Iterator[None]:
    """Shows what the block reports to `game.core.progress`, and wipes the bar at the end.

    The bar is drawn by a thread of its own, so it also moves during work that reports nothing.
    """
    if not console.is_terminal(sys.stderr):
        yield
        return
    bar, ended = Bar(task), threading.Event()
    drawing = threading.Thread(target=_draw, args=(bar, ended), daemon=True)
    drawing.start()
    try:
        with progress.listening(bar.update):
            yield
    finally:
        ended.set()
        drawing.join()
        console.show_status("")


@dataclass
class Bar:
    """A task, the stage that it is in, and the share of it that is done."""

    task: str
    stage: str = ""
    done: float = 0

    def update(self, stage: str, done: float) -> None:
        self.stage, self.done = stage, done

    def text(self, seconds: float) -> str:
        """The bar after this much work. Until some of it is known to be done, a marker runs along it.

        >>> Bar("Playing 8 games", done=0.25).text(10)
        '[#####...............] 25%, about 30 s left  Playing 8 games'
        >>> Bar("Opening a.tmx", "Reading the map").text(1.2)
        '[............###.....] 1 s  Opening a.tmx: Reading the map'
        """
        if self.done > 0:
            filled, figures = "#" * int(_WIDTH * self.done), f"{int(100 * self.done)}%"
            if seconds >= _ESTIMATE_AFTER:
                figures += f", about {_duration(seconds * (1 - self.done) / self.done)} left"
        else:
            offset = round(seconds / _REDRAW) % (_WIDTH - len(_MARKER) + 1)
            filled, figures = "." * offset + _MARKER, _duration(seconds)
        return f"[{filled:.<{_WIDTH}}] {figures}  {': '.join(filter(None, (self.task, self.stage)))}"


def _draw(bar: Bar, ended: threading.Event) -> None:
    started, wait = time.monotonic(), _DELAY
    while not ended.wait(wait):
        console.show_status(bar.text(time.monotonic() - started))
        wait = _REDRAW


def _duration(seconds: float) -> str:
    return f"{max(seconds, 1):.0f} s" if seconds < 120 else f"{seconds / 60:,.0f} min"
