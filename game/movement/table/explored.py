"""A table's ground as small squares, and those of them that a side under a shroud has explored."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely

from game.core.area import CellSet
from game.core.ground import Table
from game.geometry.plane import Box, Point, between
from game.movement.table.shapes import Shape

_MOST_SQUARES = 400
"""Along the table's longer side. The squares of a larger table are wider than a centimetre."""
_SAMPLE_EVERY_CM = 0.5
_MOST_SAMPLES = 200
"""On one leg of a path. A longer one is sampled at wider intervals."""
_CLEARANCE_CM = 0.05
"""A planned path keeps so far from unexplored ground."""


def square_cm(table: Table) -> float:
    """The side of the squares in which a table's explored ground is kept."""
    return max(table.width / _MOST_SQUARES, table.height / _MOST_SQUARES, 1)


@dataclass(frozen=True)
class ExploredGround:
    """The squares that a base's centre must keep to."""

    squares: CellSet
    square_cm: float

    def holds(self, at: Point) -> bool:
        return (math.floor(at[0] / self.square_cm), math.floor(at[1] / self.square_cm)) in self.squares

    def holds_path(self, path: Sequence[Point]) -> bool:
        """Whether a path keeps to the squares once it has left its start."""
        return all(self.holds(at) for leg in pairwise(path) for at in (*points_between(*leg), leg[1]))

    def borders(self, near: Box, radius: float) -> list[Shape]:
        """The outlines of the squares in a box, as shapes that stop a base of this radius at its centre."""
        # The outlines also run round the window, which is therefore wider than the box.
        left, top, right, bottom = (math.floor(edge / self.square_cm) for edge in near)
        columns, rows = range(left - 1, right + 2), range(top - 1, bottom + 2)
        changes = np.diff(self.squares.window(columns, rows).astype(int), axis=1, prepend=0, append=0)
        (ys, starts), (_, stops) = (changes == 1).nonzero(), (changes == -1).nonzero()
        runs = np.array([starts + columns.start, ys + rows.start, stops + columns.start, ys + rows.start + 1])
        region = shapely.simplify(shapely.union_all(shapely.box(*runs * self.square_cm)), 0)
        return [
            Shape("unexplored ground", (tuple(ring.coords),), padding=_CLEARANCE_CM - radius)
            for ring in shapely.get_rings(shapely.get_parts(region))
        ]


def points_between(start: Point, end: Point) -> Iterator[Point]:
    """Where a leg crosses a fixed lattice, so that the points that were seen do not tell where it began."""
    axis = 0 if abs(end[0] - start[0]) >= abs(end[1] - start[1]) else 1
    low, high = sorted((start[axis], end[axis]))
    spacing = _SAMPLE_EVERY_CM
    while (high - low) / spacing > _MOST_SAMPLES:
        spacing *= 2
    lines = range(math.floor(low / spacing) + 1, math.ceil(high / spacing))
    for line in lines if start[axis] < end[axis] else reversed(lines):
        x, y = between(start, end, (line * spacing - start[axis]) / (end[axis] - start[axis]))
        yield round(x, 3), round(y, 3)
