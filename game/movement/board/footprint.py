"""The cells that a unit covers."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.geometry.grid import Cell, Grid
from game.movement.board.window import BoardWindow, Flags, shifted


class Footprint(NamedTuple):
    """One cell, a square of cells whose top left one is `at`, or a line that trails behind `at`.

    >>> Footprint(length=3).cells(Grid("square"), (4, 4), 0)
    [(4, 4), (4, 5), (4, 6)]
    """

    size: int = 1
    length: int = 1

    @property
    def extent(self) -> int:
        """The most steps from `at` to another of the cells."""
        return max(self.size, self.length) - 1

    @property
    def depends_on_facing(self) -> bool:
        return self.length > 1

    def cells(self, grid: Grid, at: Cell, facing: int) -> list[Cell]:
        cells = self.stepping_cells(at)
        for _ in range(self.length - 1):
            cells.append(grid.neighbour(cells[-1], grid.opposite(facing)))
        return cells

    def stepping_cells(self, at: Cell) -> list[Cell]:
        """Return the cells that pay for a step: all of a square's, and only the first of a line's."""
        if self.size == 1:
            return [at]
        return [(at[0] + dx, at[1] + dy) for dy in range(self.size) for dx in range(self.size)]

    def offsets(self, steps: tuple[int, ...]) -> list[list[int]]:
        """Return each cell's index less that of `at`, by facing, given a window's `offsets`.

        If facing is no matter, one list serves.
        """
        return _offsets(self.size, self.length, steps)

    def covers(self, window: BoardWindow, flags: Flags) -> Flags:
        """Return whether a unit would cover any flagged cell, by facing (as in `offsets`) and index."""
        if not self.extent:
            return flags[None]
        return np.array(
            [np.any([shifted(flags, it) for it in row], axis=0) for row in self.offsets(window.offsets)]
        )

    def covers_cells(self, window: BoardWindow, cells: Iterable[Cell]) -> Flags:
        """Return the same as `covers` for a few cells, in a time that goes by their number."""
        if not self.extent:
            return window.flags(cells)[None]
        by_facing, size, indices = self.offsets(window.offsets), window.size, window.indices(cells)
        covered = np.zeros((len(by_facing), size), bool)
        flags = covered.data
        for facing, offsets in enumerate(by_facing):
            for offset in offsets:
                for index in indices:
                    flags[facing, (index - offset) % size] = True
        return covered


@lru_cache(maxsize=256)
def _offsets(size: int, length: int, steps: tuple[int, ...]) -> list[list[int]]:
    if length > 1:
        return [[-step * behind for behind in range(length)] for step in steps]
    # Only squares have a size, and there the directions 2 and 4 are east and south.
    return [[dx * steps[2] + dy * steps[4] for dy in range(size) for dx in range(size)]]


ONE_CELL = Footprint()
