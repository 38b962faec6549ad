"""Exporting a demo from the window, which goes on drawing meanwhile."""

from functools import partial
from pathlib import Path

from game.app.application import App
from game.render.demo_export import write_gif
from game.session.demo.reading import Demo
from game.ui.dialog import Progress
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view.jobs import Job


def export_gif(app: App, demo: Demo) -> None:
    name = demo.path.stem.lstrip("0123456789-") or "demo"
    app.choose_file("Export as a GIF", (".gif",), lambda path: app.show(_Exporting(app, demo, path)), name)


class _Exporting(Progress):
    def __init__(self, app: App, demo: Demo, path: Path) -> None:
        super().__init__(f"Exporting {path.name}")
        self._app, self._path = app, path
        self._job = Job(partial(write_gif, demo, path, go_on=self._go_on))

    def _go_on(self, done: float) -> bool:
        self.done = done
        return not self.closed

    def body(self, ui: Ui, column: Rect) -> None:
        super().body(ui, column)
        ui.request_frame(0 if self._job.done else 0.1)
        if self._job.done and not self.closed:
            self.closed = True
            with self._app.reporting_errors():
                self._job.result()
                self._app.notify(f"Wrote {self._path.name}")

    def close(self) -> None:
        """Once the file is being written it is too late, and a failure must be seen."""
        self.closed |= self.done < 1
