"""Reads and writes whole files. Every failure is raised as a `BadFile`."""

import contextlib
import os
import shutil
import stat
import time
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, TypeVar

from game.content import file_watch
from game.core.problems import BadFile

T = TypeVar("T")

_WINDOWS = os.name == "nt"
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)
"""The seconds between tries at a file that is locked."""


def read_bytes(path: Path, limit: int) -> bytes:
    with _opened(path) as file:
        if os.fstat(file.fileno()).st_size > limit:
            raise BadFile.at(path, f"the file is larger than the limit of {limit >> 20} MB")
        return file.read()


def holds(path: Path, data: bytes) -> bool:
    """Whether a file exists and has exactly this content."""
    try:
        return read_bytes(path, len(data)) == data
    except BadFile:
        return False


def read_start(path: Path, count: int) -> bytes:
    with _opened(path) as file:
        return file.read(count)


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    file_watch.note(path)
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadFile.at(path, "this is a folder, not a file" if path.is_dir() else "this is not a file")
        with _retried(lambda: path.open("rb")) as file:
            yield file
    except FileNotFoundError:
        raise BadFile.at(path, "there is no such file") from None
    except (OSError, ValueError) as error:
        raise BadFile.at(path, f"cannot be read: {reason(error)}") from None


def write_bytes(path: Path, data: bytes) -> None:
    """Writes a draft and renames it over the file, so that no failure leaves the old file damaged."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{target.name[:40]}.{os.urandom(4).hex()}.part"
    try:
        # Windows has devices such as `nul` and `con` in every folder, and resolves them to `\\.\nul`.
        if os.path.abspath(path).startswith("\\\\.\\") or (target.exists() and not target.is_file()):  # noqa: PTH100
            raise BadFile.at(path, "cannot be written: it is not a file")
        if target.exists() and not os.access(target, os.W_OK):
            raise BadFile.at(path, "cannot be written: the file is read-only")
        with draft.open("xb") as file:
            _write_through(file, data)
        with contextlib.suppress(OSError):
            shutil.copymode(target, draft)
        _retried(lambda: draft.replace(target))
    except FileNotFoundError:
        raise BadFile.at(path, "cannot be written: its folder does not exist") from None
    except OSError as error:
        raise BadFile.at(path, f"cannot be written: {reason(error)}") from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
    _sync_folder(target.parent)


def append_bytes(path: Path, data: bytes) -> None:
    try:
        with _retried(lambda: path.open("ab")) as file:
            _write_through(file, data)
    except OSError as error:
        raise BadFile.at(path, f"cannot be written: {reason(error)}") from None


def _retried(operation: Callable[[], T]) -> T:
    """Runs a file operation, trying again for a moment while Windows denies access.

    There a virus scanner, a backup or an editor that is saving locks the file that it has open.
    """
    for pause in _PAUSES if _WINDOWS else ():
        try:
            return operation()
        except PermissionError:
            time.sleep(pause)
    return operation()


def _write_through(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


def sweep_drafts(folder: Path) -> None:
    """Removes what `write_bytes` left behind when the program was killed, an hour ago or more."""
    for draft in folder.glob(".*.part"):
        with contextlib.suppress(OSError):
            if draft.stat().st_mtime < time.time() - 3600:
                draft.unlink()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadFile.at(folder, f"cannot be made: {reason(error)}") from None


def _sync_folder(folder: Path) -> None:
    """Makes a rename survive a power cut. Windows cannot open a folder, and has no need to."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def reason(error: Exception) -> str:
    """The system's words for an error, to follow a colon."""
    text = getattr(error, "strerror", None) or str(error)
    text = text[:1].lower() + text[1:].rstrip(".")
    if _WINDOWS and isinstance(error, PermissionError):
        return f"{text}; if another program has the file open, close it there and try again"
    return text


def find_file(folder: Path, written: str) -> Path | None:
    """The file that a path in a user's file means, with `\\` and letter case read as Windows reads them."""
    path = folder / written.strip().replace("\\", "/")
    file_watch.note(path)
    try:
        if path.is_file():
            return path
        found = Path()
        for part in path.parts:
            found = found / part if (found / part).exists() else _alike(found, part)
        return found if found.is_file() else None
    except (OSError, ValueError):
        return None


def _alike(folder: Path, name: str) -> Path:
    def folded(text: str) -> str:
        return unicodedata.normalize("NFC", text).casefold()

    return min(
        (path for path in folder.iterdir() if folded(path.name) == folded(name)), default=folder / name
    )


def names_in(folder: Path) -> list[str]:
    """The names of what a folder holds; none if it cannot be listed."""
    try:
        return [path.name for path in folder.iterdir()]
    except OSError:
        return []


def relative(path: Path, folder: Path) -> str:
    """The path relative to the folder, with `/` between its parts."""
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return path.resolve().as_posix()


def same_file(one: Path, other: Path) -> bool:
    """Whether two paths lead to one file. False if either does not exist."""
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False
