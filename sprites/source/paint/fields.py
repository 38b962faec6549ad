"""Fields, which hold a number for each sample of a picture: noise, blurs, steps and distances."""

import math
import zlib
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Point = tuple[float, float]
Rng = np.random.Generator


def seeded(name: str) -> Rng:
    """A generator of a piece's own, so that adding one piece leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def fade(value: Array, zero: float, one: float) -> Array:
    """A smooth step from 0 at `zero` to 1 at `one`, in either direction."""
    part = np.clip((value - zero) / (one - zero), 0, 1)
    return np.asarray(part * part * (3 - 2 * part))


def blur(values: Array, down: float, across: float | None = None, wrap: bool = False) -> Array:
    """A Gaussian blur. With `wrap` it runs round the edges, which makes a picture that tiles."""
    across = down if across is None else across
    if not wrap:
        margin = math.ceil(2 * max(down, across) / 16) * 16
        total, weight = (
            blur(np.pad(part, margin), down, across, wrap=True)[margin:-margin, margin:-margin]
            for part in (values, np.ones_like(values))
        )
        return total / weight
    rows = np.fft.fftfreq(values.shape[0])[:, None] * down
    columns = np.fft.rfftfreq(values.shape[1])[None, :] * across
    gain = np.exp(-2 * np.pi**2 * (rows**2 + columns**2))
    return np.asarray(np.fft.irfft2(np.fft.rfft2(values) * gain, values.shape))


def noise(
    rng: Rng, shape: tuple[int, ...], down: float, across: float | None = None, wrap: bool = True
) -> Array:
    """Smooth noise with mean 0 and deviation 1."""
    return standardised(blur(rng.standard_normal(shape), down, across, wrap))


def standardised(values: Array, border: int = 0) -> Array:
    """The values shifted and scaled to mean 0 and deviation 1, as measured inside a border."""
    inner = values[border : len(values) - border, border : values.shape[1] - border]
    return np.asarray((values - inner.mean()) / inner.std())


def distance_to_path(x: Array, y: Array, path: Sequence[Point]) -> Array:
    """How far each point lies from a polyline."""
    nearest = np.full(x.shape, np.inf)
    for (ax, ay), (bx, by) in pairwise(path):
        dx, dy = bx - ax, by - ay
        along = np.clip(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0, 1)
        nearest = np.minimum(nearest, np.hypot(x - ax - along * dx, y - ay - along * dy))
    return nearest


def depth_inside(x: Array, y: Array, outline: Sequence[Point]) -> Array:
    """The distance to a polygon's edge: positive inside it, negative outside."""
    ring = [*outline, outline[0]]
    inside = np.zeros(x.shape, dtype=bool)
    for (ax, ay), (bx, by) in pairwise(ring):
        if ay != by:
            inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
    return np.where(inside, 1, -1) * distance_to_path(x, y, ring)
