"""Affine transforms of the plane: moves, flips, rotations and stretches."""

import math
from typing import NamedTuple

from game.geometry.plane import Box, Point


class Affine(NamedTuple):
    """Takes `(x, y)` to `(xx x + xy y + dx, yx x + yy y + dy)`. Each method adds a step at the end.

    >>> Affine().scaled(2, 2).rotated(90).moved(10, 0).apply((1, 0))
    (10.0, 2.0)
    """

    xx: float = 1
    xy: float = 0
    dx: float = 0
    yx: float = 0
    yy: float = 1
    dy: float = 0

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.xx * x + self.xy * y + self.dx, self.yx * x + self.yy * y + self.dy

    def then(self, step: "Affine") -> "Affine":
        (xx, xy, dx, yx, yy, dy), (a, b, right, c, d, down) = self, step
        x, y = a * dx + b * dy + right, c * dx + d * dy + down
        return Affine(a * xx + b * yx, a * xy + b * yy, x, c * xx + d * yx, c * xy + d * yy, y)

    def moved(self, x: float, y: float) -> "Affine":
        return Affine(self.xx, self.xy, self.dx + x, self.yx, self.yy, self.dy + y)

    def scaled(self, x: float, y: float) -> "Affine":
        return Affine(self.xx * x, self.xy * x, self.dx * x, self.yx * y, self.yy * y, self.dy * y)

    def rotated(self, degrees: float) -> "Affine":
        """Adds a rotation, clockwise on screen. Right angles are exact."""
        if not degrees:
            return self
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        if not degrees % 15:
            cos, sin = round(cos, 14), round(sin, 14)
        return self.then(Affine(cos, -sin, 0, sin, cos, 0))

    @property
    def determinant(self) -> float:
        """The factor by which areas grow; negative if the transform mirrors."""
        return self.xx * self.yy - self.xy * self.yx

    def inverse(self) -> "Affine":
        area = self.determinant
        undo = Affine(self.yy / area, -self.xy / area, 0, -self.yx / area, self.xx / area, 0)
        return Affine().moved(-self.dx, -self.dy).then(undo)

    def corners(self, width: float, height: float) -> list[Point]:
        """The transformed corners of a rectangle whose top left is the origin."""
        return [self.apply(corner) for corner in ((0, 0), (width, 0), (width, height), (0, height))]

    def box(self, width: float, height: float) -> Box:
        """The bounding box of `corners`."""
        xx, xy, dx, yx, yy, dy = self
        xs = 0, xx * width, xy * height, xx * width + xy * height
        ys = 0, yx * width, yy * height, yx * width + yy * height
        return Box(min(xs) + dx, min(ys) + dy, max(xs) + dx, max(ys) + dy)
