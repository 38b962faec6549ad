"""Shows the progress of work in a worker thread, so that the window never freezes on a large file."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.app.application import App, Scene
from game.app.progress_card import draw_progress
from game.session.jobs import ReportingJob
from game.ui.frame import Ui
from game.view import palette

T = TypeVar("T")

QUIET_SECONDS = 0.25
"""Most files open in less, so the last picture stays up for this long, and no progress flashes past."""


class WaitingScene(Scene, Generic[T]):
    """Stays on top while a job runs, and can cancel it. Then it closes, and calls `then` with the result."""

    def __init__(self, app: App, title: str, job: ReportingJob[T], then: Callable[[T], object]) -> None:
        super().__init__(app)
        self.title, self.job, self._then = title, job, then
        self._first_frame: float | None = None

    def before_leaving(self, leave: Callable[[], object]) -> None:
        self.cancel()
        leave()

    def draw(self, ui: Ui) -> None:
        if self._first_frame is None:
            self._first_frame = ui.now
        if ui.now - self._first_frame < QUIET_SECONDS:
            ui.bind("escape", self.cancel)
        else:
            ui.fill(ui.screen, palette.INK)
            draw_progress(ui, self.title, self.job.status, self.cancel)
        ui.request_frame()

    def poll(self) -> bool:
        if not self.job.done:
            return False
        self._close()
        self._then(self.job.result())
        return True

    def cancel(self) -> None:
        self.job.cancel()
        self._close()

    def _close(self) -> None:
        if self.app.scene is self:
            self.app.back()
