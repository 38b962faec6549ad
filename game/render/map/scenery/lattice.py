"""A coarse grid of samples over a chunk and its surroundings, on which masks are drawn and blurred."""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.geometry.plane import Box, Point
from game.render.map.figures import Figure
from game.render.map.pixels import MapSquare
from game.render.svg_shapes import SvgShapes
from game.view.camera import Camera

Field = NDArray[np.float32]
"""A number for each sample, by row and column."""
Mask = NDArray[np.bool_]

MARGIN = 160
"""Pixels of the art by which the lattice reaches beyond the chunk: as far as any blur or prop does."""
_CUTOFF = 2.8
"""A blur takes nothing from beyond this many standard deviations."""
_BAND = 48
_LEAST_BLUR = 0.6
"""In samples. With less, the samples would show as squares."""


class Lattice:
    """Samples lie at the same places of the map for every chunk of a level, which avoids seams."""

    def __init__(self, window: MapSquare, spacing: Point, scale: float) -> None:
        """`spacing` is in the map's pixels, and `scale` is the map's pixels to one of the art's."""
        self.window, self.spacing, self.scale = window, spacing, scale
        box = window.box.grown(MARGIN * scale + 6 * max(spacing))
        self.first = math.floor(box.left / spacing[0]), math.floor(box.top / spacing[1])
        self.xs, self.ys = (
            (first + np.arange(math.ceil(box.width / gap) + 1) + 0.5) * gap
            for first, gap in zip(self.first, spacing, strict=True)
        )
        self.shape = len(self.ys), len(self.xs)
        self.box = Box(self.xs[0], self.ys[0], self.xs[-1], self.ys[-1])

    def blurred(self, mask: Mask | Field, blur: float, shift: Point = (0, 0)) -> Field:
        """The mask blurred and moved, both by pixels of the art."""
        across, down = (
            _blur_matrix(count, blur * self.scale / gap, offset * self.scale / gap)
            for count, gap, offset in zip(self.shape[::-1], self.spacing, shift, strict=True)
        )
        return down @ mask.astype(np.float32, copy=False) @ across.T

    def enlarged(self, field: Field) -> tuple[Field, pygame.Rect] | None:
        """The field at each of the chunk's pixels, in the rectangle outside which it is 0, if any."""
        (across, columns), (down, rows) = self._enlargers
        seen = field[rows, columns]
        used = np.abs(seen) > 0.004
        if not used.any():
            return None
        left, right = _span(across @ used.any(axis=0).astype(np.float32))
        top, bottom = _span(down @ used.any(axis=1).astype(np.float32))
        area = pygame.Rect(left, top, right - left, bottom - top)
        if not area:
            return None
        wide, values = seen @ across[left:right].T, np.empty(area.size[::-1], np.float32)
        # A row of pixels depends only on the samples near it, so bands of rows skip most of the product.
        for start in range(top, bottom, _BAND):
            weights = down[start : min(start + _BAND, bottom)]
            near = slice(int(weights[0].nonzero()[0][0]), int(weights[-1].nonzero()[0][-1]) + 1)
            np.matmul(weights[:, near], wide[near], out=values[start - top : start - top + _BAND])
        return values, area

    def drawn(self, figures: Iterable[Figure]) -> Field:
        """How much of each sample some figures cover. They are in the map's pixels."""
        (across, down), svg = self.spacing, SvgShapes(self.shape[::-1])
        camera = Camera((-self.first[0], -self.first[1]), 1 / across)
        for figure in figures:
            points = [(x, y * across / down) for x, y in figure.points]
            figure._replace(points=points, screen_width=1.2 if figure.width else 0).draw(svg, camera)
        return coverage(svg.surface())

    def at(self, field: Field, xs: NDArray[np.float64], ys: NDArray[np.float64]) -> Field:
        """The field at the samples nearest to some of the map's pixels."""
        columns, rows = (
            (np.floor(pixels / gap).astype(np.intp) - first).clip(0, count - 1)
            for pixels, gap, first, count in zip(
                (xs, ys), self.spacing, self.first, self.shape[::-1], strict=True
            )
        )
        return np.asarray(field[rows, columns])

    @cached_property
    def _enlargers(self) -> list[tuple[Field, slice]]:
        """For each axis, the weights of some samples in each of the chunk's pixels, and those samples."""
        _, _, size, step = self.window
        return [
            _enlarger(self.window[axis] * step / gap - self.first[axis], size, step / gap)
            for axis, gap in enumerate(self.spacing)
        ]


def coverage(surface: pygame.Surface) -> Field:
    """A surface's alpha, from 0 to 1."""
    return np.asarray(pygame.surfarray.array_alpha(surface).T * np.float32(1 / 255))


def _weights(places: NDArray[np.float64], count: int, deviation: float) -> Field:
    """For each place, the Gaussian weights of `count` samples, which add up to 1."""
    distances = (np.arange(count) - places[:, None]) / max(deviation, _LEAST_BLUR)
    weights = np.maximum(np.exp(-0.5 * np.minimum(distances**2, 20)) - math.exp(-0.5 * _CUTOFF**2), 0)
    return np.asarray(weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-9), np.float32)


@lru_cache(maxsize=256)
def _blur_matrix(count: int, deviation: float, shift: float) -> Field:
    return _weights(np.arange(count, dtype=np.float64) - shift, count, deviation)


@lru_cache(maxsize=64)
def _enlarger(start: float, size: int, pixel: float) -> tuple[Field, slice]:
    places = start + (np.arange(size) + 0.5) * pixel - 0.5
    first, stop = math.floor(places[0]) - 2, math.ceil(places[-1]) + 3
    return _weights(places - first, stop - first, 0.65), slice(first, stop)


def _span(weights: Field) -> tuple[int, int]:
    found = weights.nonzero()[0]
    return (int(found[0]), int(found[-1]) + 1) if len(found) else (0, 0)
