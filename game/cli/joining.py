"""How a command gets its seat at a game."""

from collections.abc import Callable
from pathlib import Path

from game.cli import arguments, console
from game.core.problems import BadCall, unknown
from game.core.schema import spelt_as_known
from game.session import opening
from game.session.connection import Connection
from game.session.game import Game
from game.session.host import Host
from game.session.local import LocalConnection
from game.session.seats import Seat


def join(
    scenario: str | Path,
    seed: int | None = None,
    side: str | None = None,
    prepare: Callable[[Game], object] = lambda game: None,
) -> Connection:
    """The referee's seat at a game that is never autosaved, shown only what `side` knows if one is given.

    `prepare` is called before the game is hosted.
    """
    game = opening.open_game(scenario, seed, default_seed=arguments.DEFAULT_SEED)
    for notice in game.notices:
        console.warn(notice)
    prepare(game)
    if side is not None and (side := spelt_as_known(side, game.sides)) not in game.sides:
        raise BadCall(f"--as: {unknown('side', side, game.sides)}")
    return LocalConnection(Host(game), Seat("referee", side))
