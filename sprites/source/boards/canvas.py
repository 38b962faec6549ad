"""A tile being painted: soft washes in numpy, crisp shapes in supersampled Pillow."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Field = NDArray[np.float64]
Point = tuple[float, float]
Colour = tuple[float, float, float]

SIZE = 192  # Larger than any cell, so that crowns, shadows and washes can spill over its edge.
SUPERSAMPLE = 3
AXIS = np.arange(SIZE) - SIZE / 2 + 0.5
X, Y = np.meshgrid(AXIS, AXIS)  # Pixel centres, measured from the centre of the cell.


def rgb(code: str) -> Colour:
    return int(code[1:3], 16), int(code[3:5], 16), int(code[5:7], 16)


def ramp(codes: str) -> list[Colour]:
    """The tones of one material, from shadow to light."""
    return [rgb(code) for code in codes.split()]


def mix(a: Colour, b: Colour, t: float) -> Colour:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t


def tone(tones: Sequence[Colour], light: float) -> Colour:
    """The tone for a light level of 0 to 1. Whole steps read as brush marks, and compress well."""
    return tones[max(0, min(len(tones) - 1, int(light * len(tones))))]


def step(field: Field, low: float, high: float) -> Field:
    """0 at `low`, rising smoothly to 1 at `high`; either may be the larger."""
    t = np.clip((field - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


@cache
def _kernel(size: int, sigma: float) -> Field:
    index = np.arange(size)
    weights = np.exp(-0.5 * ((index[:, None] - index) / sigma) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def blur(field: Field, sigma: float) -> Field:
    kernel = _kernel(len(field), sigma)
    return kernel @ field @ kernel.T


def noise(rng: Random, scale: float) -> Field:
    """Smooth noise of unit deviation."""
    field = blur(np.random.default_rng(rng.getrandbits(32)).normal(size=X.shape), scale)
    middle = field[32:-32, 32:-32]
    return np.asarray((field - middle.mean()) / middle.std())


def sample(field: Field, x: float, y: float) -> float:
    column, row = (max(0, min(SIZE - 1, int(v + SIZE / 2))) for v in (x, y))
    return float(field[row, column])


def polar(x: float, y: float, angle: float, distance: float) -> Point:
    return x + math.cos(angle) * distance, y + math.sin(angle) * distance


class Pen:
    """Opaque shapes on a clear sheet, in the tile's coordinates."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (SIZE * SUPERSAMPLE,) * 2)
        self._draw = ImageDraw.Draw(self.image)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        scaled = [((x + SIZE / 2) * SUPERSAMPLE, (y + SIZE / 2) * SUPERSAMPLE) for x, y in points]
        self._draw.polygon(scaled, fill=(round(colour[0]), round(colour[1]), round(colour[2]), 255))

    def box(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        self.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], colour)

    def oval(self, x: float, y: float, rx: float, ry: float, colour: Colour, angle: float = 0) -> None:
        sides = 12 if rx < 6 else 32
        cos, sin = math.cos(angle), math.sin(angle)
        rim = [
            (rx * math.cos(math.tau * i / sides), ry * math.sin(math.tau * i / sides)) for i in range(sides)
        ]
        self.polygon([(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in rim], colour)

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.oval(x, y, radius, radius, colour)

    def line(self, a: Point, b: Point, width: float, colour: Colour) -> None:
        across = math.atan2(b[1] - a[1], b[0] - a[0]) + math.pi / 2
        half = width / 2
        self.polygon(
            [polar(*p, across, d) for p, d in ((a, half), (b, half), (b, -half), (a, -half))], colour
        )

    def stroke(self, a: Point, b: Point, width: float, colour: Colour, bend: float = 0) -> None:
        """A bowed brush stroke, full near `a` and pointed at `b`: a blade, a leaf or a ripple."""
        across = math.atan2(b[1] - a[1], b[0] - a[0]) + math.pi / 2
        left, right = [], []
        for i in range(9):
            t = i / 8
            x, y = a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t
            bow, half = bend * 4 * t * (1 - t), width / 2 * math.sin(math.pi * (0.15 + 0.85 * t))
            left.append(polar(x, y, across, bow + half))
            right.append(polar(x, y, across, bow - half))
        self.polygon(left + right[::-1], colour)


SHADOW = rgb("#1c2c2a")


class Canvas:
    """Premultiplied colour and alpha. The sun stands in the north-west."""

    def __init__(self) -> None:
        self.colour: Field = np.zeros((SIZE, SIZE, 3))
        self.alpha: Field = np.zeros((SIZE, SIZE))

    def _over(self, colour: Field, alpha: Field) -> None:
        self.colour = colour * alpha[..., None] + self.colour * (1 - alpha[..., None])
        self.alpha = alpha + self.alpha * (1 - alpha)

    def wash(self, colour: Colour, cover: Field | float = 1.0) -> None:
        self._over(np.array(colour, dtype=float), np.clip(cover + np.zeros_like(X), 0, 1))

    @contextmanager
    def pen(self, opacity: Field | float = 1.0, height: float = 0, shade: float = 0.4) -> Iterator[Pen]:
        """Lay shapes on the canvas; those with a `height` cast a shadow."""
        pen = Pen()
        yield pen
        pixels = np.asarray(pen.image.reduce(SUPERSAMPLE), dtype=float)
        alpha = pixels[..., 3] / 255 * opacity
        if height:
            cast = np.roll(alpha, (round(height), round(height * 0.7)), axis=(0, 1))
            self.wash(SHADOW, blur(cast, 0.7 + height / 4) * shade)
        self._over(pixels[..., :3], alpha)

    def _set_alpha(self, alpha: Field) -> None:
        self.colour = self.colour * (alpha / np.maximum(self.alpha, 1e-9))[..., None]
        self.alpha = alpha

    def clip(self, cover: Field) -> None:
        self._set_alpha(self.alpha * cover)

    def share(self, weight: Field) -> None:
        """Thin the paint so that overlapping tiles whose weights sum to 1 add up to one coat."""
        self._set_alpha(1 - (1 - np.minimum(self.alpha, 0.9999)) ** weight)

    def pixels(self) -> NDArray[np.uint8]:
        colour = self.colour / np.maximum(self.alpha, 1e-9)[..., None]
        return np.asarray(np.dstack([colour, self.alpha * 255]).round().clip(0, 255), dtype=np.uint8)
