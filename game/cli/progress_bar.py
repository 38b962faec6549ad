"""Shows the progress of long work, on standard error and only at a terminal."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from game.cli import console
from game.core.progress import Status, listening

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
    status, ended = Status(), threading.Event()
    drawing = threading.Thread(target=_draw, args=(task, status, ended), daemon=True)
    drawing.start()
    try:
        with listening(status.update):
            yield
    finally:
        ended.set()
        drawing.join()
        console.show_status("")


def bar_text(task: str, status: Status, seconds: float) -> str:
    """The bar after this much work. Until some of it is known to be done, a marker runs along it.

    >>> bar_text("Playing 8 games", Status(done=0.25), 10)
    '[#####...............] 25%, about 30 s left  Playing 8 games'
    >>> bar_text("Opening a.tmx", Status("Reading the map"), 1.2)
    '[............###.....] 1 s  Opening a.tmx: Reading the map'
    """
    if (done := status.done) > 0:
        filled, figures = "#" * int(_WIDTH * done), f"{int(100 * done)}%"
        if seconds >= _ESTIMATE_AFTER:
            figures += f", about {_duration(seconds * (1 - done) / done)} left"
    else:
        offset = round(seconds / _REDRAW) % (_WIDTH - len(_MARKER) + 1)
        filled, figures = "." * offset + _MARKER, _duration(seconds)
    return f"[{filled:.<{_WIDTH}}] {figures}  {': '.join(filter(None, (task, status.words)))}"


def _draw(task: str, status: Status, ended: threading.Event) -> None:
    started, wait = time.monotonic(), _DELAY
    while not ended.wait(wait):
        console.show_status(bar_text(task, status, time.monotonic() - started))
        wait = _REDRAW


def _duration(seconds: float) -> str:
    return f"{max(seconds, 1):.0f} s" if seconds < 120 else f"{seconds / 60:,.0f} min"
