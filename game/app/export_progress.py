"""The dialog that writes a picture or a PDF of a map, a little in each frame."""

import time
from pathlib import Path

from game.app.application import App
from game.content import file_io
from game.render.map_export import LongTask
from game.ui.dialog import Progress
from game.ui.frame import Ui

_FRAME_SECONDS = 0.03


class MapExportProgress(Progress):
    """Does a little of the export in each frame. Nothing is written unless it is all done."""

    def __init__(self, app: App, steps: LongTask[bytes], path: Path) -> None:
        super().__init__(f"Exporting {path.name}")
        self._app, self._steps, self._path = app, steps, path
        self._shown_at: float | None = None

    def draw(self, ui: Ui) -> None:
        # The first step is the longest, so the dialog is shown before it.
        if self._shown_at is None:
            self._shown_at = ui.now
        elif ui.now > self._shown_at:
            self._work()
        super().draw(ui)
        ui.request_frame()

    def _work(self) -> None:
        # The dialog stays open only if the steps go on, so that no failure is met again in the next frame.
        self.closed, deadline = True, time.monotonic() + _FRAME_SECONDS
        with self._app.reporting_errors():
            try:
                while time.monotonic() < deadline:
                    self.done = next(self._steps)
                self.closed = False
            except StopIteration as end:
                file_io.write_bytes(self._path, end.value)
                self._app.notify(f"Wrote {self._path.name}")
