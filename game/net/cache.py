"""A guest's cache of maps and art. A file's name is its digest, so a host chooses no name and no place."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from game.content import file_io
from game.core import limits
from game.core.problems import BadFile
from game.session.folders import data_folder

CACHE_BYTES = limits.SAVE_BYTES


def cached(digest: str) -> bytes | None:
    """The file with this SHA-256, unless it is missing or damaged."""
    path = _folder() / digest
    with suppress(BadFile, OSError):
        content = file_io.read_bytes(path, limits.MAP_BYTES)
        if hashlib.sha256(content).hexdigest() == digest:
            os.utime(path)
            return content
    return None


def keep(digest: str, content: bytes) -> None:
    """Raises `ValueError` if the content has another digest. A full disk costs only a later download."""
    if hashlib.sha256(content).hexdigest() != digest:
        raise ValueError("a file does not match its digest")
    with suppress(OSError):
        _folder().mkdir(parents=True, exist_ok=True)
        (_folder() / digest).write_bytes(content)


def prune() -> None:
    """Removes the files that have gone unused the longest, until the rest fit in `CACHE_BYTES`."""
    with suppress(OSError):
        files = [(path.stat(), path) for path in _folder().iterdir()]
        total = 0
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
            total += max(status.st_size, 4096)  # Even an empty file takes a block.
            if total > CACHE_BYTES:
                path.unlink()


def _folder() -> Path:
    return data_folder() / "cache"
