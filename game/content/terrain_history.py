"""Undo and redo for changes to a terrain file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.content import file_io
from game.core import limits
from game.core.problems import BadFile


@dataclass(frozen=True)
class _FileChange:
    """A file's contents before and after. None stands for no file."""

    path: Path
    before: bytes | None
    after: bytes | None


class TerrainFileHistory:
    """Restores the file byte for byte, and never over what another program has written since."""

    def __init__(self) -> None:
        self._done: list[_FileChange] = []
        self._undone: list[_FileChange] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @contextmanager
    def recording(self, path: Path) -> Iterator[None]:
        """Makes one step of whatever the block does to the file."""
        before = _contents(path)
        yield
        if (after := _contents(path)) != before:
            self._done.append(_FileChange(path, before, after))
            self._undone.clear()

    def undo(self) -> None:
        """Raises `BadFile`."""
        change = self._done[-1]
        self._restore(change.path, change.after, change.before)
        self._undone.append(self._done.pop())

    def redo(self) -> None:
        """Raises `BadFile`."""
        change = self._undone[-1]
        self._restore(change.path, change.before, change.after)
        self._done.append(self._undone.pop())

    def _restore(self, path: Path, expected: bytes | None, wanted: bytes | None) -> None:
        if _contents(path) != expected:
            self._done, self._undone = [], []
            raise BadFile.at(path, "this file was changed in another program, so it is left as it is")
        if wanted is not None:
            file_io.write_bytes(path, wanted)
            return
        try:
            path.unlink()
        except OSError as error:
            raise BadFile.at(path, f"cannot be removed: {file_io.reason(error)}") from None


def _contents(path: Path) -> bytes | None:
    return file_io.read_bytes(path, limits.YAML_BYTES) if path.exists() else None
