"""How a command gets its seat at a game."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.cli import arguments, console
from game.cli.progress_bar import progress_bar
from game.core import progress
from game.core.problems import BadCall, unknown
from game.core.schema import spelt_as_known
from game.net.invitation import is_invitation, parse_invitation
from game.session import opening
from game.session.connection import Connection
from game.session.game import Game
from game.session.host import Host
from game.session.local import LocalConnection
from game.session.seats import Seat


@contextmanager
def join(
    scenario: str | Path,
    seed: int | None = None,
    side: str | None = None,
    prepare: Callable[[Game], object] = lambda game: None,
) -> Iterator[Connection]:
    """An invitation's seat; or the referee's at a game that is never autosaved, shown what `side` knows.

    `prepare` is called before a game on this machine is hosted.
    """
    if not is_invitation(scenario):
        yield _host_here(scenario, seed, side, prepare)
        return
    if seed is not None:
        raise BadCall("--seed cannot go with an invitation, since the host rolls the dice")
    if side is not None:
        raise BadCall("--as cannot go with an invitation, which shows what its own seat knows")
    # The network's libraries take a tenth of a second to import, which a file need not wait for.
    from game.net.guest import GuestConnection

    with closing(GuestConnection(parse_invitation(str(scenario)))) as guest:
        with progress_bar("Joining"):
            guest.wait_until_joined(progress.report)
        yield guest


def _host_here(
    scenario: str | Path, seed: int | None, side: str | None, prepare: Callable[[Game], object]
) -> Connection:
    with progress_bar(f"Opening {scenario}"):
        game = opening.open_game(scenario, seed, default_seed=arguments.DEFAULT_SEED)
    for notice in game.notices:
        console.warn(notice)
    prepare(game)
    if side is not None and (side := spelt_as_known(side, game.sides)) not in game.sides:
        raise BadCall(f"--as: {unknown('side', side, game.sides)}")
    return LocalConnection(Host(game), Seat("referee", side))
