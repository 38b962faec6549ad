"""Draws a burrow that a scenario adds to its map."""

from functools import lru_cache

import pygame

from game.render import tags
from game.render.map.pixels import OVER
from game.render.map.scenery.library import prop_sprite, prop_width
from game.render.map.warp import Sprite
from game.render.tokens import LARGEST
from game.view import palette
from game.view.camera import Camera
from game.view.overlay import Burrow

_SMALLEST = 24
"""Points across a cell, below which a sign is easier to find than the picture."""
_SPREAD = 1.15
"""The picture's width in cells."""


def paint_burrow(surface: pygame.Surface, camera: Camera, burrow: Burrow, scale: float) -> None:
    at, cell_width = camera.to_screen(burrow.at), burrow.width * camera.zoom
    if cell_width < _SMALLEST * scale:
        tags.put(surface, tags.pill("", "home", palette.CREAM, round(11 * scale), True), at)
    elif burrow.pictured and surface.get_rect().inflate(4 * LARGEST, 4 * LARGEST).collidepoint(at):
        sprite = _picture(min(round(cell_width * _SPREAD), 2 * LARGEST))
        surface.blit(sprite.surface, (round(at[0]) + sprite.x, round(at[1]) + sprite.y), special_flags=OVER)


@lru_cache(maxsize=4)
def _picture(width: int) -> Sprite:
    scale = width / prop_width("burrow", 0)
    return prop_sprite("burrow", 0, 0, scale, scale)
