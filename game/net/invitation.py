"""Invitations: `hexside://HOST:PORT/SECRET`."""

import base64
import hashlib
import re
import secrets
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from game.core.problems import BadCall

_HALF_BYTES = 20
"""The secret is a fingerprint and a ticket, each of so many bytes, which are 32 letters of base 32."""
_ADDRESS = re.compile(r"[\w.-]{1,253}|[0-9a-fA-F:.]{2,45}(%[\w.-]{1,40})?")


@dataclass(frozen=True)
class Invitation:
    """Only `text` holds the ticket, so that printing an invitation by mistake gives nothing away."""

    host: str
    port: int
    fingerprint: str
    """Identifies the host's certificate."""
    ticket: str = field(repr=False)
    """Admits one seat."""

    @property
    def place(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def text(self) -> str:
        return f"hexside://{self.place}/{self.fingerprint}{self.ticket}"


def is_invitation(text: object) -> bool:
    return isinstance(text, str) and "hexside://" in text.casefold()


def parse_invitation(text: str) -> Invitation:
    """The invitation in a text, which may be a whole pasted message. Raises `BadCall`.

    >>> parse_invitation(f"Join us: <hexside://example.org:7413/{'a' * 64}>.").place
    'example.org:7413'
    """
    found = re.search(r"hexside://([^/\s]*)/?(\S*)", text, re.IGNORECASE)
    if not found:
        raise BadCall("that is not an invitation; one begins with hexside://")
    try:
        parts = urlsplit(f"//{found[1]}")
        host, port = checked_address(parts.hostname or ""), parts.port
    except (ValueError, BadCall):
        host, port = "", None
    if not port:
        raise BadCall("the invitation's address is damaged; its form is hexside://HOST:PORT/SECRET")
    # A mail program may have broken the line.
    rest = re.sub(r"\s*\n\s*", "", text[found.start(2) :])
    secret = re.match(r"[a-z2-7]{64}", rest.lower())
    if not secret or len(re.split(r"\W", found[2])[0]) > len(secret[0]):
        raise BadCall("the invitation's secret is cut short or damaged; copy the whole invitation again")
    return Invitation(host, port, secret[0][:32], secret[0][32:])


def checked_address(text: str) -> str:
    """A name or address that can stand in an invitation, without brackets. Raises `BadCall`."""
    address = text.strip().removeprefix("[").removesuffix("]")
    try:
        sound = _ADDRESS.fullmatch(address) and address.count(":") != 1 and address.encode("idna")
    except UnicodeError:
        sound = None
    if not sound:
        raise BadCall(f"{text[:80]!r} is not a machine's name or address; give one with no port")
    return address


def new_ticket() -> str:
    return _letters(secrets.token_bytes(_HALF_BYTES))


def fingerprint_of(certificate: bytes) -> str:
    """`certificate` is in DER, as TLS sends it."""
    return _letters(hashlib.sha256(certificate).digest()[:_HALF_BYTES])


def _letters(data: bytes) -> str:
    return base64.b32encode(data).decode().lower()
