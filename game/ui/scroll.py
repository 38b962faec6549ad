"""A column that scrolls when what is drawn in it does not fit."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.geometry.plane import Point
from game.ui.frame import Ui
from game.ui.hit_area import Gestures, HitArea
from game.ui.rect import Rect
from game.view import palette

_NOTCH = 48


class Scroll(Gestures):
    def __init__(self) -> None:
        self.offset = 0.0
        self.content = 0.0
        """How tall the content was when it was last drawn."""
        self._rect = Rect(0, 0, 0, 0)

    @contextmanager
    def view(self, ui: Ui, rect: Rect) -> Iterator[Rect]:
        """Gives a column to cut from the top of. The scroll bar stands just to the right of `rect`."""
        self._rect = rect.inset(0)
        self.offset = max(min(self.offset, self.content - rect.height), 0)
        top = rect.y - round(self.offset)
        column = Rect(rect.x, top, rect.width, 1e9)
        ui.add(HitArea(rect.inset(0), wheel=self._wheel))
        with ui.clipped(rect.inset(-4, 0)):
            yield column
        ui.needs_layout |= abs(column.y - top - self.content) > 0.5
        self.content = column.y - top
        if self.content > rect.height + 1:
            scroll_bar(ui, rect, self.offset / self.content, rect.height / self.content, self)

    def _wheel(self, notches: float) -> None:
        self.offset -= notches * _NOTCH

    def press(self, at: Point, button: int) -> None:
        self.move(at)

    def move(self, at: Point) -> None:
        self.offset = (at[1] - self._rect.y) / max(
            self._rect.height, 1
        ) * self.content - self._rect.height / 2


def scroll_bar(ui: Ui, beside: Rect, start: float, share: float, gestures: Gestures) -> None:
    """Draws a scroll bar. `start` and `share` say which part of the whole is in sight, from 0 to 1."""
    pointed = ui.add(
        HitArea(Rect(beside.right + 1, beside.y, 12, beside.height), "Scroll", gestures=gestures)
    )
    height = min(max(beside.height * share, 24), beside.height)
    y = beside.y + (beside.height - height) * min(start / max(1 - share, 1e-9), 1)
    ui.box(Rect(beside.right + 5, y, 5, height), palette.MUTED if pointed else palette.FAINT, 2.5, 0.8)
