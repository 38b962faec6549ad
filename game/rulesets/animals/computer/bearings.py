"""Which way a goal lies, round whatever is in between."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.geometry.grid import Cell
from game.rulesets.animals.arena import Arena
from game.rulesets.animals.mover import Footing, Mover
from game.rulesets.animals.reach import Reach
from game.rulesets.animals.search.distances import FAR, indices, island, points_to
from game.rulesets.animals.search.prices import BARRED, step_prices
from game.rulesets.animals.search.window import Indices, Window
from game.rulesets.animals.state import Animal, AnimalState

Scores = NDArray[np.float64]

HORIZON = 40
"""The most points that it plans with in one turn, which bounds its thinking time."""

NEARBY = 80
"""On a large board, goals within so many cells are looked for in a window, without searching it all."""

_SMALL_BOARD = 64 * 64
_DETOUR = 48
_ROTATION = 0.2
"""Half a circle must weigh less than one step, or facing the right way could seem better than going there."""


def within_horizon(mover: Mover) -> Reach:
    return Reach(replace(mover, budget=min(mover.budget, HORIZON)))


class Bearing:
    """The points from each cell of a window to the nearest of some goals."""

    def __init__(self, footing: Footing, window: Window, goals: Iterable[Cell]) -> None:
        self.window = window
        self._prices = step_prices(window, footing)
        self._points = points_to(window, self._prices, indices(window, list(goals)))

    def at(self, cell: Cell) -> int:
        return self._points.item(self.window.index(*cell)) if cell in self.window else FAR

    def of_poses(self, xs: Indices, ys: Indices) -> Scores:
        """By facing and cell: the points to go, and a little for each rotation that is needed to set off."""
        columns, rows = self.window.columns, self.window.rows
        inner_xs, inner_ys = xs.clip(columns[0], columns[-1]), ys.clip(rows[0], rows[-1])
        cells = self.window.index(inner_xs, inner_ys)
        here = self._points.take(cells)
        onward = self._onward(cells)[None] + _rotations(len(self.window.offsets))[:, :, None] * _ROTATION
        points: Scores = np.where(here > 0, onward.min(axis=1), 0)
        return np.where((here < FAR) & (xs == inner_xs) & (ys == inner_ys), points, FAR)

    def trail(self, cell: Cell) -> Iterator[Cell]:
        """A cheapest way from a cell to its goal."""
        while 0 < self.at(cell) < FAR:
            way = int(self._onward(np.array([self.window.index(*cell)])).argmin())
            cell = self.window.board.grid.neighbour(cell, way)
            yield cell

    def _onward(self, cells: Indices) -> NDArray[np.int32]:
        """By direction and cell: the points to go if the first step is that way."""
        beyond = cells + np.array(self.window.offsets)[:, None]
        prices = self._prices[np.arange(len(self._prices))[:, None], beyond]
        return np.where(prices < BARRED, prices + self._points.take(beyond), FAR)


@cache
def _rotations(facings: int) -> NDArray[np.intp]:
    turn = np.abs(np.arange(facings) - np.arange(facings)[:, None])
    return np.asarray(np.minimum(turn, facings - turn))


def bearing(mover: Mover, goals: Iterable[Cell]) -> Bearing:
    """For a mover, to whom no cell costs more than the one turn that its guaranteed step takes."""
    board, start = mover.footing.board, mover.animal.at
    dearest = max(mover.budget, 1)
    costs = tuple(
        cost if cost is None or cost <= dearest else dearest if mover.manner.first_step else None
        for cost in mover.footing.costs
    )
    footing = mover.footing._replace(costs=costs)
    columns, rows = board.bounds
    if len(columns) * len(rows) <= _SMALL_BOARD:
        return _over_small_board(footing, frozenset(goals))
    goals = frozenset(goals)
    near = [cell for cell in goals if board.grid.distance(start, cell) <= NEARBY]
    if near or not goals:
        found = Bearing(footing, Window.around(board, [start, *near], _DETOUR), goals)
        if found.at(start) < FAR or not goals:
            return found
    land = island(board, start)
    return _over_land(footing, goals, land.columns, land.rows)


@lru_cache(maxsize=6)
def _over_land(footing: Footing, goals: frozenset[Cell], columns: range, rows: range) -> Bearing:
    """Kept, because it is slow to work out, and friends and later turns often share their goals."""
    return Bearing(footing, Window(footing.board, columns, rows), goals)


@lru_cache(maxsize=512)
def _over_small_board(footing: Footing, goals: frozenset[Cell]) -> Bearing:
    """Kept, because a simulation asks for the same goals again and again."""
    return Bearing(footing, Window(footing.board, *footing.board.bounds), goals)


def posts(arena: Arena, state: AnimalState, animal: Animal) -> list[Cell]:
    """The cells from which to hold the objectives that no friend is nearer to; failing those, any."""
    grid, objectives = arena.grid, list(arena.setup.objectives)
    free = [unit for unit in state.animals if unit.side == animal.side]
    pairs = sorted(
        (grid.distance(unit.at, goal), n, goal) for n, unit in enumerate(free) for goal in objectives
    )
    shares: dict[int, Cell] = {}
    for _, number, goal in pairs:
        if number not in shares and goal not in shares.values():
            shares[number] = goal
    own = [goal for number, goal in shares.items() if free[number].id == animal.id]
    return [cell for goal in own or objectives for cell in (goal, *grid.neighbours(goal))]
