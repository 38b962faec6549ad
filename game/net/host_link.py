"""A guest's end of the connection: it joins, takes in what the host sends, and rejoins after a drop."""

import asyncio
import random
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from game.core.problems import BadFile
from game.net import cache, codec, messages, soundness, tls
from game.net.dialling import LinkError, dial, failure_text
from game.net.invitation import Invitation
from game.net.loop_thread import LoopThread
from game.net.messages import ANSWER_SECONDS, VERSION, AnswerMessage, OtherVersionError, ScenarioMessage
from game.net.mirror import Mirror
from game.net.request_queue import Asked, RequestQueue
from game.net.seating import SeatStatus
from game.session.crash import write_report
from game.session.seat_view import SeatView

Phase = Literal["connecting", "loading", "connected", "rejoining", "ended"]
NextGame = Literal["", "coming", "begun"]
"""Whether the host is going on to another game. Once that has begun, it takes a link of its own."""

_FIRST_WAIT, _LONGEST_WAIT = 0.1, 2.0
"""Seconds between tries at rejoining."""
_GOODBYES = {
    "ticket": "the host refuses this invitation's secret. If it was withdrawn, ask for another",
    "withdrawn": "the host has withdrawn this invitation",
    "closed": "this seat is now played by the computer or at the host's screen. Ask the host to hand it over",
    "full": "too many people are in this seat already",
    "replaced": "another connection has taken the place of this one",
    "malformed": "the host could not read what was sent to it",
    "next": "the host is setting up the next game",
    "version": "the host does not speak this version of the protocol",
}
_FINAL = ("ticket", "withdrawn", "malformed", "version")


@dataclass(frozen=True)
class LinkStatus:
    phase: Phase
    text: str = ""
    """What has gone wrong and what to try, while rejoining or once ended."""
    progress: float = 0
    """The share of the map and art that has arrived."""


class HostLink:
    """Runs in a thread of its own. Hold `changed` to read the attributes together, or to wait on them."""

    def __init__(self, invitation: Invitation, name: str) -> None:
        self.changed = threading.Condition()
        self.status = LinkStatus("connecting")
        self.view: SeatView | None = None
        self.seat_name = ""
        self.seats: tuple[SeatStatus, ...] = ()
        self.requests = RequestQueue()
        self.parts = 0
        """How many parts of files have come."""
        self.next_game: NextGame = ""
        self._invitation, self._name = invitation, name[:1000]
        self._id, self._game = secrets.token_hex(16), 0
        self._mirror, self._context = Mirror(), tls.guest_context()
        self._to_send = asyncio.Event()
        self._thread = LoopThread(self._stay_joined)
        self._thread.start()

    def send(self, request: codec.NetRequest) -> Asked:
        """Never waits. Raises `BadCall` if the link has ended."""
        asked = self.requests.add(request)
        self._thread.call(self._to_send.set)
        return asked

    def close(self, seconds: float) -> None:
        """Waits at most so long for the link's thread to end."""
        self._end("you have left the game")
        self._thread.stop(seconds)

    def _end(self, reason: str) -> None:
        self._publish(status=LinkStatus("ended", reason))
        self.requests.end(reason)

    def _publish(self, **changes: object) -> None:
        with self.changed:
            if self.status.phase != "ended":
                for name, value in changes.items():
                    setattr(self, name, value)
            self.changed.notify_all()

    # Joining and rejoining

    async def _stay_joined(self) -> None:
        wait = _FIRST_WAIT
        while True:
            try:
                await self._visit()
            except LinkError as error:
                fault = error
            except Exception as error:  # A message that passed every check has still upset the rules.
                with suppress(OSError):
                    write_report(error)
                fault = LinkError(
                    f"what the host sent could not be used ({type(error).__name__})", final=True
                )
            if fault.final or self.status.phase == "connecting":
                self._end(str(fault))
                return
            wait = _FIRST_WAIT if self.status.phase == "connected" else min(2 * wait, _LONGEST_WAIT)
            self._publish(status=LinkStatus("rejoining", str(fault)))
            await asyncio.sleep(wait * random.uniform(0.5, 1))

    async def _visit(self) -> None:
        """One connection, from its start to the `LinkError` that ends it."""
        link = None
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                link = await dial(self._invitation, self._context)
                await self._greet(link)
            await self._listen(link)
        except (OSError, EOFError, WebSocketException) as error:
            if link and not isinstance(error, TimeoutError):
                raise LinkError("the connection to the host was lost") from None
            raise LinkError(failure_text(error, self._invitation, ANSWER_SECONDS)) from None
        except OtherVersionError as error:
            text = (
                f"the host speaks version {error.version} of the protocol, and this Hexside version {VERSION}"
            )
            raise LinkError(f"{text}. Update the older one", final=True) from None
        except (ValueError, BadFile) as error:
            raise LinkError(
                f"what the host sent is unsound ({messages.fault_text(error)})", final=True
            ) from None
        finally:
            if link:
                link.transport.abort()

    async def _greet(self, link: ClientConnection) -> None:
        hello = messages.Hello(
            protocol=VERSION,
            ticket=self._invitation.ticket,
            guest=self._id,
            name=self._name.encode(errors="replace").decode(),
            have=len(self._mirror.moments),
            checksum=self._mirror.checksum,
        )
        await link.send(messages.encode(hello))
        welcome, _ = await self._next(link)
        if not isinstance(welcome, messages.Welcome):
            raise ValueError("it gave no welcome")
        if self.view and welcome.game != self._game:
            self._publish(next_game="begun")
            raise LinkError("the host has gone on to another game", final=True)
        self._game, status = welcome.game, self.status if self.view else LinkStatus("loading")
        self._publish(seat_name=welcome.seat, status=status, next_game="")

    # Messages

    async def _listen(self, link: ClientConnection) -> None:
        sender = asyncio.create_task(self._send_requests(link))
        try:
            while True:
                await self._take(link, *await self._next(link))
        finally:
            sender.cancel()

    async def _send_requests(self, link: ClientConnection) -> None:
        sent = None
        with suppress(WebSocketException):
            while True:
                self._to_send.clear()
                if (pending := self.requests.first) and pending is not sent:
                    sent = pending
                    await link.send(messages.encode(pending))
                await self._to_send.wait()

    async def _next(self, link: ClientConnection) -> tuple[messages.HostMessage, int]:
        """The next message and its length."""
        text = await link.recv()
        return self._unless_goodbye(text), len(text)

    async def _take(self, link: ClientConnection, message: messages.HostMessage, size: int) -> None:
        match message:
            case ScenarioMessage():
                await self._take_scenario(link, message)
            case messages.Update():
                if view := self._mirror.take_update(message, size):
                    self._publish(view=view, status=LinkStatus("connected", progress=1))
            case messages.SeatsMessage():
                for status in message.seats:
                    soundness.check_seat(status.seat)
                self._publish(seats=message.seats)
            case AnswerMessage() if (pending := self.requests.first) and message.number == pending.number:
                self.requests.answer_first(message, await self._bytes(link, message.size, lambda count: None))
                self._to_send.set()
            case _:
                raise ValueError(f"the message {message.type!r} came out of turn")

    async def _take_scenario(self, link: ClientConnection, message: ScenarioMessage) -> None:
        missing = self._mirror.missing(message)
        files = {digest: content for digest in missing if (content := cache.cached(digest)) is not None}
        wanted = tuple(digest for digest in missing if digest not in files)
        await link.send(messages.encode(messages.Fetch(files=wanted)))
        total = sum(message.sizes.values())
        done = total - sum(message.sizes[digest] for digest in wanted)

        def advance(count: int) -> None:
            nonlocal done
            done += count
            if self.view is None:
                self._publish(status=LinkStatus("loading", progress=done / max(total, 1)))

        advance(0)
        for digest in wanted:
            files[digest] = await self._bytes(link, message.sizes[digest], advance)
            cache.keep(digest, files[digest])
        if wanted:
            cache.prune()
        # Reading a large map takes seconds, in which the host's pings must be answered.
        await asyncio.to_thread(self._mirror.take_scenario, message, files)

    async def _bytes(self, link: ClientConnection, size: int, advance: Callable[[int], object]) -> bytes:
        content = bytearray()
        while len(content) < size:
            part = await link.recv()
            if isinstance(part, str):
                self._unless_goodbye(part)
            if not isinstance(part, bytes) or not 0 < len(part) <= size - len(content):
                raise ValueError("a file is not of its stated size")
            content += part
            self.parts += 1
            advance(len(part))
        return bytes(content)

    def _unless_goodbye(self, text: str | bytes) -> messages.HostMessage:
        """The message in a text. A goodbye is raised as a `LinkError`."""
        message = messages.from_host(text)
        if isinstance(message, messages.Goodbye):
            self._publish(next_game="coming" if message.reason == "next" else "")
            raise LinkError(_GOODBYES[message.reason], final=message.reason in _FINAL)
        return message
