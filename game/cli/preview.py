"""Show a Tiled map and how it plays, and reload it each time it is saved."""

from argparse import ArgumentParser, Namespace

from game.cli.graphics import open_window


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help="a TMX or JSON map, or a scenario")


def run(args: Namespace) -> int:
    return open_window("preview", args.map)
