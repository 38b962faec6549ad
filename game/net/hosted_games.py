"""The folders of the games that the window has hosted, and the retiring of old ones."""

import os
import shutil
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from game.content import file_io
from game.content.scenario_edits import free_key
from game.core.problems import BadFile
from game.net.host_folder import SETTINGS, HostFolder, HostSettings, holds_only_its_own, read_settings
from game.net.keeper import read_kept
from game.session import saves
from game.session.folders import data_folder

GAMES_KEPT = 10
TIME_KEPT = timedelta(days=90)
"""A game keeps its invitations while it is among the last played, or was played in this time."""


@dataclass(frozen=True)
class HostedGame:
    folder: Path
    settings: HostSettings
    time: datetime
    """When it was last played."""


def hosted_games() -> list[HostedGame]:
    """The last played first."""
    found = []
    for name in file_io.names_in(_hosted_folder()):
        folder = _hosted_folder() / name
        with suppress(BadFile, OSError):
            settings = read_settings(folder)
            changed = max(path.stat().st_mtime for path in folder.iterdir())
            found.append(HostedGame(folder, settings, datetime.fromtimestamp(changed)))
    return sorted(found, key=lambda game: game.time, reverse=True)


def folder_for(slot: str) -> Path:
    """The folder in which the game of these autosaves was hosted before, or else a new one."""
    earlier = (game.folder for game in hosted_games() if slot and game.settings.slot == slot)
    return next(earlier, _hosted_folder() / os.urandom(4).hex())


def retired_folder() -> Path:
    """Holds the saves of the games whose folders have been removed. It may not exist yet."""
    return data_folder() / "older-hosted-games"


def retire_old_games() -> None:
    """Turns each old game's folder into one ordinary save. One that is in use or damaged is left alone."""
    for game in hosted_games()[GAMES_KEPT:]:
        if datetime.now() - game.time > TIME_KEPT and holds_only_its_own(game.folder):
            with suppress(BadFile, OSError):
                _retire(game)


def _retire(hosted: HostedGame) -> None:
    with closing(HostFolder(hosted.folder)):
        game, _ = read_kept(hosted.folder)
        if game.notices:
            return
        retired_folder().mkdir(0o700, parents=True, exist_ok=True)
        name = free_key(hosted.settings.name, (), "game")[:60]
        path = retired_folder() / f"{hosted.time:%Y-%m-%d}-{name}-{hosted.folder.name}{saves.SUFFIX}"
        saves.write_save(game, path)
        saves.read_save(path)
        # Without this file the folder counts as holding no game, so nobody can begin to host it.
        (hosted.folder / SETTINGS).unlink()
    shutil.rmtree(hosted.folder)


def _hosted_folder() -> Path:
    return data_folder() / "hosted"
