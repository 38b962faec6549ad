"""A game as it is being watched and played: its animation, its computer players and its last refusal."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.core.events import Refusal, Roll
from game.core.problems import BadCall
from game.geometry.plane import Point
from game.session.game import Game
from game.view.animation import ActionAnimation
from game.view.jobs import Job
from game.view.overlay import Item, Token
from game.view.presenter import AnyPresenter

_PAUSE = 0.3
"""Seconds between the computer's actions, so that they can be followed."""


class GameClient:
    def __init__(
        self, game: Game, presenter: AnyPresenter, on_change: Callable[[], object] = lambda: None
    ) -> None:
        self.game, self.presenter, self._on_change = game, presenter, on_change
        self.speed = 1.0
        """Of animation; 0 for none."""
        self.paused = False
        """The computer waits, as it does for the referee."""
        self.ask: Callable[[int, Callable[[], object]], object] | None = None
        """Asks whether to drop so many actions, and calls back if so."""
        self._reviewing = game.can_redo
        self.refusal: Refusal | None = None
        self.now = 0.0
        self._animation: ActionAnimation | None = None
        self._time = 0.0
        self._thinking: tuple[object, Job[object]] | None = None

    @property
    def state(self) -> Any:
        return self.game.state

    def act(self, *actions: str) -> bool:
        """Take actions in turn, as far as they are accepted."""
        self.refusal = None
        if self._asks_first(partial(self.act, *actions)):
            return False
        for action in actions:
            before = self.presenter.tokens(self.state)
            try:
                moment = self.game.play(action)
            except BadCall as error:
                moment = Refusal("", str(error))
            if isinstance(moment, Refusal):
                self.refusal = moment
                return False
            self._animate(ActionAnimation(self.presenter.ground, before, moment.events))
            self._on_change()
        return True

    def refuse(self, refusal: Refusal | None) -> None:
        self.refusal = refusal

    def changed(self) -> None:
        """Something that is saved with the game has changed, other than by an action."""
        self._on_change()

    # History

    def go_to(self, index: int) -> None:
        """One moment forwards is animated; any other jump is instant."""
        self._reviewing &= index < len(self.game.moments) - 1
        before, forwards = (
            self.presenter.tokens(self.state),
            index == self.game.cursor + 1 and self.game.can_redo,
        )
        self.game.go_to(index)
        self.refusal = self._animation = None
        if forwards:
            self._animate(ActionAnimation(self.presenter.ground, before, self.game.moments[index].events))
        self._on_change()

    def review(self, index: int) -> None:
        """Go to a moment to look at it. Unlike an undo, that does not give up what came after."""
        self._reviewing = True
        self.go_to(index)

    @property
    def reviewing(self) -> bool:
        return self._reviewing and self.game.can_redo

    def _asks_first(self, then: Callable[[], object]) -> bool:
        def agreed() -> None:
            self._reviewing = False
            then()

        if self.reviewing and self.ask:
            self.ask(len(self.game.moments) - 1 - self.game.cursor, agreed)
            return True
        self._reviewing = False
        return False

    def undo(self) -> None:
        """Back to the last moment at which a person had a choice."""
        index = self.game.cursor - 1
        while index > 0 and self._computer_took(index + 1):
            index -= 1
        self.go_to(index)

    def redo(self) -> None:
        index = self.game.cursor + 1
        while index + 1 < len(self.game.moments) and self._computer_took(index + 1):
            index += 1
        self.go_to(index)

    def _computer_took(self, index: int) -> bool:
        state = self.game.moments[index - 1].state
        people = set(state.sides) - self.game.computer
        by_referee = self.game.moments[index].action.startswith("@")
        return bool(people) and not self.paused and not by_referee and self._computer_acts(state)

    # The computer

    def _computer_acts(self, state: Any) -> bool:
        acting = self.game.rules.to_act(state)
        return bool(acting) and state.unit(acting[0]).side in self.game.computer

    @property
    def computers_turn(self) -> bool:
        return self._computer_acts(self.state)

    @property
    def computer_playing(self) -> bool:
        """It never plays on by itself from the past, which would drop what can be redone."""
        return self.computers_turn and not self.paused and not self.game.can_redo

    def play_on(self) -> None:
        """Drop what could be redone, by letting the computer act from here."""
        if not self._asks_first(self.play_on):
            self._thinking = self._think()

    def _think(self) -> tuple[object, Job[object]]:
        state, rules = self.state, self.game.rules
        return state, Job(lambda: rules.choose(state))

    def tick(self, now: float) -> None:
        """Let time pass."""
        # After a wait with nothing to draw, an animation must not start part of the way through.
        passed, self.now = now - self.now, now
        self._time += min(passed, 0.1) * self.speed if self.animating else passed
        if self._animation and self._time >= self._animation.end + _PAUSE:
            self._animation = None
        if self._thinking and (
            self.reviewing or self._thinking[0] is not self.state or self.paused or not self.computers_turn
        ):
            self._thinking = None
        if self.computer_playing and not self._thinking:
            self._thinking = self._think()
        rested = (
            not self._animation
            or not self.speed
            or self._time >= self._animation.duration + _PAUSE / self.speed
        )
        if self._thinking and self._thinking[1].done and rested:
            action, self._thinking = str(self._thinking[1].result()), None
            if not self.act(action):
                raise RuntimeError(f"the computer's action {action!r} was refused: {self.refusal}")

    # Animation

    def _animate(self, animation: ActionAnimation) -> None:
        # An action with nothing to show, such as ending a turn, leaves the last dice lying.
        if animation.end or not self._animation or self.animating:
            self._animation, self._time = animation, 0 if self.speed else animation.duration

    @property
    def animating(self) -> bool:
        return self._animation is not None and self._time < self._animation.duration

    def skip(self) -> None:
        if self._animation:
            self._time = max(self._time, self._animation.duration)

    @property
    def next_frame(self) -> float | None:
        """Seconds until the picture changes by itself; None if it will not."""
        if self._animation and self._time < self._animation.moving_until:
            return 0
        if self._thinking or self.computer_playing:
            return 0.05
        return self._animation.end + _PAUSE - self._time if self._animation else None

    def tokens(self) -> list[Token]:
        return (
            self._animation.tokens(self._time)
            if self._animation and self.animating
            else self.presenter.tokens(self.state)
        )

    def effects(self) -> list[Item]:
        return self._animation.effects(self._time) if self._animation else []

    def dice(self) -> list[tuple[Roll, float]]:
        return self._animation.dice(self._time) if self._animation else []

    def where_dice_fell(self) -> Point:
        return self._animation.focus if self._animation else (0, 0)

    @property
    def shown(self) -> int:
        """The last moment whose outcome the players have seen."""
        return self.game.cursor - self.animating

    @property
    def shown_state(self) -> Any:
        return self.game.moments[self.shown].state
