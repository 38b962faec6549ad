"""Check files, and those that they name, for errors.

Each problem goes to standard error as FILE:LINE:COLUMN: TEXT. The exit status is 2 if any
is an error, and 0 if there are only warnings.
"""

import os
from argparse import ArgumentParser, Namespace

from game.cli import console
from game.cli.arguments import expand_wildcards
from game.cli.progress_bar import progress_bar
from game.core import progress
from game.core.phrases import counted
from game.core.problems import BadFile
from game.session.checking import check_file


def add_arguments(parser: ArgumentParser) -> None:
    text = "a map, scenario, types file, party, demo or save, or the name of a bundled scenario"
    parser.add_argument("files", nargs="+", metavar="FILE", help=text)


def run(args: Namespace) -> int:
    names = expand_wildcards(args.files) if os.name == "nt" else args.files
    status = console.DONE
    with progress_bar(f"Checking {names[0] if len(names) == 1 else counted(len(names), 'file')}"):
        for number, name in enumerate(names):
            with progress.stage("", number / len(names), (number + 1) / len(names)):
                status = max(status, _check(name))
    return status


def _check(name: str) -> int:
    """Prints one file's problems, and returns the exit status that they call for."""
    try:
        kind, warnings = check_file(name)
    except BadFile as error:
        console.report(error.problems)
        return console.BAD
    console.report(warnings)
    remark = f", with {counted(len(warnings), 'warning')}" if warnings else ""
    console.say(f"{name}: a valid {'types file' if kind == 'types' else kind}{remark}")
    return console.DONE
