"""What a window needs from a host on its own machine, to keep secrets from the people in front of it."""

from game.session.local import LocalConnection
from game.session.seat_view import SeatView
from game.session.seats import REFEREE, Seat


class SharedScreen:
    """Moves the referee's connection from one side's eyes to another's."""

    def __init__(self, connection: LocalConnection) -> None:
        self._connection = connection

    @property
    def acting_side(self) -> str | None:
        return self._connection.host.acting_side

    @property
    def has_secrets(self) -> bool:
        return bool(self._connection.host.game.state.has_secrets)

    @property
    def had_secrets(self) -> bool:
        """Whether the history holds a secret. The sides' knowledge is kept from the first one on."""
        return bool(self._connection.host.game.moments[-1].state.knowledge)

    def look_as(self, viewer: str | None) -> None:
        """`viewer` is a side, `WATCHERS`, or None to see everything."""
        self._connection.seat = Seat("referee", viewer)

    def whole_view(self) -> SeatView:
        return self._connection.host.view(REFEREE)

    def second_connection(self, seat: Seat) -> LocalConnection:
        return _SecondConnection(self._connection.host, seat)


class _SecondConnection(LocalConnection):
    """Leaves the pace of the computer's play, and any notices, to the first connection."""

    def poll(self, ready: bool = True) -> None:
        return

    @property
    def notices(self) -> tuple[str, ...]:
        return ()
