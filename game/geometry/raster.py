"""A number for each cell, kept in pages so that an infinite map's empty stretches cost nothing."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise, product, starmap
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.geometry.grid import Cell

PAGE = 64

Numbers = NDArray[np.uint32]
Indices = NDArray[np.intp]
Slices = tuple[slice, slice]


class Raster:
    """A number for each cell, which is zero unless it was set. Arrays are indexed `[row, column]`.

    >>> raster = Raster([((-1, 5), np.array([[7, 8]]))])
    >>> raster.at((0, 5)), raster.window(range(-2, 1), range(5, 6)).tolist()
    (8, [[0, 7, 8]])
    """

    def __init__(self, blocks: Iterable[tuple[Cell, Numbers]] = ()) -> None:
        """Each block is the cell of its top left corner and its numbers."""
        self.pages: dict[Cell, Numbers] = {}
        for (x, y), block in blocks:
            height, width = block.shape
            for key, in_page, in_block in page_overlaps(range(x, x + width), range(y, y + height)):
                if key not in self.pages:
                    if not block[in_block].any():
                        continue
                    self.pages[key] = np.zeros((PAGE, PAGE), np.uint32)
                self.pages[key][in_page] = block[in_block]

    @classmethod
    def scattered(cls, xs: Indices, ys: Indices, numbers: NDArray[Any] | int) -> "Raster":
        """A raster made from the columns, rows and numbers of at least one cell."""
        left, top = int(xs.min()), int(ys.min())
        block = np.zeros((ys.max() - top + 1, xs.max() - left + 1), np.uint32)
        block[ys - top, xs - left] = numbers
        return cls([((left, top), block)])

    def with_numbers(self, numbers: Mapping[Cell, int]) -> "Raster":
        """Return a copy with other numbers in some cells. It shares the pages that do not change."""
        changed: dict[Cell, Numbers] = {}
        for (x, y), number in numbers.items():
            key = x // PAGE, y // PAGE
            if key not in changed:
                page = self.pages.get(key)
                changed[key] = np.zeros((PAGE, PAGE), np.uint32) if page is None else page.copy()
            changed[key][y % PAGE, x % PAGE] = number
        copy = Raster()
        copy.pages = self.pages | changed
        return copy

    def at(self, cell: Cell) -> int:
        x, y = cell
        page = self.pages.get((x // PAGE, y // PAGE))
        return 0 if page is None else page.item(y % PAGE, x % PAGE)

    def window(self, columns: range, rows: range) -> Numbers:
        """A dense copy of these columns and rows."""
        dense = np.zeros((len(rows), len(columns)), np.uint32)
        for key, in_page, in_window in page_overlaps(columns, rows):
            if (page := self.pages.get(key)) is not None:
                dense[in_window] = page[in_page]
        return dense

    def crossings(self, columns: Indices, rows: Indices) -> Numbers:
        """The numbers where these columns and rows cross. Both are in rising order, and may lie far apart.

        >>> raster = Raster([((63, 0), np.array([[7, 8]]))])
        >>> raster.crossings(np.array([-900, 63, 64]), np.array([0])).tolist()
        [[0, 7, 8]]
        """
        numbers = np.zeros((len(rows), len(columns)), np.uint32)
        for key, in_page, in_result in page_crossings(columns, rows, self.pages):
            numbers[in_result] = self.pages[key].take(in_page[0], 0).take(in_page[1], 1)
        return numbers

    def blocks(self) -> Iterator[tuple[Cell, Numbers]]:
        """The pages, in the form that the constructor takes."""
        return (((x * PAGE, y * PAGE), page) for (x, y), page in self.pages.items())

    def bounds(self) -> tuple[range, range]:
        """The columns and rows that hold everything but zeros."""
        xs, ys = [], []
        for (x, y), page in self.blocks():
            columns, rows = np.flatnonzero(page.any(axis=0)), np.flatnonzero(page.any(axis=1))
            if len(columns):
                xs += [x + int(columns[0]), x + int(columns[-1])]
                ys += [y + int(rows[0]), y + int(rows[-1])]
        return (range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)) if xs else (range(0), range(0))


def page_overlaps(columns: range, rows: range) -> Iterator[tuple[Cell, Slices, Slices]]:
    """Each page that meets a window, with their common part as indices into the page and into the window."""
    across = list(_spans(columns))
    for y, page_rows, window_rows in _spans(rows):
        for x, page_columns, window_columns in across:
            yield (x, y), (page_rows, page_columns), (window_rows, window_columns)


def page_crossings(
    columns: Indices, rows: Indices, pages: Collection[Cell]
) -> Iterator[tuple[Cell, tuple[Indices, Indices], Slices]]:
    """As `page_overlaps`, for any columns and rows in rising order, and only for the keys in `pages`."""
    across, down = _runs(columns), _runs(rows)
    for x, y in product(across, down) if len(across) * len(down) < len(pages) else pages:
        if x in across and y in down and (x, y) in pages:
            (in_columns, along), (in_rows, below) = across[x], down[y]
            yield (x, y), (in_rows, in_columns), (below, along)


def _runs(cells: Indices) -> dict[int, tuple[Indices, slice]]:
    """For each page that some columns or rows fall in, their places in it and the run of them that does."""
    pages, starts = np.unique(cells // PAGE, return_index=True)
    spans = starmap(slice, pairwise([*starts.tolist(), len(cells)]))
    return {page: (cells[span] % PAGE, span) for page, span in zip(pages.tolist(), spans, strict=True)}


def _spans(span: range) -> Iterator[tuple[int, slice, slice]]:
    for page in range(span.start // PAGE, (span.stop - 1) // PAGE + 1) if span else ():
        low, high = max(span.start, page * PAGE), min(span.stop, (page + 1) * PAGE)
        yield page, slice(low - page * PAGE, high - page * PAGE), slice(low - span.start, high - span.start)
