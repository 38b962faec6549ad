"""Join a game on another machine, in a window."""

from argparse import ArgumentParser, Namespace

from game.cli.graphics import open_window
from game.net.invitation import parse_invitation


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("invitation", metavar="INVITATION", help="hexside://HOST:PORT/SECRET, from the host")


def run(args: Namespace) -> int:
    return open_window("join", parse_invitation(args.invitation).text)
