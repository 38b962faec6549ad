"""Checks what a host sends against the ground and the game. Each check raises `ValueError`.

Types are checked as a message is decoded, and a state's units by `records.check_state`, as in a save.
"""

from collections.abc import Iterable

from game.core import limits
from game.core.events import Event, Roll
from game.core.ground import Board, Ground
from game.core.ruleset import AnyRules
from game.core.state import AnyState
from game.geometry.plane import Box, Point
from game.movement.board.rules import BoardRules
from game.session.company import CHAT_LENGTH, ChatLine, Person, SeenPing, UndoRequest
from game.session.seat_view import SeatView, SeenMoment
from game.session.seats import Seat

_MOST_ITEMS = 10_000
"""In any of a view's lists, such as its marks or its chat."""
_NAME_LENGTH = 200
"""Of a person. One who gives no name is called after their seat."""
_LARGEST = 10**9
"""For a number that has no limit of its own, such as a round."""
_MARGIN = 1000
"""Cells or centimetres by which a path may leave the ground, as that of a unit which flees."""


def check_moment(rules: AnyRules, before: AnyState | None, moment: SeenMoment) -> None:
    _check_shared_fields(rules, before, moment.state)
    _check_numbers("a die", moment.dice)
    for event in moment.events:
        _check_event(rules.ground, event)


def _check_shared_fields(rules: AnyRules, before: AnyState | None, state: AnyState) -> None:
    """Checks the fields that the states of all rule sets have."""
    _check_numbers("the round", [state.round], least=0)
    if isinstance(rules, BoardRules) and state.painting is not (before.painting if before else None):
        _check_numbers("a painted line's id", dict(state.painting.shapes) if state.painting else ())
        rules.board(state)
    for knowledge in () if before and before.knowledge is state.knowledge else state.knowledge:
        _check_numbers("explored ground", (part for page in knowledge.explored.pages for part in page[:2]))
        _check_numbers("the round", (mark.round for mark in knowledge.last_seen), least=0)
        _check_places("a unit's last known place", rules.ground, [mark.at for mark in knowledge.last_seen])


def _check_event(ground: Ground, event: Event) -> None:
    _check_places("a path", ground, event.path)
    _check_rolls(event.rolls)
    if event.facings and isinstance(ground, Board):
        known = range(len(ground.grid.facings))
        if len(event.facings) != len(event.path) or any(facing not in known for facing in event.facings):
            raise ValueError("a move's facings do not fit its path")


def check_view(view: SeatView) -> None:
    """Checks all but the moments, which have been checked as they came."""
    lists = view.sides, view.computer, view.marks, view.drawings, view.people, view.chat, view.pings
    if any(len(items) > _MOST_ITEMS for items in (*lists, view.queued_dice)):
        raise ValueError("one of the view's lists is longer than the limit")
    if not 0 <= view.turn_start <= view.cursor < len(view.moments):
        raise ValueError("the present moment is not in the history")
    if not set(view.state.sides) <= set(view.sides):
        raise ValueError("a unit's side is not among the sides")
    for mark in view.marks:
        if len(mark) not in (1, 2):
            raise ValueError("a mark is one point, and an arrow is two")
        _check_numbers("a mark", (part for point in mark for part in point), largest=limits.MAP_DISTANCE)
    _check_numbers("a die", view.queued_dice)
    if question := view.die_question:
        _check_rolls((Roll(1, question.label, sides=question.sides), *question.given))
    _check_company(view)


def _check_company(view: SeatView) -> None:
    asked = view.undo_request
    for seat in (view.seat, *(asked.waiting if asked else ())):
        check_seat(seat)
    named: list[Person | ChatLine | SeenPing | UndoRequest] = [*view.people, *view.chat, *view.pings]
    for one in [*named, asked] if asked else named:
        check_seat(one.seat)
        if len(one.name) > _NAME_LENGTH:
            raise ValueError("a person's name is longer than the limit")
    if any(len(line.text) > CHAT_LENGTH for line in view.chat):
        raise ValueError("a line of chat is longer than the limit")
    _check_numbers("a line's place in the log", (line.after for line in view.chat), least=0)


def check_seat(seat: Seat) -> None:
    if (seat.role == "player") != bool(seat.side):
        raise ValueError("a player's seat has a side, and no other seat has")


def _check_rolls(rolls: Iterable[Roll]) -> None:
    for roll in rolls:
        _check_numbers("a die", [roll.value])
        _check_numbers("the number of a die's sides", [roll.sides], 1, limits.DIE_SIDES)


def _check_places(what: str, ground: Ground, places: Iterable[Point]) -> None:
    if isinstance(ground, Board):
        columns, rows = ground.bounds
        box = Box(columns.start, rows.start, columns.stop, rows.stop)
    else:
        box = Box(0, 0, ground.width, ground.height)
    if not all(map(box.grown(_MARGIN).holds, places)):
        raise ValueError(f"{what} lies far off the map")


def _check_numbers(
    what: str, numbers: Iterable[float], least: float = -_LARGEST, largest: float = _LARGEST
) -> None:
    if not all(least <= number <= largest for number in numbers):
        raise ValueError(f"{what} is out of range")
