"""A player's request for an undo, and the answers that it waits for."""

from collections.abc import Callable

from game.core.events import Refusal
from game.core.schema import NEUTRAL
from game.core.state import AnyState
from game.session.company import Person, UndoRequest
from game.session.game import Game
from game.session.seats import REFEREE, RULE, Seat


class UndoConsent:
    def __init__(self, game: Game, undo: Callable[[], object]) -> None:
        """`undo` is called when the last of those who were asked has agreed."""
        self.request: UndoRequest | None = None
        self._game, self._undo = game, undo
        self._asked_in: AnyState | None = None

    def ask(self, asker: Person, people: tuple[Person, ...], referee_present: bool) -> None:
        """Asks the referee or, with none present, the other players."""
        waiting = (REFEREE,) if referee_present else self._other_players(asker.seat, people)
        self._asked_in = self._game.state
        self._undo_if_agreed(UndoRequest(asker.name, asker.seat, waiting))

    def answer(self, seat: Seat, agree: bool) -> Refusal | None:
        asked = self.request
        if asked is None or not (asked.asks(seat) or (seat == asked.seat and not agree)):
            return Refusal(RULE, "No undo is waiting for your answer.")
        if agree:
            self._undo_if_agreed(asked.without(seat))
        else:
            self.request = None
        return None

    def drop_if_stale(self, referee_present: bool) -> None:
        """A request lapses when the game goes on, and when the referee comes or goes."""
        if self.request and (
            self._asked_in is not self._game.state or (REFEREE in self.request.waiting) != referee_present
        ):
            self.request = None

    def _other_players(self, asker: Seat, people: tuple[Person, ...]) -> tuple[Seat, ...]:
        """Each player's seat that is connected, and each person's side for which nobody else is."""
        others = [one.seat for one in people if one.seat.role == "player" and one.seat != asker]
        spoken_for = {NEUTRAL, *self._game.computer, *(seat.side for seat in others)}
        absent = [Seat.for_side(side) for side in self._game.sides if side not in spoken_for]
        return tuple(seat for seat in dict.fromkeys((*others, *absent)) if seat != asker)

    def _undo_if_agreed(self, asked: UndoRequest) -> None:
        if asked.waiting:
            self.request = asked
        else:
            self._undo()
