"""The command line. Each command is a module with `add_arguments(parser)` and `run(args) -> int`."""

import os
import sys
from collections.abc import Sequence

from game.cli import console
from game.cli.commands import dispatch
from game.core.problems import BadCall, BadFile
from game.session.crash import write_report


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status. Every error becomes a message, never a traceback."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Otherwise numpy starts a thread for each core in every process, and nothing here would use them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    console.prepare()
    try:
        status = dispatch(list(sys.argv[1:] if argv is None else argv))
        console.flush()
    except BadFile as error:
        console.report(error.problems)
        return console.BAD
    except BadCall as error:
        console.warn(f"hexside: {error}")
        return console.BAD
    except BrokenPipeError:
        console.drop_output()
        return console.BROKEN_PIPE
    except KeyboardInterrupt:
        return console.INTERRUPTED
    except Exception as error:
        return _crashed(error)
    return status


def _crashed(error: Exception) -> int:
    console.warn(f"hexside: stopped by an unexpected {type(error).__name__}: {error}")
    if isinstance(error, ImportError):
        console.warn("A package is missing or damaged. Install Hexside again, or run: python tasks.py play")
    try:
        console.warn(f"A report is in {write_report(error)}")
    except OSError:
        console.warn("No report could be written.")
    return console.CRASHED
