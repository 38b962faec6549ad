"""Puts a game on the network. It listens only while a `Hosting` is open."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.content import file_io
from game.core.problems import BadCall
from game.net import tls
from game.net.host_folder import KEY, HostFolder, HostSettings, holds_a_game, read_settings
from game.net.hosted_games import folder_for, hosted_games
from game.net.invitation import checked_address
from game.net.keeper import Extras, Keeper, read_kept
from game.net.limiting import ListeningSocket, listen_on
from game.net.room import Room
from game.net.seating import GiveSeat, SeatChange, SeatStatus
from game.net.server import Server
from game.session.host import Host
from game.session.local import LocalConnection, host_game
from game.session.opening import random_seed
from game.session.seat_view import SeatView
from game.session.seats import REFEREE, WATCHER, Seat

DEFAULT_PORT = 7413
_KEY_BYTES = 1 << 16
_PAUSE = 0.3
"""Seconds between the computer's actions, so that guests can follow them."""
_PAUSE_WITH_A_WINDOW = 4.0
"""The window paces the computer by its animations. This serves while it shows something else."""


@dataclass(frozen=True)
class Listening:
    """Where to listen. What is None stays as it was when the game was last hosted."""

    listen: str | None = None
    """An address of this machine. At first, every interface."""
    port: int | None = None
    """0 takes any free port. At first it is `DEFAULT_PORT`, or any free one if that is taken."""
    address: str | None = None
    """What invitations name. At first, `listen` or this machine's address."""


_AS_BEFORE = Listening()


@dataclass(frozen=True)
class LastGame:
    """What the next game needs from a hosted one that has been closed, so that the guests come along."""

    name: str
    settings: HostSettings
    key: bytes = field(repr=False)
    view: SeatView
    """The referee's."""


class Hosting:
    """A game that is open to guests. Methods raise `BadCall` or `BadFile`.

    `name` is that of the person at the host's window, or None if there is no window.
    """

    @classmethod
    def start(
        cls,
        connection: LocalConnection,
        name: str | None = "",
        where: Listening = _AS_BEFORE,
        *,
        folder: Path | None = None,
        seats: Sequence[SeatChange] = (),
        reseed: bool = True,
    ) -> "Hosting":
        """Hosts a game that is running. If the window has hosted it before, its invitations stay the same.

        With `reseed`, a game that is hosted for the first time gets new dice, which no old save can foretell.
        """
        host = connection.host
        folder = folder or folder_for(host.game.slot)
        with ExitStack() as opened, host.lock:
            if holds_a_game(folder):
                settings = read_settings(folder)
            else:
                settings = HostSettings(name=host.game.scenario.setup.name)
                seats = [*([] if name is None else [GiveSeat("referee", "screen")]), *seats]
                if reseed:
                    host.reseed(random_seed())
            view = host.view(REFEREE)
            seating = settings.seating.with_sides(view.sides)
            for change in seats:
                seating = seating.changed(change, view)
            settings = settings.model_copy(update={"seating": seating})
            return cls(connection, name, _locked(folder, opened), settings, where, None, opened)

    @classmethod
    def follow(cls, last: LastGame, connection: LocalConnection) -> "Hosting":
        """Hosts a new game with the address and the invitations of the last."""
        view = connection.host.view(REFEREE)
        changes = {
            "name": view.scenario.setup.name,
            "game": 1 + max([last.settings.game, *(game.settings.game for game in hosted_games())]),
            "seating": last.settings.seating.carried_on(last.view, view),
        }
        settings = last.settings.model_copy(update=changes)
        with ExitStack() as opened, connection.host.lock:
            folder = _locked(folder_for(""), opened, last.key)
            return cls(connection, last.name, folder, settings, _AS_BEFORE, None, opened)

    @classmethod
    def reopen(cls, folder: Path, name: str | None = "", where: Listening = _AS_BEFORE) -> "Hosting":
        """Goes on with the game in a host's folder, with the same invitations."""
        settings = read_settings(folder)
        with ExitStack() as opened:
            locked = _locked(folder, opened)
            game, extras = read_kept(folder)
            connection = LocalConnection(Host(game)) if name is None else host_game(game)
            connection.host.company.chat = extras.chat
            return cls(
                connection, name, locked, settings, replace(where, port=where.port or None), extras, opened
            )

    def __init__(
        self,
        connection: LocalConnection,
        name: str | None,
        folder: HostFolder,
        settings: HostSettings,
        where: Listening,
        extras: Extras | None,
        opened: ExitStack,
    ) -> None:
        """Use `start`, `follow` or `reopen`. On success, this takes over the closing of `opened`."""
        self.connection, self.folder, host = connection, folder.path, connection.host
        listen = checked_address(where.listen) if where.listen else settings.listen
        address = checked_address(where.address) if where.address else settings.address
        socket = opened.enter_context(
            _listen(listen, settings.port or None if where.port is None else where.port)
        )
        host.keep()  # The game has no slot until it is first autosaved.
        changes = {
            "listen": listen,
            "address": address,
            "port": socket.getsockname()[1],
            "slot": host.game.slot,
        }
        settings = settings.model_copy(update=changes)
        context, fingerprint = tls.load_key(folder.path / KEY)
        keeper = Keeper(folder, host, extras)
        self._room = room = Room(host, keeper, folder, settings, fingerprint)
        room.files.public_map(host.game.scenario.map)
        keeper.save()
        # This file comes last: until it is there, the folder counts as holding no game.
        folder.write_settings(settings)
        host.storage.keeper = keeper
        if name is not None:
            connection.name, room.screen_name = name, lambda: connection.name
        room.review(changed=True)
        self.seat_the_screen()
        self._server = Server(room, socket, context, _PAUSE if name is None else _PAUSE_WITH_A_WINDOW)
        opened.callback(self._server.close)
        self._opened = opened.pop_all()

    def close(self) -> None:
        """Stops listening. The game goes on at this screen, and guests keep trying to rejoin."""
        self._opened.close()
        host = self.connection.host
        with host.lock:
            host.storage.keeper = None
            host.set_people(())
        if not self.connection.seat.is_referee:
            self.connection.seat = Seat("referee", self.connection.seat.viewer)

    def close_for_the_next(self) -> LastGame:
        """Like `close`, and the guests are told to wait for the game that `follow` will host."""
        key, view = file_io.read_bytes(self.folder / KEY, _KEY_BYTES), self.connection.host.view(REFEREE)
        self._server.say_goodbye_to_all("next")
        self.close()
        return LastGame(self.connection.name, self._room.settings, key, view)

    @property
    def seats(self) -> tuple[SeatStatus, ...]:
        with self.connection.host.lock:
            self._room.review()
            return self._room.seats

    def manage(self, change: SeatChange) -> None:
        with self.connection.host.lock:
            self._room.manage(change)
            if isinstance(change, GiveSeat) and REFEREE not in self.screen_seats:
                self._keep_one_seat(change.name)
            self.seat_the_screen()

    def _keep_one_seat(self, name: str) -> None:
        """Without the referee's seat a screen can show only one: this, or else that of the side on show."""
        held, side = [one for one in self.seats if one.holder == "screen"], self.connection.seat.side
        held.sort(key=lambda one: (one.name != name, one.seat.side != side))
        for one in held[1:]:
            self._room.manage(GiveSeat(one.name, "person"))

    @property
    def screen_seats(self) -> tuple[Seat, ...]:
        """The seats that the host's window holds. `connection.seat` may be set to any of them."""
        return tuple(one.seat for one in self.seats if one.holder == "screen")

    def seat_the_screen(self) -> None:
        """Moves the window's connection to a seat that the screen holds, if it is in none."""
        held, connection = self.screen_seats, self.connection
        if self._room.screen_name is None or (REFEREE in held and connection.seat.is_referee):
            return
        if REFEREE in held or connection.seat not in held:
            connection.seat = held[0] if held else WATCHER

    @property
    def port(self) -> int:
        return self._room.settings.port

    @property
    def address(self) -> str:
        """What invitations name. Set it to a public name or address, or to "" for this machine's own."""
        return self._room.address

    @address.setter
    def address(self, text: str) -> None:
        self._room.set_address(checked_address(text) if text.strip() else None)


def _locked(folder: Path, opened: ExitStack, key: bytes = b"") -> HostFolder:
    locked = HostFolder(folder, key)
    opened.callback(locked.close)
    return locked


def _listen(address: str | None, port: int | None) -> ListeningSocket:
    if port is None:
        with suppress(BadCall):
            return listen_on(address, DEFAULT_PORT)
    return listen_on(address, port or 0)
