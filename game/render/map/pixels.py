"""Converts between surfaces and arrays, and between premultiplied and straight alpha."""

from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.tiled.model.values import WHITE, Rgba
from game.geometry.plane import Box
from game.geometry.raster import Numbers

OVER = pygame.BLEND_PREMULTIPLIED
_NEARLY_OPAQUE = 251
"""`smoothscale` rounds down twice, so what was opaque comes back a little short."""


class MapSquare(NamedTuple):
    """A square of the map to draw. Each of its pixels covers `step` by `step` of the map's."""

    left: int
    top: int
    size: int
    step: int

    @property
    def box(self) -> Box:
        """The square in the map's pixels."""
        left, top, size, step = self
        return Box(left * step, top * step, (left + size) * step, (top + size) * step)

    def samples(self, axis: int) -> NDArray[np.int64]:
        """The map's pixel in the middle of each of its columns (axis 0) or rows."""
        return (np.arange(self.size, dtype=np.int64) + self[axis]) * self.step + self.step // 2


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def packed(surface: pygame.Surface) -> Numbers:
    """The surface's own pixels, one number each, by `[row, column]`."""
    return np.asarray(surface.get_view("2")).T


def channels(pixels: Numbers) -> NDArray[np.uint8]:
    """A view of packed pixels by `[row, column, channel]`: blue, green, red and alpha."""
    return pixels[..., None].view(np.uint8)


def surface_of(pixels: Numbers | NDArray[np.uint8]) -> pygame.Surface:
    """A new surface from packed pixels or from channels."""
    surface = blank((pixels.shape[1], pixels.shape[0]))
    target = packed(surface)
    (target if pixels.ndim == 2 else channels(target))[...] = pixels
    return surface


def painted_part(surface: pygame.Surface) -> pygame.Rect:
    """The bounds of the pixels that are not empty. It is several times faster than `get_bounding_rect`."""
    pixels = packed(surface)
    columns, rows = (np.bitwise_or.reduce(pixels, axis).nonzero()[0] for axis in (0, 1))
    if not len(rows):
        return pygame.Rect()
    return pygame.Rect(columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0])


def tinted(surface: pygame.Surface, tint: Rgba, opacity: float) -> pygame.Surface:
    """The surface with a layer's tint and opacity applied as Tiled applies them."""
    if tint == WHITE and opacity == 1:
        return surface
    values = channels(packed(surface)).astype(np.float32)
    if tint[:3] != WHITE[:3]:
        # Tiled multiplies as though white lay under the translucent pixels, and then cuts them out again.
        alpha = values[..., 3:]
        values[..., :3] = (
            (values[..., :3] + 255 - alpha) * alpha * (np.array(tint[2::-1], np.float32) / 255**2)
        )
    return surface_of((values * (opacity * tint[3] / 255) + 0.5).astype(np.uint8))


def blit_ready(surface: pygame.Surface) -> pygame.Surface | None:
    """The surface with straight alpha, or with no alpha if it is opaque. None if it is empty."""
    pixels = packed(surface)
    if not pixels.any():
        return None
    if pixels.min() >= _NEARLY_OPAQUE << 24:
        solid = pygame.Surface(surface.size, 0, 32)
        packed(solid)[...] = pixels
        return solid
    pixels = np.where(pixels >= _NEARLY_OPAQUE << 24, pixels | np.uint32(255 << 24), pixels)
    partial = (pixels >= 1 << 24) & (pixels < 255 << 24)
    values = channels(pixels[partial]).astype(np.uint16)
    alpha = values[:, 3:]
    values[:, :3] = np.minimum((values[:, :3] * 255 + alpha // 2) // alpha, 255)
    pixels[partial] = np.ascontiguousarray(values, np.uint8).view(np.uint32)[:, 0]
    return surface_of(pixels)
