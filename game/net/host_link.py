"""A guest's end of the connection: it joins, takes in what the host sends, and rejoins after a drop."""

import asyncio
import random
import secrets
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from game.content import file_io
from game.core.problems import BadFile
from game.net import cache, codec, messages, tls
from game.net.invitation import Invitation, fingerprint_of
from game.net.loop_thread import SILENT, LoopThread
from game.net.messages import ANSWER_SECONDS, VERSION, AnswerMessage, OtherVersionError, ScenarioMessage
from game.net.mirror import Mirror
from game.net.seating import SeatStatus
from game.session.crash import write_report
from game.session.seat_view import SeatView

Phase = Literal["connecting", "loading", "connected", "rejoining", "ended"]

PING_SECONDS = 4.0
_FIRST_WAIT, _LONGEST_WAIT = 0.1, 2.0
"""Seconds between tries at rejoining."""
_WHAT_TO_TRY = (
    "Check that the game is being hosted, and that the invitation is the latest. Across the internet, the "
    "host needs a forwarded port, a private network, or 'hexside serve' on a machine that all can reach"
)
_GOODBYES = {
    "ticket": "the host refuses this invitation's secret. If it was withdrawn, ask for another",
    "withdrawn": "the host has withdrawn this invitation",
    "closed": "this seat is now played by the computer or at the host's screen. Ask the host to hand it over",
    "full": "too many people are in this seat already",
    "replaced": "another connection has taken the place of this one",
    "malformed": "the host could not read what was sent to it",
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


class LinkError(Exception):
    """`final` means that trying again would not help."""

    def __init__(self, text: str, final: bool = False) -> None:
        super().__init__(text)
        self.final = final


class _PinnedConnection(ClientConnection):
    """Sends nothing, not even the opening request, to a host whose key is not the invitation's."""

    def __init__(self, *args: Any, invitation: Invitation, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._invitation = invitation

    async def handshake(self, *args: Any, **kwargs: Any) -> None:
        certificate = self.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
        if fingerprint_of(certificate or b"") != self._invitation.fingerprint:
            raise LinkError(
                f"what answers at {self._invitation.place} is not the host of this invitation: its key is "
                "another. Check the address and port, or ask for the invitation again"
            )
        await super().handshake(*args, **kwargs)


class _DirectConnect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Follows no redirect, since no address but the invitation's may be contacted."""
        return exc


class HostLink:
    """Runs in a thread of its own. Hold `changed` to read the attributes together, or to wait on them."""

    def __init__(self, invitation: Invitation, name: str, on_change: Callable[[], object]) -> None:
        self.changed = threading.Condition()
        self.status = LinkStatus("connecting")
        self.view: SeatView | None = None
        self.seat_name = ""
        self.seats: tuple[SeatStatus, ...] = ()
        self.pending: messages.RequestMessage | None = None
        """The request that awaits its answer. It is sent again after each rejoining."""
        self.answer: tuple[AnswerMessage, bytes] | None = None
        """The answer to the last request, and the save that came with it."""
        self.parts = 0
        """How many parts of files have come."""
        self._invitation, self._name, self._on_change = invitation, name[:1000], on_change
        self._id, self._number = secrets.token_hex(16), 0
        self._mirror, self._context = Mirror(), tls.guest_context()
        self._to_send = asyncio.Event()
        self._thread = LoopThread(self._stay_joined)
        self._thread.start()

    def send(self, request: codec.NetRequest) -> None:
        """Call this only while no request is pending."""
        name, arguments = codec.dump_request(request)
        with self.changed:
            self._number += 1
            self.pending = messages.RequestMessage(number=self._number, name=name, arguments=arguments)
            self.answer = None
        self._thread.call(self._to_send.set)

    def close(self) -> None:
        self._thread.stop(2)
        if self.status.phase != "ended":
            self._publish(status=LinkStatus("ended", "you have left the game"))

    def _publish(self, **changes: object) -> None:
        with self.changed:
            for name, value in changes.items():
                setattr(self, name, value)
            self.changed.notify_all()
        self._on_change()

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
                self._publish(status=LinkStatus("ended", str(fault)))
                return
            wait = _FIRST_WAIT if self.status.phase == "connected" else min(2 * wait, _LONGEST_WAIT)
            self._publish(status=LinkStatus("rejoining", str(fault)))
            await asyncio.sleep(wait * random.uniform(0.5, 1))

    async def _visit(self) -> None:
        """One connection, from its start to the `LinkError` that ends it."""
        link, place = None, self._invitation.place
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                link = await self._connect()
                await self._greet(link)
            await self._listen(link)
        except TimeoutError:
            raise LinkError(
                f"no answer from {place} within {ANSWER_SECONDS:g} seconds. {_WHAT_TO_TRY}"
            ) from None
        except ConnectionRefusedError:
            raise LinkError(f"nothing is listening at {place}. {_WHAT_TO_TRY}") from None
        except socket.gaierror:
            raise LinkError(f"the name {self._invitation.host} cannot be found. Check its spelling") from None
        except (OSError, EOFError, WebSocketException) as error:
            if link:
                raise LinkError("the connection to the host was lost") from None
            reason = "it is no Hexside host" if isinstance(error, ssl.SSLError) else file_io.reason(error)
            raise LinkError(f"cannot connect to {place}: {reason or 'it hung up'}. {_WHAT_TO_TRY}") from None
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

    async def _connect(self) -> ClientConnection:
        pinned: Any = partial(_PinnedConnection, invitation=self._invitation)
        return await _DirectConnect(
            f"wss://{self._invitation.place}/",
            ssl=self._context,
            create_connection=pinned,
            proxy=None,
            user_agent_header=None,
            open_timeout=None,
            ping_interval=PING_SECONDS,
            ping_timeout=3 * PING_SECONDS,
            close_timeout=1,
            max_size=messages.HOST_MESSAGE_BYTES,
            max_queue=4,
            logger=SILENT,
        )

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
        self._publish(seat_name=welcome.seat, status=self.status if self.view else LinkStatus("loading"))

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
                if (pending := self.pending) and pending is not sent:
                    sent = pending
                    await link.send(messages.encode(pending))
                await self._to_send.wait()

    async def _next(self, link: ClientConnection) -> tuple[messages.HostMessage, int]:
        """The next message and its length."""
        text = await link.recv()
        return _unless_goodbye(text), len(text)

    async def _take(self, link: ClientConnection, message: messages.HostMessage, size: int) -> None:
        match message:
            case ScenarioMessage():
                await self._take_scenario(link, message)
            case messages.Update():
                if view := self._mirror.take_update(message, size):
                    self._publish(view=view, status=LinkStatus("connected", progress=1))
            case messages.SeatsMessage():
                self._publish(seats=message.seats)
            case AnswerMessage() if self.pending and message.number == self.pending.number:
                save = await self._bytes(link, message.size, lambda count: None)
                self._publish(pending=None, answer=(message, save))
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
                _unless_goodbye(part)
            if not isinstance(part, bytes) or not 0 < len(part) <= size - len(content):
                raise ValueError("a file is not of its stated size")
            content += part
            self.parts += 1
            advance(len(part))
        return bytes(content)


def _unless_goodbye(text: str | bytes) -> messages.HostMessage:
    """The message in a text. A goodbye is raised as a `LinkError`."""
    message = messages.from_host(text)
    if isinstance(message, messages.Goodbye):
        raise LinkError(_GOODBYES[message.reason], final=message.reason in _FINAL)
    return message
