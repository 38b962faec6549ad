"""Host a game for players on other machines, with no window. It runs until it is stopped.

examples:
  hexside serve skirmish --keep friday     start a game, and keep it in the folder friday
  hexside serve friday                     go on with it, with the same invitations
"""

import os
import signal
import threading
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path

from game.cli import arguments, console
from game.cli.progress_bar import progress_bar
from game.core.problems import BadCall, unknown
from game.core.schema import spelt_as_known
from game.net.host_folder import holds_a_game
from game.net.hosting import DEFAULT_PORT, Hosting, Listening
from game.net.seating import AddSeat
from game.session.export import one_line
from game.session.host import Host
from game.session.local import LocalConnection
from game.session.opening import open_game
from game.session.seats import REFEREE

_CHECK_SECONDS = 0.25


def add_arguments(parser: ArgumentParser) -> None:
    text = "a scenario, a save, a bundled scenario's name, or the folder of a game to go on with"
    parser.add_argument("scenario", metavar="SCENARIO|FOLDER", help=text)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new folder to keep the game in")
    text = "the address of this machine to listen on (default: every interface)"
    parser.add_argument("--listen", metavar="ADDRESS", help=text)
    text = f"0 takes any free port (default: {DEFAULT_PORT}, if it is free)"
    parser.add_argument("--port", type=arguments.whole_number(0, 65535), metavar="N", help=text)
    text = "the name or address by which guests reach this machine, for the invitations"
    parser.add_argument("--address", metavar="NAME", help=text)
    text = "add a seat for some units of one side; may be repeated"
    parser.add_argument(
        "--seat", type=_seat, action="append", default=[], metavar="NAME=UNIT,UNIT", help=text
    )
    text = "let the computer play this side; may be repeated"
    parser.add_argument("--computer", action="append", default=[], metavar="SIDE", help=text)
    arguments.add_seed(parser, "random, for a save too")
    arguments.add_json(parser)


def _seat(text: str) -> AddSeat:
    name, _, units = text.partition("=")
    if not units.strip(", "):
        raise ArgumentTypeError(f"must be NAME=UNIT,UNIT, not {text!r}")
    return AddSeat(name, tuple(units.replace(",", " ").split()))


def run(args: Namespace) -> int:
    stopped = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stopped.set())
    where = Listening(args.listen, args.port, args.address)
    resuming = os.path.isdir(args.scenario) and not args.keep  # noqa: PTH112
    with progress_bar(f"Opening {args.scenario}"):
        hosting = _resume(args, where) if resuming else _start(args, where)
    try:
        for notice in hosting.connection.notices:
            console.warn(notice)
        invitations = _invitations(hosting)
        _say(invitations, args.json)
        if not args.json:
            console.warn(f"Stop with Ctrl+C. To go on later: hexside serve {hosting.folder}")
        _watch(hosting, invitations, args.json, stopped)
    except KeyboardInterrupt:
        pass
    finally:
        hosting.close()
    return console.DONE


def _start(args: Namespace, where: Listening) -> Hosting:
    if args.keep is None:
        raise BadCall("say where to keep the game, with --keep FOLDER")
    if holds_a_game(args.keep):
        raise BadCall(f"{args.keep} holds a game already. Go on with it by: hexside serve {args.keep}")
    game = open_game(args.scenario, args.seed)
    game.computer = {spelt_as_known(side, game.sides) for side in args.computer}
    if strange := game.computer - set(game.sides):
        raise BadCall(f"--computer: {unknown('side', min(strange), game.sides)}")
    connection = LocalConnection(Host(game))
    return Hosting.start(connection, None, where, folder=args.keep, seats=args.seat, reseed=args.seed is None)


def _resume(args: Namespace, where: Listening) -> Hosting:
    for name in ("seat", "computer", "seed"):
        if getattr(args, name) not in (None, []):
            raise BadCall(f"--{name} is for a new game; this one goes on as it was")
    return Hosting.reopen(Path(args.scenario), None, where)


def _watch(hosting: Hosting, invitations: dict[str, str], as_json: bool, stopped: threading.Event) -> None:
    """Tells of new invitations, and of trouble with the disk, until the host is stopped."""
    fault = ""
    while not stopped.wait(_CHECK_SECONDS):
        if not (latest := _invitations(hosting)).items() <= invitations.items():
            # The game goes on even if nobody reads the output any more.
            with suppress(OSError, BadCall):
                _say(latest, as_json)
        error = hosting.connection.host.view(REFEREE).save_error
        if error and error != fault:
            console.warn(f"{error}. No action is accepted until that is mended.")
        invitations, fault = latest, error


def _invitations(hosting: Hosting) -> dict[str, str]:
    return {seat.name: seat.invitation for seat in hosting.seats if seat.invitation}


def _say(invitations: dict[str, str], as_json: bool) -> None:
    if as_json:
        console.say_json({"invitations": invitations})
    else:
        console.say("Send each person the invitation for their seat, and nobody else's.\n")
        console.say_table([(one_line(name), text) for name, text in invitations.items()])
    console.flush()
