"""Autosaves. A generation is a whole save and a journal, to which each later action adds one short line."""

import contextlib
import json
import os
import zlib
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.content import file_io
from game.core import limits
from game.core.problems import BadFile
from game.core.schema import Strict
from game.session import saves
from game.session.archive import DAMAGE
from game.session.folders import data_folder
from game.session.game import Game, Moment
from game.session.records import Record, extend, to_json
from game.session.saves import Progress

GAMES = 10
GENERATIONS = 3
"""Kept of each game."""
JOURNAL_LINES = 100
"""After so many, a new generation starts."""


class Autosave(NamedTuple):
    path: Path
    name: str
    round: int
    time: datetime
    over: bool


class _Entry(Strict):
    kept: int
    """How many moments stay as they were. The records follow them."""
    records: tuple[Record, ...]
    progress: Progress


class Autosaver:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.path: Path | None = None
        """The save of the present generation."""
        self._moments: list[Moment] = []
        self._history: list[bytes] = []
        self._progress: Progress | None = None
        self._lines = 0

    def save(self) -> None:
        """Does nothing if nothing has changed. After a `BadFile`, the next call makes good the gap."""
        if self.path is None or self._lines >= JOURNAL_LINES or not self.path.exists():
            self.checkpoint()
            return
        kept, progress = self._catch_up(), Progress.of(self.game)
        if kept == len(self._moments) and progress == self._progress:
            return
        added = [json.loads(line) for line in self._history[kept:]]
        entry = to_json({"kept": kept, "records": added, "progress": progress.model_dump()})
        path, self.path = self.path, None
        file_io.append_bytes(_journal(path), b"%08x %s\n" % (zlib.crc32(entry), entry))
        self.path, self._progress, self._lines = path, progress, self._lines + 1

    def checkpoint(self) -> Path:
        """Starts a new generation, and gives its file: an ordinary save of the game as it is now."""
        self.path = None
        self._catch_up()
        file_io.make_folder(_folder())
        self.game.slot = self.game.slot or os.urandom(4).hex()
        number = max(map(_number, _generations()), default=0) + 1
        path = _folder() / f"{number:06}-{self.game.slot}{saves.SUFFIX}"
        file_io.write_bytes(path, saves.pack(self.game, self._history))
        self.path, self._progress, self._lines = path, Progress.of(self.game), 0
        _prune(path)
        return path

    def _catch_up(self) -> int:
        """Brings the history's lines up to date, and tells how many of them stayed."""
        moments = self.game.moments
        kept = min(len(moments), len(self._moments))
        while kept and moments[kept - 1] is not self._moments[kept - 1]:
            kept -= 1
        self._history[kept:] = saves.history_lines(self.game, kept)
        self._moments[kept:] = moments[kept:]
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
    """The newest good generation: of the chosen game, or else of any."""
    for path in _generations():
        if chosen is None or _slot(path) == _slot(chosen.path):
            with contextlib.suppress(BadFile):
                game = read_generation(path)
                game.slot = _slot(path)
                return game
    return None


def read_generation(path: Path) -> Game:
    """A save, brought up to date by as much of its journal as is sound."""
    game = saves.read_save(path)
    with contextlib.suppress(*DAMAGE):
        for entry in _entries(path):
            moments = game.moments[: entry.kept]
            extend(game.rules, moments, entry.records)
            if entry.progress.cursor >= len(moments):
                break
            game.moments = moments
            entry.progress.apply(game)
    return game


def has_journal(path: Path) -> bool:
    return _journal(path).is_file()


def _summary(path: Path) -> Autosave | None:
    try:
        header = saves.read_header(path)
    except BadFile:
        return None
    progress = [header.progress, *(entry.progress for entry in _entries(path))][-1]
    time = datetime.fromtimestamp(_written(path) / 1e9)
    return Autosave(path, str(header.setup.get("name", "")), progress.round, time, progress.over)


def _entries(path: Path) -> Iterator[_Entry]:
    """Up to the first line that is torn or damaged."""
    with contextlib.suppress(BadFile, *DAMAGE):
        for line in file_io.read_bytes(_journal(path), limits.SAVE_HISTORY_BYTES).splitlines():
            checksum, _, entry = line.partition(b" ")
            if int(checksum, 16) != zlib.crc32(entry):
                return
            yield _Entry.model_validate(json.loads(entry))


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
            _journal(path).unlink()
    file_io.sweep_drafts(_folder())


def _untouched(path: Path) -> bool:
    with contextlib.suppress(BadFile):
        return not has_journal(path) and saves.read_header(path).progress.cursor == 0
    return False


def _generations() -> list[Path]:
    """The last written first."""
    found = (path for path in _folder().glob(f"*-*{saves.SUFFIX}") if path.stem.partition("-")[0].isdecimal())
    return sorted(found, key=lambda path: (_written(path), _number(path)), reverse=True)


def _written(path: Path) -> int:
    for file in (_journal(path), path):
        with contextlib.suppress(OSError):
            return file.stat().st_mtime_ns
    return 0


def _folder() -> Path:
    return data_folder() / "autosaves"


def _journal(path: Path) -> Path:
    return path.with_suffix(".journal")


def _number(path: Path) -> int:
    return int(path.stem.partition("-")[0])


def _slot(path: Path) -> str:
    return path.stem.partition("-")[2]
