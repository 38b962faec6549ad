"""One frame of the interface: drawing in points, and the hit areas and keys that widgets register."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, Protocol

import pygame

from game.geometry.plane import Point
from game.render import text
from game.render.icons import icon
from game.render.svg_shapes import plate
from game.render.tags import put
from game.ui.hit_area import Callback, HitArea
from game.ui.rect import Rect
from game.view import palette
from game.view.tool import Tip

BODY, SMALL, TITLE = 14, 12, 18
LEADING = 1.38

Align = Literal["left", "centre", "right"]


class TextInput(Protocol):
    """A widget that takes typed text while it has the focus."""

    caret: Rect
    """Where the text is being typed, for the input method's list of candidates."""

    def write(self, letters: str) -> None: ...

    def compose(self, letters: str, start: int, length: int) -> None:
        """Shows the text that an input method is composing, with its cursor at `start`."""

    def key(self, name: str) -> bool:
        """Handles a key, and returns whether it was used."""


class Ui:
    """What widgets draw through. Input is matched against what they registered in the last frame."""

    def __init__(self) -> None:
        self.surface = pygame.Surface((1, 1))
        self.scale = 1.0
        """Pixels to a point."""
        self.density = 1.0
        """Pixels to a unit of the mouse's position."""
        self.now = 0.0
        self.pointer: Point | None = None
        self.held: set[str] = set()
        """The names of the keys and mouse buttons that are down."""
        self.in_shortcut = False
        """Whether the key that is down was a shortcut, so that any text which it also types is dropped."""
        self.inputs = 0
        """How many events there have been, other than the pointer's moving."""
        self.pressed: HitArea | None = None
        self.hovered: HitArea | None = None
        self.hovered_since = 0.0
        self.hovered_was_clicked = False
        """Its tip has then done its job, and would cover what the click opened."""
        self.hit_areas: list[HitArea] = []
        self.keys: dict[str, Callback] = {}
        self.focus: TextInput | None = None
        self.tip: Tip | None = None
        """A tooltip to show at once beside the pointer."""
        self.panel: Rect | None = None
        """The side panel. Its buttons' tips stand beside it, so that they hide no other button."""
        self.wait: float | None = None
        """Seconds until another frame is due."""
        self.spare_work: Callable[[float], object] | None = None
        """Is given the seconds that are left before the next frame, which would otherwise be slept."""
        self.needs_layout = False
        """A widget found its size only by being drawn, so this frame is drawn again before it is shown."""
        self._clip = Rect(0, 0, 1, 1)

    def begin(self, surface: pygame.Surface, scale: float, now: float) -> None:
        self.surface, self.scale, self.now = surface, scale, now
        self._update_hover()
        self._clip, self.wait, self.needs_layout = self.screen, None, False
        self.spare_work = None
        surface.set_clip(None)
        self.block_input()

    def end(self, hover_can_wait: bool = False) -> None:
        """If the pointer is now over another widget, has this frame drawn again or asks for another."""
        if not self._update_hover():
            return
        if hover_can_wait:
            self.request_frame()
        else:
            self.needs_layout = True

    def _update_hover(self) -> bool:
        before = self.hovered
        self.hovered = (
            self.pressed if self.pressed and self.pressed.gestures else self.hit_area_at(self.pointer)
        )
        changed = not self.hovered.same_as(before) if self.hovered else before is not None
        if changed:
            self.hovered_since, self.hovered_was_clicked = self.now, False
        return changed

    @property
    def screen(self) -> Rect:
        return Rect(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def request_frame(self, seconds: float | None = 0) -> None:
        """Asks for another frame after `seconds`, unless that is None. Otherwise only input brings one."""
        if seconds is not None:
            self.wait = max(seconds if self.wait is None else min(self.wait, seconds), 0)

    # Input

    def add(self, area: HitArea) -> bool:
        """Registers a hit area over the earlier ones, and returns whether the pointer is on it."""
        area.rect = area.rect.within(self._clip)
        if area.rect.width and area.rect.height:
            self.hit_areas.append(area)
        return area.same_as(self.hovered)

    def bind(self, keys: str, act: Callback) -> None:
        """Binds keys for this frame. `keys` lists them, as in `ctrl+y ctrl+shift+z`."""
        self.keys |= dict.fromkeys(keys.split(), act)

    def block_input(self) -> None:
        """Forgets the hit areas, keys and focus so far, so that only what is drawn next takes input."""
        self.hit_areas, self.keys, self.focus, self.tip, self.panel = [], {}, None, None, None

    def hit_area_at(self, point: Point | None) -> HitArea | None:
        return next((area for area in reversed(self.hit_areas) if area.rect.holds(point)), None)

    # Drawing

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def pixels(self, rect: Rect) -> pygame.Rect:
        x, y = self.px(rect.x), self.px(rect.y)
        return pygame.Rect(x, y, max(self.px(rect.right) - x, 0), max(self.px(rect.bottom) - y, 0))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer, self._clip = self._clip, rect.within(self._clip)
        self.surface.set_clip(self.pixels(self._clip))
        try:
            yield
        finally:
            self._clip = outer
            self.surface.set_clip(self.pixels(outer))

    def shows(self, rect: Rect) -> bool:
        """Whether any of the rectangle is in sight. What is scrolled away need not be drawn."""
        return rect.bottom > self._clip.y and rect.y < self._clip.bottom

    def fill(self, rect: Rect, colour: str) -> None:
        self.surface.fill(colour, self.pixels(rect).clip(self.surface.get_clip()))

    def box(
        self, rect: Rect, colour: str, radius: float = 7, opacity: float = 1, edge: str | None = None
    ) -> None:
        area = self.pixels(rect)
        if area.width and area.height and self.shows(rect):
            shape = plate(area.size, radius * self.scale, colour, opacity, edge, max(self.px(1), 1))
            self.surface.blit(shape, area)

    def image(self, image: pygame.Surface, centre: Point) -> None:
        put(self.surface, image, (centre[0] * self.scale, centre[1] * self.scale))

    def icon(self, name: str, centre: Point, colour: str = palette.TEXT, size: float = 18) -> None:
        self.image(icon(name, self.px(size), colour), centre)

    def width(self, words: str, size: float = BODY, bold: bool = False) -> float:
        return math.ceil(text.width(words, self.px(size), bold) / self.scale) + 1

    def text(
        self,
        rect: Rect,
        words: str,
        size: float = BODY,
        colour: str = palette.TEXT,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """Draws one line, in the middle of the rectangle's height and shortened to its width."""
        if words and self.shows(rect):
            area, font = self.pixels(rect), self.px(size)
            line = text.label(text.shortened(words, font, area.width + 1, bold), font, colour, bold)
            spare = area.width - line.width
            x = area.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
            self.surface.blit(line, (x, area.centery - (line.height + 1) // 2))

    def lines(self, words: str, width: float, size: float = BODY, bold: bool = False) -> tuple[str, ...]:
        return text.wrapped(words, self.px(size), max(self.px(width) - 1, 1), bold)

    def height(self, words: str, width: float, size: float = BODY, bold: bool = False) -> float:
        """The height of the words as a paragraph."""
        return len(self.lines(words, width, size, bold)) * round(size * LEADING)

    def paragraph(
        self,
        room: Rect,
        words: str,
        size: float = BODY,
        colour: str = palette.TEXT,
        bold: bool = False,
        align: Align = "left",
        most: int | None = None,
    ) -> None:
        """Draws wrapped text of at most `most` lines, cut from the top of the room."""
        lines = self.lines(words, room.width, size, bold)
        if most and len(lines) > most:
            lines = (*lines[: most - 1], " ".join(lines[most - 1 : most + 1]))
        for line in lines:
            self.text(room.cut_top(round(size * LEADING)), line, size, colour, bold, align)
