"""Play on one machine: a connection to a host in the same process, and the ways to start one."""

from collections.abc import Iterable
from pathlib import Path

from game.content.scenario import Scenario
from game.core.events import Refusal
from game.session import autosave, export, saves
from game.session.autosave import Autosave, Autosaver
from game.session.connection import Connection
from game.session.demo.recording import Recording
from game.session.game import Game
from game.session.host import Host
from game.session.opening import open_game, random_seed
from game.session.requests import Request
from game.session.seat_view import Answer, SeatView
from game.session.seats import REFEREE, Seat


class LocalConnection(Connection):
    """`seat` may be changed at any time, as when the people at one screen take turns."""

    def __init__(self, host: Host, seat: Seat = REFEREE) -> None:
        self.host, self.seat = host, seat
        self.name = ""
        """What to call this screen's person in the chat."""

    def view(self) -> SeatView:
        return self.host.view(self.seat)

    def submit(self, request: Request) -> Answer:
        return self.host.submit(self.seat, request, self.name)

    def poll(self, ready: bool = True) -> None:
        self.host.poll(ready)

    @property
    def next_poll(self) -> float | None:
        return self.host.next_poll

    def save(self, path: Path) -> None:
        self.host.save_as(path)

    def write_scenario(self, path: Path) -> None:
        export.write_scenario(self.host.game, path)

    @property
    def present_scenario(self) -> Scenario:
        return self.host.game.present_scenario if self.seat.is_referee else self.view().scenario

    @property
    def file(self) -> Path | None:
        """The game's own save, unless something else has been written there since."""
        known = self.host.game.file
        return Path(known.path) if known and saves.is_untouched(known) else None

    @property
    def notices(self) -> tuple[str, ...]:
        return tuple(self.host.game.notices)

    def amend(self, scenario: Scenario, *actions: str) -> Refusal | None:
        self.host.amend(scenario)
        return next(filter(None, (self.submit(action).refusal for action in actions)), None)

    def retry_autosave(self) -> None:
        self.host.retry_store()

    def record_demo(self) -> Recording:
        return Recording(self.host.game)

    def rescue(self) -> Path:
        # The fault may have been the computer's, and would come again.
        self.host.game.computer.clear()
        return Autosaver(self.host.game).checkpoint()


def host_game(game: Game) -> LocalConnection:
    """The referee's connection to a game that is autosaved after every change."""
    return LocalConnection(Host(game, Autosaver(game)))


def host_new(scenario: Scenario, computer: Iterable[str] = (), real_dice: bool = False) -> LocalConnection:
    """A new game with random dice, in which the computer plays these sides."""
    game = Game(scenario, random_seed())
    game.computer, game.real_dice = set(computer) & set(game.state.sides), real_dice
    return host_game(game)


def host_file(name_or_path: str | Path, seed: int | None = None) -> LocalConnection:
    """A save where it stopped, or a scenario at its start. Raises `BadFile`."""
    return host_game(open_game(name_or_path, seed))


def playable_scenario(path: Path) -> Scenario:
    """A scenario that has units to play with. Raises `BadFile`."""
    return open_game(path).scenario


def host_autosave(chosen: Autosave | None = None) -> LocalConnection | None:
    """The chosen autosaved game, or else the latest. None if none can be opened."""
    game = autosave.resume(chosen)
    return host_game(game) if game else None


def host_draft(scenario: Scenario) -> LocalConnection:
    """A game that is never autosaved, to set a scenario up in or to take a picture of."""
    return LocalConnection(Host(Game(scenario)))
