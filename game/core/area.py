"""A set of cells that is cheap to compare, to change and to save: the ground that a side has explored."""

import base64
import binascii
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.geometry.grid import Cell
from game.geometry.raster import PAGE, page_crossings, page_overlaps

Mask = NDArray[np.bool_]

_PAGE_BYTES = PAGE * PAGE // 8


@dataclass(frozen=True, eq=False)
class Patch:
    """Some of the cells of a rectangle, as a mask by row and column."""

    columns: range
    rows: range
    mask: Mask

    def __contains__(self, cell: Cell) -> bool:
        x, y = cell
        if x not in self.columns or y not in self.rows:
            return False
        return self.mask.item(y - self.rows.start, x - self.columns.start)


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
        for key, in_page, in_window in page_overlaps(columns, rows):
            inside[in_window] = self._page(key)[in_page]
        return inside

    def crossings(self, columns: NDArray[np.intp], rows: NDArray[np.intp]) -> Mask:
        """Whether the cells where these columns and rows cross are in the area. Both are in rising order."""
        inside = np.zeros((len(rows), len(columns)), bool)
        for key, (in_rows, in_columns), in_result in page_crossings(columns, rows, self._texts):
            inside[in_result] = self._page(key)[in_rows][:, in_columns]
        return inside

    def painted(self, *patches: Patch, inside: bool = True) -> "CellSet":
        """The area with the patches' cells added, or taken out."""
        pages: dict[Cell, Mask] = {}
        for patch in _joined(patches):
            for key, in_page, in_patch in page_overlaps(patch.columns, patch.rows):
                if key not in pages:
                    pages[key] = self._page(key).copy()
                if inside:
                    pages[key][in_page] |= patch.mask[in_patch]
                else:
                    pages[key][in_page] &= ~patch.mask[in_patch]
        texts = {key: _packed(page) for key, page in pages.items()}
        changed = {key: text for key, text in texts.items() if text != self._texts.get(key, "")}
        return _area(self._texts | changed) if changed else self

    @cached_property
    def _texts(self) -> dict[Cell, str]:
        return {(column, row): text for column, row, text in self.pages}

    def _page(self, key: Cell) -> Mask:
        return _unpacked(self._texts.get(key, ""))


def _area(texts: dict[Cell, str]) -> CellSet:
    return CellSet(tuple((*key, text) for key, text in sorted(texts.items()) if text))


def _joined(patches: Sequence[Patch]) -> Sequence[Patch]:
    """The patches as one, which is quicker to cut into pages, unless they lie far apart."""
    if len(patches) < 2:
        return patches
    columns = range(min(it.columns.start for it in patches), max(it.columns.stop for it in patches))
    rows = range(min(it.rows.start for it in patches), max(it.rows.stop for it in patches))
    if len(columns) * len(rows) > len(patches) * PAGE * PAGE:
        return patches
    mask = np.zeros((len(rows), len(columns)), bool)
    for patch in patches:
        x, y = patch.columns.start - columns.start, patch.rows.start - rows.start
        mask[y : y + len(patch.rows), x : x + len(patch.columns)] |= patch.mask
    return [Patch(columns, rows, mask)]


def _packed(page: Mask) -> str:
    return _deflated(np.packbits(page).tobytes())


@lru_cache(maxsize=512)
def _deflated(bits: bytes) -> str:
    """A page's text. It is cached because most pages of what a side sees are as they were before a move."""
    return base64.b64encode(zlib.compress(bits)).decode() if any(bits) else ""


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
    return np.unpackbits(np.frombuffer(data, np.uint8)).reshape(PAGE, PAGE).view(bool)
