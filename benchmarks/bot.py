"""A guest that keeps the host's messages as they came, and sends whatever it is told to."""

import json
import os
from contextlib import ExitStack
from typing import Any

from websockets.sync.client import connect

from game.net.invitation import parse_invitation
from game.net.messages import VERSION
from game.net.tls import guest_context


class Bot:
    """It checks no key, so it is only for a host that the caller has started."""

    def __init__(self, invitation: str, greet: bool = True, **changes: object) -> None:
        """`changes` replace fields of the hello."""
        parts = parse_invitation(invitation)
        self.hello = {
            "type": "hello",
            "protocol": VERSION,
            "ticket": parts.ticket,
            "guest": os.urandom(8).hex(),
        }
        self.hello.update(changes)
        self.heard: list[str | bytes] = []
        self._number = 0
        self._opened = ExitStack()
        self.socket = self._opened.enter_context(
            connect(
                f"wss://{parts.place}/", ssl=guest_context(), proxy=None, max_size=None, close_timeout=0.1
            )
        )
        if greet:
            self.socket.send(json.dumps(self.hello))

    def close(self) -> None:
        self._opened.close()

    def until(self, *kinds: str) -> dict[str, Any]:
        """The next message of one of these types. On the way, every file that is offered is fetched."""
        while True:
            self.heard.append(data := self.socket.recv(30))
            if isinstance(data, bytes):
                continue
            message: dict[str, Any] = json.loads(data)
            if message["type"] == "scenario":
                self.socket.send(json.dumps({"type": "fetch", "files": list(message["sizes"])}))
            if message["type"] in kinds:
                return message

    def ask(self, name: str, number: int | None = None, **arguments: object) -> dict[str, Any]:
        """Sends a request, and returns its answer."""
        self._number = number or self._number + 1
        self.socket.send(
            json.dumps({"type": "request", "number": self._number, "name": name, "arguments": arguments})
        )
        return self.until("answer")
