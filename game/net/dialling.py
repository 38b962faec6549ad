"""Opens a guest's websocket to the host of an invitation, and puts a failure into words."""

import socket
import ssl
from functools import partial
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from game.content import file_io
from game.net import messages
from game.net.invitation import Invitation, fingerprint_of
from game.net.loop_thread import SILENT

PING_SECONDS = 4.0
_WHAT_TO_TRY = (
    "Check that the game is being hosted, and that the invitation is the latest. Across the internet, the "
    "host needs a forwarded port, a private network, or 'hexside serve' on a machine that all can reach"
)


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


async def dial(invitation: Invitation, context: ssl.SSLContext) -> ClientConnection:
    pinned: Any = partial(_PinnedConnection, invitation=invitation)
    return await _DirectConnect(
        f"wss://{invitation.place}/",
        ssl=context,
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


def failure_text(error: Exception, invitation: Invitation, seconds: float) -> str:
    """Why a host could not be reached in so many seconds, and what to try."""
    place = invitation.place
    match error:
        case TimeoutError():
            return f"no answer from {place} within {seconds:g} seconds. {_WHAT_TO_TRY}"
        case ConnectionRefusedError():
            return f"nothing is listening at {place}. {_WHAT_TO_TRY}"
        case socket.gaierror():
            return f"the name {invitation.host} cannot be found. Check its spelling"
    reason = "it is no Hexside host" if isinstance(error, ssl.SSLError) else file_io.reason(error)
    return f"cannot connect to {place}: {reason or 'it hung up'}. {_WHAT_TO_TRY}"
