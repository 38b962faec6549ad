"""Straightens a photograph of a rectangle, such as a table, from its four corners."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.content.importing.picture_grid import Size
from game.core import limits
from game.geometry.plane import Point

_UNIT_SQUARE = (0, 0), (1, 0), (1, 1), (0, 1)
_USUAL_LENS = 0.8
"""A phone camera's focal length, over the longer side of its pictures."""
_LEAST_AREA = 0.0004
"""The least area between two neighbouring sides, as a share of the picture's."""


@dataclass(frozen=True)
class Quadrilateral:
    """Where a rectangle's corners are in a picture, clockwise from the one that becomes the top left."""

    points: tuple[Point, ...]
    picture_size: Size

    @classmethod
    def of_picture(cls, size: Size) -> "Quadrilateral":
        return cls(tuple((x * size[0], y * size[1]) for x, y in _UNIT_SQUARE), size)

    @property
    def is_whole_picture(self) -> bool:
        return self == Quadrilateral.of_picture(self.picture_size)

    @property
    def is_convex(self) -> bool:
        """Whether the corners run clockwise round a shape that a rectangle could make."""
        sides = np.roll(self.points, -1, axis=0) - np.array(self.points)
        following = np.roll(sides, -1, axis=0)
        areas = sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]
        return bool(areas.min() > _LEAST_AREA * math.prod(self.picture_size))

    def to_picture(self, across: float, down: float) -> Point:
        """Return where a point of the rectangle is, given as shares of the rectangle's width and depth."""
        x, y, scale = (self._matrix @ (across, down, 1)).tolist()
        return x / scale, y / scale

    @cached_property
    def proportions(self) -> float:
        """An estimate of the real rectangle's width over its depth.

        It depends on the lens. The one taken makes the corners most nearly square, and is near the usual one
        where the corners cannot tell, as when two sides are parallel in the picture.
        """
        sides = self._matrix[:, :2].copy()
        sides[:2] -= np.outer(self.picture_size, sides[2]) / 2

        def directions(lens: float) -> NDArray[np.float64]:
            focal_length = lens * max(self.picture_size)
            return np.asarray(sides.T / (focal_length, focal_length, 1))

        def error(lens: float) -> float:
            across, down = directions(lens)
            cosine = across @ down / np.linalg.norm(across) / np.linalg.norm(down)
            return float(cosine**2 + 2e-4 * math.log(lens / _USUAL_LENS) ** 2)

        width, depth = np.linalg.norm(directions(min(np.geomspace(0.4, 3, 60).tolist(), key=error)), axis=1)
        return float(width / depth)

    def straightened(self, picture: Image.Image, proportions: float | None = None) -> Image.Image:
        """Return the rectangle as seen from above. `proportions` is its width over its depth, if known."""
        proportions = proportions or self.proportions
        if self.is_whole_picture and math.isclose(proportions, picture.width / picture.height, rel_tol=1e-3):
            return picture
        top_left, top_right, bottom_right, bottom_left = self.points
        width = max(math.dist(top_left, top_right), math.dist(bottom_left, bottom_right))
        width = min(width, math.sqrt(limits.IMPORTED_PIXELS * proportions))
        size = max(round(width), 1), max(round(width / proportions), 1)
        coefficients = (self._matrix / (*size, 1)).ravel()[:8].tolist()
        return picture.transform(size, Image.Transform.PERSPECTIVE, coefficients, Image.Resampling.BICUBIC)

    @cached_property
    def _matrix(self) -> NDArray[np.float64]:
        """The projective transformation from the unit square to the corners."""
        equations: list[tuple[float, ...]] = []
        for (u, v), (x, y) in zip(_UNIT_SQUARE, self.points, strict=True):
            equations += [(u, v, 1, 0, 0, 0, -u * x, -v * x), (0, 0, 0, u, v, 1, -u * y, -v * y)]
        return np.append(np.linalg.solve(equations, np.ravel(self.points)), 1).reshape(3, 3)
