"""Writes a host's game to disk, and tries again after a failure."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from game.core.problems import BadFile
from game.session.game import Game

RETRY_SECONDS = 2.0


class Store(Protocol):
    """Where a host keeps its game, such as an `Autosaver`."""

    def save(self) -> None:
        """Writes whatever has changed. Raises `BadFile`."""


class Storage:
    """A game's two stores, either of which may be missing. No method raises `BadFile`."""

    def __init__(self, game: Game, autosaver: Store | None) -> None:
        self.keeper: Store | None = None
        """A store that must hold each change before anybody is told of it, or else the change is not made."""
        self.error = ""
        """Why the latest change is not on the disk."""
        self._game, self._autosaver = game, autosaver
        self._retry_at = 0.0

    @property
    def next_retry(self) -> float | None:
        """Seconds between tries at writing, or None if all is written."""
        return RETRY_SECONDS if self.error else None

    @property
    def retry_is_due(self) -> bool:
        return bool(self.error) and time.monotonic() >= self._retry_at

    @property
    def is_blocked(self) -> bool:
        """Whether a write has just failed in a game that can change only through its keeper."""
        return bool(self.keeper and self.error) and not self.retry_is_due

    def restorer(self) -> Callable[[], None]:
        """A function that puts the game back as it is now, for `commit`."""
        game = self._game
        before = list(game.moments), game.cursor, set(game.computer), list(game.marks)
        scenario, drawings, real_dice = game.scenario, list(game.drawings), game.real_dice

        def restore() -> None:
            game.scenario, game.drawings, game.real_dice = scenario, drawings, real_dice
            game.moments, game.cursor, game.computer, game.marks = before

        return restore

    def commit(self, restore: Callable[[], None]) -> bool:
        """Writes the latest change. If the keeper cannot, this takes the change back and returns False."""
        if not self._write(self.keeper):
            restore()
            return False
        self._autosave()
        return True

    def save(self) -> None:
        """Writes a change that stands even if it cannot be written."""
        if self._write(self.keeper):
            self._autosave()

    def save_chat(self) -> None:
        """A failure is passed over, since people must be able to talk when the disk is full."""
        if self.keeper:
            with suppress(BadFile):
                self.keeper.save()

    def _autosave(self) -> None:
        if self._write(self._autosaver):
            self.error = ""

    def _write(self, store: Store | None) -> bool:
        try:
            if store:
                store.save()
        except BadFile as error:
            self.error, self._retry_at = str(error), time.monotonic() + RETRY_SECONDS
            return False
        return True
