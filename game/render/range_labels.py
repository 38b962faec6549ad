"""Places the names of ranges on their outlines, clear of the tokens and of each other."""

from collections.abc import Iterable, Iterator, Sequence

import pygame

from game.geometry.plane import Box, Point
from game.render import text
from game.render.tags import put
from game.view.camera import Camera
from game.view.overlay import RangeLabel, Token

_FONT = 13
_TOKEN_ROOM = 1.6
"""In radii: how far a token's pointer and badges stand out."""


def paint_labels(
    surface: pygame.Surface,
    camera: Camera,
    labels: Iterable[RangeLabel],
    tokens: Sequence[Token],
    scale: float,
) -> None:
    screen = Box(0, 0, *surface.size)
    for label, at in place_labels(labels, tokens, camera, screen, scale):
        put(surface, text.outlined(label.text, round(_FONT * scale), label.colour), at)


def place_labels(
    labels: Iterable[RangeLabel], tokens: Sequence[Token], camera: Camera, screen: Box, scale: float
) -> Iterator[tuple[RangeLabel, Point]]:
    """Each label with its first free spot on screen. A label that has no free spot is left out."""
    taken = [
        Box.around([camera.to_screen(token.at)]).grown(
            _TOKEN_ROOM * max(token.radius * camera.zoom, 5 * scale)
        )
        for token in tokens
    ]
    font = round(_FONT * scale)
    for label in labels:
        half_width, half_height = text.width(label.text, font, True) / 2 + 4 * scale, 0.8 * font
        for x, y in map(camera.to_screen, label.spots):
            box = Box(x - half_width, y - half_height, x + half_width, y + half_height)
            if screen.holds(box[:2]) and screen.holds(box[2:]) and not any(map(box.meets, taken)):
                taken.append(box)
                yield label, (x, y)
                break
