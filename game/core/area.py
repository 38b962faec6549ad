"""A set of cells that is cheap to compare, to change and to save: the ground that a side has explored."""

import base64
import binascii
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.geometry.grid import Cell

Mask = NDArray[np.bool_]

PAGE = 64
"""The cells along each side of a page."""
_PAGE_BYTES = PAGE * PAGE // 8


@dataclass(frozen=True, eq=False)
class Patch:
    """Some of the cells of a rectangle, as a mask by row and column."""

    columns: range
    rows: range
    mask: Mask


@dataclass(frozen=True)
class CellSet:
    """
    >>> area = CellSet().painted(Patch(range(-1, 1), range(5, 6), np.array([[True, False]])))
    >>> (-1, 5) in area, (0, 5) in area
    (True, False)
    """

    pages: tuple[tuple[int, int, str], ...] = ()
    """The column and row of each page that holds a cell, and its bits, deflated and in base 64."""

    def __post_init__(self) -> None:
        # A damaged page must be met when a save is opened, and not in play.
        for _, _, text in self.pages:
            _unpacked(text)

    def __bool__(self) -> bool:
        return bool(self.pages)

    def __contains__(self, cell: Cell) -> bool:
        text = self._texts.get((cell[0] // PAGE, cell[1] // PAGE))
        return text is not None and bool(_unpacked(text)[cell[1] % PAGE, cell[0] % PAGE])

    def __and__(self, other: "CellSet") -> "CellSet":
        shared = self._texts.keys() & other._texts.keys()
        return _area({key: _packed(self._page(key) & other._page(key)) for key in shared})

    def window(self, columns: range, rows: range) -> Mask:
        """Whether each of these cells is in the area, by row and column."""
        inside = np.zeros((len(rows), len(columns)), bool)
        for key, in_page, in_window in _overlaps(columns, rows):
            inside[in_window] = self._page(key)[in_page]
        return inside

    def crossings(self, columns: NDArray[np.intp], rows: NDArray[np.intp]) -> Mask:
        """Whether the cells where these columns and rows cross are in the area. Both are in rising order."""
        inside, across = np.zeros((len(rows), len(columns)), bool), _runs(columns)
        for y, down, in_rows in _runs(rows):
            for x, along, in_columns in across:
                if (x, y) in self._texts:
                    inside[down, along] = self._page((x, y))[in_rows][:, in_columns]
        return inside

    def painted(self, *patches: Patch, inside: bool = True) -> "CellSet":
        """The area with the patches' cells added, or taken out."""
        pages: dict[Cell, Mask] = {}
        for patch in patches:
            for key, in_page, in_patch in _overlaps(patch.columns, patch.rows):
                if key not in pages:
                    pages[key] = self._page(key).copy()
                if inside:
                    pages[key][in_page] |= patch.mask[in_patch]
                else:
                    pages[key][in_page] &= ~patch.mask[in_patch]
        changed = {key: _packed(page) for key, page in pages.items() if (page != self._page(key)).any()}
        return _area(self._texts | changed) if changed else self

    @cached_property
    def _texts(self) -> dict[Cell, str]:
        return {(column, row): text for column, row, text in self.pages}

    def _page(self, key: Cell) -> Mask:
        return _unpacked(self._texts.get(key, ""))


def _area(texts: dict[Cell, str]) -> CellSet:
    return CellSet(tuple((*key, text) for key, text in sorted(texts.items()) if text))


def _overlaps(columns: range, rows: range) -> Iterator[tuple[Cell, tuple[slice, slice], tuple[slice, slice]]]:
    """Each page that a rectangle touches, and the part that they share as an index into each of them."""

    def along(span: range) -> Iterator[tuple[int, slice, slice]]:
        for page in range(span.start // PAGE, (span.stop - 1) // PAGE + 1):
            origin = page * PAGE
            start, stop = max(span.start, origin), min(span.stop, origin + PAGE)
            yield page, slice(start - origin, stop - origin), slice(start - span.start, stop - span.start)

    for (column, page_xs, xs), (row, page_ys, ys) in product(along(columns), along(rows)):
        yield (column, row), (page_ys, page_xs), (ys, xs)


def _runs(cells: NDArray[np.intp]) -> list[tuple[int, slice, NDArray[np.intp]]]:
    """Each page that some columns or rows fall in, the run of them that does, and their places in it."""
    pages, starts = np.unique(cells // PAGE, return_index=True)
    spans = map(slice, starts, [*starts[1:], len(cells)])
    return [(page, span, cells[span] % PAGE) for page, span in zip(pages.tolist(), spans, strict=True)]


def _packed(page: Mask) -> str:
    return base64.b64encode(zlib.compress(np.packbits(page).tobytes())).decode() if page.any() else ""


@lru_cache(maxsize=2048)
def _unpacked(text: str) -> Mask:
    """The page's cells, which the caller must not change. Raises `ValueError` if the text is no page."""
    try:
        data = (
            zlib.decompressobj().decompress(base64.b64decode(text), _PAGE_BYTES)
            if text
            else bytes(_PAGE_BYTES)
        )
    except (zlib.error, binascii.Error) as error:
        raise ValueError(f"a page of explored ground cannot be read: {error}") from None
    return np.unpackbits(np.frombuffer(data, np.uint8)).reshape(PAGE, PAGE).astype(bool)
