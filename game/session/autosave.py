"""Autosaves. A generation is a whole save and its journal, and a game's generations share a slot."""

import contextlib
import os
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.content import file_io
from game.core.problems import BadFile
from game.session import saves
from game.session.archive import DAMAGE
from game.session.drawings import prepared_drawings
from game.session.folders import data_folder
from game.session.game import AutosaveTip, Game, Moment, SaveFile, shared_length
from game.session.journal import Entry, entry_line, journal_path, read_journal
from game.session.records import extend
from game.session.saves import SavedProgress

GAMES = 10
GENERATIONS = 3
"""How many are kept of each game."""
JOURNAL_LINES = 100
"""After so many, a new generation starts."""


class Autosave(NamedTuple):
    """An autosaved game, as the menu lists it."""

    path: Path
    name: str
    round: int
    time: datetime
    over: bool


class Autosaver:
    """Writes a game's changes to its slot. If another window has written there too, it takes a new slot."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.path: Path | None = None
        """The save of the present generation, or None if the next change must start a new one."""
        self._moments: list[Moment] = []
        self._history: list[bytes] = []
        self._written: tuple[SavedProgress, SaveFile | None] | None = None
        self._lines = 0
        self._scenario = game.scenario
        """The scenario in the present generation. A journal cannot record a change to it."""

    def save(self) -> None:
        """Does nothing if nothing has changed. After a `BadFile`, the next call makes good the gap."""
        outdated = self._lines >= JOURNAL_LINES or self.game.scenario is not self._scenario
        if self.path is None or outdated or self.game.tip != _tip(self.game.slot):
            self.checkpoint()
            return
        kept = self._catch_up()
        if kept < len(self._moments) or self._written != (SavedProgress.of(self.game), self.game.file):
            self._append(self.path, kept)

    def checkpoint(self) -> Path:
        """Starts a new generation, and returns its file: an ordinary save of the game as it is now."""
        game, self.path, self._scenario = self.game, None, self.game.scenario
        self._catch_up()
        file_io.make_folder(_folder())
        if not game.slot or _tip(game.slot) not in (None, game.tip):
            game.slot = os.urandom(4).hex()
        number = max(map(_number, _generations()), default=0) + 1
        path = _folder() / f"{number:06}-{game.slot}{saves.SUFFIX}"
        file_io.write_bytes(path, saves.pack(game, self._history))
        game.tip = AutosaveTip(path, 0)
        self.path, self._written, self._lines = path, (SavedProgress.of(game), None), 0
        if game.file:
            # A save may be mailed, so a path on this machine goes only in the journal.
            self._append(path, len(self._moments))
        _prune(path)
        return path

    def _append(self, path: Path, kept: int) -> None:
        game, self.path = self.game, None
        progress = SavedProgress.of(game)
        try:
            file_io.append_bytes(
                journal_path(path), entry_line(kept, self._history[kept:], progress, game.file)
            )
        finally:
            game.tip = AutosaveTip(path, _journal_size(path))
        self.path, self._written, self._lines = path, (progress, game.file), self._lines + 1

    def _catch_up(self) -> int:
        """Brings the history's lines up to date, and returns how many of them stayed."""
        kept = shared_length(self.game.moments, self._moments)
        self._history[kept:] = saves.history_lines(self.game, kept)
        self._moments[kept:] = self.game.moments[kept:]
        return kept


def autosaves() -> Iterator[Autosave]:
    """The newest readable generation of each game, the last played first."""
    seen = set()
    for path in _generations():
        if _slot(path) not in seen and (found := _summary(path)):
            seen.add(_slot(path))
            yield found


def latest() -> Autosave | None:
    return next(autosaves(), None)


def resume(chosen: Autosave | None = None) -> Game | None:
    """The newest readable generation of the chosen game, or else of any. `notices` tells of any damage."""
    passed_over = []
    for path in _generations():
        if chosen is None or _slot(path) == _slot(chosen.path):
            try:
                game, file = _read_generation(path)
            except BadFile as error:
                passed_over.append(f"{error}. An earlier autosave was opened in its place.")
                continue
            game.slot, game.file = _slot(path), file
            game.notices[:0] = passed_over
            return game
    return None


def read_generation(path: Path) -> Game:
    """A save, brought up to date by as much of its journal as is sound. Raises `BadFile`."""
    return _read_generation(path)[0]


def _read_generation(path: Path) -> tuple[Game, SaveFile | None]:
    game, journal = saves.read_save(path), read_journal(path)
    file, applied = None, 0
    with contextlib.suppress(*DAMAGE):
        for entry in journal.entries:
            _apply(entry, game)
            file, applied = entry.file, applied + 1
    game.tip, game.file = AutosaveTip(path, journal.size), None
    if journal.mended:
        game.notices.append(f"{journal_path(path)}: a damaged line was mended.")
    if lost := journal.lost + len(journal.entries) - applied:
        changes = "the last change" if lost == 1 else f"the last {lost} changes"
        game.notices.append(
            f"{journal_path(path)}:{applied + 1}: this line is damaged, so {changes} could not be read."
            f" The game goes on from action {game.cursor}."
        )
    return game, file


def _apply(entry: Entry, game: Game) -> None:
    """Raises `ValueError`, and changes nothing, if the entry does not fit the game."""
    moments = game.moments[: entry.kept]
    extend(game.rules, moments, entry.records)
    if entry.progress.cursor >= len(moments):
        raise ValueError("the history is cut short")
    game.moments = moments
    entry.progress.apply(game)


def has_journal(path: Path) -> bool:
    return journal_path(path).is_file()


def is_generation(path: Path) -> bool:
    return has_journal(path) or file_io.same_file(path.parent, _folder())


def _summary(path: Path) -> Autosave | None:
    try:
        header = saves.read_header(path)
    except BadFile:
        return None
    entries = read_journal(path).entries
    progress = entries[-1].progress if entries else header.progress
    time = datetime.fromtimestamp(_written_at(path) / 1e9)
    return Autosave(path, str(header.setup.get("name", "")), progress.round, time, progress.over)


def _prune(newest: Path) -> None:
    """Keeps the last generations of the last games. A game in which nothing was done pushes out no other."""
    counts = Counter([_slot(newest)])
    for path in _generations():
        if path == newest:
            continue
        slot = _slot(path)
        if counts[slot] < GENERATIONS and (slot in counts or (len(counts) < GAMES and not _untouched(path))):
            counts[slot] += 1
            continue
        with contextlib.suppress(OSError):
            path.unlink()
            journal_path(path).unlink()
    file_io.sweep_drafts(_folder())


def _untouched(path: Path) -> bool:
    """Whether the game has no action, not even an undone one, and no mark."""
    with contextlib.suppress(BadFile):
        if has_journal(path) or saves.read_header(path).progress.cursor:
            return False
        game = saves.read_save(path)
        return not game.can_redo and not game.marks and game.drawings == prepared_drawings(game.scenario)
    return False


def _tip(slot: str) -> AutosaveTip | None:
    """Where the slot's newest generation ends on disk, or None if the slot is empty."""
    newest = max(_in_folder(slot), key=_number, default=None)
    return AutosaveTip(newest, _journal_size(newest)) if newest else None


def _journal_size(path: Path) -> int:
    with contextlib.suppress(OSError):
        return journal_path(path).stat().st_size if has_journal(path) else 0
    return 0


def _generations() -> list[Path]:
    """Every game's generations, the last written first."""
    return sorted(_in_folder("*"), key=lambda path: (_written_at(path), _number(path)), reverse=True)


def _in_folder(slot: str) -> Iterator[Path]:
    found = _folder().glob(f"*-{slot}{saves.SUFFIX}")
    return (path for path in found if path.stem.partition("-")[0].isdecimal())


def _written_at(path: Path) -> int:
    for file in (journal_path(path), path):
        with contextlib.suppress(OSError):
            return file.stat().st_mtime_ns
    return 0


def _folder() -> Path:
    return data_folder() / "autosaves"


def _number(path: Path) -> int:
    return int(path.stem.partition("-")[0])


def _slot(path: Path) -> str:
    return path.stem.partition("-")[2]
