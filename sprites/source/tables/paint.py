"""Colour, noise and blur on float arrays: the brushes that every piece shares."""

import zlib
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[np.float64]
Point = tuple[float, float]
Rng = np.random.Generator


def seeded(name: str) -> Rng:
    """A generator of a piece's own, so that adding one piece leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def rgb(code: str) -> Array:
    """The colour `#rrggbb`, with channels from 0 to 1."""
    return np.array([byte / 255 for byte in bytes.fromhex(code.removeprefix("#"))])


def ramp(amount: Array | float, *codes: str) -> Array:
    """The colours that lie `amount` (0 to 1) of the way along evenly spaced stops."""
    stops = np.array([rgb(code) for code in codes])
    places = np.linspace(0, 1, len(codes))
    return np.stack([np.interp(amount, places, stops[:, channel]) for channel in range(3)], axis=-1)


def mix(under: Array, over: Array, amount: Array) -> Array:
    """Blend two colour arrays by a mask."""
    return under + (over - under) * amount[..., None]


def fade(value: Array, zero: float, one: float) -> Array:
    """A smooth step from 0 at `zero` to 1 at `one`, in either direction."""
    part = np.clip((value - zero) / (one - zero), 0, 1)
    return np.asarray(part * part * (3 - 2 * part))


def blur(values: Array, down: float, across: float | None = None) -> Array:
    """A Gaussian blur that wraps round the edges, which is what makes ground tiles seamless."""
    rows = np.fft.fftfreq(values.shape[0])[:, None] * down
    columns = np.fft.rfftfreq(values.shape[1])[None, :] * (down if across is None else across)
    gain = np.exp(-2 * np.pi**2 * (rows**2 + columns**2))
    return np.asarray(np.fft.irfft2(np.fft.rfft2(values) * gain, values.shape))


def noise(rng: Rng, shape: tuple[int, ...], down: float, across: float | None = None) -> Array:
    """Smooth noise with mean 0 and deviation 1."""
    values = blur(rng.standard_normal(shape), down, across)
    return np.asarray((values - values.mean()) / values.std())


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


def to_image(colour: Array, alpha: Array) -> Image.Image:
    """Pack to RGBA. Steps of 3 in 255 cannot be seen in flock, and save a third of the file."""
    steps = np.round(np.clip(np.dstack([colour, alpha]), 0, 1) * 85) * 3
    # Scalers that do not premultiply bleed hidden pixels into the edge, so those get the edge's colour.
    hidden = steps[..., 3] == 0
    faint = ~hidden & (steps[..., 3] < 60)
    if faint.any():
        steps[hidden, :3] = steps[faint, :3].mean(axis=0)
    return Image.fromarray(steps.astype(np.uint8))
