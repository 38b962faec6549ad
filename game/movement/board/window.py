"""A rectangle of the board laid out in one line, so that a step is an addition."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.core.ground import Board
from game.geometry.grid import Cell
from game.geometry.raster import PAGE, Numbers

Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
N = TypeVar("N", int, Indices)
T = TypeVar("T", bound=np.generic)

_BLOCK = 16


class BoardWindow:
    """Some columns and rows, with a rim round them that counts as off the board.

    The cells are indexed line by line: by rows, or by columns on flat-topped hexes. One unused index
    before each shifted line puts every cell's neighbours at the same offsets::

        0   1   2   3  (4)
          5   6   7   8
        9  10  11  12 (13)
    """

    def __init__(self, board: Board, columns: range, rows: range) -> None:
        self.board, self.columns, self.rows = board, columns, rows
        grid = board.grid
        self._by_columns = grid.shape == "flat"
        lines, along = (columns, rows) if self._by_columns else (rows, columns)
        self._gap = int(grid.shape != "square")
        self._first_line = lines.start - 1 - grid.shifted((lines.start - 1, lines.start - 1))
        self._first_along = along.start - 1
        self._length = len(along) + 2
        self._pairs = (lines.start + len(lines) + 2 - self._first_line) // 2
        self.size = self._pairs * (2 * self._length + self._gap)
        corner = columns.start, rows.start
        origin = self.index(*corner)
        self.offsets = tuple(self.index(*cell) - origin for cell in grid.neighbours(corner))
        """What a step adds to a cell's index, by direction."""

    @classmethod
    def around(cls, board: Board, cells: Iterable[Cell], radius: int) -> "BoardWindow":
        """Return the part of the board's box that is within so many steps of the cells' box."""
        spans = (
            range(max(min(values) - radius, bound.start), min(max(values) + radius + 1, bound.stop))
            for values, bound in zip(zip(*cells, strict=True), board.bounds, strict=True)
        )
        return cls(board, *spans)

    @staticmethod
    def blocks_around(board: Board, cell: Cell, radius: int) -> "BoardWindow":
        """Return a window of whole blocks that holds all within so many steps of a cell.

        Neighbouring cells get the same object, so what is cached for it serves many moves.
        """
        x, y = cell
        left, right = (x - radius) // _BLOCK, (x + radius) // _BLOCK
        return _blocks(board, left, (y - radius) // _BLOCK, right, (y + radius) // _BLOCK)

    @classmethod
    def island(cls, board: Board, cell: Cell) -> "BoardWindow":
        """Return a window on all that is joined to a cell, without the distant parts of an infinite map."""
        pages = [(cell[0] // PAGE, cell[1] // PAGE)]
        unseen = board.cells.pages.keys() - pages
        for x, y in pages:
            near = unseen & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            pages += near
            unseen -= near
        corners = [(x * PAGE + end, y * PAGE + end) for x, y in pages for end in (0, PAGE - 1)]
        return cls.around(board, corners, 0)

    def __contains__(self, cell: Cell) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows

    def holds(self, xs: Indices, ys: Indices) -> Flags:
        """Return whether each of many cells is in the window."""
        columns, rows = self.columns, self.rows
        return (columns.start <= xs) & (xs < columns.stop) & (rows.start <= ys) & (ys < rows.stop)

    def index(self, x: N, y: N) -> N:
        line, along = (x, y) if self._by_columns else (y, x)
        line = line - self._first_line
        return line * self._length + (line + 1) // 2 * self._gap + along - self._first_along

    def cell(self, index: N) -> tuple[N, N]:
        """Return the column and row of an index."""
        pair, along = divmod(index, 2 * self._length + self._gap)
        second = along >= self._length
        line: Any = self._first_line + 2 * pair + second
        rest: Any = self._first_along + along - second * (self._length + self._gap)
        return (line, rest) if self._by_columns else (rest, line)

    def cells(self, indices: Indices) -> list[Cell]:
        xs, ys = self.cell(indices)
        return list(zip(xs.tolist(), ys.tolist(), strict=True))

    def indices(self, cells: Iterable[Cell]) -> list[int]:
        """Return the indices of those cells that are in the window."""
        columns, rows = self.columns, self.rows
        return [self.index(x, y) for x, y in cells if x in columns and y in rows]

    def flags(self, cells: Iterable[Cell]) -> Flags:
        """Return, by index, whether each cell is one of these."""
        found = np.zeros(self.size, bool)
        for index in self.indices(cells):
            found[index] = True
        return found

    @cached_property
    def terrain_numbers(self) -> Numbers:
        """Each cell's entry in `board.cells`, which is 0 off the board."""
        return self.lay_out(self.board.cells.window(self.columns, self.rows))

    def lay_out(self, rectangle: NDArray[T], rim: int = 0) -> NDArray[T]:
        """Return values that were indexed `[..., row, column]` as `[..., index]`."""
        lines = rectangle.swapaxes(-1, -2) if self._by_columns else rectangle
        pairs = np.full((*lines.shape[:-2], self._pairs, 2 * self._length + self._gap), rim, lines.dtype)
        skipped = (self.columns if self._by_columns else self.rows).start - self._first_line
        for first in (0, 1):
            alternate = lines[..., first::2, :]
            pair, second = divmod(skipped + first, 2)
            start = 1 + second * (self._length + self._gap)
            pairs[..., pair : pair + alternate.shape[-2], start : start + self._length - 2] = alternate
        return pairs.reshape(*lines.shape[:-2], self.size)

    def rectangle(self, values: NDArray[T], columns: range, rows: range) -> NDArray[T]:
        """Return values that were indexed `[..., index]` as `[..., row, column]`.

        Cells outside the window get the value at index 0, which is on the rim.
        """
        xs, ys = np.arange(columns.start, columns.stop), np.arange(rows.start, rows.stop)[:, None]
        return values.take(np.where(self.holds(xs, ys), self.index(xs, ys), 0), axis=-1)


@lru_cache(maxsize=64)
def _blocks(board: Board, left: int, top: int, right: int, bottom: int) -> BoardWindow:
    corners = (left * _BLOCK, top * _BLOCK), ((right + 1) * _BLOCK - 1, (bottom + 1) * _BLOCK - 1)
    return BoardWindow.around(board, corners, 0)


def shifted(values: NDArray[T], offset: int) -> NDArray[T]:
    """Return, at each index of the last axis, the value at that index plus the offset. The ends wrap."""
    return np.concatenate((values[..., offset:], values[..., :offset]), axis=-1)


def as_index(numbers: list[int]) -> slice | list[int]:
    """Return consecutive numbers as a slice, which numpy takes without copying, and others as they are."""
    if numbers and numbers == list(range(numbers[0], numbers[-1] + 1)):
        return slice(numbers[0], numbers[-1] + 1)
    return numbers


def distinct(indices: Indices) -> Indices:
    """Sort in place, and return without repeats. Several times quicker than `np.unique` on a few hundred."""
    indices.sort()
    first = np.ones(len(indices), bool)
    np.not_equal(indices[1:], indices[:-1], out=first[1:])
    return indices[first]
