"""Sight on a board: the rule `game.sight`. Pass a board whose open doors are switched off."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from game.core.area import Mask, Patch
from game.core.cancellation import check_cancelled
from game.core.ground import Board
from game.geometry.grid import Cell, Grid
from game.geometry.rays import Integers, cast, distances

RULE = "game.sight"
DEFAULT_SIGHT = 20

_LOWEST, _HIGHEST = np.iinfo(np.int16).min, np.iinfo(np.int16).max
_REUSED_RADIUS = 32
"""Up to this radius, the rays from one cell are kept and serve every other cell."""
_BLOCK = 32
"""The cells along each side of a block, whose near views are all cut from one relief."""
_RELIEFS_KEPT = 128
_STEPS_AT_ONCE = 500_000
_CELLS_KEPT = 8_000_000
"""The size of all the views that are remembered for one board."""


@dataclass(frozen=True, eq=False)
class FieldOfView:
    """The cells of the board that are seen from any of several cells."""

    views: tuple[Patch, ...]

    def __contains__(self, cell: Cell) -> bool:
        return any(cell in view for view in self.views)

    def cells(self) -> set[Cell]:
        found: set[Cell] = set()
        for view in self.views:
            ys, xs = np.nonzero(view.mask)
            found.update(
                zip((xs + view.columns.start).tolist(), (ys + view.rows.start).tolist(), strict=True)
            )
        return found

    def window(self, columns: range, rows: range) -> Mask:
        """Return whether each of these cells is seen, by row and column."""
        seen = np.zeros((len(rows), len(columns)), bool)
        for view in self.views:
            xs, ys = _overlap(columns, view.columns), _overlap(rows, view.rows)
            if xs and ys:
                part = view.mask[_within(ys, view.rows), _within(xs, view.columns)]
                seen[_within(ys, rows), _within(xs, columns)] |= part
        return seen


def field_of_view(board: Board, eyes: Iterable[tuple[Cell, int]]) -> FieldOfView:
    """Return what is seen from some cells, each with its range. Only views not asked for before take time."""
    return FieldOfView(tuple(view_from(board, cell, radius) for cell, radius in eyes))


def view_from(board: Board, origin: Cell, radius: int) -> Patch:
    """Return the cells within a range of the origin that have a clear line to it, the origin too."""
    if (remembered := _VIEWS.get(board)) is None:
        remembered = _VIEWS[board] = {}
    view = remembered.get((origin, radius))
    if view is None:
        view = (
            _near_view(board, origin, radius)
            if radius <= _REUSED_RADIUS
            else _far_view(board, origin, radius)
        )
        if len(remembered) * max(view.mask.size, 1000) > _CELLS_KEPT:
            remembered.clear()
        remembered[origin, radius] = view
    return view


def sees(board: Board, start: Cell, end: Cell) -> bool:
    """Return whether the line between two cells of the board is clear, at any range."""
    if board.grid.distance(start, end) <= DEFAULT_SIGHT:
        return end in view_from(board, start, DEFAULT_SIGHT)
    columns, rows = (range(min(ends) - 1, max(ends) + 2) for ends in zip(start, end, strict=True))
    lines = _Lines.to(board.grid, start, np.array([end]) - start, columns, rows)
    skyline = _Skyline.around(board, start, columns, rows, _Relief.of(board, columns, rows))
    return bool(skyline.clear(lines)[0])


def sight_report(
    board: Board, cells: Iterable[Cell], radius: int, others: Mapping[str, Iterable[Cell]]
) -> dict[str, object]:
    """Return the answer of `sight --json` for a unit's cells. `others` has the other units' cells."""
    seen = field_of_view(board, ((cell, radius) for cell in cells)).cells()
    units = [unit_id for unit_id, covered in others.items() if not seen.isdisjoint(covered)]
    return {"cells": [list(cell) for cell in sorted(seen)], "units": units}


_VIEWS: WeakKeyDictionary[Board, dict[tuple[Cell, int], Patch]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class _Lines:
    """Rays to some targets, as indices into the flattened arrays of a window that holds them all."""

    targets: Integers
    steps: Integers
    """Indices into an array by direction, row and column."""
    starts: Integers
    last_cells: Integers

    @classmethod
    def to(cls, grid: Grid, origin: Cell, offsets: Integers, columns: range, rows: range) -> "_Lines":
        def flat(relative: Integers) -> Integers:
            column, row = relative[:, 0] + origin[0] - columns.start, relative[:, 1] + origin[1] - rows.start
            return row * len(columns) + column

        rays = cast(grid, origin, offsets)
        cells = flat(rays.cells)
        steps = rays.directions * len(rows) * len(columns) + cells
        return cls(flat(offsets), steps, rays.starts, cells[rays.last_cells])


@dataclass(frozen=True, eq=False)
class _Relief:
    """How high everything in a window stands, whoever looks."""

    columns: range
    rows: range
    on_board: Mask
    elevations: NDArray[np.int32]
    tops: NDArray[np.int16]
    walls: NDArray[np.int16]
    """By direction, row and column: `_HIGHEST` where a step crosses a wall, and otherwise `_LOWEST`."""

    @classmethod
    def of(cls, board: Board, columns: range, rows: range) -> "_Relief":
        on_board, elevations = board.cells.window(columns, rows) != 0, board.elevation_window(columns, rows)
        tops = (elevations + board.blocks_sight_window(columns, rows)).astype(np.int16)
        tops[~on_board] = _LOWEST
        heights = np.array([_HIGHEST if it.blocks_sight else _LOWEST for it in board.crossings], np.int16)
        walls = heights.take(board.crossing_window(columns, rows))
        return cls(columns, rows, on_board, elevations, tops, walls)


_RELIEFS: WeakKeyDictionary[Board, dict[tuple[int, int, int], _Relief]] = WeakKeyDictionary()


def _relief_near(board: Board, origin: Cell, reach: int) -> _Relief:
    """Return a relief that holds all within reach of a cell. It serves a whole block of cells."""
    remembered, (x, y) = _RELIEFS.setdefault(board, {}), (at // _BLOCK * _BLOCK for at in origin)
    if (relief := remembered.get((x, y, reach))) is None:
        if len(remembered) >= _RELIEFS_KEPT:
            remembered.clear()
        columns, rows = (range(first - reach, first + _BLOCK + reach) for first in (x, y))
        relief = remembered[x, y, reach] = _Relief.of(board, columns, rows)
    return relief


@dataclass(frozen=True, eq=False)
class _Skyline:
    """How high everything in a window stands, for a looker in one of its cells."""

    eye_level: int
    on_board: Mask
    elevations: NDArray[np.int32]
    tops: NDArray[np.int16]
    barriers: NDArray[np.int16]
    """By direction, row and column: the top of the cell that a step leaves, or `_HIGHEST` at a wall."""

    @classmethod
    def around(cls, board: Board, origin: Cell, columns: range, rows: range, relief: _Relief) -> "_Skyline":
        """The skyline of a window, which `relief` must hold."""
        ys, xs = _within(rows, relief.rows), _within(columns, relief.columns)
        tops = relief.tops[ys, xs].copy()
        eye_level = board.elevation_at(origin)
        tops[origin[1] - rows.start, origin[0] - columns.start] = _LOWEST
        for x, y in board.grid.neighbours(origin):
            if tops[y - rows.start, x - columns.start] > eye_level:
                tops[y - rows.start, x - columns.start] = _HIGHEST
        barriers = np.maximum(tops, relief.walls[:, ys, xs])
        return cls(eye_level, relief.on_board[ys, xs], relief.elevations[ys, xs], tops, barriers)

    def clear(self, lines: _Lines) -> Mask:
        """Return for each target whether one of its two rays is clear."""
        target_levels = np.repeat(self.elevations.take(lines.targets), 2)
        highest = np.maximum.reduceat(self.barriers.take(lines.steps), lines.starts)
        beside_target = self.tops.take(lines.last_cells).max(axis=0)
        clear = (highest <= np.maximum(target_levels, self.eye_level)) & (beside_target <= target_levels)
        return np.asarray(clear[0::2] | clear[1::2])

    def view(self, origin: Cell, columns: range, rows: range, batches: Iterable[_Lines]) -> Patch:
        seen = np.zeros(self.on_board.shape, bool)
        seen[origin[1] - rows.start, origin[0] - columns.start] = True
        for lines in batches:
            check_cancelled()
            seen.put(lines.targets, self.clear(lines))
        return Patch(columns, rows, seen & self.on_board)


def _near_view(board: Board, origin: Cell, radius: int) -> Patch:
    columns, rows = _square(origin, radius + 1)
    batches = _reused_lines(board.grid, (origin[0] & 1, origin[1] & 1), radius)
    skyline = _Skyline.around(board, origin, columns, rows, _relief_near(board, origin, radius + 1))
    return skyline.view(origin, columns, rows, batches)


@lru_cache(maxsize=64)
def _reused_lines(grid: Grid, origin: Cell, radius: int) -> tuple[_Lines, ...]:
    """Return the lines to every cell in range. They hold for each origin that is as odd or even as this."""
    columns, rows = _square(origin, radius + 1)
    offsets = _in_range(grid, origin, radius, columns, rows, np.ones((len(rows), len(columns)), bool))
    return (_Lines.to(grid, origin, offsets, columns, rows),) if len(offsets) else ()


def _far_view(board: Board, origin: Cell, radius: int) -> Patch:
    """Return a view whose rays are too many to keep: they are cast in batches, to the board's cells only."""
    columns, rows = (
        _overlap(reach, range(min(bounds.start, at) - 1, max(bounds.stop, at + 1) + 1))
        for reach, bounds, at in zip(_square(origin, radius + 1), board.bounds, origin, strict=True)
    )
    skyline = _Skyline.around(board, origin, columns, rows, _Relief.of(board, columns, rows))
    offsets = _in_range(board.grid, origin, radius, columns, rows, skyline.on_board)
    size = max(_STEPS_AT_ONCE // max(len(columns), len(rows)), 1)
    batches = (
        _Lines.to(board.grid, origin, offsets[first : first + size], columns, rows)
        for first in range(0, len(offsets), size)
    )
    return skyline.view(origin, columns, rows, batches)


def _in_range(grid: Grid, origin: Cell, radius: int, columns: range, rows: range, wanted: Mask) -> Integers:
    """Return the wanted cells of a window that are from 1 to `radius` steps away, relative to the origin."""
    offsets = np.argwhere(wanted)[:, ::-1] + (columns.start - origin[0], rows.start - origin[1])
    steps = distances(grid, origin, offsets)
    return np.asarray(offsets[(steps > 0) & (steps <= radius)])


def _square(centre: Cell, radius: int) -> tuple[range, range]:
    return range(centre[0] - radius, centre[0] + radius + 1), range(
        centre[1] - radius, centre[1] + radius + 1
    )


def _overlap(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))


def _within(part: range, whole: range) -> slice:
    return slice(part.start - whole.start, part.stop - whole.start)
