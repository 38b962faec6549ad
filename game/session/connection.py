"""A seat's line to the host: all that the window and the command line can do to a game."""

from abc import ABC, abstractmethod
from concurrent.futures import Future
from pathlib import Path

from game.content.scenario import Scenario
from game.core.events import Refusal
from game.core.problems import BadCall
from game.session.requests import Request
from game.session.seat_view import Answer, SeatView


class Connection(ABC):
    """The host may be in this process (`LocalConnection`) or at the far end of a socket."""

    is_remote = False
    """Whether `submit`, `save` and `write_scenario` wait on a network, which no frame may do."""

    @abstractmethod
    def view(self) -> SeatView:
        """The seat's latest view. It is the same object for as long as nothing changes."""

    @abstractmethod
    def submit(self, request: Request) -> Answer:
        """Raises `BadCall` if an action is malformed, or names a unit that the seat does not know."""

    def send(self, request: Request) -> Future[Refusal | None]:
        """Like `submit`, but it never waits. Either the call or the future may raise `BadCall`."""
        answer = Future[Refusal | None]()
        answer.set_result(self.submit(request).refusal)
        return answer

    def latest(self) -> SeatView:
        """The newest view, which shows every answered request. It skips what `poll` has held back."""
        return self.view()

    @abstractmethod
    def poll(self, ready: bool = True) -> None:
        """Lets the game go on without this seat, and never waits. `view` then shows what has happened.

        `ready` is false while the last action is still being shown, so that the next can be held back.
        """

    @property
    @abstractmethod
    def next_poll(self) -> float | None:
        """Seconds until `poll` should be called again, or None if nothing happens until this seat acts."""

    @abstractmethod
    def save(self, path: Path) -> None:
        """Writes the game as a save. Raises `BadFile`, or `BadCall` if this seat may not have the game."""

    @abstractmethod
    def write_scenario(self, path: Path) -> None:
        """Writes the present state as a scenario. Raises as `save` does."""

    # What only a host on this machine has

    @property
    def present_scenario(self) -> Scenario:
        """The view's scenario, less any type or tactic whose making has been undone."""
        return self.view().scenario

    @property
    def file(self) -> Path | None:
        """The save that Save may write over without asking."""
        return None

    @property
    def notices(self) -> tuple[str, ...]:
        """What the user should be told about damage that was met in opening the game."""
        return ()

    def amend(self, scenario: Scenario, *actions: str) -> Refusal | None:
        """Goes on with a scenario that has more pictures or definitions, and takes actions that use them."""
        raise BadCall("Pictures, tactics and types can be added only on the machine that hosts the game.")

    def retry_autosave(self) -> None:
        """Tries at once to autosave, if the last try failed."""
        return

    def rescue(self) -> Path | None:
        """After a fault, keeps what would be lost and returns where it is."""
        return None
