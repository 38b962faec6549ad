"""The places on screen that respond to the pointer."""

from collections.abc import Callable
from dataclasses import dataclass

from game.geometry.plane import Point
from game.ui.rect import Rect
from game.view.tool import Tip

Callback = Callable[[], object]

LEFT, MIDDLE, RIGHT = 1, 2, 3


class Gestures:
    """The base of a widget that handles drags. After a press it gets every event until the release."""

    def press(self, at: Point, button: int) -> None:
        pass

    def move(self, at: Point) -> None:
        pass

    def release(self, at: Point, button: int) -> None:
        pass

    def abandon(self) -> None:
        """Called if the gesture is cut short, as when the window loses the focus."""


@dataclass
class HitArea:
    """A widget's place on screen. With neither `click` nor `gestures`, it only covers what lies under it."""

    rect: Rect
    label: str = ""
    click: Callback | None = None
    tip: Tip | None = None
    tag: str = ""
    wheel: Callable[[float], object] | None = None
    gestures: Gestures | None = None

    def same_as(self, other: "HitArea | None") -> bool:
        """Whether both areas belong to the same widget, in this frame or another."""
        return other is not None and (self.rect, self.label) == (other.rect, other.label)
