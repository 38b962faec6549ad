"""Listens for guests in a thread of its own, admits them, and keeps the computer playing."""

import asyncio
import ssl
import time
from contextlib import suppress

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from game.net import messages
from game.net.guest_link import GuestLink
from game.net.limiting import ListeningSocket, RateLimit
from game.net.loop_thread import SILENT, LoopThread
from game.net.messages import ANSWER_SECONDS, VERSION, Goodbye, Hello, OtherVersionError, Reason, Welcome
from game.net.room import Room, TurnedAwayError
from game.session.requests import PauseComputer
from game.session.seat_view import SeatView
from game.session.seats import REFEREE, Seat

_LONGEST_HELLO = 8192
_CLOSING_SECONDS = 1.0
_WRONG_TICKET_SECONDS = 5.0
"""The longest that the answer to a wrong ticket is held back."""


class Server:
    def __init__(self, room: Room, socket: ListeningSocket, context: ssl.SSLContext, pause: float) -> None:
        """The computer acts once nothing has happened for `pause` seconds, unless a window lets it sooner."""
        self._room, self._socket, self._context, self._pause = room, socket, context, pause
        self._links: dict[GuestLink, ServerConnection] = {}
        self._changed = asyncio.Event()
        self._state, self._state_since = room.host.game.state, time.monotonic()
        self._last_updates: dict[Seat, tuple[SeatView, SeatView, list[str]]] = {}
        self._wrong_tickets = RateLimit(per_second=1, burst=10)
        self._joins: dict[str, RateLimit] = {}
        self._thread = LoopThread(self._serve)
        room.host.listeners.append(self._on_change)
        self._thread.start()

    def close(self) -> None:
        """Hangs up on every guest, and waits for none."""
        self._room.host.listeners.remove(self._on_change)
        self._thread.stop(5 * _CLOSING_SECONDS)
        self._socket.close()

    def say_goodbye_to_all(self, reason: Reason) -> None:
        """Call it just before `close`. A guest whose line is full is not told."""
        goodbye = messages.encode(Goodbye(protocol=VERSION, reason=reason))
        self._thread.call(lambda: broadcast(self._links.values(), goodbye))

    def _on_change(self) -> None:
        self._thread.call(self._changed.set)

    async def _serve(self) -> None:
        async with serve(
            self._meet,
            sock=self._socket,
            ssl=self._context,
            origins=[None],  # No web page may connect.
            server_header=None,
            open_timeout=ANSWER_SECONDS,
            ping_interval=10,
            ping_timeout=30,
            close_timeout=_CLOSING_SECONDS,
            max_size=messages.GUEST_MESSAGE_BYTES,
            max_queue=2,
            logger=SILENT,
        ):
            try:
                while True:
                    await self._follow_the_host()
            finally:
                self._socket.drop_strangers()
                for socket in self._links.values():
                    socket.transport.abort()

    async def _follow_the_host(self) -> None:
        host = self._room.host
        with suppress(TimeoutError):
            async with asyncio.timeout(host.next_poll):
                await self._changed.wait()
        self._changed.clear()
        if host.game.state is not self._state:
            self._state, self._state_since = host.game.state, time.monotonic()
        try:
            self._room.review()
            host.poll(ready=time.monotonic() - self._state_since >= self._pause)
        except Exception as error:  # A fault of the computer's must not end the game for the people.
            self._room.report(error)
            host.submit(REFEREE, PauseComputer(True))
        for link in self._links:
            link.wake()

    async def _meet(self, socket: ServerConnection) -> None:
        try:
            try:
                await self._attend(socket, await self._hello(socket))
            except TurnedAwayError as error:
                await self._turn_away(socket, error.reason)
        except (ConnectionClosed, TimeoutError):
            socket.transport.abort()
        except Exception as error:  # It ends this guest's connection, and no other.
            self._room.report(error)

    async def _hello(self, socket: ServerConnection) -> Hello:
        async with asyncio.timeout(ANSWER_SECONDS):
            text = await socket.recv()
        try:
            hello = messages.from_guest(text[:_LONGEST_HELLO])
        except OtherVersionError:
            raise TurnedAwayError("version") from None
        except ValueError:
            raise TurnedAwayError("malformed") from None
        if not isinstance(hello, Hello) or hello.protocol != VERSION:
            raise TurnedAwayError("malformed")
        return hello

    async def _attend(self, socket: ServerConnection, hello: Hello) -> None:
        if place := self._room.settings.seating.admitted_by(hello.ticket):
            # Each join costs the host a whole history.
            joins = self._joins.setdefault(place.name, RateLimit(per_second=10, burst=100))
            await asyncio.sleep(min(joins.delay(), ANSWER_SECONDS))
        guest = self._room.admit(hello)
        link = GuestLink(socket, self._room, guest, hello, self._updates)
        self._links[link] = socket
        try:
            self._socket.admit(socket.remote_address)
            welcome = Welcome(protocol=VERSION, seat=guest.place.name, game=self._room.settings.game)
            await socket.send(messages.encode(welcome))
            await link.run()
        finally:
            del self._links[link]
            self._room.leave(guest)

    async def _turn_away(self, socket: ServerConnection, reason: Reason) -> None:
        if reason == "ticket":
            # Only wrong tickets are slowed, so that they cannot lock out a guest at the same address.
            with suppress(TimeoutError):
                async with asyncio.timeout(min(self._wrong_tickets.delay(), _WRONG_TICKET_SECONDS)):
                    await socket.wait_closed()
        async with asyncio.timeout(ANSWER_SECONDS):
            await socket.send(messages.encode(Goodbye(protocol=VERSION, reason=reason)))

    def _updates(self, old: SeatView | None, new: SeatView, held: int) -> list[str]:
        """Guests in one seat mostly need the same messages, which are then made once."""
        last = self._last_updates.get(new.seat)
        if last and last[:2] == (old, new):
            return last[2]
        updates = self._room.feed(new.seat).updates(old, new, held)
        if old and old is not new:
            self._last_updates[new.seat] = old, new, updates
        return updates
