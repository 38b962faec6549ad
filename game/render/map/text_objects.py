"""Lays out and draws Tiled's text objects."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from game.content.tiled.affine import Affine
from game.content.tiled.model.objects import Text
from game.content.tiled.model.values import WHITE
from game.core.colours import as_hex
from game.geometry.plane import Box
from game.render import text
from game.render.map import warp
from game.render.map.figures import Figure
from game.render.map.pixels import OVER, tinted
from game.view.camera import Camera

_LARGEST = 160
"""Larger letters are set at this size and enlarged."""
_LONGEST = 12_000
"""Pixels in a line."""
_MOST_LINES = 1000
_LEADING, _BASELINE = 1.36, 1.07
"""Noto Sans's, as shares of the size."""
_SLANT = 0.2


class TextLine(NamedTuple):
    """One line of a text object, placed on the map."""

    words: str
    style: Text
    opacity: float
    width: float
    frame: Affine
    """From the line's top left to the map."""

    @property
    def box(self) -> Box:
        return self.frame.box(self.width, self.style.size * _LEADING).grown(self.style.size / 4)

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        style = self.style
        size = round(min(style.size * camera.zoom, _LARGEST, _LONGEST / len(self.words)))
        if size < 3:
            return
        label = text.label(self.words, size, as_hex(style.colour), style.bold).premul_alpha()
        # Letters are fitted to whole pixels, so a line's length is not quite in step with its size.
        placed = Affine().scaled(self.width / label.width, style.size / size).then(self.frame)
        placed = placed.scaled(camera.zoom, camera.zoom).moved(*camera.offset)
        if not (placed.xy or placed.yx) and max(abs(placed.xx - 1), abs(placed.yy - 1)) < 0.06:
            placed = Affine().moved(placed.dx + (placed.xx - 1) * label.width * style.align[0], placed.dy)
        sprite = warp.blended(label, placed, surface.get_rect())
        if all(sprite.surface.size):
            surface.blit(tinted(sprite.surface, WHITE, self.opacity), sprite[1:], special_flags=OVER)


def lay_out(
    style: Text, room: tuple[float, float], frame: Affine, opacity: float
) -> Iterator[TextLine | Figure]:
    """The lines of a text object, with underlines and strikes. They break alike at every zoom."""
    size, opacity = style.size, opacity * style.colour[3] / 255
    measured = min(size, _LARGEST)
    words = style.words[: 100 * _MOST_LINES].expandtabs(4)
    lines = tuple(words.splitlines())
    if style.wrap:
        lines = text.wrapped(words, measured, round(room[0] * measured / size), style.bold)
    top = (room[1] - len(lines) * size * _LEADING) * style.align[1]
    for number, line in enumerate(lines[:_MOST_LINES]):
        width = text.width(line, measured, style.bold) * size / measured
        if not line.strip() or not width:
            continue
        placed = (
            Affine().moved((room[0] - width) * style.align[0], top + number * size * _LEADING).then(frame)
        )
        slanted = Affine(1, -_SLANT, _SLANT * _BASELINE * size).then(placed) if style.italic else placed
        yield TextLine(line, style, opacity, width, slanted)
        for wanted, height in ((style.underline, _BASELINE + 0.1), (style.strikeout, _BASELINE - 0.32)):
            if wanted:
                bar = Affine().moved(0, height * size).then(placed).corners(width, max(size / 16, 1))
                yield Figure(bar, as_hex(style.colour), opacity)
