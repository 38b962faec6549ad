"""Scoring every ending of a reach at once."""

from collections.abc import Iterator

import numpy as np

from game.geometry.grid import Cell
from game.rulesets.animals.computer.bearings import Bearing, Scores
from game.rulesets.animals.manner import Kind
from game.rulesets.animals.reach import Reach
from game.rulesets.animals.search.distances import FAR
from game.rulesets.animals.search.window import Indices

_THRIFT = 0.001
"""What a point saved is worth: only enough to break a tie."""


class Choices:
    """`scores[kind, facing, cell]`, over the cells where a move can end. Minus infinity is illegal."""

    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self.kinds = list(reach.depths)
        self.indices = reach.cells.indices
        self.xs, self.ys = reach.window.place(self.indices)
        depths = np.array([it.take(self.indices, axis=1) for it in reach.depths.values()])
        self.scores: Scores = np.where(depths > 0, (depths - reach.budget) * _THRIFT, -np.inf)

    def number(self, cell: Cell) -> int:
        return int(self.indices.searchsorted(self.reach.window.index(*cell)))

    def steps_from(self, cell: Cell) -> Indices:
        """The distance of each cell from this one, on open ground."""
        grid = self.reach.window.board.grid
        if grid.shape == "square":
            return np.asarray(np.maximum(np.abs(self.xs - cell[0]), np.abs(self.ys - cell[1])))
        (lines, along), (line, place) = (
            ((self.xs, self.ys), cell) if grid.shape == "flat" else ((self.ys, self.xs), cell[::-1])
        )
        across = lines - line
        down = along - place - (lines + grid.even) // 2 + (line + grid.even) // 2
        return np.asarray((np.abs(across) + np.abs(down) + np.abs(across + down)) // 2)

    def head_for(self, bearing: Bearing, weight: float, leash: float = 0) -> bool:
        """Prefer what is nearer to a bearing's goals, down to the leash. False if there is no way to them."""
        points = bearing.of_poses(self.xs, self.ys)
        if points.min() >= FAR:
            return False
        self.scores -= weight * np.maximum(points - leash, 0)
        return True

    def best(self, count: int = 1) -> Iterator[tuple[float, Cell, int, Kind]]:
        """The highest scores, each with its ending."""
        for flat in np.argsort(-self.scores, axis=None, kind="stable")[:count].tolist():
            kind, facing, number = np.unravel_index(flat, self.scores.shape)
            if (score := self.scores.item(flat)) > -np.inf:
                yield score, (self.xs.item(number), self.ys.item(number)), int(facing), self.kinds[kind]
