"""A grid that lies over a picture, at any pitch and offset. Lengths are in the picture's pixels."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.geometry.grid import Grid, Shape
from game.geometry.plane import Box, Point

Size = tuple[int, int]

_HEX_RATIO = math.sqrt(3) / 2
_INSIDE = 0.3
"""A cell belongs to the board if its centre is this share of a cell inside the picture."""


@dataclass(frozen=True, eq=False)
class BoardCells:
    """The cells of a grid that lie on a picture, numbered as Tiled numbers them."""

    grid: Grid
    first_centre: Point
    """The centre of cell (0, 0), were its column or row not a shifted one."""
    on_picture: NDArray[np.bool_]
    """By row and column. The last row or column of hexes may have every other cell only."""

    @property
    def size(self) -> Size:
        rows, columns = self.on_picture.shape
        return columns, rows


@dataclass(frozen=True)
class PictureGrid:
    shape: Shape
    centre: Point
    """The centre of any one cell."""
    pitch: Point
    """From one column to the next, and from one row to the next."""

    @classmethod
    def laid_over(cls, size: Size, shape: Shape, columns: int) -> "PictureGrid":
        """Return regular cells that start at a picture's top left, with so many columns across it."""
        across = size[0] / (columns + {"square": 0, "flat": 1 / 3, "pointy": 1 / 2}[shape])
        down = across * {"square": 1, "flat": 1 / _HEX_RATIO, "pointy": _HEX_RATIO}[shape]
        grid = cls(shape, (0, 0), (across, down))
        box = Box.around(grid.outline)
        return replace(grid, centre=(-box.left, -box.top))

    @property
    def outline(self) -> tuple[Point, ...]:
        """A cell's corners about its centre, clockwise from the top left."""
        x, y = self.pitch
        if self.shape == "square":
            return (-x / 2, -y / 2), (x / 2, -y / 2), (x / 2, y / 2), (-x / 2, y / 2)
        if self.shape == "flat":
            corners = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))
            return tuple((x * across / 3, y * down / 2) for across, down in corners)
        corners = ((-1, -1), (0, -2), (1, -1), (1, 1), (0, 2), (-1, 1))
        return tuple((x * across / 2, y * down / 3) for across, down in corners)

    def centres_in(self, box: Box) -> NDArray[np.float64]:
        """Return the centres that are inside a box, one in each row of the array."""
        across, down = np.meshgrid(*self._levels(box))
        exists = np.full(across.shape, True) if self.shape == "square" else (across + down) % 2 == 0
        return np.asarray(np.column_stack((across[exists], down[exists])) * self._spacing + self.centre)

    def nearest_centre(self, point: Point) -> Point:
        centres = self.centres_in(Box(*point, *point).grown(max(self.pitch)))
        x, y = centres[np.hypot(*(centres - point).T).argmin()].tolist()
        return x, y

    def scaled(self, about: Point, across: float, down: float) -> "PictureGrid":
        """Return the grid stretched by two factors, with one point staying where it is."""
        x, y = about[0] + (self.centre[0] - about[0]) * across, about[1] + (self.centre[1] - about[1]) * down
        return PictureGrid(self.shape, (x, y), (self.pitch[0] * across, self.pitch[1] * down))

    def moved(self, dx: float, dy: float) -> "PictureGrid":
        return replace(self, centre=(self.centre[0] + dx, self.centre[1] + dy))

    def cells_on(self, size: Size) -> BoardCells:
        """Return the cells that are whole, or nearly whole, on a picture of this size."""
        x, y = (_INSIDE * pitch for pitch in self.pitch)
        across, down = self._levels(Box(x, y, size[0] - x, size[1] - y))
        first = (
            self.centre[0] + across.start * self._spacing[0],
            self.centre[1] + down.start * self._spacing[1],
        )
        if self.shape == "square":
            return BoardCells(Grid("square"), first, np.ones((len(down), len(across)), bool))
        even = (across.start + down.start) % 2 == 1
        lines, halves = (across, down) if self.shape == "flat" else (down, across)
        shifted = np.arange(len(lines)) % 2 != even
        exists = 2 * np.arange(math.ceil(len(halves) / 2))[:, None] + shifted < len(halves)
        return BoardCells(Grid(self.shape, even), first, exists if self.shape == "flat" else exists.T)

    @property
    def _spacing(self) -> Point:
        """The distance between the lines that centres lie on. Hexes have centres on every other crossing."""
        x, y = self.pitch
        return x / 2 if self.shape == "pointy" else x, y / 2 if self.shape == "flat" else y

    def _levels(self, box: Box) -> tuple[range, range]:
        """Return the upright and the level lines of centres inside a box, counted from `centre`."""

        def within(axis: int) -> range:
            low, high = ((edge - self.centre[axis]) / self._spacing[axis] for edge in box[axis::2])
            return range(math.ceil(low), math.floor(high) + 1)

        return within(0), within(1)
