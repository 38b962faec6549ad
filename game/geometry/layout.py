"""Converts between cells and the map's own pixels, as Tiled lays them out."""

import math
from dataclasses import dataclass
from functools import cached_property

from game.geometry.grid import Cell, Grid
from game.geometry.plane import Box, Point, bearing


@dataclass(frozen=True)
class Layout:
    r"""A grid with Tiled's tile size and hex side length. Hexes may be squashed.

    A flat-topped hex, whose columns are `inset + side` apart::

          ______
         /      \
        /        \
        \        /
         \______/
        |-|------|
     inset  side
    """

    grid: Grid
    tile_width: int
    tile_height: int
    side: int = 0

    @cached_property
    def _sides(self) -> tuple[int, int]:
        return {"flat": (self.side, 0), "pointy": (0, self.side), "square": (0, 0)}[self.grid.shape]

    @cached_property
    def _insets(self) -> tuple[int, int]:
        return (self.tile_width - self._sides[0]) // 2, (self.tile_height - self._sides[1]) // 2

    @cached_property
    def size(self) -> tuple[int, int]:
        """The size of a cell's box. Tiled rounds a hex's down so that its halves are whole pixels."""
        if self.grid.shape == "square":
            return self.tile_width, self.tile_height
        return 2 * self._insets[0] + self._sides[0], 2 * self._insets[1] + self._sides[1]

    @cached_property
    def pitch(self) -> tuple[int, int]:
        """The distance from one column to the next, and from one row to the next."""
        width, height = self.size
        if self.grid.shape == "flat":
            width -= self._insets[0]
        elif self.grid.shape == "pointy":
            height -= self._insets[1]
        return max(width, 1), max(height, 1)

    @cached_property
    def shift(self) -> tuple[int, int]:
        """How far a shifted column or row is moved."""
        across, down = self._insets
        return {"flat": (0, down), "pointy": (across, 0), "square": (0, 0)}[self.grid.shape]

    def origin(self, cell: Cell) -> tuple[int, int]:
        """The top left of the cell's box."""
        dx, dy = self.shift if self.grid.shifted(cell) else (0, 0)
        return cell[0] * self.pitch[0] + dx, cell[1] * self.pitch[1] + dy

    def centre(self, cell: Cell) -> Point:
        x, y = self.origin(cell)
        return x + self.size[0] / 2, y + self.size[1] / 2

    @cached_property
    def outline(self) -> tuple[Point, ...]:
        """A cell's corners about its centre, clockwise.

        The edge from corner n to the next is shared with the neighbour at facing n (2n on squares).
        """
        x, y, half = self.size[0] / 2, self.size[1] / 2, self.side / 2
        if self.grid.shape == "flat":
            return (-half, -y), (half, -y), (x, 0), (half, y), (-half, y), (-x, 0)
        if self.grid.shape == "pointy":
            return (0, -y), (x, -half), (x, half), (0, y), (-x, half), (-x, -half)
        return (-x, -y), (x, -y), (x, y), (-x, y)

    def corners(self, cell: Cell) -> list[Point]:
        x, y = self.centre(cell)
        return [(x + dx, y + dy) for dx, dy in self.outline]

    def edges(self, cell: Cell) -> list[tuple[Cell, Point, Point]]:
        """Each edge of the cell, clockwise, with the neighbour across it."""
        corners = self.corners(cell)
        across = self.grid.neighbours(cell)[:: 2 if self.grid.shape == "square" else 1]
        return list(zip(across, corners, corners[1:] + corners[:1], strict=True))

    def heading(self, facing: int) -> float:
        """The way a facing points on screen, in radians clockwise from east."""
        return bearing(self.centre((0, 0)), self.centre(self.grid.neighbour((0, 0), facing)))

    def facing_nearest(self, heading: float) -> int:
        """The facing that points most nearly along a heading on screen."""
        return max(range(len(self.grid.facings)), key=lambda facing: math.cos(self.heading(facing) - heading))

    def cell_at(self, point: Point) -> Cell:
        """The cell whose outline holds the point. On squashed hexes that may not be the nearest centre."""
        guess = math.floor(point[0] / self.pitch[0]), math.floor(point[1] / self.pitch[1])
        if self.grid.shape == "square":
            return guess
        near = [(guess[0] + dx, guess[1] + dy) for dx in (0, -1) for dy in (0, -1)]
        return max(near, key=lambda cell: self._depth(cell, point))

    def _depth(self, cell: Cell, point: Point) -> float:
        """How far inside the cell's outline the point lies; negative outside."""
        return (
            min(
                ((bx - ax) * (point[1] - ay) - (by - ay) * (point[0] - ax)) / math.hypot(bx - ax, by - ay)
                for _, (ax, ay), (bx, by) in self.edges(cell)
                if (ax, ay) != (bx, by)
            )
            if min(self.size)
            else 0.0
        )

    def cells_meeting(self, box: Box, bounds: tuple[range, range] | None = None) -> tuple[range, range]:
        """Columns and rows that include every cell whose own box meets this one, within any `bounds`."""

        def span(low: float, high: float, axis: int) -> range:
            first = math.floor((low - self.size[axis] - self.shift[axis]) / self.pitch[axis]) + 1
            stop = math.floor(high / self.pitch[axis]) + 1
            if bounds:
                first, stop = max(first, bounds[axis].start), min(stop, bounds[axis].stop)
            return range(first, stop)

        return span(box.left, box.right, 0), span(box.top, box.bottom, 1)

    def extent(self, columns: range, rows: range) -> Box:
        """The pixels that these columns and rows cover."""
        (width, height), (across, down) = self.size, self.pitch
        right = (columns.stop - 1) * across + width + (self.shift[0] if len(rows) > 1 else 0)
        bottom = (rows.stop - 1) * down + height + (self.shift[1] if len(columns) > 1 else 0)
        return Box(columns.start * across, rows.start * down, right, bottom)
