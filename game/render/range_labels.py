"""Places the names of ranges on their outlines, clear of the tokens, their names and each other."""

from collections.abc import Iterable, Iterator, Sequence

import pygame

from game.geometry.plane import Box, Point
from game.render import text
from game.render.tags import put
from game.view.camera import Camera
from game.view.overlay import RangeLabel, Token

_FONT = 13
_BARS = 56
"""Points at the top and bottom of the map, where the toolbar and the hint bar float."""
_TOKEN_ROOM = 1.6
"""In radii: how far a token's pointer and badges stand out."""


def paint_labels(
    surface: pygame.Surface,
    camera: Camera,
    labels: Iterable[RangeLabel],
    tokens: Sequence[Token],
    scale: float,
    nameplates: Iterable[pygame.Rect] = (),
) -> None:
    clip, bars = surface.get_clip(), _BARS * scale
    screen = Box(clip.left, clip.top + bars, clip.right, clip.bottom - bars)
    plates = [Box(*rect.topleft, *rect.bottomright) for rect in nameplates]
    for label, at in place_labels(labels, tokens, camera, screen, scale, plates):
        put(surface, text.outlined(label.text, round(_FONT * scale), label.colour), at)


def place_labels(
    labels: Iterable[RangeLabel],
    tokens: Sequence[Token],
    camera: Camera,
    screen: Box,
    scale: float,
    plates: Iterable[Box] = (),
) -> Iterator[tuple[RangeLabel, Point]]:
    """Each label with its first free spot on screen. A label that has no free spot is left out.

    So is one under a ghost, since it would jump about if it made way for the pointer.
    """

    def room(token: Token) -> Box:
        radius = max(token.radius * camera.zoom, 5 * scale)
        return Box.around([camera.to_screen(token.at)]).grown(_TOKEN_ROOM * radius)

    taken = [*plates, *(room(token) for token in tokens if not token.ghost)]
    ghosts = [room(token) for token in tokens if token.ghost]
    font = round(_FONT * scale)
    for label in labels:
        half_width, half_height = text.width(label.text, font, True) / 2 + 4 * scale, 0.8 * font
        for x, y in map(camera.to_screen, label.spots):
            box = Box(x - half_width, y - half_height, x + half_width, y + half_height)
            if screen.holds(box[:2]) and screen.holds(box[2:]) and not any(map(box.meets, taken)):
                taken.append(box)
                if not any(map(box.meets, ghosts)):
                    yield label, (x, y)
                break
