"""A rectangle of the board laid out in one line, so that a step is an addition."""

from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.core.ground import Board
from game.geometry.grid import Cell
from game.geometry.raster import Numbers

Indices = NDArray[np.intp]
N = TypeVar("N", int, Indices)


class Window:
    """Some columns and rows, with a rim round them that counts as off the board.

    The cells are numbered line by line: by rows, or by columns on flat-topped hexes. One unused number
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
        self.offsets = [self.index(*cell) - self.index(*corner) for cell in grid.neighbours(corner)]
        """What a step adds to a cell's number, by facing."""

    @classmethod
    def around(cls, board: Board, cells: list[Cell], radius: int) -> "Window":
        """The part of the board's box that is within so many steps of the cells' box."""
        spans = (
            range(max(min(values) - radius, bound.start), min(max(values) + radius + 1, bound.stop))
            for values, bound in zip(zip(*cells, strict=True), board.bounds, strict=True)
        )
        return cls(board, *spans)

    def __contains__(self, cell: Cell) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows

    def index(self, x: N, y: N) -> N:
        line, along = (x, y) if self._by_columns else (y, x)
        line = line - self._first_line
        return line * self._length + (line + 1) // 2 * self._gap + along - self._first_along

    def place(self, index: N) -> tuple[N, N]:
        """The column and row of a number."""
        pair, along = divmod(index, 2 * self._length + self._gap)
        second = along >= self._length
        line: Any = self._first_line + 2 * pair + second
        rest: Any = self._first_along + along - second * (self._length + self._gap)
        return (line, rest) if self._by_columns else (rest, line)

    def cells(self, indices: Indices) -> list[Cell]:
        xs, ys = self.place(indices)
        return list(zip(xs.tolist(), ys.tolist(), strict=True))

    @cached_property
    def numbers(self) -> Numbers:
        """Each cell's entry in `board.cells`."""
        inner = self.board.cells.window(self.columns, self.rows)
        skipped = (self.columns if self._by_columns else self.rows).start - self._first_line
        inner = inner.T if self._by_columns else inner
        lines = np.zeros((2 * self._pairs, self._length), np.uint32)
        lines[skipped : skipped + len(inner), 1:-1] = inner
        pairs = np.zeros((self._pairs, 2 * self._length + self._gap), np.uint32)
        pairs[:, : self._length], pairs[:, -self._length :] = lines[::2], lines[1::2]
        return pairs.ravel()
