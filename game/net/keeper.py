"""Keeps a hosted game on disk: a save, and a journal that gains one synced line for each change."""

import re
from contextlib import suppress
from pathlib import Path

from game.content import file_io
from game.content.scenario import Scenario
from game.core import limits
from game.core.problems import BadFile
from game.core.schema import Strict
from game.net.host_folder import HostFolder
from game.session import autosave, saves
from game.session.company import CHAT_LINES, ChatLine
from game.session.game import Game, Moment, shared_length
from game.session.host import Host
from game.session.journal import entry_line, journal_path, read_journal
from game.session.saves import SavedProgress

JOURNAL_BYTES = 8 << 20
"""After so many, a new save is written. That holds up every guest for as long as it takes, so it is rare."""
_RECEIPTS = 2000
"""The guests whose last request is remembered."""


class Extras(Strict):
    """What a journal's line adds to the game."""

    receipts: dict[str, int] = {}  # noqa: RUF012 - pydantic copies a default.
    """By guest, the number of its last request that was accepted."""
    chat: tuple[ChatLine, ...] = ()


class Keeper:
    """A host's `keeper`. A request's receipt goes in the same line as its change, so no kill parts them."""

    def __init__(self, folder: HostFolder, host: Host, extras: Extras | None = None) -> None:
        self._folder, self._host = folder, host
        self._receipts = dict(extras.receipts) if extras else {}
        self.receipt: tuple[str, int] | None = None
        """The guest and number of the request that is being carried out."""
        self._journal: Path | None = None
        """None if the next change must write a new save."""
        self._journal_bytes = self._history_bytes = 0
        self._scenario: Scenario | None = None
        self._moments: list[Moment] = []
        self._history: list[bytes] = []
        self._progress: SavedProgress | None = None
        self._last_chat = 0

    def has_accepted(self, guest: str, number: int) -> bool:
        return number <= self._receipts.get(guest, 0)

    def note_accepted(self, guest: str, number: int) -> None:
        self._receipts.pop(guest, None)
        self._receipts[guest] = number
        if len(self._receipts) > _RECEIPTS:
            del self._receipts[next(iter(self._receipts))]

    def save(self) -> None:
        """Does nothing if nothing has changed. Raises `BadFile`, and the next call makes good the gap."""
        game, chat = self._host.game, self._host.company.chat
        # After a failure, the journal may end in half a line.
        journal, self._journal = self._journal, None
        kept, progress = self._catch_up(game), SavedProgress.of(game)
        receipt = dict([self.receipt]) if self.receipt else {}
        said = tuple(line for line in chat if line.number > self._last_chat)
        if journal is None or self._journal_bytes >= JOURNAL_BYTES or game.scenario is not self._scenario:
            journal = self._write_save(Extras(receipts=self._receipts | receipt, chat=chat))
        elif kept < len(self._moments) or progress != self._progress or receipt or said:
            line = self._line(kept, Extras(receipts=receipt, chat=said))
            file_io.append_bytes(journal, line)
            self._journal_bytes += len(line)
        self._journal, self._progress, self.receipt = journal, progress, None
        self._last_chat = chat[-1].number if chat else 0

    def _catch_up(self, game: Game) -> int:
        """Brings the history's lines up to date, and returns how many of them stayed."""
        kept = shared_length(game.moments, self._moments)
        lines = saves.history_lines(game, kept)
        size = self._history_bytes - sum(map(len, self._history[kept:])) + sum(map(len, lines))
        positions = len(game.moments) * len(game.moments[-1].state.units)
        if size > limits.SAVE_HISTORY_BYTES or positions > limits.SAVE_POSITIONS:
            raise BadFile.at(self._folder.path, "the game's history is as long as a save can hold")
        self._history[kept:], self._moments[kept:], self._history_bytes = lines, game.moments[kept:], size
        return kept

    def _line(self, kept: int, extras: Extras) -> bytes:
        hosting = extras.model_dump(mode="json", exclude_defaults=True)
        return entry_line(kept, self._history[kept:], SavedProgress.of(self._host.game), None, hosting)

    def _write_save(self, extras: Extras) -> Path:
        """The journal comes first, so that no save is ever without its receipts. Returns the journal."""
        game, older = self._host.game, _saves(self._folder.path)
        path = self._folder.path / f"game-{_number(older[0]) + 1 if older else 1}{saves.SUFFIX}"
        self._folder.write(journal_path(path).name, self._line(len(self._moments), extras))
        self._folder.write(path.name, saves.pack(game, self._history))
        self._scenario, self._journal_bytes = game.scenario, 0
        for old in older[1:]:
            with suppress(OSError):
                old.unlink()
                journal_path(old).unlink()
        file_io.sweep_drafts(self._folder.path)
        return journal_path(path)


def read_kept(folder: Path) -> tuple[Game, Extras]:
    """The game in a host's folder. Its `notices` tell of any damage. Raises `BadFile`."""
    faults: list[BadFile] = []
    for path in _saves(folder):
        try:
            game = autosave.read_generation(path)
        except BadFile as error:
            faults.append(error)
            continue
        game.tip = None
        game.notices[:0] = [f"{fault}. An earlier save was opened in its place." for fault in faults]
        return game, _extras(path)
    raise faults[0] if faults else BadFile.at(folder, "the game's save is missing")


def _extras(save: Path) -> Extras:
    receipts: dict[str, int] = {}
    chat: list[ChatLine] = []
    with suppress(ValueError):
        for entry in read_journal(save).entries:
            extras = Extras.model_validate(entry.hosting)
            for guest, number in extras.receipts.items():
                receipts.pop(guest, None)
                receipts[guest] = number
            chat += extras.chat
    return Extras(receipts=dict(list(receipts.items())[-_RECEIPTS:]), chat=tuple(chat[-CHAT_LINES:]))


def _saves(folder: Path) -> list[Path]:
    """The newest first."""
    names = (name for name in file_io.names_in(folder) if re.fullmatch(r"game-[0-9]{1,18}\.hexside", name))
    return sorted((folder / name for name in names), key=_number, reverse=True)


def _number(save: Path) -> int:
    return int(save.stem.partition("-")[2])
