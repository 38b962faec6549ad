"""Draws units' names beside their tokens, wherever they cover no token, badge, cost or other name."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import pygame

from game.geometry.grid import Cell
from game.geometry.plane import Point, shifted, towards
from game.render import text
from game.render.svg_shapes import plate
from game.render.tokens import annotations
from game.view import palette
from game.view.camera import Camera
from game.view.overlay import CellNumbers, Nameplates, Token
from game.view.short_names import name_forms

_SMALLEST = 6.5
"""In points, the radius of the smallest token that has a nameplate."""
_MOST = 150
"""With more tokens than this in sight, names would bury the map and slow its panning, so none is drawn."""
_LONGEST = 9
"""The width of a nameplate's text, in multiples of its size."""

Shown = tuple[Token, Point, float]
"""A token, with its centre and radius on screen."""


def paint_nameplates(
    surface: pygame.Surface, camera: Camera, shown: Sequence[Shown], names: Nameplates, scale: float
) -> None:
    """A name that finds no room is abbreviated, and in the last resort stands on its own token's rim."""
    named = [entry for entry in shown if not entry[0].ghost and entry[2] >= _SMALLEST * scale]
    in_sight = surface.get_clip()
    named = [entry for entry in named if in_sight.colliderect(_square(entry[1], entry[2]))]
    if len(named) > _MOST:
        return
    parts = [_covered(*entry, scale) for entry in named]
    taken = [rect for own in parts for rect in own]

    def is_free(place: pygame.Rect) -> bool:
        if not in_sight.contains(place) or place.collidelist(taken) >= 0:
            return False
        return not any(_hides_number(place, camera, numbers) for numbers in names.keep_clear)

    forms = name_forms(tuple(token.name for token, _, _ in named))
    for (token, at, radius), own, written in zip(named, parts, forms, strict=True):
        if not token.name or token.lift or token.opacity < 1:
            continue
        size = round(min(max(radius * 0.46, 10 * scale), 14 * scale))
        *longer, brief = (_nameplate(words, size, token.colour) for words in written)
        tries = ((sprite, place) for sprite in (*longer, brief) for place in _places(sprite, at, own))
        found = next((one for one in tries if is_free(one[1])), None)
        if found is None and brief.width <= 1.6 * radius:
            found = brief, brief.get_rect(center=(at[0], at[1] - 0.8 * radius))
        if found:
            taken.append(found[1])
            surface.blit(*found)


def _hides_number(place: pygame.Rect, camera: Camera, numbers: CellNumbers) -> bool:
    layout = numbers.layout
    cells = {layout.cell_at(camera.to_map(spot)) for spot in (place.midleft, place.center, place.midright)}
    half = min(0.15 * min(layout.size) * camera.zoom, 0.7 * place.height)
    centres = (shifted(layout.centre(cell), numbers.shift) for cell in cells & _numbered(numbers.entries))
    return any(place.colliderect(_square(camera.to_screen(centre), half)) for centre in centres)


@lru_cache(maxsize=4)
def _numbered(entries: frozenset[tuple[Cell, str, tuple[str, ...]]]) -> set[Cell]:
    return {cell for cell, _, _ in entries}


def _covered(token: Token, at: Point, radius: float, scale: float) -> list[pygame.Rect]:
    """The rectangles of a token's disc, its pointer, and its health bar and badges."""
    rects = [_square(at, 0.92 * radius)]
    if token.heading is not None:
        rects.append(_square(towards(at, token.heading, 1.2 * radius), 0.2 * radius))
    return rects + [sprite.get_rect(center=spot) for sprite, spot in annotations(token, at, radius, scale)]


def _square(centre: Point, half: float) -> pygame.Rect:
    return pygame.Rect(centre[0] - half, centre[1] - half, math.ceil(2 * half), math.ceil(2 * half))


def _places(sprite: pygame.Surface, at: Point, own: Sequence[pygame.Rect]) -> Iterator[pygame.Rect]:
    """Where a plate touches its token: below, above, to the right and to the left."""
    centred = sprite.get_rect(center=at)
    column = [rect for rect in own if rect.right > centred.left and rect.left < centred.right]
    row = [rect for rect in own if rect.bottom > centred.top and rect.top < centred.bottom]
    below = sprite.get_rect(centerx=at[0], top=max(rect.bottom for rect in column))
    above = sprite.get_rect(centerx=at[0], bottom=min(rect.top for rect in column))
    yield from (below, above)
    yield sprite.get_rect(centery=at[1], left=max(rect.right for rect in row) + 2)
    yield sprite.get_rect(centery=at[1], right=min(rect.left for rect in row) - 2)


@lru_cache(maxsize=512)
def _nameplate(name: str, size: int, colour: str) -> pygame.Surface:
    words = text.label(text.shortened(name, size, _LONGEST * size, True), size, palette.WHITE, True)
    shape = words.width + round(0.7 * size), round(1.35 * size)
    surface = plate(shape, 0.35 * size, palette.INK, 0.82, colour).copy()
    surface.blit(words, words.get_rect(center=surface.get_rect().center))
    return surface
