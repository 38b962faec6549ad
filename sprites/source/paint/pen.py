"""Crisp, opaque shapes, drawn by Pillow at a larger size and then shrunk."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from .colour import Colour
from .fields import Array, Point
from .shapes import polar

SUPERSAMPLE = 3


class Pen:
    """Draws on a clear sheet. Coordinates are pixels from its centre."""

    def __init__(self, width: int, height: int) -> None:
        self._centre = width / 2, height / 2
        self._image = Image.new("RGBA", (width * SUPERSAMPLE, height * SUPERSAMPLE))
        self._draw = ImageDraw.Draw(self._image)

    def pixels(self, fine: int) -> Array:
        """The sheet as RGBA from 0 to 1, with `fine` (1 or 3) samples a pixel."""
        return np.asarray(np.asarray(self._image.reduce(SUPERSAMPLE // fine)) / 255)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        left, top = self._centre
        scaled = [((x + left) * SUPERSAMPLE, (y + top) * SUPERSAMPLE) for x, y in points]
        self._draw.polygon(scaled, fill=(*(round(part * 255) for part in colour.tolist()), 255))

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
