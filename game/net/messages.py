"""The messages of the protocol, and their limits. docs/protocol.md describes them."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from game.core import limits
from game.core.events import Refusal
from game.core.schema import Strict
from game.net.codec import to_text
from game.net.seating import SeatStatus
from game.session.records import Record
from game.session.saves import ScenarioHeader

VERSION = 1
"""Raise it with any change to a message, a request, or a view's fields that has been released."""

GUEST_MESSAGE_BYTES = 2 << 20
REQUEST_LENGTH = 64 << 10
"""Characters in any request but `draw`, which may have to name every drawing."""
HOST_MESSAGE_BYTES = 2 * limits.SAVE_RECORD_BYTES
PART_BYTES = 256 << 10
"""Files, and long histories, go in parts of about this size."""
ANSWER_SECONDS = 10.0
ERROR_LENGTH = 2000

Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
"""The SHA-256 of a file."""
_Count = Annotated[int, Field(ge=0, lt=1 << 53)]


class OtherVersionError(ValueError):
    def __init__(self, version: int) -> None:
        super().__init__(f"version {version} of the protocol")
        self.version = version


# From a guest


class Hello(Strict):
    type: Literal["hello"] = "hello"
    protocol: int
    ticket: str = Field(max_length=100, repr=False)
    guest: str = Field(min_length=16, max_length=64, repr=False)
    """Random, and the same each time that this guest rejoins."""
    name: str = Field("", max_length=1000)
    have: _Count = 0
    """How many moments the guest holds already."""
    checksum: str = Field("", max_length=64)
    """The checksum that came with the last of them."""


class Fetch(Strict):
    type: Literal["fetch"] = "fetch"
    files: tuple[Digest, ...] = Field((), max_length=limits.SAVE_FILES)


class RequestMessage(Strict):
    type: Literal["request"] = "request"
    number: Annotated[_Count, Field(ge=1)]
    name: str = Field(max_length=80)
    arguments: dict[str, Any] = Field({})


GuestMessage = Hello | Fetch | RequestMessage


# From the host


class Welcome(Strict):
    type: Literal["welcome"] = "welcome"
    protocol: int
    seat: str = Field(max_length=200)
    """The seat's name."""
    game: _Count = 1
    """It changes when the host goes on to another game with the same invitations."""


Reason = Literal["version", "ticket", "withdrawn", "closed", "full", "replaced", "malformed", "next"]


class Goodbye(Strict):
    type: Literal["goodbye"] = "goodbye"
    protocol: int
    reason: Reason


class ScenarioMessage(Strict):
    type: Literal["scenario"] = "scenario"
    scenario: ScenarioHeader
    """Each file's key is its digest."""
    sizes: Mapping[Digest, _Count] = Field(max_length=limits.SAVE_FILES)


class MomentRecord(Record):
    """A seen moment, written as in a save."""

    dice: tuple[int, ...] = ()


class Update(Strict):
    type: Literal["update"] = "update"
    keep: _Count
    """How many of the guest's moments stay. `moments` follow them."""
    moments: tuple[MomentRecord, ...] = ()
    checksum: str = Field(max_length=64)
    more: bool = False
    """The history goes on in the next update, and the view is not whole until then."""
    set: Mapping[str, Any] = Field(default_factory=dict)
    """The view's fields that have changed."""
    extend: Mapping[str, list[Any]] = Field(default_factory=dict)
    """The items that have been added to the view's lists."""


class AnswerMessage(Strict):
    type: Literal["answer"] = "answer"
    number: _Count
    refusal: Refusal | None = None
    error: str = Field("", max_length=ERROR_LENGTH)
    """Why the request is a bad call."""
    size: int = Field(0, ge=0, le=limits.SAVE_BYTES)
    """The length of the save that follows."""


class SeatsMessage(Strict):
    type: Literal["seats"] = "seats"
    seats: tuple[SeatStatus, ...]


HostMessage = Welcome | Goodbye | ScenarioMessage | Update | AnswerMessage | SeatsMessage


def encode(message: GuestMessage | HostMessage) -> str:
    return to_text(message.model_dump(mode="json"))


def from_guest(text: str | bytes) -> GuestMessage:
    """Raises `ValueError` if the text is no message, and `OtherVersionError` if it is of another version."""
    message: GuestMessage = _decode(GuestMessage, text)
    return message


def from_host(text: str | bytes) -> HostMessage:
    """Raises as `from_guest` does."""
    message: HostMessage = _decode(HostMessage, text)
    return message


def fault_text(error: Exception) -> str:
    """What is wrong with a message, in one short line."""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        keys = ".".join(key for key in first["loc"] if isinstance(key, str))
        return f"{keys}: {first['msg']}"[:300]
    return str(error)[:300]


def _decode(kinds: Any, text: str | bytes) -> Any:
    if not isinstance(text, str):
        raise ValueError("a binary message came where text was due")
    data = from_json(text, allow_inf_nan=False)
    version = data.get("protocol") if isinstance(data, dict) else None
    if isinstance(version, int) and version != VERSION and 0 <= version < 1_000_000:
        raise OtherVersionError(version)
    return _adapter(kinds).validate_python(data)


@cache
def _adapter(kinds: Any) -> TypeAdapter[Any]:
    return TypeAdapter(Annotated[kinds, Field(discriminator="type")])
