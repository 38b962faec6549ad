"""Requests and views as JSON data. Both are encoded from their types, so a new one needs no code here."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, get_args, get_type_hints

from pydantic import ConfigDict, TypeAdapter

from game.core.problems import unknown
from game.net.seating import SeatChange
from game.session.requests import Request
from game.session.seat_view import SeatView


@dataclass(frozen=True)
class SendSave:
    """Ask for the game as a save."""


@dataclass(frozen=True)
class _Action:
    text: str


NetRequest = Request | SeatChange | SendSave

REQUESTS: Mapping[str, type] = {
    re.sub(r"(?<=.)(?=[A-Z])", "_", kind.__name__.lstrip("_")).lower(): kind
    for kind in (_Action if kind is str else kind for kind in get_args(NetRequest))
}
"""Each kind of request by its name on the wire, such as `go_to`."""
_NAMES = {kind: name for name, kind in REQUESTS.items()}

VIEW_FIELDS: Mapping[str, Any] = {
    field.name: get_type_hints(SeatView, include_extras=True)[field.name]
    for field in fields(SeatView)
    if field.name not in ("scenario", "moments")
}
"""The type of each field of a view that is sent as it is."""


def to_text(data: object) -> str:
    """Compact JSON. Half of a surrogate pair, which a command line can hold, becomes a question mark."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace").decode()


def dump(kind: Any, value: object) -> Any:
    return _adapter(kind).dump_python((value,), mode="json")[0]


def load(kind: Any, data: object) -> Any:
    """Raises `ValueError` if the data is not of this type."""
    return _adapter(kind).validate_python((data,))[0]


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    # pydantic takes no settings for a dataclass itself, but hands a tuple's on to what the tuple holds.
    return TypeAdapter(tuple[kind], config=ConfigDict(extra="forbid", allow_inf_nan=False))


def dump_request(request: NetRequest) -> tuple[str, dict[str, Any]]:
    """The request's name and arguments.

    >>> dump_request("hazel end")
    ('action', {'text': 'hazel end'})
    """
    value = _Action(request) if isinstance(request, str) else request
    return _NAMES[type(value)], dump(type(value), value)


def load_request(name: str, arguments: object) -> NetRequest:
    """Raises `ValueError` if there is no such request."""
    if name not in REQUESTS:
        raise ValueError(unknown("request", name, REQUESTS))
    value = load(REQUESTS[name], arguments)
    request: NetRequest = value.text if isinstance(value, _Action) else value
    return request
