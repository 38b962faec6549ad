"""Makes a scene, and draws its first picture, in a worker thread."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import pygame

from game.app.application import App, Scene
from game.app.waiting import QUIET_SECONDS, WaitingScene
from game.core.cancellation import check_cancelled
from game.core.problems import BadCall, BadFile
from game.session.jobs import ReportingJob
from game.ui.frame import Ui

S = TypeVar("S", bound=Scene)

_READING_SHARE = 0.75
"""Of the progress bar. The rest is for drawing."""
_WAIT_SECONDS = 0.05
_MOST_DRAWING_SECONDS, _MOST_WAITING_SECONDS = 120, 2
"""A scene is shown as it is after so long a time of drawing, or of waiting for the rules' highlights."""


class OpeningScene(WaitingScene[S]):
    """Stands in for a scene while that is made, and then while its first picture is drawn off the screen."""

    def __init__(
        self,
        app: App,
        title: str,
        make: Callable[[], S],
        then: Callable[[S], object] = lambda scene: None,
        replacing: bool = False,
    ) -> None:
        """`make` runs in the worker, so it must leave the app alone. `then` runs once the scene is shown.

        With `replacing`, the scene takes the place of the one that opened it.
        """
        super().__init__(app, title, ReportingJob(make, "Opening", 0, _READING_SHARE), then)
        self._replacing = replacing
        self._ends_program_on_error = False
        self._drawing = self._cancelled = False

    def start_program(self) -> None:
        """Has a bad file reported on the command line that named it: if that is soon, before any window."""
        self._ends_program_on_error = True
        if self.job.wait(QUIET_SECONDS):
            self._result()

    def poll(self) -> bool:
        if not self.job.done:
            return False
        if self._cancelled:
            self._close()
            return True
        scene = self._result()
        if scene and self._drawing:
            self._show(scene)
        elif scene and self._first_frame is not None:  # Only a frame tells how large the window is.
            work = partial(_drawn_ahead, scene, self.app.ui.surface.size, self.app.ui.scale, self.app.ui.now)
            self.job, self._drawing = ReportingJob(work, "Drawing the map", _READING_SHARE, 1), True
        return True

    def _result(self) -> S | None:
        try:
            return self.job.result()
        except Exception as error:
            self._close()
            if not (self._ends_program_on_error and isinstance(error, BadFile | BadCall)):
                raise
            self.app.fail(error)
        return None

    def _show(self, scene: S) -> None:
        self._close()
        self.app.replace(scene) if self._replacing else self.app.push(scene)
        self._then(scene)

    def cancel(self) -> None:
        self.job.cancel()
        self._cancelled = True
        # A worker that draws may share a map view with the scene below, which must wait until it stops.
        if not self._drawing:
            self._close()


def _drawn_ahead(scene: S, size: tuple[int, int], scale: float, now: float) -> S:
    """Returns the scene once its caches hold all that its first frame needs."""
    ui, surface, deadline = Ui(), pygame.Surface(size), time.monotonic() + _MOST_DRAWING_SECONDS
    whole_frames, waited = 0, 0.0
    # Some caches are filled only by a frame that is like the last.
    while whole_frames < 2 and time.monotonic() < deadline and waited < _MOST_WAITING_SECONDS:
        check_cancelled()
        now += 0.001  # A frame with the same time would be taken for the last one, laid out again.
        ui.begin(surface, scale, now)
        if scene.draw_ahead(ui):
            whole_frames += 1
        elif ui.wait != 0:  # The map is drawn, and another worker needs the interpreter.
            time.sleep(_WAIT_SECONDS)
            waited += _WAIT_SECONDS
    return scene
