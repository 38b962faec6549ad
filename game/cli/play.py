"""Play a scenario in a window, or go on with a save."""

from argparse import ArgumentParser, Namespace

from game.cli import arguments
from game.cli.graphics import open_window


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_scenario(parser)
    arguments.add_seed(parser, "random, or the save's own")


def run(args: Namespace) -> int:
    return open_window("play", args.scenario, args.seed)
