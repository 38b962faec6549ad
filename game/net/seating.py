"""The named seats of a hosted game: who holds each, and the ticket that admits it."""

import hmac
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Literal

from game.core.problems import BadCall, unknown
from game.core.schema import NEUTRAL
from game.net.invitation import new_ticket
from game.session.export import one_line
from game.session.seat_view import SeatView
from game.session.seats import REFEREE, WATCHER, Seat

Holder = Literal["person", "computer", "screen"]
"""`screen` is the window of the machine that hosts the game."""

_MOST_SEATS = 200
_NAME_LENGTH = 80


@dataclass(frozen=True)
class GiveSeat:
    """Hand a seat to somebody else. The computer takes a whole side, with every seat of that side."""

    name: str
    holder: Holder


@dataclass(frozen=True)
class Withdraw:
    """Give a seat a new invitation, and send away everybody who came with the old one."""

    name: str


@dataclass(frozen=True)
class AddSeat:
    """Make a seat for some units of one side."""

    name: str
    units: tuple[str, ...]


SeatChange = GiveSeat | Withdraw | AddSeat


@dataclass(frozen=True)
class SeatStatus:
    """A seat as the referee is shown it."""

    name: str
    seat: Seat
    holder: Holder
    invitation: str = field(repr=False)
    """Empty for a player's seat that the computer or the host's screen holds."""
    people: tuple[str, ...]
    """The names of those who are connected."""


@dataclass(frozen=True)
class NamedSeat:
    name: str
    seat: Seat
    ticket: str = field(default_factory=new_ticket, repr=False)
    on_screen: bool = False

    def holder(self, computer: frozenset[str]) -> Holder:
        """`computer` is the sides that the computer plays."""
        return "computer" if self.seat.side in computer else "screen" if self.on_screen else "person"

    def is_open(self, computer: frozenset[str]) -> bool:
        """Whether its ticket admits anybody now. There may always be another referee or watcher."""
        return self.seat.role != "player" or self.holder(computer) == "person"


@dataclass(frozen=True)
class Seating:
    seats: tuple[NamedSeat, ...] = field(
        default_factory=lambda: (NamedSeat("referee", REFEREE), NamedSeat("watch", WATCHER))
    )

    def named(self, name: str) -> NamedSeat:
        """Raises `BadCall` if there is no such seat."""
        for one in self.seats:
            if one.name == name:
                return one
        raise BadCall(unknown("seat", name, (one.name for one in self.seats)))

    def admitted_by(self, ticket: str) -> NamedSeat | None:
        offered = ticket.encode()
        return next((one for one in self.seats if hmac.compare_digest(one.ticket.encode(), offered)), None)

    def with_sides(self, sides: tuple[str, ...]) -> "Seating":
        """The seating with a seat for each of these sides but `neutral`. It is itself if it has them all."""
        seating = self
        for side in sides:
            if side != NEUTRAL and all(one.seat != Seat.for_side(side) for one in seating.seats):
                name = side
                while seating._is_taken(name):
                    name += " side"
                seating = Seating((*seating.seats, NamedSeat(name, Seat.for_side(side))))
        return seating

    def carried_on(self, last: SeatView, view: SeatView) -> "Seating":
        """The same tickets for the next game. The views are the referee's, of the last game and the next.

        A side's tickets follow its units. Those of a side that has no successor admit watchers.
        """
        sides = _next_sides(last, view)

        def carried(one: NamedSeat) -> NamedSeat:
            if one.seat.side is None:
                return one
            if one.seat.side not in sides:
                return replace(one, seat=WATCHER)
            return replace(one, seat=replace(one.seat, side=sides[one.seat.side]))

        return Seating(tuple(map(carried, self.seats))).with_sides(view.sides)

    def changed(self, change: SeatChange, view: SeatView) -> "Seating":
        """`view` is the referee's. Raises `BadCall`."""
        if isinstance(change, AddSeat):
            return Seating((*self.seats, self._new_seat(change, view)))
        old = self.named(change.name)
        if isinstance(change, Withdraw):
            new = replace(old, ticket=new_ticket())
        elif change.holder == "computer" and (old.seat.role != "player" or old.seat.units is not None):
            raise BadCall("the computer can play only a whole side")
        else:
            new = replace(old, on_screen=change.holder == "screen")
        return Seating(tuple(new if one is old else one for one in self.seats))

    def _new_seat(self, change: AddSeat, view: SeatView) -> NamedSeat:
        name = one_line(change.name).strip()
        if not 0 < len(name) <= _NAME_LENGTH:
            raise BadCall(f"a seat's name has 1 to {_NAME_LENGTH} characters")
        if self._is_taken(name) or name.casefold() == NEUTRAL:
            raise BadCall(f"the name {name!r} is taken; give the seat another")
        if len(self.seats) >= _MOST_SEATS:
            raise BadCall(f"a game has at most {_MOST_SEATS} seats")
        units = [view.state.unit(unit_id.strip()) for unit_id in change.units]
        sides = {unit.side for unit in units}
        if len(sides) != 1:
            raise BadCall(f"the seat {name!r} needs units that are all of one side")
        if (side := sides.pop()) == NEUTRAL or side in view.computer:
            player = "referee" if side == NEUTRAL else "computer"
            raise BadCall(f"the seat {name!r} cannot have units of {side}, which the {player} plays")
        return NamedSeat(name, Seat.for_side(side, frozenset(unit.id for unit in units)))

    def _is_taken(self, name: str) -> bool:
        return any(one.name.casefold() == name.casefold() for one in self.seats)


def _next_sides(last: SeatView, view: SeatView) -> dict[str, str]:
    """For each side of the last game, the side of the next that has its units, or else its name.

    The people's sides that are left over on both hands are paired in their order.
    """
    before = {unit.id: unit.side for unit in last.state.units}
    by_units = Counter((before[unit.id], unit.side) for unit in view.state.units if unit.id in before)
    people, next_people = ([side for side in one.sides if side not in one.computer] for one in (last, view))
    pairs: dict[str, str] = {}
    for old, new in (
        *(pair for pair, _ in by_units.most_common()),
        *((side, side) for side in view.sides),
        *product(people, next_people),
    ):
        if NEUTRAL not in (old, new) and old in last.sides and old not in pairs and new not in pairs.values():
            pairs[old] = new
    return pairs
