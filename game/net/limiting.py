"""Limits on rates, and on connections that have not yet shown a ticket."""

import socket
import time
from collections import Counter
from contextlib import suppress
from typing import Any

from game.content import file_io
from game.core.problems import BadCall

STRANGERS = 100
"""Connections that are open but not admitted."""


class RateLimit:
    """A token bucket: `burst` may be spent at once, and it fills again at `per_second`."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._at = burst, time.monotonic()

    def delay(self, cost: float = 1) -> float:
        """Spends the cost, and returns the seconds to wait before doing what it pays for."""
        now = time.monotonic()
        self._left = min(self._left + (now - self._at) * self._per_second, self._burst) - cost
        self._at = now
        return max(-self._left / self._per_second, 0)


class ListeningSocket(socket.socket):
    """Closes an old stranger's connection to make room for each new one, so that idlers keep nobody out.

    It works at `accept` because asyncio tells of no connection until its TLS handshake is over.
    """

    def __init__(self, bound: socket.socket) -> None:
        super().__init__(bound.family, bound.type, bound.proto, bound.detach())
        self._strangers: dict[tuple[str, int], socket.socket] = {}
        """By address and port, the oldest first."""

    def accept(self) -> tuple[socket.socket, Any]:
        connection, peer = super().accept()
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._strangers = {key: one for key, one in self._strangers.items() if one.fileno() >= 0}
        if len(self._strangers) >= STRANGERS:
            ((busiest, _),) = Counter(address for address, _ in self._strangers).most_common(1)
            _hang_up(self._strangers.pop(next(key for key in self._strangers if key[0] == busiest)))
        self._strangers[peer[:2]] = connection
        return connection, peer

    def admit(self, peer: tuple[Any, ...]) -> None:
        self._strangers.pop(peer[:2], None)

    def drop_strangers(self) -> None:
        for connection in self._strangers.values():
            _hang_up(connection)


def _hang_up(connection: socket.socket) -> None:
    # The event loop owns the socket, and closes it when it reads the end.
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


def listen_on(address: str | None, port: int) -> ListeningSocket:
    """None stands for every interface, and port 0 for any free one. Raises `BadCall`."""
    both = address in (None, "::") and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in (address or "") else socket.AF_INET
    try:
        bound = socket.create_server((address or "", port), family=family, dualstack_ipv6=both)
    except OSError as error:
        reason = file_io.reason(error).partition(" (while")[0]
        raise BadCall(f"cannot listen on port {port} of {address or 'this machine'}: {reason}") from None
    return ListeningSocket(bound)
