"""Exports a demo as a GIF in a worker thread, behind a progress dialog."""

from functools import partial
from pathlib import Path

from game.app.application import App
from game.core import progress
from game.core.cancellation import Cancelled
from game.render.demo_export import write_gif
from game.session.demo.reading import Demo
from game.session.jobs import Job
from game.ui.dialog import Progress
from game.ui.frame import Ui
from game.ui.rect import Rect


def export_gif(app: App, demo: Demo) -> None:
    name = demo.path.stem.lstrip("0123456789-") or "demo"
    app.choose_file("Export as a GIF", (".gif",), lambda path: app.show(_GifProgress(app, demo, path)), name)


class _GifProgress(Progress):
    def __init__(self, app: App, demo: Demo, path: Path) -> None:
        super().__init__(f"Exporting {path.name}")
        self._app, self._path = app, path
        self._job = Job(partial(self._export, demo))

    def _export(self, demo: Demo) -> None:
        with progress.listening(self._hear_progress):
            write_gif(demo, self._path)

    def _hear_progress(self, _stage: str, done: float) -> None:
        self.done = done
        if self.closed:
            raise Cancelled

    def body(self, ui: Ui, column: Rect) -> None:
        super().body(ui, column)
        ui.request_frame(0 if self._job.done else 0.1)
        if self._job.done and not self.closed:
            self.closed = True
            with self._app.reporting_errors():
                self._job.result()
                self._app.notify(f"Wrote {self._path.name}")

    def close(self) -> None:
        """Cancels the export, unless the file is being written: a failure to write must still be shown."""
        if self.done < 1:
            self.closed = True
