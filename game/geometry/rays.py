"""The cells under the straight line between two centres, on regular hexes or squares.

The work is done in whole numbers, in axial coordinates: those in which a direction is the same change from
every cell. A line through a corner is therefore recognised exactly.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.geometry.grid import Cell, Grid

Integers = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Rays:
    """Lines from one cell, as the steps across cells' sides that follow them.

    Each target has two rays, shifted a hair to either side: rays 2n and 2n + 1 go to target n.
    """

    cells: Integers
    """The (column, row) that each step leaves, relative to the origin. The steps of a ray are adjacent."""
    directions: Integers
    starts: Integers
    """The index of each ray's first step."""
    last_cells: Integers
    """For each ray, the two steps that leave a neighbour of the target. One step may be given twice."""


def distances(grid: Grid, origin: Cell, offsets: Integers) -> Integers:
    """Return the fewest steps to each cell, given as a (column, row) relative to the origin."""
    return _lengths(grid, _convert(grid, origin, offsets, -1))


def cast(grid: Grid, origin: Cell, targets: Integers) -> Rays:
    """Return the rays to at least one cell. Targets are relative to the origin, and exclude it.

    >>> rays = cast(Grid("square"), (0, 0), np.array([(1, 1)]))
    >>> rays.cells.tolist(), rays.starts.tolist()
    ([[0, 0], [0, 1], [0, 0], [1, 0]], [0, 2])
    """
    stride = 2 if grid.shape == "square" else 1
    sides = _convert(grid, origin, np.array(grid.steps[grid.shifted(origin)][::stride]), -1)
    # The corner before each side, clockwise. These are `scale` times too far from the centre.
    corners, scale = sides + np.roll(sides, 1, axis=0), 2 if grid.shape == "square" else 3
    goals = np.repeat(_convert(grid, origin, targets, -1), 2, axis=0)
    # A corner that is on the line counts as left of it for one ray of a pair, and as right for the other.
    hairs = np.arange(len(goals)) % 2
    corner_offsets = goals[:, :1] * corners[:, 1] - goals[:, 1:] * corners[:, 0] + hairs[:, None]

    rays, cells = np.arange(len(goals)), np.zeros_like(goals)
    rounds: list[tuple[Integers, Integers, Integers]] = []
    while len(rays):
        goal = goals[rays]
        centre_offsets = scale * (goal[:, 0] * cells[:, 1] - goal[:, 1] * cells[:, 0])
        on_right = centre_offsets[:, None] + corner_offsets[rays] > 0
        exits = (~on_right & np.roll(on_right, -1, axis=1)).argmax(axis=1)
        rounds.append((rays, cells, exits * stride))
        cells = cells + sides[exits]
        going = (cells != goal).any(axis=1)
        rays, cells = rays[going], cells[going]
    return _gathered(grid, origin, goals, rounds)


def _gathered(
    grid: Grid, origin: Cell, goals: Integers, rounds: list[tuple[Integers, Integers, Integers]]
) -> Rays:
    """Put together the steps that the rays took, one in each round, so that each ray's are adjacent."""
    counts = np.bincount(np.concatenate([rays for rays, _, _ in rounds]))
    starts = np.cumsum(counts) - counts
    cells, directions = np.empty((counts.sum(), 2), np.intp), np.empty(counts.sum(), np.intp)
    for number, (rays, left, exits) in enumerate(rounds):
        cells[starts[rays] + number], directions[starts[rays] + number] = left, exits
    last = starts + counts - 1
    before = np.maximum(last - 1, starts)
    before = np.where(_lengths(grid, cells[before] - goals) == 1, before, last)
    return Rays(_convert(grid, origin, cells, 1), directions, starts, np.stack((before, last)))


def _convert(grid: Grid, origin: Cell, cells: Integers, sign: int) -> Integers:
    """Convert cells relative to the origin from axial to column and row (sign 1), or back (sign -1)."""
    if grid.shape == "square":
        return cells
    across, along = (0, 1) if grid.shape == "flat" else (1, 0)
    converted = cells.copy()
    converted[:, along] += sign * ((cells[:, across] + grid.shifted(origin)) // 2)
    return converted


def _lengths(grid: Grid, axial: Integers) -> Integers:
    longest: Integers = np.abs(axial).max(axis=1)
    return longest if grid.shape == "square" else np.maximum(longest, np.abs(axial.sum(axis=1)))
