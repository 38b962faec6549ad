"""Legends: a swatch and a few words for each thing on a map."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.core.edges import EdgeKind
from game.render import text
from game.render.board_features import line_sample
from game.render.map import MapPainter
from game.render.svg_shapes import hatch, plate
from game.view import palette
from game.view.overlay import Shade
from game.view.preview.analysis import LegendEntry

_GROUND = "#6f8457"
"""Shades are translucent, so a swatch shows one over something like a map."""
_MARGIN, _ROW, _SWATCH, _FONT, _WIDEST = 14, 36, 28, 15, 420
_MOST_KEYS = 48


@lru_cache(maxsize=64)
def swatch(shade: Shade, size: int) -> pygame.Surface:
    surface = plate((size, size), size / 5, _GROUND).copy()
    surface.blit(plate((size, size), size / 5, shade.colour, shade.fill))
    if shade.hatched:
        surface.blit(hatch(plate((size, size), size / 5, shade.colour).copy(), max(size // 3, 3)))
    return surface


@lru_cache(maxsize=64)
def line_swatch(kind: EdgeKind, off: bool, size: int) -> pygame.Surface:
    surface = plate((size, size), size / 5, _GROUND).copy()
    surface.blit(line_sample(kind, off, size))
    return surface


def legend_picture(
    keys: Sequence[LegendEntry], painter: MapPainter, width: int, points: float
) -> pygame.Surface:
    """The legend, dark on white, in as many columns as fit in `width`; wider if even one does not."""
    margin, row, side, font = (round(length * points) for length in (_MARGIN, _ROW, _SWATCH, _FONT))
    if len(keys) > _MOST_KEYS:
        keys = [*keys[: _MOST_KEYS - 1], LegendEntry(f"and {len(keys) - _MOST_KEYS + 1:,} more")]
    labels = [
        text.label(text.shortened(key.label, font, round(_WIDEST * points)), font, palette.INK)
        for key in keys
    ]
    column = row + max(label.width for label in labels) + 2 * margin
    rows = math.ceil(len(keys) / max((width - margin) // column, 1))
    surface = pygame.Surface((max(width, column + margin), rows * row + 2 * margin - (row - side)))
    surface.fill(palette.WHITE)
    for index, (key, label) in enumerate(zip(keys, labels, strict=True)):
        x, y = margin + index // rows * column, margin + index % rows * row
        if key.shade:
            surface.blit(swatch(key.shade, side), (x, y))
        elif key.line:
            surface.blit(line_swatch(key.line, key.off, side), (x, y))
        elif key.sample:
            surface.blit(painter.picture(key.sample, side / key.sample.width), (x, y))
        surface.blit(label, (x + row, y + (side - label.height) // 2))
    return surface
