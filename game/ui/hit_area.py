"""The places on screen that answer to the pointer."""

from collections.abc import Callable
from dataclasses import dataclass

from game.geometry.plane import Point
from game.ui.rect import Rect
from game.view.tool import Tip

Callback = Callable[[], object]

LEFT, MIDDLE, RIGHT = 1, 2, 3


class Gestures:
    """For a widget that wants more than clicks. After a press it keeps the pointer until the release."""

    def press(self, at: Point, button: int) -> None:
        pass

    def move(self, at: Point) -> None:
        pass

    def release(self, at: Point, button: int) -> None:
        pass

    def abandon(self) -> None:
        """The window lost the pointer in mid-gesture."""


@dataclass
class HitArea:
    """One with neither `click` nor `gestures` only shields what lies under it."""

    rect: Rect
    label: str = ""
    click: Callback | None = None
    tip: Tip | None = None
    tag: str = ""
    wheel: Callable[[float], object] | None = None
    gestures: Gestures | None = None

    def same_as(self, other: "HitArea | None") -> bool:
        """Whether it stands for the same widget, in this frame or another."""
        return other is not None and (self.rect, self.label) == (other.rect, other.label)
