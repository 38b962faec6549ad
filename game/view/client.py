"""A seat's game as the window shows it: the latest view, its playback and the last refusal."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial

from game.content.scenario import Scenario
from game.core.events import Refusal, Roll
from game.core.problems import BadCall
from game.core.ruleset import AnyRules
from game.core.secrets.known import known_state
from game.core.state import AnyState
from game.session.connection import Connection
from game.session.requests import (
    DieAnswer,
    Draw,
    DropAction,
    GoTo,
    Joined,
    PauseComputer,
    PlayOn,
    Redo,
    Request,
    Undo,
)
from game.session.seat_view import SeatView
from game.view.awaited import Awaited, AwaitedAnswers
from game.view.drawing_history import DrawingHistory
from game.view.overlay import Token
from game.view.per_state import PerState
from game.view.playback import Playback
from game.view.presenter import AnyPresenter

_STILL_WAITING = Refusal("", "The host has yet to answer your last action.")


class GameClient:
    """Widgets read `view`, and change the game only through `act`, `submit` and the methods for history."""

    def __init__(self, connection: Connection, presenter: AnyPresenter) -> None:
        self.connection, self.presenter = connection, presenter
        self.view = connection.view()
        self.scenario = self.view.scenario
        """The view's scenario, less any type or tactic whose making has been undone."""
        self.drawings = DrawingHistory()
        self._use_scenario()
        self.playback = Playback(presenter)
        self.ask: Callable[[int, Callable[[], object]], object] | None = None
        """Asks the user whether to drop so many later actions, and calls back if they agree."""
        self.refusal: Refusal | None = None
        self.hands_off = False
        """Nobody may act for now, as while the screen waits to be handed to the next player."""
        self.others_units: frozenset[str] = frozenset()
        """The ids of the units that are played at other machines. The referee's controls leave them alone."""
        self.now = 0.0
        self.awaited = AwaitedAnswers()
        self._known = PerState(self._known_to_actor)
        self._commanded = PerState(_commanded)
        self._reviewing = self.view.can_redo
        self._paused = False
        self._after_dice: Iterator[str] = iter(())
        """The actions that follow the one which waits for real dice."""

    @property
    def state(self) -> AnyState:
        """The present state, as far as the seat knows it."""
        return self.view.state

    @property
    def acting_state(self) -> AnyState:
        """The state by which a move is lit and judged: even for the referee, what the acting side knows."""
        return self._known(self.state) if self.view.seat.viewer is None else self.state

    @property
    def acting(self) -> tuple[str, ...]:
        """The units that may be acted with from this seat now."""
        view = self.view
        if self.computers_turn or self.hands_off:
            return ()
        if not view.seat.is_referee:
            return self._commanded(view)
        acting = view.to_act
        if len(acting) > 1 and (state := self.acting_state) is not view.state:
            # A move is planned by what one side knows, which may leave out another side's acting unit.
            known = {unit.id for unit in state.units}
            acting = tuple(unit_id for unit_id in acting if unit_id in known)
        if not self.others_units:
            return acting
        return tuple(unit_id for unit_id in acting if unit_id not in self.others_units)

    def _known_to_actor(self, state: AnyState) -> AnyState:
        acting = self.rules.to_act(state) if state.has_secrets else ()
        return known_state(self.rules, state, state.unit(acting[0]).side) if acting else state

    @property
    def rules(self) -> AnyRules:
        return self.scenario.rules

    # Requests

    def act(self, *actions: str) -> bool:
        """Takes actions in turn until one is refused, and returns False if one was.

        This never waits: over a network, `tick` goes on with the rest as the answers come.
        """
        return self.carry_out(iter(actions))

    def carry_out(self, actions: Iterator[str], joined: bool = False) -> bool:
        """Like `act`, but each action is asked for only once the one before it has been taken.

        One undo takes them all back, and with `joined` the action before them too.
        """
        self.refusal = _STILL_WAITING if self.awaited.has_action else None
        if self.refusal or self._asks_first(partial(self.carry_out, actions, joined)):
            return False
        for action in actions:
            self.drawings.note_action(self.view)
            answer = self._send(Joined(action) if joined else action)
            if not answer.done():
                return self._follow(answer, partial(self._go_on, actions), is_action=True)
            if not self._may_go_on(actions, self._take(answer)):
                return False
            joined = True
        return True

    def _may_go_on(self, rest: Iterator[str], accepted: bool) -> bool:
        """Whether the rest of a gesture is due now. While a die is asked for, it is put aside."""
        self._after_dice = rest if self.view.die_question else iter(())
        return accepted and not self.view.die_question

    def _go_on(self, rest: Iterator[str], accepted: bool) -> None:
        if self._may_go_on(rest, accepted):
            self.carry_out(rest, joined=True)

    def answer_die(self, answer: DieAnswer) -> None:
        """Answers the question for a real die. After the last, the rest of the gesture is carried out."""
        if not self.awaited.has_action:
            rest = iter(()) if isinstance(answer, DropAction) else self._after_dice
            self._follow(self._send(answer), partial(self._go_on, rest), is_action=True)

    def submit(self, request: Request, then: Callable[[bool], object] = lambda accepted: None) -> bool:
        """Sends one request, and returns False if it is refused at once. `then` is called with the answer."""
        return self._follow(self._send(request), then, is_action=False)

    def _send(self, request: Request) -> Future[Refusal | None]:
        try:
            return self.connection.send(request)
        except BadCall as error:
            failed = Future[Refusal | None]()
            failed.set_exception(error)
            return failed

    def _follow(
        self, answer: Future[Refusal | None], then: Callable[[bool], object], is_action: bool
    ) -> bool:
        if not answer.done():
            self.awaited.add(Awaited(answer, then, is_action, self.now))
            return True
        then(accepted := self._take(answer))
        return accepted

    def _take(self, answer: Future[Refusal | None]) -> bool:
        """Shows what came of a request, and returns whether it was accepted."""
        if error := answer.exception():
            self.refusal = Refusal("", str(error))
            return False
        self._show(self.connection.latest())
        self.refusal = answer.result() or self.refusal
        return answer.result() is None

    def draw(self, request: Draw) -> None:
        """Draws on the map or rubs out, so that `undo` can take that back."""

        def answered(accepted: bool) -> None:
            if accepted:
                self.drawings.note_drawing(request, self.view)

        self.submit(request, answered)

    def amend(self, scenario: Scenario, *actions: str) -> None:
        """Goes on with an edited scenario, and takes actions that need it. May raise `BadCall`."""
        self.drawings.note_action(self.view)
        self.refusal = self.connection.amend(scenario, *actions)
        self.refresh()

    def refuse(self, refusal: Refusal | None) -> None:
        """Shows a refusal that the controls foresaw, or with None dismisses the one that is shown."""
        self.refusal = refusal

    def refresh(self) -> None:
        """Takes the connection's latest view."""
        self._show(self.connection.view())

    def change_seat(self) -> None:
        """Takes the view of the connection's new seat, and drops what was on show for the old one."""
        self.drawings.note_new_seat(self.view, self.connection.view())
        self.view, self.refusal = self.connection.view(), None
        self.playback.clear()

    def _use_scenario(self) -> None:
        self.presenter.sides = self.view.sides
        if (scenario := self.connection.present_scenario) is not self.scenario:
            self.scenario = scenario
            self.presenter.use(scenario)

    def _show(self, view: SeatView) -> None:
        """A view that is further on by one gesture's actions is animated. Any other jump is instant."""
        old, self.view = self.view, view
        if view is not old:
            self._use_scenario()
        if view.state is old.state:
            return
        self._reviewing &= view.can_redo
        new = view.moments[old.cursor + 1 : view.cursor + 1]
        if new and view.moments[old.cursor].state is old.state and all(it.joined for it in new[1:]):
            self.playback.start(view, old.cursor, new[0].joined)
        else:
            self.playback.clear()

    # History

    def go_to(self, index: int) -> None:
        self._travel(GoTo(index))

    def undo(self) -> None:
        """Takes back the last action or this window's last drawing, whichever came later."""
        self._travel(self.drawings.undo() if self.drawings.undo_is_next(self.view) else Undo())

    def redo(self) -> None:
        self._travel(self.drawings.redo() if self.drawings.redo_is_next(self.view) else Redo())

    def review(self, index: int) -> None:
        """Goes to a moment to look at it. Unlike after an undo, acting from there is confirmed first."""
        self._reviewing = True
        self.go_to(index)

    @property
    def reviewing(self) -> bool:
        return self._reviewing and self.view.can_redo

    def _travel(self, request: GoTo | Undo | Redo | Draw) -> None:
        def arrived(accepted: bool) -> None:
            self._reviewing &= self.view.can_redo

        self.refusal = None
        self.playback.clear()
        self.submit(request, arrived)

    def _asks_first(self, then: Callable[[], object]) -> bool:
        def agreed() -> None:
            self._reviewing = False
            then()

        if self.reviewing and self.ask:
            self.ask(len(self.view.moments) - 1 - self.view.cursor, agreed)
            return True
        self._reviewing = False
        return False

    # The computer

    @property
    def computers_turn(self) -> bool:
        return self.view.computers_turn

    def pause_computer(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self.submit(PauseComputer(paused))

    def play_on(self) -> None:
        """Lets the computer act from an earlier moment, which drops what could be redone."""
        if not self._asks_first(self.play_on):
            self.submit(PlayOn())

    # Animation

    def tick(self, now: float) -> None:
        """Advances the animation to this time, and takes in what others have done."""
        passed, self.now = now - self.now, now
        for awaited in self.awaited.take_those_come():
            awaited.then(self._take(awaited.answer))
        self.playback.advance(passed, self.awaited.has_action)
        self.connection.poll(self.playback.rested)
        state = self.state
        self.refresh()
        if self.state is not state:
            self.refusal = None

    @property
    def animating(self) -> bool:
        return self.playback.running

    @property
    def next_frame(self) -> float | None:
        """Seconds until the picture changes by itself, or None if it will not."""
        waits = (self.connection.next_poll, self.playback.next_frame)
        return min((wait for wait in waits if wait is not None), default=None)

    def tokens(self) -> list[Token]:
        return self.playback.tokens() if self.animating else self.presenter.tokens(self.state)

    def dice(self) -> list[tuple[Roll, float]]:
        """The dice to draw on the map, each with the seconds since it was thrown."""
        return self.playback.dice()

    @property
    def shown(self) -> int:
        """The index of the last moment whose animation is over."""
        return self.playback.first_moment if self.animating else self.view.cursor

    @property
    def shown_state(self) -> AnyState:
        return self.view.moments[self.shown].state


def _commanded(view: SeatView) -> tuple[str, ...]:
    """The units that are to act, of those that the view's seat commands."""
    own = {unit.id for unit in view.state.units if view.seat.commands(unit)}
    return tuple(unit_id for unit_id in view.to_act if unit_id in own)
