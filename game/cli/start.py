"""A simulator for hex-map and tabletop games. With no command it opens the menu, or FILE."""

from argparse import ArgumentParser, Namespace

from game import VERSION
from game.cli import arguments, console
from game.cli.graphics import open_window


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a scenario, save, map or demo to open")
    arguments.add_seed(parser, "random")
    parser.add_argument("--version", action="store_true", help="print the version")


def run(args: Namespace) -> int:
    if args.version:
        console.say(f"hexside {VERSION}")
        return console.DONE
    if args.file is None:
        return open_window("menu", seed=args.seed)
    return open_window("open", args.file, args.seed)
