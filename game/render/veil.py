"""Draws fog and shroud, one tile of the screen at a time.

The area is sampled on a coarse lattice that is fixed to the map, blurred, and enlarged. So the edge is soft
at any zoom, neighbouring tiles agree, and a tile costs the same on a map of any size.
"""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from game.core.area import CellSet, Mask
from game.core.ground import Board, Ground
from game.geometry.layout import Layout
from game.geometry.plane import Box
from game.movement.table.explored import square_cm
from game.view.camera import Camera
from game.view.secrets.veil import Glow, Veil

Pixels = NDArray[np.float64]

_BLUR = 2
"""The samples on each side that are blended into one."""
_SAMPLES_A_CELL, _SAMPLES_A_SQUARE = 8, 2
"""Across a board's cell, and across one of the small squares in which a table's ground is kept."""
_LEAST_SPACING = 3
"""Pixels between samples."""


def draw_veil(veil: Veil, camera: Camera, size: tuple[int, int]) -> pygame.Surface:
    """The veil as seen by a camera whose screen is one tile."""
    spacing = max(_sample_spacing(veil.ground) * camera.zoom, _LEAST_SPACING)
    left, top = (-offset / spacing for offset in camera.offset)
    right, bottom = left + size[0] / spacing, top + size[1] / spacing
    columns, rows = (
        np.arange(np.floor(low) - 1 - _BLUR, np.ceil(high) + 1 + _BLUR)
        for low, high in ((left, right), (top, bottom))
    )
    xs, ys = ((samples + 0.5) * spacing / camera.zoom for samples in (columns, rows))
    inside = _sampled(veil, xs, ys)
    colours = _colours(veil.colour, veil.opacity, isinstance(veil, Glow))
    if inside.all() or not inside.any():
        return _plain(size, int(colours[255 if inside.any() else 0]))
    x, y = columns[_BLUR], rows[_BLUR]
    levels = Image.fromarray(_blurred(inside)).resize(
        size, Image.Resampling.BILINEAR, (left - x, top - y, right - x, bottom - y)
    )
    return pygame.image.frombytes(colours.take(np.asarray(levels)).tobytes(), size, "BGRA")


def plain_veil(veil: Veil, camera: Camera, size: tuple[int, int]) -> pygame.Surface | None:
    """What `draw_veil` gives for a tile far from the area on a board, as most are. None for any other."""
    if not isinstance(veil.ground, Board):
        return None
    layout, seen, extent = veil.ground.layout, camera.visible(Box(0, 0, *size)), veil.extent
    blurred = (_BLUR + 2) * max(_sample_spacing(veil.ground), _LEAST_SPACING / camera.zoom)
    # A tile beyond the map's edge shows the nearest cells.
    left, top = min(seen.left, extent.right), min(seen.top, extent.bottom)
    near = Box(left, top, max(seen.right, extent.left), max(seen.bottom, extent.top))
    if veil.area.window(*layout.cells_meeting(near.grown(blurred + 2 * max(layout.size)))).any():
        return None
    return _plain(size, int(_colours(veil.colour, veil.opacity, isinstance(veil, Glow))[0]))


def _sample_spacing(ground: Ground) -> float:
    """The map's pixels between samples."""
    if isinstance(ground, Board):
        return min(ground.layout.size) / _SAMPLES_A_CELL
    return square_cm(ground) * ground.pixels_per_cm / _SAMPLES_A_SQUARE


def _sampled(veil: Veil, xs: Pixels, ys: Pixels) -> Mask:
    """Whether each of these map pixels is in the area. Beyond the map's edge the nearest cell counts."""
    ground = veil.ground
    if isinstance(ground, Board):
        bounds = ground.layout.extent(*ground.bounds).grown(-0.51 * min(ground.layout.size))
        xs, ys = xs.clip(bounds.left, bounds.right), ys.clip(bounds.top, bounds.bottom)
        return _in_cells(veil.area, ground.layout, xs, ys)
    square = square_cm(ground) * ground.pixels_per_cm
    xs, ys = xs.clip(veil.extent.left, veil.extent.right), ys.clip(veil.extent.top, veil.extent.bottom)
    columns, rows = (xs - ground.origin[0]) // square, (ys - ground.origin[1]) // square
    return veil.area.crossings(columns.astype(np.intp), rows.astype(np.intp))


def _in_cells(area: CellSet, layout: Layout, xs: Pixels, ys: Pixels) -> Mask:
    """Each pixel takes the nearest centre. Those of hexes make two rectangular lattices; both are tried."""
    strides = {"flat": (2, 1), "pointy": (1, 2), "square": (1, 1)}[layout.grid.shape]

    def nearest(first: tuple[int, int]) -> tuple[Mask, Pixels]:
        cells, offsets = [], []
        for axis, pixels in enumerate((xs, ys)):
            period, along = strides[axis] * layout.pitch[axis], pixels - layout.centre(first)[axis]
            count = np.rint(along / period)
            cells.append(first[axis] + strides[axis] * count.astype(np.intp))
            offsets.append(along - count * period)
        return area.crossings(*cells), offsets[0] ** 2 + offsets[1][:, None] ** 2

    inside, away = nearest((0, 0))
    if layout.grid.shape == "square":
        return inside
    other_inside, other_away = nearest((strides[0] - 1, strides[1] - 1))
    return np.where(away <= other_away, inside, other_inside)


def _blurred(inside: Mask) -> NDArray[np.uint8]:
    """Levels from 0 (outside) to 255 (inside), for all but the outermost `_BLUR` samples on each side."""
    levels = inside.astype(np.float32) * 255
    for _ in range(2 * _BLUR):
        levels = (levels[1:] + levels[:-1]) / 2
        levels = (levels[:, 1:] + levels[:, :-1]) / 2
    return levels.astype(np.uint8)


@lru_cache(maxsize=8)
def _colours(colour: str, opacity: float, glowing: bool) -> NDArray[np.uint32]:
    """The pixel for each level."""
    share = np.linspace(0, 1, 256)
    rim = (4 * share * (1 - share)) ** 4
    strength = np.maximum(0.13 * share, rim) if glowing else 1 - share * share * (3 - 2 * share)
    red, green, blue, _ = pygame.Color(colour)
    pixels = np.empty((256, 4), np.uint8)
    pixels[:, :3], pixels[:, 3] = (blue, green, red), np.rint(255 * opacity * strength)
    return pixels.view(np.uint32).ravel()


@lru_cache(maxsize=16)
def _plain(size: tuple[int, int], pixel: int) -> pygame.Surface:
    return pygame.image.frombytes(np.full(size, pixel, np.uint32).tobytes(), size, "BGRA")
