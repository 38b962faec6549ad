"""Records which files were read for a map or scenario, and tells when any of them has changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

Stamp = tuple[int, ...] | None


class FileWatch:
    """A set of watched files. Each is added as it is read, so a failed reading is watched too."""

    def __init__(self) -> None:
        self._read: dict[Path, Stamp] = {}
        self._last_seen: dict[Path, Stamp] = {}

    @contextmanager
    def recording(self) -> Iterator[None]:
        """Adds every file that this thread opens or looks for inside the block."""
        token = _recorder.set(self)
        try:
            yield
        finally:
            _recorder.reset(token)

    def add(self, path: Path) -> None:
        """Watches a file. Call this before reading it, so that a save in mid-reading counts as a change."""
        if path not in self._read:
            self._read[path] = _stamp(path)

    def changed(self) -> bool:
        """True once a change has held still from one call to the next: a save may take several writes."""
        before, self._last_seen = self._last_seen, {path: _stamp(path) for path in self._read}
        return self._read != self._last_seen == before


_recorder: ContextVar[FileWatch | None] = ContextVar("recorder", default=None)


def note(path: Path) -> None:
    """Tells the recording watch, if there is one, of a file about to be read. It need not exist."""
    if watch := _recorder.get():
        watch.add(path)


def _stamp(path: Path) -> Stamp:
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
