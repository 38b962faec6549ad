"""The script that the download's `hexside` runs.

On Windows that is a console program, so that a terminal waits for a command and shows its output.
A double click therefore opens a console too, which is closed here before the game loads.
"""

import contextlib
import io
import multiprocessing
import sys
from collections.abc import Sequence

from game.cli import console, main
from game.cli.commands import COMMANDS

if sys.platform == "win32":
    import ctypes

_WINDOW_COMMANDS = ("play", "preview", "join")
_ERROR_ICON = 0x10


def opens_window(argv: Sequence[str]) -> bool:
    """Whether these arguments open a window and have nothing to print: none, a file, or such a command."""
    if {"help", "-h", "--help", "--version"} & set(argv):
        return False
    return not argv or argv[0].casefold() in _WINDOW_COMMANDS or argv[0].casefold() not in COMMANDS


def launch(argv: Sequence[str]) -> int:
    if sys.platform == "win32" and opens_window(argv) and console.is_terminal(sys.stderr):
        kernel = ctypes.windll.kernel32
        # A console that no other process shares was made for this one, and not by a terminal.
        if kernel.GetConsoleProcessList((ctypes.c_ulong * 1)(), 1) == 1:
            kernel.FreeConsole()
            status, messages = run_without_console(argv)
            if status != console.DONE and messages:
                ctypes.windll.user32.MessageBoxW(None, messages, "Hexside", _ERROR_ICON)
            return status
    return main(argv)


def run_without_console(argv: Sequence[str]) -> tuple[int, str]:
    """Runs a command, and returns its exit status and what it would have printed."""
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
        return main(argv), printed.getvalue().strip()


if __name__ == "__main__":
    multiprocessing.freeze_support()  # `simulate` starts this same program as its workers.
    sys.exit(launch(sys.argv[1:]))
