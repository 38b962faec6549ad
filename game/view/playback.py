"""The clock that plays the animation of the latest actions."""

from game.core.events import Roll
from game.geometry.plane import Point
from game.session.seat_view import SeatView
from game.view.animation import ActionAnimation
from game.view.overlay import Item, Token
from game.view.presenter import AnyPresenter
from game.view.secrets.fog import glimpsed

_PAUSE = 0.3
"""Seconds between the computer's actions, so that they can be followed."""


class Playback:
    def __init__(self, presenter: AnyPresenter) -> None:
        self._presenter = presenter
        self.speed = 1.0
        """The speed of animation, or 0 for none."""
        self.first_moment = 0
        """The index of the moment that the animation starts from."""
        self._animation: ActionAnimation | None = None
        self._time = 0.0
        self._unplayed = False
        """Whether no frame of the animation has been shown, so that a joined action can be added to it."""

    def start(self, view: SeatView, first_moment: int, joined: bool) -> None:
        """Animates the actions from a moment to the present. `joined` ones go on from the last actions."""
        if joined and self._animation and self._unplayed:
            first_moment = self.first_moment
        presenter, moments = self._presenter, view.moments[first_moment : view.cursor + 1]
        events = [event for moment in moments[1:] for event in moment.events]
        # A unit that was only glimpsed on its way is in neither state, but has left a mark.
        after = [*glimpsed(presenter, view.state, view.seat.viewer), *presenter.tokens(view.state)]
        animation = ActionAnimation(presenter.ground, presenter.tokens(moments[0].state), events, after)
        # An action with nothing to show, such as ending a turn, leaves the last dice lying.
        if animation.end or not self._animation or self.running:
            self._animation, self._time = animation, 0 if self.speed else animation.duration
            self.first_moment, self._unplayed = first_moment, True

    def advance(self, seconds: float, more_to_come: bool) -> None:
        """A gesture's animation waits while `more_to_come`, so that a group moves as one."""
        self._unplayed &= more_to_come
        if not self._unplayed:
            # After a wait with nothing to draw, an animation must not start part of the way through.
            self._time += min(seconds, 0.1) * self.speed if self.running else seconds
        if self._animation and self._time >= self._animation.end + _PAUSE:
            self._animation = None

    def skip(self) -> None:
        """Jumps to the end of the animation."""
        if self._animation:
            self._time = max(self._time, self._animation.duration)

    def clear(self) -> None:
        self._animation = None

    @property
    def running(self) -> bool:
        return self._animation is not None and self._time < self._animation.duration

    @property
    def rested(self) -> bool:
        """Whether the last action has been on show for long enough that the computer may take the next."""
        if not self._animation or not self.speed:
            return True
        return self._time >= self._animation.duration + _PAUSE / self.speed

    @property
    def next_frame(self) -> float | None:
        """Seconds until the picture changes, or None if it will not."""
        if not self._animation:
            return None
        return 0 if self._time < self._animation.moving_until else self._animation.end + _PAUSE - self._time

    def tokens(self) -> list[Token]:
        return self._animation.tokens(self._time) if self._animation else []

    def effects(self) -> list[Item]:
        return self._animation.effects(self._time) if self._animation else []

    def dice(self) -> list[tuple[Roll, float]]:
        """Each die on show, with the seconds since it was thrown."""
        return self._animation.dice(self._time) if self._animation else []

    def where_dice_fell(self) -> Point:
        return self._animation.focus if self._animation else (0, 0)
