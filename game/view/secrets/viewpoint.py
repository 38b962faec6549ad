"""Decides whose knowledge a window shows, when several people or a referee share one machine."""

from enum import Enum, auto

from game.core.knowledge import WATCHERS
from game.session.local import LocalConnection
from game.session.seat_view import SeatView
from game.session.shared_screen import SharedScreen
from game.view.client import GameClient


class Showing(Enum):
    PLAYERS = auto()
    """The side of whoever is playing: the one person's, or each person's in turn."""
    EVERYTHING = auto()


class Viewpoint:
    """Changes the seat of a client that holds the referee's seat on this machine. Any other is left alone."""

    def __init__(self, client: GameClient, drafting: bool = False) -> None:
        """While `drafting`, as in the set-up, it is not settled who plays, so only what all know is shown."""
        self._client, self._drafting = client, drafting
        connection = client.connection
        self.screen: SharedScreen | None = None
        if isinstance(connection, LocalConnection) and connection.seat.is_referee:
            self.screen = SharedScreen(connection)
        self.choice: Showing | str = Showing.PLAYERS
        """A name stands for that side's eyes."""
        self.next_player: str | None = None
        """The side of the person to whom the screen must be handed before play goes on."""
        self.covered = False
        """Nothing of the game may be drawn until `uncover` is called."""
        self.sides_here: set[str] | None = None
        """While the game is hosted, the sides that people play at this screen."""
        self._refereeing = False
        self.update()

    @property
    def can_choose(self) -> bool:
        """Whether there is more than one view to choose from."""
        return self.screen is not None and self.screen.had_secrets

    @property
    def side(self) -> str | None:
        """The side whose knowledge is shown, or `WATCHERS`. None stands for everything."""
        return self._client.view.seat.viewer

    def whole_view(self) -> SeatView:
        """The referee's view, to start a game from. It is not for drawing."""
        return self.screen.whole_view() if self.screen else self._client.view

    def choose(self, choice: Showing | str) -> None:
        self.choice, self.covered, self.next_player = choice, False, None
        if choice is Showing.PLAYERS and self.can_choose:
            self._look_as(WATCHERS)
        self.update()

    def update(self, refereeing: bool = False) -> None:
        """Call it before each frame. `refereeing` is whether the referee's tools are in use."""
        if self.screen is None:
            return
        if self._refereeing and self.side is None and self.can_choose:
            # Whoever has just made the game's first secret is its referee.
            self.choice = Showing.EVERYTHING
        self._refereeing = refereeing and not self.can_choose
        self.next_player = None
        if self.choice is Showing.PLAYERS and self.can_choose:
            self._follow_the_players(self.screen, refereeing)
        else:
            self._look_as(None if isinstance(self.choice, Showing) else self.choice)
        self._client.hands_off = self.next_player is not None
        self.covered &= self._client.hands_off

    def _follow_the_players(self, screen: SharedScreen, refereeing: bool) -> None:
        client, acting = self._client, screen.acting_side
        people = [side for side in client.view.sides if side not in client.view.computer]
        if self.sides_here is not None:
            people = [side for side in people if side in self.sides_here]
        if len(people) < 2 and not self._drafting:
            self._look_as(people[0] if people else None)
        elif self._drafting or not (screen.has_secrets or client.reviewing):
            self._look_as(WATCHERS)
        elif self.side not in people:
            # Nobody has the screen yet. Even what all sides know would tell a player what the others see.
            self._look_as(WATCHERS)
            if screen.has_secrets:
                self.next_player, self.covered = acting if acting in people else people[0], True
        elif acting in people and acting != self.side and not (refereeing or client.reviewing):
            self.next_player = acting
            self.covered |= _ended_quietly(client.view)

    def cover(self) -> None:
        self.covered = self.next_player is not None

    def uncover(self) -> None:
        """Shows the game to the next player."""
        if self.next_player is not None:
            self._look_as(self.next_player)
        self.next_player, self.covered, self._client.hands_off = None, False, False

    def _look_as(self, viewer: str | None) -> None:
        if self.screen and viewer != self.side:
            self.screen.look_as(viewer)
            self._client.change_seat()


def _ended_quietly(view: SeatView) -> bool:
    """Whether the player's last gesture ended the turn with no move or roll, whose result they should see."""
    first = view.cursor
    while first > 0 and view.moments[first].joined:
        first -= 1
    gesture = view.moments[first : view.cursor + 1]
    has_result = any(event.path or event.rolls or event.attack for it in gesture for event in it.events)
    return gesture[-1].action.split()[1:2] == ["end"] and not has_result
