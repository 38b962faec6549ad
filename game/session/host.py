"""The host holds the true game. Requests go in through `submit`, and each seat's view comes out."""

import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.content.scenario import Scenario
from game.core import referee
from game.core.events import Refusal
from game.core.problems import BadCall
from game.session import permissions, saves, seats
from game.session.company import CHAT_LENGTH, Company, Person
from game.session.computer_player import ComputerPlayer
from game.session.export import one_line
from game.session.game import Game
from game.session.marking import draw
from game.session.private_notes import without_notes
from game.session.real_dice import DiceAsker, PendingAction
from game.session.requests import (
    AnswerUndo,
    AskUndo,
    AssignSide,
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
from game.session.seats import Seat
from game.session.seen_history import SeenHistory
from game.session.storage import Storage, Store
from game.session.undo import redo_target, undo_target
from game.session.undo_consent import UndoConsent

_THINKING_POLL_SECONDS = 0.05
_NOT_KEPT = Refusal(seats.RULE, "The host cannot write the game to its disk, so nothing was done.")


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
        self.storage = Storage(game, store)
        self._computer = ComputerPlayer(game)
        self._dice = DiceAsker(game)
        self._consent = UndoConsent(game, self._undo)
        self._histories: dict[str | None, SeenHistory] = {}
        self._views: dict[Seat, SeatView] = {}
        self.lock = threading.RLock()
        """Held during every call. Hold it to make several calls one step."""

    # The door

    def submit(self, seat: Seat, request: Request, name: str = "") -> Answer:
        """Raises `BadCall` if an action is malformed, or names a unit that the seat does not know."""
        with self.lock:
            restore = self.storage.restorer()
            refusal = self._why_not(seat, request) or self._carry_out(seat, request, name)
            if refusal is None:
                lasting = not isinstance(request, PauseComputer | PlayOn | Say | Ping)
                if lasting and not self.storage.commit(restore):
                    refusal = _NOT_KEPT
                self._announce()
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
            self.company.people = people
            self.referee_present = any(person.seat.is_referee for person in people)
            self._computer.paused &= self.referee_present
            self._announce()

    def _history(self, seat: Seat) -> SeenHistory:
        history = self._histories.setdefault(seat.viewer, SeenHistory(self.game, seat.viewer))
        history.update()
        return history

    def _make_view(self, seat: Seat) -> SeatView:
        game, history = self.game, self._history(seat)
        cursor, turn_start = history.seen_index(game.cursor), history.seen_index(game.turn_start)
        computers_turn = self._computer.has_the_turn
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
            die_question=self._dice.question if seat.is_referee else None,
            queued_dice=game.state.dice.queued if seat.viewer is None else (),
            save_error=self.storage.error if seat.is_referee else "",
            people=self.company.people,
            chat=history.seen_chat(self.company.chat),
            pings=self.company.pings,
            undo_request=self._consent.request,
        )

    def _why_not(self, seat: Seat, request: Request) -> Refusal | None:
        if seat.is_referee:
            return None
        if isinstance(request, Undo):
            target = undo_target(self.game, self._computer.paused)
            return permissions.why_not_undo(seat, self.game, target, self.referee_present)
        return permissions.why_not(
            self.view(seat), request.action if isinstance(request, Joined) else request
        )

    def _carry_out(self, seat: Seat, request: Request, name: str) -> Refusal | None:
        game = self.game
        match request:
            case str(action) | Joined(action):
                pending = PendingAction(game.state, action, isinstance(request, Joined))
                refusal = self._dice.take(pending, asks=seat.is_referee)
                return refusal and self._refusal_for(seat, action, refusal)
            case GiveDie() | RollTheRest() | DropAction():
                return self._dice.answer(request)
            case UseRealDice(on):
                self._dice.switch(on)
            case Undo():
                self._undo()
            case Redo():
                game.go_to(redo_target(game, self._computer.paused))
            case GoTo(index):
                game.go_to(self._history(seat).true_index(index))
            case Draw():
                return draw(game, request)
            case AssignSide(side, to_computer):
                game.computer = game.computer | {side} if to_computer else game.computer - {side}
            case PauseComputer(paused):
                self._computer.paused = paused
            case PlayOn():
                self._computer.think()
            case Say(text):
                return self._say(Person(name, seat), one_line(text).strip())
            case Ping(at):
                self.company.ping(Person(name, seat), at)
            case AskUndo():
                return self._ask_undo(Person(name, seat))
            case AnswerUndo(agree):
                return self._consent.answer(seat, agree)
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

    def _announce(self) -> None:
        """Drops whatever a change has made stale, and tells the listeners."""
        self._computer.drop_if_stale()
        self._dice.drop_if_stale(self._has_referee)
        self._consent.drop_if_stale(self.referee_present)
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
        self.storage.save_chat()
        return None

    def _ask_undo(self, asker: Person) -> Refusal | None:
        if not self.view(asker.seat).can_undo:
            return Refusal(seats.RULE, "There is nothing to undo.")
        if self._why_not(asker.seat, Undo()):
            self._consent.ask(asker, self.company.people, self.referee_present)
        else:
            self._undo()
        return None

    def _undo(self) -> None:
        self.game.go_to(undo_target(self.game, self._computer.paused))

    # What happens with no request: the computer's turns, and saving again after a failure

    def poll(self, ready: bool = True) -> None:
        """Starts the computer's thinking in a worker thread, and if `ready` takes an action it has chosen."""
        with self.lock:
            if self.storage.retry_is_due:
                self.retry_store()
            if self.storage.is_blocked:
                return
            if self._computer_playing and not self._computer.is_thinking:
                self._computer.think()
            if ready and (action := self._computer.take_choice()) is not None:
                self._play_for_computer(action)

    @property
    def next_poll(self) -> float | None:
        """Seconds until `poll` has something to do, or None if it will have nothing."""
        if self._computer.is_thinking or self._computer_playing:
            return _THINKING_POLL_SECONDS
        return self.storage.next_retry

    @property
    def _computer_playing(self) -> bool:
        """The computer never plays on by itself from the past, which would drop what can be redone."""
        waits = self._computer.paused or self._dice.question or self.game.can_redo
        return self._computer.has_the_turn and not waits

    def _play_for_computer(self, action: str) -> None:
        def take() -> Refusal | None:
            pending = PendingAction(self.game.state, action, by_computer=True)
            return self._dice.take(pending, asks=self._has_referee)

        restore = self.storage.restorer()
        try:
            refusal = take()
        except BadCall:
            # A queued die is too high for this roll, and the computer cannot be asked for another.
            self.game.play(referee.order("dice"))
            refusal = take()
        if refusal:
            raise RuntimeError(f"the computer's action {action!r} was refused: {refusal.text}")
        self.storage.commit(restore)
        self._announce()

    # Changes that are no seat's request

    def keep(self) -> None:
        """Stores the game now, which otherwise first happens when it changes."""
        with self.lock:
            self.storage.save()
            self._announce()

    def save_as(self, path: Path) -> None:
        """Writes a save, which becomes the game's own file. Raises `BadFile`."""
        with self.lock:
            self.game.file = saves.write_own_save(self.game, path)
            self.keep()

    def amend(self, scenario: Scenario) -> None:
        """Goes on with a scenario that only adds to the game's own, so that the whole history still holds."""
        with self.lock:
            self.game.amend(scenario)
            self.keep()

    def reseed(self, seed: int) -> None:
        """Draws every die from another seed, even after an undo."""
        with self.lock:
            self.game.moments = [
                replace(moment, state=replace(moment.state, dice=replace(moment.state.dice, seed=seed)))
                for moment in self.game.moments
            ]
            self.keep()

    def retry_store(self) -> None:
        """Tries the store again if it failed last time. The referee's view tells whether that worked."""
        with self.lock:
            if error := self.storage.error:
                self.storage.save()
                if self.storage.error != error:
                    self._announce()
