"""The dialog that shows the progress of an export: a picture, a PDF or a GIF."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.app.application import App
from game.content import file_io
from game.session.jobs import ReportingJob
from game.ui import widgets
from game.ui.dialog import Dialog
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice


class ExportProgress(Dialog):
    """Makes a file's bytes in a worker thread. Nothing is written unless that has been finished."""

    dismissible = False

    def __init__(self, app: App, make: Callable[[], bytes], path: Path) -> None:
        super().__init__(f"Exporting {path.name}")
        self._app, self._path, self._job = app, path, ReportingJob(make, "")

    def body(self, ui: Ui, column: Rect) -> None:
        done = self._job.status.done
        widgets.progress(ui, column.cut_top(8, 8), done)
        ui.text(column.cut_top(18), f"{done:.0%}", 13, palette.MUTED)
        ui.request_frame(0.1)
        if self._job.done and not self.closed:
            self.closed = True
            ui.request_frame()
            with self._app.reporting_errors():
                file_io.write_bytes(self._path, self._job.result())
                self._app.notify(f"Wrote {self._path.name}")

    def buttons(self) -> Sequence[Choice]:
        return [Choice("Cancel", self.close)]

    def close(self) -> None:
        self._job.cancel()
        super().close()
