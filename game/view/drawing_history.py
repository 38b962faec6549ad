"""What this window has drawn on the map, so that Undo takes back drawings and actions in their order.

A drawing is no action: anybody may draw at any time, and doing so drops nothing that could be redone.
"""

from dataclasses import dataclass, replace

from game.core.referee import is_order
from game.session.requests import Draw
from game.session.seat_view import SeatView


@dataclass(frozen=True)
class _Change:
    reversal: Draw
    """The request that takes the change back."""
    cursor: int
    """The index of the moment at which the change was made."""


class DrawingHistory:
    def __init__(self) -> None:
        self._done: list[_Change] = []
        self._undone: list[_Change] = []

    def note_drawing(self, request: Draw, view: SeatView) -> None:
        self._done.append(_Change(_opposite(request), view.cursor))
        self._undone.clear()

    def note_action(self, view: SeatView) -> None:
        """Takes note of an action that is about to be taken, and is thus later than every drawing."""
        self._done = [replace(it, cursor=min(it.cursor, view.cursor)) for it in self._done]
        self._undone.clear()

    def note_new_seat(self, old: SeatView, new: SeatView) -> None:
        """Seats count moments differently, so only the drawings since the last action keep their place."""
        self._done = [replace(it, cursor=new.cursor) for it in self._done if it.cursor >= old.cursor]
        self._undone.clear()

    def undo_is_next(self, view: SeatView) -> bool:
        """Whether the last drawing came after every action that the seat's undo would stop at."""
        since = range(view.cursor, self._done[-1].cursor, -1) if self._done else None
        return since is not None and not any(_is_own(view, index) for index in since)

    def redo_is_next(self, view: SeatView) -> bool:
        return bool(self._undone) and (self._undone[-1].cursor <= view.cursor or not view.can_redo)

    def undo(self) -> Draw:
        """Returns the request that takes back the last drawing."""
        return _move_last(self._done, self._undone)

    def redo(self) -> Draw:
        return _move_last(self._undone, self._done)


def _move_last(source: list[_Change], destination: list[_Change]) -> Draw:
    last = source.pop()
    destination.append(replace(last, reversal=_opposite(last.reversal)))
    return last.reversal


def _opposite(request: Draw) -> Draw:
    return Draw(add=request.erase, erase=request.add)


def _is_own(view: SeatView, index: int) -> bool:
    """Whether a moment's action was the seat's own. For the referee, that is any but the computer's."""
    before, action = view.moments[index - 1].state, view.moments[index].action
    actors = [before.unit(unit_id) for unit_id in view.rules.to_act(before)]
    if view.seat.is_referee:
        return is_order(action) or not actors or actors[0].side not in view.computer
    return bool(action) and any(map(view.seat.commands, actors))
