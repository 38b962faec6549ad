"""The people at a game, and what passes between them: chat, pings and requests for an undo."""

from dataclasses import dataclass, replace

from game.core.schema import Coordinates
from game.session.seats import Seat

NAME_LENGTH = 40
CHAT_LENGTH = 1000
"""Characters in one line."""
CHAT_LINES = 400
"""When there are more, the older half is dropped."""
_PINGS = 8


@dataclass(frozen=True)
class Person:
    """Somebody who is connected."""

    name: str
    seat: Seat


@dataclass(frozen=True)
class ChatLine:
    number: int
    name: str
    seat: Seat
    text: str
    after: int
    """The index of the moment that it followed. After an undo, that moment may be gone."""


@dataclass(frozen=True)
class SeenPing:
    """A place that somebody pointed at. Numbers rise, so that a window can show each ping once."""

    number: int
    name: str
    seat: Seat
    at: Coordinates


@dataclass(frozen=True)
class UndoRequest:
    """A player's request for an undo. It lapses when the game goes on."""

    name: str
    seat: Seat
    waiting: tuple[Seat, ...]
    """The seats that have yet to agree."""

    def asks(self, seat: Seat) -> bool:
        """Whether the request waits for this seat's answer. The referee may always answer."""
        return seat.is_referee or self.without(seat) != self

    def without(self, seat: Seat) -> "UndoRequest":
        """The request once this seat has agreed. Any other seat of a side can answer for the whole side."""
        answered = (seat, Seat("player", seat.side)) if seat.role == "player" and seat != self.seat else ()
        waiting = () if seat.is_referee else tuple(one for one in self.waiting if one not in answered)
        return replace(self, waiting=waiting)


class Company:
    """The host's record of its people. Here a chat line's `after` counts true moments."""

    def __init__(self) -> None:
        self.people: tuple[Person, ...] = ()
        self.chat: tuple[ChatLine, ...] = ()
        self.pings: tuple[SeenPing, ...] = ()

    def say(self, speaker: Person, text: str, after: int) -> None:
        number = self.chat[-1].number + 1 if self.chat else 1
        kept = self.chat if len(self.chat) < CHAT_LINES else self.chat[CHAT_LINES // 2 :]
        self.chat = (*kept, ChatLine(number, speaker.name, speaker.seat, text, after))

    def ping(self, person: Person, at: Coordinates) -> None:
        number = self.pings[-1].number + 1 if self.pings else 1
        self.pings = (*self.pings, SeenPing(number, person.name, person.seat, at))[-_PINGS:]
