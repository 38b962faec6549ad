"""Searches over cells alone, for questions in which facing does not matter."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from game.core.ground import Board
from game.geometry.grid import Cell
from game.geometry.raster import PAGE
from game.rulesets.animals.mover import Footing
from game.rulesets.animals.search.flood import distinct
from game.rulesets.animals.search.prices import BARRED, Points, step_prices
from game.rulesets.animals.search.window import Indices, Window

FAR = 1 << 28


def island(board: Board, cell: Cell) -> Window:
    """A window on all that is joined to a cell, without the far-flung parts of an infinite map."""
    pages = [(cell[0] // PAGE, cell[1] // PAGE)]
    unseen = board.cells.pages.keys() - pages
    for x, y in pages:
        near = unseen & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        pages += near
        unseen -= near
    return Window.around(
        board, [(x * PAGE + end, y * PAGE + end) for x, y in pages for end in (0, PAGE - 1)], 0
    )


def indices(window: Window, cells: Collection[Cell]) -> Indices:
    """The numbers of those cells that are in the window."""
    return np.array([window.index(*cell) for cell in cells if cell in window], np.intp)


def connected(footing: Footing, starts: Sequence[Cell], goals: Collection[Cell]) -> set[Cell]:
    """The goals that can be got to from some start."""
    found: set[Cell] = set()
    while starts and len(found) < len(goals):
        window = island(footing.board, starts[0])
        offsets = np.array(window.offsets)[:, None]
        enterable = step_prices(window, footing) < BARRED
        ways = np.arange(len(enterable))[:, None]
        wanted, edge = indices(window, goals), indices(window, starts)
        unseen = np.ones(window.size, bool)
        while len(edge) and unseen.take(wanted).any():
            unseen[edge] = False
            beyond = edge + offsets
            edge = distinct(beyond[unseen.take(beyond) & enterable[ways, beyond]])
        found.update(window.cells(wanted[~unseen.take(wanted)]))
        starts = [cell for cell in starts if cell not in window]
    return found


def points_to(window: Window, prices: Points, goals: Indices) -> NDArray[np.int32]:
    """The fewest points from each cell to any goal, turning for nothing. `FAR` if there is no way."""
    offsets = np.array(window.offsets)[:, None]
    standing = (prices < BARRED).any(axis=0)
    points = np.full(window.size, FAR, np.int32)
    points[goals] = 0
    waiting = goals
    while len(waiting):
        found = points.take(waiting)
        least = int(found.min())
        due = found == least
        edge = distinct(waiting[due])
        before, price = edge - offsets, prices.take(edge, axis=1)
        total = np.broadcast_to(price.astype(np.int32) + least, before.shape)
        better = (total < points.take(before)) & (price < BARRED) & standing.take(before)
        np.minimum.at(points, before[better], total[better])
        waiting = np.concatenate((waiting[~due], before[better]))
    return points
