"""The journal beside an autosave: a checksummed line for each change since the save was written."""

import json
import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.content import file_io
from game.core import limits
from game.core.problems import BadFile
from game.core.schema import Strict
from game.session.archive import DAMAGE
from game.session.game import SaveFile
from game.session.records import Record, to_json
from game.session.saves import SavedProgress

_LONGEST_MENDED = 16 << 10
"""Bytes in a line. The time that it takes to find a flipped bit grows with the square of the length."""
_BEFORE_A_LINE = re.compile(rb'.(?=[0-9a-f]{8} {"kept":|\Z)', re.DOTALL)


class Entry(Strict):
    kept: int
    """How many moments stay as they were. The records follow them."""
    records: tuple[Record, ...]
    progress: SavedProgress
    file: SaveFile | None = None
    """The game's own save, which Save goes on writing to after Continue."""
    hosting: Mapping[str, Any] = {}
    """What a game on the network must keep in the same write as the change."""


@dataclass(frozen=True)
class Journal:
    """What could be read of a journal."""

    entries: tuple[Entry, ...] = ()
    size: int = 0
    """The length of the file, in bytes."""
    mended: int = 0
    """How many lines had a flipped bit that was put right."""
    lost: int = 0
    """How many lines could not be used: the first that is damaged, and all that follow it."""


def journal_path(save: Path) -> Path:
    return save.with_suffix(".journal")


def entry_line(
    kept: int,
    history: Sequence[bytes],
    progress: SavedProgress,
    file: SaveFile | None,
    hosting: Mapping[str, Any] | None = None,
) -> bytes:
    """The line that keeps so many moments, and adds these lines of a save's history after them."""
    data = {"kept": kept, "records": list(map(json.loads, history)), "progress": progress.model_dump()}
    if hosting:
        data["hosting"] = hosting
    entry = to_json(data | {"file": vars(file)} if file else data)
    return b"%08x %s\n" % (zlib.crc32(entry), entry)


def read_journal(save: Path) -> Journal:
    """The journal beside a save, up to its first line that is past mending. Empty if there is none."""
    if not journal_path(save).is_file():
        return Journal()
    try:
        data = file_io.read_bytes(journal_path(save), limits.SAVE_HISTORY_BYTES)
    except BadFile:
        return Journal(lost=1)
    lines = data.replace(b"\r\n", b"\n").removesuffix(b"\n").split(b"\n") if data else []
    entries, mended = [], int(_mend_line_break(lines))
    for line in lines:
        is_sound = _is_sound(line)
        # Each repair takes a search, so a journal that is damaged all through gets only a few.
        sound = line if is_sound else _with_one_bit_flipped(line) if mended < 3 else None
        if sound is None:
            break
        try:
            entries.append(Entry.model_validate(json.loads(sound[9:])))
        except DAMAGE:
            break
        mended += not is_sound
    return Journal(tuple(entries), len(data), mended, len(lines) - len(entries))


def _is_sound(line: bytes | bytearray) -> bool:
    return line[:9] == b"%08x " % zlib.crc32(line[9:])


def _mend_line_break(lines: list[bytes]) -> bool:
    """Mends the first damaged line, if a flipped bit took its break or made one. Returns whether it did."""
    index = next((index for index, line in enumerate(lines) if not _is_sound(line)), None)
    if index is None:
        return False
    line = lines[index]
    if (lost := _BEFORE_A_LINE.search(line)) and _is_sound(line[: lost.start()]):
        lines[index : index + 1] = filter(None, (line[: lost.start()], line[lost.end() :]))
        return True
    for bit in range(8):
        if _is_sound(joined := bytes([ord("\n") ^ (1 << bit)]).join(lines[index : index + 2])):
            lines[index : index + 2] = [joined]
            return True
    return False


def _with_one_bit_flipped(line: bytes) -> bytes | None:
    """The sound line that differs from this one by a single bit, if there is one."""
    if len(line) > _LONGEST_MENDED:
        return None
    trial = bytearray(line)
    for index, byte in enumerate(line):
        for bit in range(8):
            trial[index] = byte ^ (1 << bit)
            if _is_sound(trial):
                return bytes(trial)
        trial[index] = byte
    return None
