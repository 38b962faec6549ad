"""The host holds the true game. Requests go in through `submit`, and each seat's view comes out."""

import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from game.content.scenario import Scenario
from game.core import limits, referee
from game.core.events import Refusal
from game.core.problems import BadCall, BadFile
from game.core.secrets import scouting
from game.core.state import AnyState
from game.session import permissions, saves, seats
from game.session.game import Game
from game.session.jobs import Job
from game.session.requests import AssignSide, Draw, GoTo, Joined, PauseComputer, PlayOn, Redo, Request, Undo
from game.session.seat_view import Answer, SeatView
from game.session.seats import Seat
from game.session.seen_history import SeenHistory

SAVE_RETRY_SECONDS = 2.0
_THINKING_POLL_SECONDS = 0.05


class Store(Protocol):
    """Where a host keeps its game, such as an `Autosaver`."""

    def save(self) -> None:
        """Writes whatever has changed. Raises `BadFile`."""


class Host:
    """Rolls the dice, runs the computer, and owns undo, marks, who plays which side, and saving.

    Any thread may call it.
    """

    def __init__(self, game: Game, store: Store | None = None) -> None:
        self.game = game
        self.referee_present = False
        """While a referee is connected, no player may undo."""
        self.listeners: list[Callable[[], object]] = []
        """Each is called after every change, in the thread that made the change."""
        self._store = store
        self._save_error = ""
        self._retry_at = 0.0
        self._paused = False
        self._thinking: tuple[AnyState, Job[object]] | None = None
        self._histories: dict[str | None, SeenHistory] = {}
        self._views: dict[Seat, SeatView] = {}
        self._lock = threading.RLock()

    # The door

    def submit(self, seat: Seat, request: Request) -> Answer:
        """Raises `BadCall` if an action is malformed, or names a unit that the seat does not know."""
        with self._lock:
            refusal = self._why_not(seat, request) or self._carry_out(seat, request)
            if refusal is None:
                self._changed(keep=not isinstance(request, PauseComputer | PlayOn))
            return Answer(self.view(seat), refusal)

    def view(self, seat: Seat) -> SeatView:
        """What the seat is shown. It is the same object until something changes."""
        with self._lock:
            if seat not in self._views:
                self._views[seat] = self._make_view(seat)
            return self._views[seat]

    @property
    def acting_side(self) -> str | None:
        """The side whose turn it truly is, so that one screen can be handed from player to player."""
        with self._lock:
            acting = self.game.to_act
            return str(self.game.state.unit(acting[0]).side) if acting else None

    def _history(self, seat: Seat) -> SeenHistory:
        history = self._histories.setdefault(seat.viewer, SeenHistory(self.game, seat.viewer))
        history.update()
        return history

    def _make_view(self, seat: Seat) -> SeatView:
        game, history = self.game, self._history(seat)
        return SeatView(
            seat=seat,
            scenario=game.scenario,
            moments=history.moments,
            cursor=history.seen_index(game.cursor),
            turn_start=history.seen_index(game.turn_start),
            sides=history.sides,
            computer=frozenset(game.computer),
            computers_turn=self._computer_acts(game.state),
            computer_playing=self._computer_playing,
            marks=tuple(game.marks),
            queued_dice=game.state.dice.queued if seat.viewer is None else (),
            save_error=self._save_error if seat.is_referee else "",
        )

    def _why_not(self, seat: Seat, request: Request) -> Refusal | None:
        if seat.is_referee:
            return None
        if isinstance(request, Undo):
            return permissions.why_not_undo(seat, self.game, self._undo_target(), self.referee_present)
        return permissions.why_not(
            self.view(seat), request.action if isinstance(request, Joined) else request
        )

    def _carry_out(self, seat: Seat, request: Request) -> Refusal | None:
        game = self.game
        match request:
            case str(action) | Joined(action):
                result = game.play(action, joined=isinstance(request, Joined))
                return self._refusal_for(seat, action, result) if isinstance(result, Refusal) else None
            case Undo():
                game.go_to(self._undo_target())
            case Redo():
                game.go_to(self._redo_target())
            case GoTo(index):
                game.go_to(self._history(seat).true_index(index))
            case Draw():
                return self._draw(request)
            case AssignSide(side, to_computer):
                game.computer = game.computer | {side} if to_computer else game.computer - {side}
            case PauseComputer(paused):
                self._paused = paused
            case PlayOn():
                self._think()
        return None

    def _refusal_for(self, seat: Seat, action: str, refusal: Refusal) -> Refusal:
        """The referee, looking through one side's eyes, is not given reasons that rest on other knowledge."""
        rules, state = self.game.rules, self.game.state
        if seat.viewer is None or not state.has_secrets:
            return refusal
        is_own = (
            not referee.is_order(action) and state.unit(rules.actor(rules.parse(action))).side == seat.side
        )
        return (
            refusal
            if is_own or seat.role == "player"
            else Refusal(refusal.rule, "The rules do not allow that.")
        )

    def _draw(self, request: Draw) -> Refusal | None:
        marks = [mark for mark in self.game.marks if mark not in request.erase] + list(request.add)
        for mark in request.add:
            on_map = all(abs(part) <= limits.MAP_DISTANCE for point in mark for part in point)
            if len(mark) not in (1, 2) or not on_map:
                return Refusal(seats.RULE, "A mark is one point on the map, and an arrow is two.")
        if request.add and len(marks) > limits.MARKS:
            return Refusal(seats.RULE, f"A map holds at most {limits.MARKS:,} marks.")
        self.game.marks = marks
        return None

    def _changed(self, keep: bool = True) -> None:
        if self._thinking and (
            self._thinking[0] is not self.game.state
            or self._paused
            or not self._computer_acts(self.game.state)
        ):
            self._thinking = None
        if keep:
            self._save()
        self._views.clear()
        for listener in self.listeners:
            listener()

    # Undo and redo pass over joined actions, and the computer's unless it plays every side or is paused.

    def _undo_target(self) -> int:
        index = max(self.game.cursor - 1, 0)
        while index > 0 and self._passed_over(index + 1):
            index -= 1
        return index

    def _redo_target(self) -> int:
        index = self.game.cursor + 1
        while index + 1 < len(self.game.moments) and self._passed_over(index + 1):
            index += 1
        return index

    def _passed_over(self, index: int) -> bool:
        return self.game.moments[index].joined or self._computer_took(index)

    def _computer_took(self, index: int) -> bool:
        before = self.game.moments[index - 1].state
        people = set(before.sides) - self.game.computer
        by_referee = referee.is_order(self.game.moments[index].action)
        return bool(people) and not self._paused and not by_referee and self._computer_acts(before)

    # What happens with no request: the computer's turns, and saving again after a failure

    def poll(self, ready: bool = True) -> None:
        """Starts the computer's thinking in a worker thread, and if `ready` takes an action it has chosen."""
        with self._lock:
            if time.monotonic() >= self._retry_at:
                self.retry_store()
            if self._computer_playing and not self._thinking:
                self._think()
            if ready and self._thinking and self._thinking[1].done:
                job, self._thinking = self._thinking[1], None
                self._play_for_computer(str(job.result()))

    @property
    def next_poll(self) -> float | None:
        """Seconds until `poll` has something to do, or None if it will have nothing."""
        if self._thinking or self._computer_playing:
            return _THINKING_POLL_SECONDS
        return SAVE_RETRY_SECONDS if self._save_error else None

    def _computer_acts(self, state: AnyState) -> bool:
        acting = self.game.rules.to_act(state)
        return bool(acting) and state.unit(acting[0]).side in self.game.computer

    @property
    def _computer_playing(self) -> bool:
        """The computer never plays on by itself from the past, which would drop what can be redone."""
        return self._computer_acts(self.game.state) and not self._paused and not self.game.can_redo

    def _think(self) -> None:
        rules, state = self.game.rules, self.game.state
        if self._computer_acts(state):
            self._thinking = state, Job(partial(scouting.choose, rules, scouting.computer_view(rules, state)))

    def _play_for_computer(self, action: str) -> None:
        try:
            result = self.game.play(action)
        except BadCall:
            # A queued die is too high for this roll, and the computer cannot be asked for another.
            self.game.play(referee.order("dice"))
            result = self.game.play(action)
        if isinstance(result, Refusal):
            raise RuntimeError(f"the computer's action {action!r} was refused: {result.text}")
        self._changed()

    # Saving

    def save_as(self, path: Path) -> None:
        """Writes a save, which becomes the game's own file. Raises `BadFile`."""
        with self._lock:
            self.game.file = saves.write_own_save(self.game, path)
            self._changed()

    def amend(self, scenario: Scenario) -> None:
        """Goes on with a scenario that only adds to the game's own, so that the whole history still holds."""
        with self._lock:
            self.game.scenario = scenario
            self._changed()

    def retry_store(self) -> None:
        """Tries the store again if it failed last time. The referee's view tells whether that worked."""
        with self._lock:
            if error := self._save_error:
                self._save()
                if self._save_error != error:
                    self._changed(keep=False)

    def _save(self) -> None:
        try:
            if self._store:
                self._store.save()
            self._save_error = ""
        except BadFile as error:
            self._save_error, self._retry_at = str(error), time.monotonic() + SAVE_RETRY_SECONDS
