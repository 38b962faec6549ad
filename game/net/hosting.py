"""Puts a game on the network. Nothing listens before `Hosting.start` or `Hosting.reopen`."""

import os
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from game.content import file_io
from game.core.problems import BadCall, BadFile
from game.net import tls
from game.net.host_folder import KEY, HostFolder, HostSettings, holds_a_game, read_settings
from game.net.invitation import checked_address
from game.net.keeper import Extras, Keeper, read_kept
from game.net.limiting import ListeningSocket, listen_on
from game.net.room import Room
from game.net.seating import GiveSeat, SeatChange, SeatStatus
from game.net.server import Server
from game.session.folders import data_folder
from game.session.host import Host
from game.session.local import LocalConnection, host_game
from game.session.opening import random_seed
from game.session.seats import REFEREE, WATCHER, Seat

DEFAULT_PORT = 7413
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
class HostedGame:
    """A game that the window has hosted, as the menu lists it."""

    folder: Path
    name: str
    time: datetime


def hosted_games() -> list[HostedGame]:
    """The last played first."""
    found = []
    for name in file_io.names_in(_hosted_folder()):
        folder = _hosted_folder() / name
        with suppress(BadFile, OSError):
            title, changed = (
                read_settings(folder).name,
                max(path.stat().st_mtime for path in folder.iterdir()),
            )
            found.append(HostedGame(folder, title, datetime.fromtimestamp(changed)))
    return sorted(found, key=lambda game: game.time, reverse=True)


def _folder_for(slot: str) -> Path:
    """The folder in which the game of these autosaves was hosted before, or else a new one."""
    for game in hosted_games() if slot else ():
        if read_settings(game.folder).slot == slot:
            return game.folder
    return _hosted_folder() / os.urandom(4).hex()


def _hosted_folder() -> Path:
    return data_folder() / "hosted"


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
        folder = folder or _folder_for(host.game.slot)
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
        """Use `start` or `reopen`. On success, this takes over the closing of what is in `opened`."""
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
        self._seat_the_screen()
        server = Server(room, socket, context, _PAUSE if name is None else _PAUSE_WITH_A_WINDOW)
        opened.callback(server.close)
        self._opened = opened.pop_all()

    def close(self) -> None:
        """Stops listening. The game goes on at this screen, and guests keep trying to rejoin."""
        self._opened.close()
        host = self.connection.host
        with host.lock:
            host.storage.keeper = None
            host.set_people(())

    @property
    def seats(self) -> tuple[SeatStatus, ...]:
        with self.connection.host.lock:
            self._room.review()
            return self._room.seats

    def manage(self, change: SeatChange) -> None:
        self._room.manage(change)
        self._seat_the_screen()

    @property
    def screen_seats(self) -> tuple[Seat, ...]:
        """The seats that the host's window holds. `connection.seat` may be set to any of them."""
        return tuple(one.seat for one in self.seats if one.holder == "screen")

    def _seat_the_screen(self) -> None:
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


def _locked(folder: Path, opened: ExitStack) -> HostFolder:
    locked = HostFolder(folder)
    opened.callback(locked.close)
    return locked


def _listen(address: str | None, port: int | None) -> ListeningSocket:
    if port is None:
        with suppress(BadCall):
            return listen_on(address, DEFAULT_PORT)
    return listen_on(address, port or 0)
