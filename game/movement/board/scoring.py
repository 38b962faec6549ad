"""Scoring every ending of a reach at once, for the computer players."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.geometry.grid import Cell, Grid
from game.movement.board.distances import FAR, DistanceField
from game.movement.board.mover import Mover
from game.movement.board.reach import Reach
from game.movement.board.window import Indices

HORIZON = 40
"""The most points that the computer plans with in one turn, which bounds its thinking time."""

_THRIFT = 0.001
"""What a point saved is worth: only enough to break a tie."""


def reach_within_horizon(mover: Mover) -> Reach:
    return Reach(replace(mover, budget=HORIZON) if mover.budget > HORIZON else mover)


def steps_between(grid: Grid, xs: Indices, ys: Indices, cell: Cell) -> Indices:
    """Return the distance of many cells from one, on open ground."""
    if grid.shape == "square":
        return np.asarray(np.maximum(np.abs(xs - cell[0]), np.abs(ys - cell[1])))
    (lines, along), (line, place) = ((xs, ys), cell) if grid.shape == "flat" else ((ys, xs), cell[::-1])
    across = lines - line
    down = along - place - (lines + grid.even) // 2 + (line + grid.even) // 2
    return np.asarray((np.abs(across) + np.abs(down) + np.abs(across + down)) // 2)


def share_objectives(grid: Grid, objectives: Sequence[Cell], friends: Sequence[Cell], own: int) -> list[Cell]:
    """Return the objective that falls to the friend numbered `own`, nearest pairs first; or else all."""
    pairs = sorted((grid.distance(at, goal), n, goal) for n, at in enumerate(friends) for goal in objectives)
    shares: dict[int, Cell] = {}
    for _, number, goal in pairs:
        if number not in shares and goal not in shares.values():
            shares[number] = goal
    return [shares[own]] if own in shares else list(objectives)


class EndingScores:
    """`scores[kind, facing, cell]`, over the cells where a move can end. Minus infinity is illegal."""

    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self.kinds = list(reach.stops)
        self.indices = reach.cells.indices
        self.xs, self.ys = reach.window.cell(self.indices)
        labels = np.array([it.take(self.indices, axis=1) for it in reach.stops.values()], np.intp)
        saved = (labels - reach.mover.ticks) / reach.mover.scale
        self.scores: NDArray[np.float64] = np.where(labels > 0, saved * _THRIFT, -np.inf)

    def number(self, cell: Cell) -> int:
        """Return a cell's place on the last axis of `scores`."""
        return int(self.indices.searchsorted(self.reach.window.index(*cell)))

    def steps_from(self, cell: Cell) -> Indices:
        """Return the distance of each cell from this one, on open ground."""
        return steps_between(self.reach.window.board.grid, self.xs, self.ys, cell)

    def head_for(self, field: DistanceField, weight: float, leash: float = 0) -> bool:
        """Prefer what is nearer to a field's goals, down to the leash. Return False if there is no way."""
        points = field.of_poses(self.xs, self.ys, self.reach.mover.faces)
        if points.min() >= FAR:
            return False
        self.scores -= weight * np.maximum(points - leash, 0)
        return True

    def best(self, count: int = 1) -> Iterator[tuple[float, Cell, int, str]]:
        """Yield the highest scores, each with its cell, facing and kind."""
        for flat in np.argsort(-self.scores, axis=None, kind="stable")[:count].tolist():
            kind, facing, number = np.unravel_index(flat, self.scores.shape)
            if (score := self.scores.item(flat)) > -np.inf:
                yield score, (self.xs.item(number), self.ys.item(number)), int(facing), self.kinds[kind]
