"""How a command gets its seat at a game."""

from collections.abc import Callable
from pathlib import Path

from game.cli import arguments, console
from game.session import opening
from game.session.connection import Connection
from game.session.game import Game
from game.session.host import Host
from game.session.local import LocalConnection


def join(
    scenario: str | Path, seed: int | None = None, prepare: Callable[[Game], object] = lambda game: None
) -> Connection:
    """The referee's seat at a game that is never autosaved. `prepare` is called before it is hosted."""
    game = opening.open_game(scenario, seed, default_seed=arguments.DEFAULT_SEED)
    for notice in game.notices:
        console.warn(notice)
    prepare(game)
    return LocalConnection(Host(game))
