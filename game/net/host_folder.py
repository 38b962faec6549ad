"""The folder in which a host keeps its key, its seats and its game. Only its owner can read it."""

import json
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import Field

from game.content import file_io
from game.core.problems import BadFile
from game.core.schema import Strict
from game.net import tls
from game.net.messages import fault_text
from game.net.seating import Seating

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

SETTINGS, KEY, _LOCK = "host.json", "key.pem", "lock"
_OURS = re.compile(r"host\.json|key\.pem|lock|game-[0-9]+\.(hexside|journal)|\..*\.part")
_SETTINGS_BYTES = 16 << 20


class HostSettings(Strict):
    """What keeps the invitations the same from one run to the next."""

    format: Literal[1] = 1
    name: str = ""
    """The scenario's name."""
    slot: str = ""
    """The game's key among the window's autosaves, by which it is known when it is hosted again."""
    game: int = Field(1, ge=1, lt=1 << 53)
    """Tells this game from the others that have had the same invitations."""
    listen: str | None = None
    """None stands for every interface."""
    port: int = Field(0, ge=0, le=65535)
    address: str | None = None
    """What invitations name, if the user has said."""
    seating: Seating = Field(default_factory=Seating)


def holds_a_game(folder: Path) -> bool:
    return os.path.isfile(folder / SETTINGS)  # noqa: PTH113 - Path.is_file raises if it may not look.


def holds_only_its_own(folder: Path) -> bool:
    """Whether every file in the folder is one that a host writes."""
    return all(map(_OURS.fullmatch, file_io.names_in(folder)))


def read_settings(folder: Path) -> HostSettings:
    """Raises `BadFile`."""
    if not holds_a_game(folder):
        raise BadFile.at(folder, "this folder holds no hosted game")
    try:
        return HostSettings.model_validate(json.loads(file_io.read_bytes(folder / SETTINGS, _SETTINGS_BYTES)))
    except (ValueError, RecursionError) as error:
        text = f"the file is damaged, or from a newer Hexside ({fault_text(error)})"
        raise BadFile.at(folder / SETTINGS, text) from None


class HostFolder:
    """A folder that this process has locked, so that no second host writes there. Methods raise `BadFile`."""

    def __init__(self, path: Path, key: bytes = b"") -> None:
        """A new folder is given this key, or else a new one."""
        self.path = path
        is_new = not holds_a_game(path)
        if is_new and not holds_only_its_own(path):
            raise BadFile.at(path, "this folder holds other files; keep the game in a new or empty one")
        try:
            path.mkdir(0o700, parents=True, exist_ok=True)
            path.chmod(0o700)
            self._lock = os.open(path / _LOCK, os.O_RDWR | os.O_CREAT, 0o600)
        except OSError as error:
            raise BadFile.at(path, f"cannot be made private: {file_io.reason(error)}") from None
        try:
            self._take_lock()
            if is_new:
                self.write(KEY, key or tls.new_key())
        except BadFile:
            self.close()
            raise

    def _take_lock(self) -> None:
        """The system gives the lock up when the process ends, however it ends."""
        try:
            if sys.platform == "win32":
                msvcrt.locking(self._lock, msvcrt.LK_NBLCK, 1)
            else:
                fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise BadFile.at(self.path, "this game is being hosted already") from None
        except OSError:
            return  # Some shared disks have no locks.

    def write(self, name: str, content: bytes) -> None:
        file_io.write_bytes(self.path / name, content)
        with suppress(OSError):
            (self.path / name).chmod(0o600)

    def write_settings(self, settings: HostSettings) -> None:
        self.write(SETTINGS, json.dumps(settings.model_dump(mode="json"), indent=2).encode())

    def close(self) -> None:
        os.close(self._lock)
