"""The three grids, as the painter sees them: a cell's outline, its neighbours and where things may stand."""

import math
from dataclasses import dataclass
from functools import cached_property
from random import Random

import numpy as np

from ..paint.colour import Colour, rgb
from ..paint.fields import Array, Point, fade, noise, standardised

Cell = tuple[int, int]

SIZE = 192  # Larger than any cell, so that crowns, shadows and washes can spill over its edge.
AXIS = np.arange(SIZE) - SIZE / 2 + 0.5
X, Y = np.meshgrid(AXIS, AXIS)  # Pixel centres, measured from the centre of the cell.


def tile_noise(rng: Random, scale: float) -> Array:
    """Smooth noise over a tile, with deviation 1 in the part that its cell covers."""
    return standardised(
        noise(np.random.default_rng(rng.getrandbits(32)), X.shape, scale, wrap=False), border=32
    )


def sample(field: Array, x: float, y: float) -> float:
    """A tile's field at a point."""
    column, row = (max(0, min(SIZE - 1, int(v + SIZE / 2))) for v in (x, y))
    return float(field[row, column])


@dataclass(frozen=True, eq=False)
class Grid:
    name: str
    width: int
    height: int
    stagger: str  # Tiled's stagger axis; empty for squares.
    sides: tuple[Cell, ...]  # Pixel offsets of the neighbours, clockwise.
    turf: Colour
    corners: tuple[Cell, ...] = ()

    @property
    def ring(self) -> tuple[Cell, ...]:
        """Every cell that touches this one. Bit n of a mask stands for `ring[n]`."""
        return self.sides + self.corners

    def chosen(self, mask: int) -> list[Cell]:
        return [offset for bit, offset in enumerate(self.ring) if mask >> bit & 1]

    def centre(self, column: int, row: int) -> Cell:
        if self.stagger == "x":
            return column * 96, row * 112 + column % 2 * 56
        if self.stagger == "y":
            return column * 112 + row % 2 * 56, row * 96
        return column * self.width, row * self.height

    @property
    def whole(self) -> int:
        return (1 << len(self.ring)) - 1

    def depth_at(self, x: Array, y: Array) -> Array:
        """Pixels from the cell's outline, negative outside."""
        if not self.stagger:
            return np.minimum(self.width / 2 - abs(x), self.height / 2 - abs(y))
        along, across = (abs(x), abs(y)) if self.stagger == "x" else (abs(y), abs(x))
        return np.minimum(56 - across, ((64 - along) * 56 - across * 32) / math.hypot(56, 32))

    @cached_property
    def depth(self) -> Array:
        return self.depth_at(X, Y)

    def weight(self, mask: int) -> Array:
        """This cell's part of a picture that it shares with the neighbours in `mask`."""
        others = [self.depth_at(X - x, Y - y) for x, y in self.chosen(mask)]
        return np.asarray(1 / (1 + sum(np.exp((other - self.depth) / 2) for other in others)) + 0 * X)

    def mottle(self, rng: Random, scale: float) -> Array:
        """Noise that differs from tile to tile in the middle, yet matches across every edge."""
        shared = Random(f"{self.name} {scale}")
        reciprocal = math.tau * np.linalg.inv(np.array(self.sides[:2], dtype=float))
        border = np.zeros_like(X)
        reach = max(2, round(24 / scale))
        for _ in range(40):
            i, j = shared.randint(-reach, reach), shared.randint(-reach, reach)
            if abs(i) + abs(j) > 1:  # The longest waves would trace the grid.
                kx, ky = reciprocal @ (i, j)
                border += np.sin(kx * X + ky * Y + shared.uniform(0, math.tau))
        turn = fade(self.depth, 0, 18) * math.pi / 2
        return np.asarray(border / border.std() * np.cos(turn) * 0.75 + tile_noise(rng, scale) * np.sin(turn))

    def scatter(self, rng: Random, spacing: float, margin: float, limit: int = 999) -> list[Point]:
        """Points `spacing` apart and `margin` inside the outline, the farthest from the viewer first."""
        points: list[Point] = []
        for _ in range(1500):
            point = rng.uniform(-SIZE / 2.5, SIZE / 2.5), rng.uniform(-SIZE / 2.5, SIZE / 2.5)
            if sample(self.depth, *point) >= margin and all(math.dist(point, p) >= spacing for p in points):
                points.append(point)
                if len(points) == limit:
                    break
        return sorted(points, key=lambda p: p[1])


FLAT = Grid(
    "hex_flat",
    128,
    112,
    "x",
    ((0, -112), (96, -56), (96, 56), (0, 112), (-96, 56), (-96, -56)),
    rgb("#80a854"),
)
POINTY = Grid(
    "hex_pointy",
    112,
    128,
    "y",
    ((56, -96), (112, 0), (56, 96), (-56, 96), (-112, 0), (-56, -96)),
    rgb("#94a860"),
)
SQUARE = Grid(
    "square",
    96,
    96,
    "",
    ((0, -96), (96, 0), (0, 96), (-96, 0)),
    rgb("#7ca854"),
    corners=((96, -96), (96, 96), (-96, 96), (-96, -96)),
)


@dataclass(frozen=True)
class TileJob:
    """What a painter is told about the tile in hand."""

    grid: Grid
    rng: Random
    index: int  # The variant.
    mask: int  # For a piece that fits its neighbours, those that it joins.
    loose: bool  # Laid over other ground, and so free to spill out of its cell.

    def spots(self, spacing: float, radius: float, limit: int = 999) -> list[Point]:
        """Places for things of this radius. On a solid tile the next tile would cut off what overhangs."""
        if not self.loose:
            return self.grid.scatter(self.rng, spacing, radius, limit)
        # Empty corners keep a lone square of cover from looking boxed.
        points = self.grid.scatter(self.rng, spacing, spacing * 0.22, limit)
        return [p for p in points if self.grid.stagger or math.hypot(*p) < 56 - radius / 2]
