"""Finds and runs the command that was called.

Only its module is imported, so that a command that draws nothing runs without pygame.
"""

import argparse
import difflib
import os
import re
from importlib import import_module
from typing import NoReturn

from game.cli import console
from game.core.problems import BadCall, unknown

COMMANDS = {
    "play": "play a scenario or go on with a save",
    "serve": "host a game for players on other machines, with no window",
    "join": "join a game on another machine, by its invitation",
    "preview": "preview a Tiled map, reloading it when it is saved",
    "demo": "watch, list or export the rules demos",
    "check": "validate maps, scenarios, unit types, demos and saves",
    "render": "draw a map, scenario or save as a PNG, or as a PDF to play on",
    "new": "start a Tiled project with a map and a scenario",
    "reach": "list where a unit can go",
    "sight": "list what a unit sees",
    "run": "apply actions, and print the log and the position",
    "simulate": "let the computer play every side, and count how the games end",
    "schema": "write JSON Schemas for editing the YAML files",
}
"""Each command's summary. Its code is the module of that name in this package."""

_EXIT = "Exit status: 0 done, 1 an action was refused, 2 a bad file or call."


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str | None) -> None:
        layout = argparse.RawDescriptionHelpFormatter
        super().__init__(prog, description=description, formatter_class=layout, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise BadCall(f"{message}\nSee: {self.prog} --help")


def dispatch(argv: list[str]) -> int:
    if argv[:1] == ["help"]:
        argv = [*argv[1:], "--help"]
    if argv and argv[0].casefold() in COMMANDS:
        name = argv.pop(0).casefold()
        module = import_module(f"game.cli.{name}")
        parser = _Parser(f"hexside {name}", module.__doc__)
        # A command's `more_help` may load every rule set, so it is called only when help is wanted.
        if hasattr(module, "more_help") and {"-h", "--help"} & set(argv):
            parser.epilog = module.more_help()
    else:
        _refuse_unknown_command(argv)
        module = import_module("game.cli.start")
        parser = _Parser("hexside", module.__doc__)
        parser.usage = "hexside [FILE]\n       hexside COMMAND ..."
        listing = "".join(f"  {name:<10}{summary}\n" for name, summary in COMMANDS.items())
        parser.epilog = f"commands (each has its own --help):\n{listing}\n{_EXIT}"
    module.add_arguments(parser)
    try:
        args = parser.parse_intermixed_args(_with_negative_values(argv))
    except SystemExit:  # The help has been printed.
        return console.DONE
    return int(module.run(args))


def _refuse_unknown_command(argv: list[str]) -> None:
    if not argv or not argv[0].isalpha() or os.path.exists(argv[0]):  # noqa: PTH110
        return
    has_operands = len(argv) > 1 and not argv[1].startswith("-")
    if has_operands or difflib.get_close_matches(argv[0].casefold(), COMMANDS, cutoff=0.7):
        raise BadCall(unknown("command", argv[0], COMMANDS))


def _with_negative_values(argv: list[str]) -> list[str]:
    """Joins `--region -8,4` into one word, as argparse would take `-8,4` for another option."""
    joined: list[str] = []
    for word in argv:
        if joined and re.fullmatch(r"--[a-z-]+", joined[-1]) and re.fullmatch(r"-[\d.]+,[\d.,\s-]*", word):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined
