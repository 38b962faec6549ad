"""The host holds the true game. Requests go in through `submit`, and each seat's view comes out."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from game.content.scenario import Scenario
from game.core import referee
from game.core.events import Refusal
from game.core.problems import BadCall, BadFile
from game.core.secrets import scouting
from game.core.state import AnyState
from game.session import permissions, saves, seats
from game.session.company import CHAT_LENGTH, Company, Person, UndoRequest
from game.session.export import one_line
from game.session.game import Game
from game.session.jobs import Job
from game.session.marking import draw
from game.session.private_notes import without_notes
from game.session.real_dice import PendingAction, with_next_question
from game.session.requests import (
    AnswerUndo,
    AskUndo,
    AssignSide,
    DieAnswer,
    Draw,
    DropAction,
    GiveDie,
    GoTo,
    Joined,
    PauseComputer,
    Ping,
    PlayOn,
    Redo,
    Request,
    RollTheRest,
    Say,
    Undo,
    UseRealDice,
)
from game.session.seat_view import Answer, SeatView
from game.session.seats import REFEREE, Seat
from game.session.seen_history import SeenHistory
from game.session.undo import computer_acts, redo_target, undo_target

SAVE_RETRY_SECONDS = 2.0
_THINKING_POLL_SECONDS = 0.05
_NOT_KEPT = Refusal(seats.RULE, "The host cannot write the game to its disk, so nothing was done.")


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
        self.company = Company()
        self.keeper: Store | None = None
        """A store that must hold each change before anybody is told of it, or else the change is not made."""
        self._store = store
        self._save_error = ""
        self._retry_at = 0.0
        self._paused = False
        self._undo_asked_in: AnyState | None = None
        self._thinking: tuple[AnyState, Job[object]] | None = None
        self._pending: PendingAction | None = None
        """The action that waits for a real die."""
        self._histories: dict[str | None, SeenHistory] = {}
        self._views: dict[Seat, SeatView] = {}
        self.lock = threading.RLock()
        """Held during every call. Hold it to make several calls one step."""

    # The door

    def submit(self, seat: Seat, request: Request, name: str = "") -> Answer:
        """Raises `BadCall` if an action is malformed, or names a unit that the seat does not know."""
        with self.lock:
            restore = self._restorer()
            refusal = self._why_not(seat, request) or self._carry_out(seat, request, name)
            lasting = not isinstance(request, PauseComputer | PlayOn | Say | Ping)
            if refusal is None and lasting and not self._keep(restore):
                refusal = _NOT_KEPT
            if refusal is None:
                self._changed(keep=lasting)
            return Answer(self.view(seat), refusal)

    def view(self, seat: Seat) -> SeatView:
        """What the seat is shown. It is the same object until something changes."""
        with self.lock:
            if seat not in self._views:
                self._views[seat] = self._make_view(seat)
            return self._views[seat]

    @property
    def acting_side(self) -> str | None:
        """The side whose turn it truly is, so that one screen can be handed from player to player."""
        with self.lock:
            acting = self.game.to_act
            return str(self.game.state.unit(acting[0]).side) if acting else None

    def set_people(self, people: tuple[Person, ...]) -> None:
        """Tells the host who is connected. A pause of the computer ends when the last referee leaves."""
        with self.lock:
            company = self.company
            company.people = people
            self.referee_present = any(person.seat.is_referee for person in people)
            self._paused &= self.referee_present
            if (asked := company.undo_request) and (REFEREE in asked.waiting) != self.referee_present:
                company.undo_request = None
            self._changed(keep=False)

    def _history(self, seat: Seat) -> SeenHistory:
        history = self._histories.setdefault(seat.viewer, SeenHistory(self.game, seat.viewer))
        history.update()
        return history

    def _make_view(self, seat: Seat) -> SeatView:
        game, history = self.game, self._history(seat)
        cursor, turn_start = history.seen_index(game.cursor), history.seen_index(game.turn_start)
        computers_turn = computer_acts(self.game, game.state)
        computer_playing = self._computer_playing
        if not seat.is_referee and game.to_act and not game.rules.to_act(history.moments[cursor].state):
            # Somebody unknown is acting. Neither their side nor the start of their turn may be told.
            turn_start = cursor
            computers_turn = set(history.sides) - {seat.side} <= game.computer
            computer_playing &= computers_turn
        return SeatView(
            seat=seat,
            scenario=game.scenario if seat.is_referee else without_notes(game.scenario),
            moments=history.moments,
            cursor=cursor,
            turn_start=turn_start,
            sides=history.sides,
            computer=frozenset(game.computer),
            computers_turn=computers_turn,
            computer_playing=computer_playing,
            marks=tuple(game.marks),
            drawings=tuple(game.drawings),
            real_dice=game.real_dice,
            die_question=self._pending.question if self._pending and seat.is_referee else None,
            queued_dice=game.state.dice.queued if seat.viewer is None else (),
            save_error=self._save_error if seat.is_referee else "",
            people=self.company.people,
            chat=history.seen_chat(self.company.chat),
            pings=self.company.pings,
            undo_request=self.company.undo_request,
        )

    def _why_not(self, seat: Seat, request: Request) -> Refusal | None:
        if seat.is_referee:
            return None
        if isinstance(request, Undo):
            return permissions.why_not_undo(
                seat, self.game, undo_target(self.game, self._paused), self.referee_present
            )
        return permissions.why_not(
            self.view(seat), request.action if isinstance(request, Joined) else request
        )

    def _carry_out(self, seat: Seat, request: Request, name: str) -> Refusal | None:
        game = self.game
        match request:
            case str(action) | Joined(action):
                pending = PendingAction(game.state, action, isinstance(request, Joined))
                refusal = self._take(pending, asks=seat.is_referee)
                return refusal and self._refusal_for(seat, action, refusal)
            case GiveDie() | RollTheRest() | DropAction():
                return self._answer_die(request)
            case UseRealDice(on):
                game.real_dice, self._pending = on, None
            case Undo():
                game.go_to(undo_target(self.game, self._paused))
            case Redo():
                game.go_to(redo_target(self.game, self._paused))
            case GoTo(index):
                game.go_to(self._history(seat).true_index(index))
            case Draw():
                return draw(game, request)
            case AssignSide(side, to_computer):
                game.computer = game.computer | {side} if to_computer else game.computer - {side}
            case PauseComputer(paused):
                self._paused = paused
            case PlayOn():
                self._think()
            case Say(text):
                return self._say(Person(name, seat), one_line(text).strip())
            case Ping(at):
                self.company.ping(Person(name, seat), at)
            case AskUndo():
                return self._ask_undo(Person(name, seat))
            case AnswerUndo(agree):
                return self._answer_undo(seat, agree)
        return None

    def _take(self, pending: PendingAction, asks: bool) -> Refusal | None:
        """Takes an action. If it `asks`, real dice are on and it lacks one, it is made to wait instead."""
        if asks and self.game.real_dice and not referee.is_order(pending.action):
            pending = with_next_question(self.game.rules, pending)
            if pending.question:
                self._pending = pending
                return None
        result = self.game.play(pending.action, pending.joined, pending.dice)
        return result if isinstance(result, Refusal) else None

    def _answer_die(self, answer: DieAnswer) -> Refusal | None:
        pending = self._pending
        if pending is None or pending.question is None:
            return Refusal(seats.RULE, "No action is waiting for a die.")
        if isinstance(answer, GiveDie):
            if not 1 <= answer.value <= pending.question.sides:
                return Refusal(seats.RULE, f"That die shows a number from 1 to {pending.question.sides}.")
            pending = pending.with_die(answer.value)
        self._pending = None
        return None if isinstance(answer, DropAction) else self._take(pending, isinstance(answer, GiveDie))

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

    def _changed(self, keep: bool = True) -> None:
        if self._thinking and (
            self._thinking[0] is not self.game.state
            or self._paused
            or not computer_acts(self.game, self.game.state)
        ):
            self._thinking = None
        if self._pending and (self._pending.state is not self.game.state or not self._has_referee):
            self._pending = None
        if self._undo_asked_in is not self.game.state:
            self.company.undo_request = None
        if keep:
            self._save()
        self._views.clear()
        for listener in self.listeners:
            listener()

    @property
    def _has_referee(self) -> bool:
        """Whether anybody could be asked for a die. With no network, the person at the screen can."""
        return self.referee_present or not self.company.people

    def _say(self, speaker: Person, text: str) -> Refusal | None:
        if not 0 < len(text) <= CHAT_LENGTH:
            return Refusal(seats.RULE, f"A line of chat has 1 to {CHAT_LENGTH:,} characters.")
        self.company.say(speaker, text, self.game.cursor)
        # People must still be able to talk when the disk is full.
        with suppress(BadFile):
            if self.keeper:
                self.keeper.save()
        return None

    # Undo by consent

    def _ask_undo(self, asker: Person) -> Refusal | None:
        game, seat = self.game, asker.seat
        if not self.view(seat).can_undo:
            return Refusal(seats.RULE, "There is nothing to undo.")
        waiting: tuple[Seat, ...] = ()
        if self._why_not(seat, Undo()):
            humans = [side for side in game.sides if side not in game.computer]
            waiting = (REFEREE,) if self.referee_present else self.company.consent_needed(seat, humans)
        self._undo_asked_in = game.state
        self._undo_if_agreed(UndoRequest(asker.name, seat, waiting))
        return None

    def _answer_undo(self, seat: Seat, agree: bool) -> Refusal | None:
        asked = self.company.undo_request
        if asked is None or not (asked.asks(seat) or (seat == asked.seat and not agree)):
            return Refusal(seats.RULE, "No undo is waiting for your answer.")
        if agree:
            self._undo_if_agreed(asked.without(seat))
        else:
            self.company.undo_request = None
        return None

    def _undo_if_agreed(self, asked: UndoRequest) -> None:
        if asked.waiting:
            self.company.undo_request = asked
        else:
            self.game.go_to(undo_target(self.game, self._paused))

    # What happens with no request: the computer's turns, and saving again after a failure

    def poll(self, ready: bool = True) -> None:
        """Starts the computer's thinking in a worker thread, and if `ready` takes an action it has chosen."""
        with self.lock:
            if time.monotonic() >= self._retry_at:
                self.retry_store()
            if self.keeper and self._save_error and time.monotonic() < self._retry_at:
                return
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

    @property
    def _computer_playing(self) -> bool:
        """The computer never plays on by itself from the past, which would drop what can be redone."""
        waits = self._paused or self._pending or self.game.can_redo
        return computer_acts(self.game, self.game.state) and not waits

    def _think(self) -> None:
        rules, state = self.game.rules, self.game.state
        if computer_acts(self.game, state):
            self._thinking = state, Job(partial(scouting.choose, rules, scouting.computer_view(rules, state)))

    def _play_for_computer(self, action: str) -> None:
        restore = self._restorer()
        try:
            refusal = self._take(PendingAction(self.game.state, action, by_computer=True), self._has_referee)
        except BadCall:
            # A queued die is too high for this roll, and the computer cannot be asked for another.
            self.game.play(referee.order("dice"))
            refusal = self._take(PendingAction(self.game.state, action, by_computer=True), self._has_referee)
        if refusal:
            raise RuntimeError(f"the computer's action {action!r} was refused: {refusal.text}")
        if self._keep(restore):
            self._changed()

    # Saving

    def save_as(self, path: Path) -> None:
        """Writes a save, which becomes the game's own file. Raises `BadFile`."""
        with self.lock:
            self.game.file = saves.write_own_save(self.game, path)
            self._changed()

    def keep(self) -> None:
        """Stores the game now, which otherwise first happens when it changes."""
        with self.lock:
            self._changed()

    def amend(self, scenario: Scenario) -> None:
        """Goes on with a scenario that only adds to the game's own, so that the whole history still holds."""
        with self.lock:
            self.game.scenario = scenario
            self._changed()

    def reseed(self, seed: int) -> None:
        """Draws every die from another seed, even after an undo."""
        with self.lock:
            self.game.moments = [
                replace(moment, state=replace(moment.state, dice=replace(moment.state.dice, seed=seed)))
                for moment in self.game.moments
            ]
            self._changed()

    def retry_store(self) -> None:
        """Tries the store again if it failed last time. The referee's view tells whether that worked."""
        with self.lock:
            if error := self._save_error:
                self._save()
                if self._save_error != error:
                    self._changed(keep=False)

    def _restorer(self) -> Callable[[], None]:
        """A function that puts the game back as it is now."""
        game = self.game
        before = list(game.moments), game.cursor, set(game.computer), list(game.marks)
        drawings, real_dice = list(game.drawings), game.real_dice

        def restore() -> None:
            game.drawings, game.real_dice = drawings, real_dice
            game.moments, game.cursor, game.computer, game.marks = before

        return restore

    def _keep(self, restore: Callable[[], None]) -> bool:
        """Writes the latest change to the keeper, or else takes the change back and returns False."""
        try:
            if self.keeper:
                self.keeper.save()
        except BadFile as error:
            restore()
            self._save_error, self._retry_at = str(error), time.monotonic() + SAVE_RETRY_SECONDS
            self._changed(keep=False)
            return False
        return True

    def _save(self) -> None:
        try:
            if self.keeper:
                self.keeper.save()
            if self._store:
                self._store.save()
            self._save_error = ""
        except BadFile as error:
            self._save_error, self._retry_at = str(error), time.monotonic() + SAVE_RETRY_SECONDS
