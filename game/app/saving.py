"""The window's part in saving: Save and Save as, exports, and the warnings about a game that is unsaved."""

import re
from functools import partial
from pathlib import Path

from game.app.application import App
from game.app.export_progress import ExportProgress
from game.content.file_io import write_bytes
from game.content.scenario import Scenario
from game.render.game_export import game_export
from game.render.map_export import fitting_scale, png
from game.session.connection import Connection
from game.session.export import log_text
from game.session.jobs import Job
from game.session.seat_view import SeatView
from game.ui.dialog import Message
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.view.panel import Choice


def file_name(scenario: Scenario) -> str:
    """A name to suggest for a file about this scenario, with no ending."""
    return re.sub(r"[^\w]+", "-", scenario.setup.name.casefold()).strip("-")[:60] or "game"


class _Fetching(Message):
    """Stays open while a worker thread fetches the game from a host on another machine, and writes it."""

    dismissible = False

    def __init__(self, app: App, write: Callback, then: Callback) -> None:
        super().__init__("Saving", ["Fetching the game from the host…"], [Choice("Cancel", self.close)])
        self._app, self._job, self._then = app, Job(write), then

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        ui.request_frame(0.05)
        if self._job.done:
            self.close()
            with self._app.reporting_errors():
                self._job.result()
                self._then()

    def close(self) -> None:
        self._job.cancel()
        super().close()


def _write_the_game(app: App, connection: Connection, write: Callback, then: Callback) -> None:
    if connection.is_remote:
        app.show(_Fetching(app, write, then))
    else:
        write()
        then()


def save_as_scenario(app: App, connection: Connection, then: Callback = lambda: None) -> None:
    """Asks where to write the present state as a scenario, and calls `then` once it is written."""

    def write(path: Path) -> None:
        _write_the_game(app, connection, partial(connection.write_scenario, path), partial(written, path))

    def written(path: Path) -> None:
        app.settings.remember(path)
        app.notify(f"Saved the position as {path.name}")
        then()

    name = file_name(connection.view().scenario)
    app.choose_file("Save the position as a scenario", (".yaml", ".yml"), write, name)


class GameSaver:
    """Tells the user when the host fails to autosave, and writes the files that they ask for."""

    def __init__(self, app: App, connection: Connection) -> None:
        self._app, self._connection = app, connection
        self._warned = False
        self._saved: SeatView | None = None
        """The view at the last Save."""

    @property
    def unsaved(self) -> bool:
        """Whether the game as it stands is in neither an autosave nor a save."""
        view, saved = self._connection.view(), self._saved
        is_saved = (
            saved is not None
            and saved.state is view.state
            and (saved.marks, saved.drawings) == (view.marks, view.drawings)
        )
        return bool(view.save_error) and not is_saved

    def warn_of_failure(self) -> None:
        """Shows a failure to autosave once, and again only after autosaving has worked in between."""
        error = self._connection.view().save_error
        if error and not self._warned:
            advice = "The game goes on, and Hexside keeps trying. Use Save to keep it somewhere else."
            self._app.show(Message("The game could not be autosaved", [error, advice], width=600))
        self._warned = bool(error)

    def before_leaving(self, leave: Callback) -> None:
        """Calls `leave` at once if the game is on disk, and otherwise asks first."""
        self._connection.retry_autosave()
        if not self.unsaved:
            leave()
            return
        choices = [
            Choice("Leave and lose it", leave),
            Choice("Stay", lambda: None),
            Choice("Save as…", lambda: self.save_as(leave), key="enter", icon="folder", primary=True),
        ]
        lines = ["The latest play could not be autosaved.", self._connection.view().save_error]
        self._app.show(Message("The game is not saved", lines, choices, width=600))

    def button(self) -> Choice:
        """The toolbar's Save, which stands out while the game is not on disk."""
        if self.unsaved:
            tip = "Autosaving has failed. Click to save the game somewhere else."
            return Choice("Not saved", self.save, tip, "ctrl+s", "alert", chosen=True)
        return Choice("", self.save, "Save", "ctrl+s", "save")

    def export_buttons(self) -> list[Choice]:
        return [
            Choice("Export the log…", self.export_log, icon="export"),
            Choice("Export a picture…", self.export_picture, icon="export"),
        ]

    def save(self) -> None:
        if path := self._connection.file:
            self._write(path)
        else:
            self.save_as()

    def save_as(self, then: Callback = lambda: None) -> None:
        self._app.choose_file("Save the game", (".hexside",), partial(self._write, then=then), self._name)

    def _write(self, path: Path, then: Callback = lambda: None) -> None:
        def written() -> None:
            self._saved = self._connection.view()
            self._app.settings.remember(path)
            self._app.notify(f"Saved {path.name}")
            then()

        _write_the_game(self._app, self._connection, partial(self._connection.save, path), written)

    def export_log(self) -> None:
        def write(path: Path) -> None:
            write_bytes(path, log_text(self._connection.view()).encode(errors="replace"))
            self._app.notify(f"Wrote the log to {path.name}")

        self._app.choose_file("Export the log", (".txt",), write, f"{self._name}-log")

    def export_picture(self) -> None:
        """Writes the whole map as the seat knows it."""

        def write(path: Path) -> None:
            sheet = game_export(self._connection.view())
            self._app.show(ExportProgress(self._app, partial(png, sheet, fitting_scale(sheet.box)), path))

        self._app.choose_file("Export a picture", (".png",), write, self._name)

    @property
    def _name(self) -> str:
        return file_name(self._connection.view().scenario)
