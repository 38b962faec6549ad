"""The cells that a unit covers."""

from dataclasses import dataclass

import numpy as np

from game.geometry.grid import Cell, Grid
from game.movement.board.window import BoardWindow, Flags, shifted


@dataclass(frozen=True)
class Footprint:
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

    def offsets(self, window: BoardWindow) -> list[list[int]]:
        """Return each cell's index less that of `at`, by facing. If facing is no matter, one list serves."""
        if self.depends_on_facing:
            return [[-step * behind for behind in range(self.length)] for step in window.offsets]
        origin = window.index(0, 0)
        return [[window.index(*cell) - origin for cell in self.stepping_cells((0, 0))]]

    def covers(self, window: BoardWindow, flags: Flags) -> Flags:
        """Return whether a unit would cover any flagged cell, by facing (as in `offsets`) and index."""
        if not self.extent:
            return flags[None]
        offsets = np.array(self.offsets(window))
        if not flags.any():
            return np.zeros((len(offsets), window.size), bool)
        return np.array([[shifted(flags, it) for it in row] for row in offsets.tolist()]).any(axis=1)  # type: ignore[return-value]
