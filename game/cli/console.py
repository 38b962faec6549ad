"""Output and exit statuses. Results go to standard output, and messages to standard error."""

import contextlib
import errno
import io
import json
import os
import re
import sys
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TextIO

from game.core.problems import BadCall, Problem
from game.session.crash import without_invitations

if sys.platform == "win32":
    import ctypes
    import msvcrt

DONE, REFUSED, BAD = 0, 1, 2
CRASHED, INTERRUPTED, BROKEN_PIPE = 70, 130, 141

_MOST_PROBLEMS = 100
_USUAL_COLUMNS = 80
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

_printing = threading.RLock()
"""Keeps the status line, which another thread draws, out of the middle of other output."""
_status_width = 0


def prepare() -> None:
    """Makes pipes and files UTF-8, unless PYTHONIOENCODING is set. A character that fails shows its code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keep = is_terminal(stream) or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=stream.encoding if keep else "utf-8", errors="backslashreplace")


def is_terminal(stream: TextIO | None) -> bool:
    if not stream or not stream.isatty():
        return False
    if sys.platform == "win32" and stream in (sys.__stdin__, sys.__stdout__, sys.__stderr__):
        # Windows says `isatty` of any character device, NUL too. Only a console has a mode.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def say(text: str = "") -> None:
    with _printing, _writing():
        show_status("")
        print(_plain(text))


def say_json(data: object) -> None:
    say(json.dumps(data, allow_nan=False))


def say_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def warn(text: str, end: str = "\n") -> None:
    with _printing:
        show_status("")
        _print_message(text, end)


def show_status(text: str) -> None:
    """Shows one line at the terminal, until the next status or any other output replaces it."""
    global _status_width
    with _printing:
        if text or _status_width:
            text, width = _fitted(" ".join(without_invitations(text).splitlines()), _columns() - 1)
            _print_message(text + " " * (min(_status_width, _columns() - 1) - width), "\r")
            _status_width = width


def report(problems: Sequence[Problem]) -> None:
    """Prints problems to standard error. If there are too many to read, errors come before warnings."""
    if len(problems) > _MOST_PROBLEMS:
        problems = sorted(problems, key=lambda problem: problem.severity)
    for problem in problems[:_MOST_PROBLEMS]:
        warn(str(problem))
    if len(problems) > _MOST_PROBLEMS:
        warn(f"... and {len(problems) - _MOST_PROBLEMS:,} more")


def flush() -> None:
    if sys.stdout:
        with _writing():
            sys.stdout.flush()


def drop_output() -> None:
    """Discards standard output, which Python would otherwise fail to flush again as it exits."""
    with contextlib.suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _print_message(text: str, end: str) -> None:
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(_plain(without_invitations(text)), end=end, file=sys.stderr, flush=True)


def _columns() -> int:
    try:
        return os.get_terminal_size(sys.stderr.fileno()).columns or _USUAL_COLUMNS
    except (OSError, ValueError):
        return _USUAL_COLUMNS


def _fitted(text: str, columns: int) -> tuple[str, int]:
    """As much of the text as fits, and the columns that it takes. A line that wrapped could not be wiped."""
    width = 0
    for index, letter in enumerate(text):
        wider = width + (2 if unicodedata.east_asian_width(letter) in "WF" else 1)
        if wider > columns:
            return text[:index], width
        width = wider
    return text, width


def _plain(text: str) -> str:
    """The text without control characters, so that a name in a file cannot steer the terminal."""
    return _CONTROLS.sub("?", text)


@contextlib.contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:  # How Windows reports a closed pipe.
            raise BrokenPipeError from None
        drop_output()
        raise BadCall(f"the output cannot be written: {error.strerror}") from None
