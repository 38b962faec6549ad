"""Searches over cells alone, for questions in which facing and the grammar of a move do not matter."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.cancellation import check_cancelled
from game.core.costs import Cost
from game.geometry.grid import Cell
from game.movement.board.cost_array import BARRED, Ticks
from game.movement.board.mover import Mover
from game.movement.board.step_costs import StepCosts
from game.movement.board.window import BoardWindow, Indices, distinct

Distances = NDArray[np.float64]

FAR = 1 << 28
"""The distance of a cell from which there is no way."""
NEARBY = 80
"""On a large board, goals within so many cells are looked for in a window, without searching it all."""

_SMALL_BOARD = 64 * 64
_DETOUR = 48
_ROTATION = 0.2
"""Half a circle must weigh less than one step, or facing the right way could seem better than going there."""


def connected(costs: StepCosts, starts: Sequence[Cell], goals: Collection[Cell]) -> set[Cell]:
    """Return the goals that can be got to from some start."""
    found: set[Cell] = set()
    while starts and len(found) < len(goals):
        window = BoardWindow.island(costs.board, starts[0])
        offsets = np.array(window.offsets)[:, None]
        is_open = costs.over(window).ticks < BARRED
        wanted, edge = (np.array(window.indices(cells), np.intp) for cells in (goals, starts))
        unseen = np.ones(window.size, bool)
        while len(edge) and unseen.take(wanted).any():
            check_cancelled()
            unseen[edge] = False
            beyond = edge + offsets
            edge = distinct(beyond[unseen.take(beyond) & is_open.take(edge, axis=1)])
        found.update(window.cells(wanted[~unseen.take(wanted)]))
        starts = [cell for cell in starts if cell not in window]
    return found


class Traveller(NamedTuple):
    """A unit as a distance field sees it. Units that move alike are equal."""

    costs: StepCosts
    budget: Cost
    first_step: bool
    """A step that costs more than the budget takes one turn. Otherwise it cannot be taken."""


class DistanceField:
    """The points from each cell of a window to the nearest of some goals, with rotations free."""

    def __init__(self, traveller: Traveller, window: BoardWindow, goals: Iterable[Cell]) -> None:
        self.window = window
        array = traveller.costs.over(window)
        self._scale = array.scale
        dearest = max(int(traveller.budget * array.scale), 1)
        too_dear = (array.ticks > dearest) & (array.ticks < BARRED)
        array.ticks[too_dear] = dearest if traveller.first_step else BARRED
        self._costs, self._cheapest = array.ticks, float(traveller.costs.ground.cheapest)
        ticks = _ticks_to(window, array.arriving(), np.array(window.indices(goals), np.intp))
        self._points = np.where(ticks < _NO_WAY, ticks / array.scale, FAR)

    def at(self, cell: Cell) -> float:
        return self._points.item(self.window.index(*cell)) if cell in self.window else FAR

    def of_poses(self, xs: Indices, ys: Indices, faces: bool = True) -> Distances:
        """Return, by facing and cell, the points to go, and a little for each rotation needed to set off."""
        columns, rows = self.window.columns, self.window.rows
        inner_xs, inner_ys = xs.clip(columns[0], columns[-1]), ys.clip(rows[0], rows[-1])
        cells = self.window.index(inner_xs, inner_ys)
        here = self._points.take(cells)
        points = here[None]
        if faces:
            turning = _rotations(len(self.window.offsets)) * _ROTATION * min(self._cheapest, 1)
            points = np.where(here > 0, (self._onward(cells)[None] + turning[:, :, None]).min(axis=1), 0)
        return np.where((here < FAR) & (xs == inner_xs) & (ys == inner_ys), points, FAR)

    def trail(self, cell: Cell) -> Iterator[Cell]:
        """Yield the cells of a cheapest way from a cell to its goal."""
        while 0 < self.at(cell) < FAR:
            direction = int(self._onward(np.array([self.window.index(*cell)])).argmin())
            cell = self.window.board.grid.neighbour(cell, direction)
            yield cell

    def _onward(self, cells: Indices) -> Distances:
        """Return, by direction and cell, the points to go if the first step is that way."""
        beyond, ticks = cells + np.array(self.window.offsets)[:, None], self._costs.take(cells, axis=1)
        return np.where(ticks < BARRED, ticks / self._scale + self._points.take(beyond), FAR)


_NO_WAY = 1 << 60


def _ticks_to(window: BoardWindow, arriving: Ticks, goals: Indices) -> NDArray[np.int64]:
    """Search backwards from the goals. `arriving` has the cost of each step by the cell that it enters."""
    offsets = np.array(window.offsets)[:, None]
    enterable = (arriving < BARRED).any(axis=0)
    ticks = np.full(window.size, _NO_WAY, np.int64)
    ticks[goals] = 0
    waiting = goals
    while len(waiting):
        check_cancelled()
        found = ticks.take(waiting)
        least = found.min()
        due = found == least
        edge = distinct(waiting[due])
        before, price = edge - offsets, arriving.take(edge, axis=1)
        total = price.astype(np.int64) + least
        better = (total < ticks.take(before)) & (price < BARRED) & enterable.take(before)
        np.minimum.at(ticks, before[better], total[better])
        waiting = np.concatenate((waiting[~due], before[better]))
    return ticks


@cache
def _rotations(facings: int) -> NDArray[np.intp]:
    """Return the fewest rotations between each two facings."""
    apart = np.abs(np.arange(facings) - np.arange(facings)[:, None])
    return np.asarray(np.minimum(apart, facings - apart))


def distance_field(mover: Mover, goals: Iterable[Cell], budget: Cost | None = None) -> DistanceField:
    """Return a field that covers the mover's way to some goals, with no other unit on the board.

    `budget` is the points of a whole turn, if the mover has spent some.
    """
    board, start, goals = mover.board, mover.start.cell, frozenset(goals)
    first_step = any(link.takes_all for link in mover.table(mover.start.state).links[0])
    traveller = Traveller(mover.costs.alone(), max(mover.budget if budget is None else budget, 1), first_step)
    columns, rows = board.bounds
    if len(columns) * len(rows) <= _SMALL_BOARD:
        return _over_small_board(traveller, goals)
    near = [cell for cell in goals if board.grid.distance(start, cell) <= NEARBY]
    if near or not goals:
        found = DistanceField(traveller, BoardWindow.around(board, [start, *near], _DETOUR), goals)
        if found.at(start) < FAR or not goals:
            return found
    land = BoardWindow.island(board, start)
    return _over_land(traveller, goals, land.columns, land.rows)


@lru_cache(maxsize=4)
def _over_land(traveller: Traveller, goals: frozenset[Cell], columns: range, rows: range) -> DistanceField:
    """Cached, because it is slow to work out, and friends and later turns often share their goals."""
    return DistanceField(traveller, BoardWindow(traveller.costs.board, columns, rows), goals)


@lru_cache(maxsize=256)
def _over_small_board(traveller: Traveller, goals: frozenset[Cell]) -> DistanceField:
    """Cached, because a simulation asks for the same goals again and again."""
    board = traveller.costs.board
    return DistanceField(traveller, BoardWindow(board, *board.bounds), goals)
