"""Keeping a game: the autosave, saves under a name, the log as text and the position as a scenario."""

import re
from pathlib import Path

from game.app.application import App
from game.content.file_io import write_bytes
from game.core.problems import BadFile
from game.session.autosave import Autosaver
from game.session.export import log_text, write_scenario
from game.session.game import Game
from game.session.saves import write_save
from game.ui.dialog import Message


def file_name(game: Game) -> str:
    return re.sub(r"[^\w]+", "-", game.scenario.setup.name.casefold()).strip("-")[:60] or "game"


def save_as_scenario(app: App, game: Game) -> None:
    def write(path: Path) -> None:
        write_scenario(game, path)
        app.settings.remember(path)
        app.notify(f"Saved the position as {path.name}")

    app.choose_file("Save the position as a scenario", (".yaml", ".yml"), write, file_name(game))


class GameSaver:
    def __init__(self, app: App, game: Game, path: Path | None) -> None:
        self._app, self._game, self._path = app, game, path
        self._autosaver = Autosaver(game)
        self._warned = False

    def autosave(self) -> None:
        """A failure is told once, until it has worked again."""
        try:
            self._autosaver.save()
            self._warned = False
        except BadFile as error:
            if not self._warned:
                advice = "The game goes on. Use Save to keep it somewhere else."
                self._app.show(Message("The game could not be autosaved", [str(error), advice], width=600))
            self._warned = True

    def rescue(self) -> Path:
        return self._autosaver.checkpoint()

    def save(self) -> None:
        self._write(self._path) if self._path else self.save_as()

    def save_as(self) -> None:
        self._app.choose_file("Save the game", (".hexside",), self._write, file_name(self._game))

    def _write(self, path: Path) -> None:
        write_save(self._game, path)
        self._path = path
        self._app.settings.remember(path)
        self._app.notify(f"Saved {path.name}")

    def export_log(self) -> None:
        def write(path: Path) -> None:
            write_bytes(path, log_text(self._game).encode(errors="replace"))
            self._app.notify(f"Wrote the log to {path.name}")

        self._app.choose_file("Export the log", (".txt",), write, f"{file_name(self._game)}-log")
