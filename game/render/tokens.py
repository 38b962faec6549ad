"""Draws units' tokens."""

import io
import math
from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any

import pygame

from game.content.tiled.images import decode_bitmap, is_svg
from game.geometry.plane import Point, towards
from game.render import text
from game.render.svg_shapes import SvgShapes, blit_order, circle, polygon
from game.render.tags import put
from game.render.token_tails import dim, paint_tail
from game.view import palette
from game.view.overlay import Token

LARGEST = 400
"""The largest radius of a token on screen, in pixels."""
_BASE = "#d8cda6"
_CENTRE = (0.0, 0.0)
_LOOK = ("art", "colour", "pattern", "crew", "halo", "spent", "ghost", "hidden", "opacity")
"""The fields of a token that its sprite shows, besides its heading and its initial."""
_read_look = attrgetter(*_LOOK)


class TokenPainter:
    def __init__(self, art: Mapping[str, bytes]) -> None:
        self._art = art
        self._sprite = lru_cache(maxsize=192)(self._draw)

    def use_art(self, art: Mapping[str, bytes]) -> None:
        """Draws with these pictures from now on."""
        if art is not self._art:
            self._art = art
            self._sprite.cache_clear()

    def sprite(self, token: Token, radius: float) -> pygame.Surface:
        """The token alone, centred on a square with room for its pointer and halo."""
        heading = None if token.heading is None else math.radians(round(math.degrees(token.heading) / 3) * 3)
        initial = "" if token.art in self._art else token.name[:1].upper()
        look = heading, initial, *_read_look(token)
        return self._sprite(look, min(max(round(radius), 4), LARGEST))

    def paint(self, surface: pygame.Surface, token: Token, at: Point, radius: float) -> None:
        paint_tail(surface, token, at, radius)
        if token.lift:
            put(surface, _shadow(min(round(radius), LARGEST)), at)
        put(surface, self.sprite(token, radius), (at[0], at[1] - token.lift * radius))

    def _draw(self, look: tuple[Any, ...], radius: int) -> pygame.Surface:
        token = Token("", _CENTRE, 0, **dict(zip(("heading", "name", *_LOOK), look, strict=True)))
        surface = _body(token, radius)
        middle = surface.get_rect().center
        if token.crew is None:
            self._figure(surface, token, token.art, middle, radius * 1.42)
        else:
            figures = (token.art, *token.crew)[:6]
            count = len(figures)
            spread, size = (0, 1.35) if count == 1 else (0.36, 0.95) if count < 4 else (0.44, 0.74)
            for index, art in enumerate(figures):
                spot = towards(middle, math.tau * index / count - math.pi / 2, radius * spread)
                self._figure(surface, token, art, spot, radius * size)
        dim(surface, token)
        return surface

    def _figure(self, surface: pygame.Surface, token: Token, art: str, at: Point, size: float) -> None:
        image = _picture(self._art[art], max(round(size), 1)) if art in self._art else None
        put(surface, image or text.label(token.name or "?", round(size * 0.7), palette.INK, True), at)


def _body(token: Token, radius: int) -> pygame.Surface:
    """A token's disc, pointer and halo. The lengths here are for a radius of 100."""
    svg = SvgShapes.centred(radius * 1.6)
    if token.halo:
        svg.fill(circle(_CENTRE, 132), token.halo, 0.3).fill(circle(_CENTRE, 117), token.halo)
    elif not token.ghost:
        svg.fill(circle((5, 10), 108), "#000000", 0.16).fill(circle((4, 7), 101), "#000000", 0.28)
    shapes = [circle(_CENTRE, 96)]
    if token.heading is not None:
        wings = (towards(_CENTRE, token.heading + side * 0.56, 94) for side in (-1, 1))
        shapes.append(polygon([towards(_CENTRE, token.heading, 146), *wings]))
    for shape in shapes:
        svg.stroke(shape, palette.INK, 13)
    for shape in shapes:
        svg.fill(shape, token.colour)
    if token.heading is not None:
        barbs = (towards(_CENTRE, token.heading + side * 0.24, 98) for side in (-1, 1))
        svg.fill(polygon([towards(_CENTRE, token.heading, 128), *barbs]), palette.WHITE)
    _rim_pattern(svg, token.pattern)
    svg.fill(circle(_CENTRE, 74), palette.CREAM if token.crew is None else _BASE)
    svg.stroke(circle(_CENTRE, 74), palette.INK, 3, 0.55)
    return svg.surface(radius / 100)


def _rim_pattern(svg: SvgShapes, pattern: int) -> None:
    """Adds the pattern that tells sides apart in greyscale: a light line, notches, studs or a dark line."""
    track, period = circle(_CENTRE, 85), math.tau * 85 / 12
    match pattern % 4:
        case 0:
            svg.stroke(track, palette.WHITE, 6, 0.75)
        case 1:
            svg.stroke(track, palette.INK, 15, 0.8, (period * 0.16, period * 0.84))
        case 2:
            svg.stroke(track, palette.WHITE, 13, 1, (1, period - 1))
        case _:
            svg.stroke(track, palette.INK, 7, 0.8)


@lru_cache(maxsize=8)
def _shadow(radius: int) -> pygame.Surface:
    return SvgShapes.centred(radius + 1).fill(circle(_CENTRE, radius * 0.9), "#000000", 0.3).surface()


@lru_cache(maxsize=96)
def _picture(data: bytes, size: int) -> pygame.Surface | None:
    """An SVG or bitmap fitted to a square; None if it cannot be decoded."""
    try:
        if is_svg(data):
            return blit_order(pygame.image.load_sized_svg(io.BytesIO(data), (size, size)))
        decoded = decode_bitmap(data).convert("RGBA")
    except Exception:  # Decoders raise errors of many kinds for a damaged file.
        return None
    image = blit_order(pygame.image.frombytes(decoded.tobytes(), decoded.size, "RGBA"))
    return pygame.transform.smoothscale(image, image.get_rect().fit((0, 0, size, size)).size)
