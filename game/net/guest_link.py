"""The host's end of one admitted guest's connection."""

import asyncio
from collections import deque
from collections.abc import Callable

from websockets.asyncio.server import ServerConnection

from game.net import messages
from game.net.limiting import RateLimit
from game.net.messages import AnswerMessage, Fetch, Hello, RequestMessage, ScenarioMessage, SeatsMessage
from game.net.room import Guest, Room, TurnedAwayError
from game.session.seat_view import SeatView

REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 50, 300
_COSTS = {"say": 15, "ping": 10, "ask_undo": 50, "send_save": 150}
"""What counts as more than one request. So does every further `_BYTES_A_REQUEST` of a message."""
_BYTES_A_REQUEST = 4096
_UNREAD_ANSWERS = 100

Updates = Callable[[SeatView | None, SeatView, int], list[str]]


class GuestLink:
    """One task reads and one writes. A guest that reads slowly is sent fewer updates, and delays no other."""

    def __init__(
        self, socket: ServerConnection, room: Room, guest: Guest, hello: Hello, updates: Updates
    ) -> None:
        self._guest = guest
        self._changed, self._dismissed = asyncio.Event(), asyncio.Event()
        self._socket, self._room, self._hello, self._updates = socket, room, hello, updates
        self._answers: deque[tuple[AnswerMessage, bytes]] = deque()
        self._fetch: asyncio.Future[Fetch] | None = None
        self._scenario: ScenarioMessage | None = None
        self._view: SeatView | None = None
        self._seats: SeatsMessage | None = None

    def wake(self) -> None:
        """Call this when there may be something to send, or the guest may have been dismissed."""
        self._changed.set()
        if self._guest.dismissed:
            self._dismissed.set()

    async def run(self) -> None:
        """Ends only by raising: `TurnedAwayError`, or websockets' `ConnectionClosed`."""
        tasks = [asyncio.create_task(work) for work in (self._read(), self._write(), self._await_dismissal())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            errors = [task.exception() for task in done]
            raise next(filter(None, errors))
        finally:
            for task in tasks:
                task.cancel()

    async def _await_dismissal(self) -> None:
        """The other tasks may be waiting on a guest that does not read, and would not notice."""
        await self._dismissed.wait()
        self._check_dismissal()

    def _check_dismissal(self) -> None:
        if self._guest.dismissed:
            raise TurnedAwayError(self._guest.dismissed)

    async def _read(self) -> None:
        rate = RateLimit(REQUESTS_A_SECOND, REQUESTS_AT_ONCE)
        while True:
            text = await self._socket.recv()
            try:
                message = messages.from_guest(text)
            except ValueError:
                raise TurnedAwayError("malformed") from None
            if isinstance(message, Fetch) and self._fetch and not self._fetch.done():
                self._fetch.set_result(message)
                continue
            if not isinstance(message, RequestMessage) or len(self._answers) >= _UNREAD_ANSWERS:
                raise TurnedAwayError("malformed")
            # Even with no delay, this lets the other guests' tasks run between two requests.
            await asyncio.sleep(rate.delay(_COSTS.get(message.name, 1) + len(text) // _BYTES_A_REQUEST))
            with self._room.host.lock:
                self._check_dismissal()
                if len(text) > messages.REQUEST_LENGTH and message.name != "draw":
                    answer = AnswerMessage(number=message.number, error="the request is too long"), b""
                else:
                    answer = self._room.answer(self._guest, message)
            self._answers.append(answer)
            self._changed.set()
            if answer[1]:
                # A save is large, so no second one is made until this one has gone.
                while self._answers:
                    await asyncio.sleep(0.05)

    async def _write(self) -> None:
        while True:
            self._changed.clear()
            # An answer follows the view that shows its effect, so the answers are counted first.
            due = len(self._answers)
            await self._send_view()
            for _ in range(due):
                answer, save = self._answers.popleft()
                await self._socket.send(messages.encode(answer))
                await self._send_bytes(save)
            await self._changed.wait()

    async def _send_view(self) -> None:
        room, seat, hello = self._room, self._guest.place.seat, self._hello
        with room.host.lock:
            self._check_dismissal()
            view, feed = room.host.view(seat), room.feed(seat)
            scenario = feed.follow(view)
            held = 0 if self._view else feed.held(hello.have, hello.checksum)
            updates = self._updates(self._view, view, held)
            seats = SeatsMessage(seats=room.seats) if seat.is_referee else None
        if scenario is not self._scenario:
            await self._send_scenario(scenario)
        if seats and seats != self._seats:
            await self._socket.send(messages.encode(seats))
        for update in updates:
            await self._socket.send(update)
        self._scenario, self._view, self._seats = scenario, view, seats

    async def _send_scenario(self, scenario: ScenarioMessage) -> None:
        self._fetch = asyncio.get_running_loop().create_future()
        await self._socket.send(messages.encode(scenario))
        wanted = (await self._fetch).files
        if len(set(wanted)) < len(wanted) or not set(wanted) <= set(scenario.sizes):
            raise TurnedAwayError("malformed")
        for digest in wanted:
            await self._send_bytes(self._room.files.by_digest[digest])

    async def _send_bytes(self, content: bytes) -> None:
        for start in range(0, len(content), messages.PART_BYTES):
            await self._socket.send(content[start : start + messages.PART_BYTES])
            await asyncio.sleep(0)  # A fast line never makes `send` wait, which would starve the others.
