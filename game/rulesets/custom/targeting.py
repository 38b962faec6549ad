"""Which cells an attack reaches: by range, sight and arc."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.ground import Board
from game.geometry.grid import Cell, Grid
from game.movement.board.sight import view_from
from game.movement.board.window import Flags, Indices
from game.rulesets.custom.schema import Arc, AttackType

_QUARTER_TURNS: dict[Arc, complex] = {"ahead": 1, "right": 1j, "behind": -1, "left": -1j}
_COSINE_OF_60_DEGREES = 0.5 - 1e-9


class FiringLines(NamedTuple):
    """The cells that are in range and sight of one cell, which is also in range and sight of each of them."""

    xs: Indices
    ys: Indices
    outward: Flags
    """By the facing of an attacker in the one cell: whether each of the others is in its arc."""
    inward: Flags
    """By the facing of an attacker in each of the others: whether the one cell is in its arc."""

    def cells(self, by_facing: Flags) -> list[Cell]:
        """Return the cells that are flagged in any of some rows of `outward` or `inward`."""
        chosen = np.atleast_2d(by_facing).any(axis=0)
        return list(zip(self.xs[chosen].tolist(), self.ys[chosen].tolist(), strict=True))


def firing_lines(board: Board, cell: Cell, attack: AttackType, sight: int, faces: bool) -> FiringLines:
    """Return an attack's lines through a cell. A unit with no facing has one row, for all around."""
    facings = len(board.grid.facings) if faces else 1
    arc = attack.arc if faces else "around"
    return _firing_lines(board, cell, min(attack.range, sight), attack.range == 1, arc, facings)


@lru_cache(maxsize=1024)
def _firing_lines(board: Board, cell: Cell, radius: int, close: bool, arc: Arc, facings: int) -> FiringLines:
    view = view_from(board, cell, radius)
    rows, columns = np.nonzero(view.mask)
    xs, ys = columns + view.columns.start, rows + view.rows.start
    if close:
        is_open = np.ones(len(xs), bool)
        for direction, (x, y) in enumerate(board.grid.neighbours(cell)):
            if board.crossing(cell, direction).impassable:
                is_open &= (xs != x) | (ys != y)
        xs, ys = xs[is_open], ys[is_open]
    if arc == "around":
        everywhere = np.ones((facings, len(xs)), bool)
        return FiringLines(xs, ys, everywhere, everywhere)
    lines = _centres(board.grid, xs, ys) - _centres(board.grid, *np.array([cell]).T)
    return FiringLines(xs, ys, in_arc(board.grid, lines, arc), in_arc(board.grid, -lines, arc))


def in_arc(grid: Grid, lines: NDArray[np.complex128], arc: Arc) -> Flags:
    """Return, by facing, whether each line points within 60 degrees of an arc's middle."""
    ahead = _centres(grid, *np.array(grid.neighbours((0, 0))).T) - _centres(grid, *np.zeros((2, 1), np.intp))
    middles = ahead / np.abs(ahead) * _QUARTER_TURNS[arc]
    return np.asarray((lines * middles.conj()[:, None]).real >= _COSINE_OF_60_DEGREES * np.abs(lines))


def _centres(grid: Grid, xs: Indices, ys: Indices) -> NDArray[np.complex128]:
    """Return the centres of regular cells as complex numbers, with y pointing down."""
    if grid.shape == "flat":
        return np.asarray(xs * math.sqrt(0.75) + 1j * (ys + (xs + grid.even) % 2 / 2))
    if grid.shape == "pointy":
        return np.asarray(xs + (ys + grid.even) % 2 / 2 + 1j * ys * math.sqrt(0.75))
    return np.asarray(xs + 1j * ys)
