"""Draws the body of a unit that is several cells long, which trails behind its token."""

import math
from functools import lru_cache

import pygame

from game.geometry.plane import Box, Point, towards
from game.render.svg_shapes import SvgShapes, polygon, polyline
from game.view import palette
from game.view.overlay import Token

_TAPER = 0.62
"""The body's width at its far end, as a share of the token's."""

_GHOST_OPACITY, _HIDDEN_OPACITY = 0.725, 0.6


def paint_tail(surface: pygame.Surface, token: Token, at: Point, radius: float) -> None:
    """Draws only the part that is on the surface, since close up a long body is far larger than that."""
    if not token.tail or token.heading is None:
        return
    x, y = round(at[0]), round(at[1])
    end = towards((x, y), token.heading + math.pi, token.tail * radius)
    box = Box.around(((x, y), end)).grown(1.4 * radius)
    left, top = max(math.floor(box.left), 0), max(math.floor(box.top), 0)
    size = min(math.ceil(box.right), surface.width) - left, min(math.ceil(box.bottom), surface.height) - top
    if min(size) > 0:
        body = _body(size, (x - left, y - top), radius, token.heading, token.tail, token.colour, token.halo)
        if token.spent or token.ghost:
            body = body.copy()
            dim(body, token)
        surface.blit(body, (left, top))


def dim(sprite: pygame.Surface, token: Token) -> None:
    """Darkens the picture of a token that is spent, and fades that of a ghost or a hidden unit."""
    if token.spent:
        sprite.fill((150, 150, 150, 255), special_flags=pygame.BLEND_RGBA_MULT)
    opacity = min(token.opacity, _HIDDEN_OPACITY if token.hidden else _GHOST_OPACITY if token.ghost else 1)
    if opacity < 1:
        sprite.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)


@lru_cache(maxsize=24)
def _body(
    size: tuple[int, int],
    head: Point,
    radius: float,
    heading: float,
    tail: float,
    colour: str,
    halo: str | None,
) -> pygame.Surface:
    """A tapering body with chevrons that point ahead. The lengths here are for a radius of 100."""
    length = 100 * tail

    def place(back: float, aside: float) -> Point:
        return towards(towards((0, 0), heading, -back), heading + math.pi / 2, aside)

    def half_width(back: float) -> float:
        return 90 * (1 - (1 - _TAPER) * (back / length) ** 2)

    flank = [length * n / 8 for n in range(9)]
    stern = [towards(place(length, 0), heading + math.pi * (0.5 + n / 12), 90 * _TAPER) for n in range(13)]
    left, right = ([place(back, side * half_width(back)) for back in flank] for side in (1, -1))
    hull = polygon([*left, *stern, *reversed(right)])
    svg = SvgShapes(size, head)
    if halo:
        svg.stroke(hull, halo, 72, 0.3).stroke(hull, halo, 42)
    svg.stroke(hull, palette.INK, 13).fill(hull, colour)
    for back in range(150, round(length) + 20, 62):
        wing = 0.55 * half_width(min(back, length))
        chevron = polyline([place(back, wing), place(back - 30, 0), place(back, -wing)])
        svg.stroke(chevron, palette.WHITE, 11, 0.55)
    return svg.surface(radius / 100)
