"""A tile layer's data, in any encoding, unpacked with numpy."""

import io
import re
import zlib

import numpy as np
import zstandard

from game.content.tiled.element import MapElement
from game.content.tiled.map_files import MapFiles, unpack_base64
from game.content.tiled.model.tiles import TILE_BITS
from game.core import limits
from game.core.problems import BadFile, Place
from game.geometry.grid import Cell
from game.geometry.layout import Layout
from game.geometry.plane import Point
from game.geometry.raster import PAGE, Numbers, Raster

_FARTHEST_CELL = 10_000_000


def read_cells(
    layer: MapElement, map_size: tuple[int, int], infinite: bool, map_files: MapFiles
) -> tuple[Raster, dict[int, int]]:
    """The layer's gids, and the number of cells that hold each gid, in rising order of gid."""
    data = layer.first("data")
    if data is None:
        return Raster(), {}
    parts = data.all("chunk") or ([] if infinite and not data.text.strip() else [layer])
    blocks: list[tuple[Cell, Numbers]] = []
    pages: set[Cell] = set()
    count = 0
    for part in parts:
        width, height = part.whole("width", map_size[0], 0), part.whole("height", map_size[1], 0)
        x, y = _corner(layer)
        if part is not layer:
            x, y = x + _corner(part)[0], y + _corner(part)[1]
        count += width * height
        if count > limits.MAP_CELLS:
            raise part.error(f"the layer has more cells than the limit of {limits.MAP_CELLS:,}")
        # Memory goes by whole pages, and a thin or scattered layer touches many.
        known = len(pages)
        pages.update(pages_of(range(x, x + width), range(y, y + height)))
        if too_thin(len(pages)):
            raise part.error(f"the layer is spread wider than the limit of {limits.MAP_CELLS:,} cells allows")
        map_files.spend(
            max((len(pages) - known) * PAGE**2, width * height), "cells in its layers", part.place
        )
        gids = _unpack(data if part is layer else part, data, width, height)
        blocks.append(((x, y), gids * (gids & TILE_BITS != 0)))  # An empty cell may have flags.
    cells = Raster(blocks)  # Where chunks overlap, only what is left on top counts.
    everything = np.concatenate([np.zeros(1, np.uint32), *(page.ravel() for _, page in cells.blocks())])
    used, counts = (part[1:] for part in np.unique(everything, return_counts=True))
    map_files.spend(len(used), "different tiles in its layers", layer.place)
    return cells, dict(zip(used.tolist(), counts.tolist(), strict=True))


class Lookup:
    """Maps an array of gids to a number for each, ignoring their flags. No tile maps to 0."""

    def __init__(self, gids: Numbers, numbers: Numbers) -> None:
        self.ids, first = np.unique(np.append(gids & TILE_BITS, np.uint32(0)), return_index=True)
        self.numbers = np.append(numbers, np.uint32(0))[first]
        self.direct = self.ids[-1] < 1 << 18
        if self.direct:
            table = np.zeros(self.ids[-1] + 1, np.uint32)
            table[self.ids] = self.numbers
            self.numbers = table

    def __call__(self, gids: Numbers) -> Numbers:
        ids = gids & TILE_BITS
        return self.numbers.take(ids if self.direct else np.searchsorted(self.ids, ids))


def spot_of(cells: Raster, gid: int, layout: Layout) -> Point:
    """The centre, in the map's pixels, of the first cell that holds the gid."""
    (x, y), page = next(block for block in cells.blocks() if gid in block[1])
    row, column = np.argwhere(page == gid)[0].tolist()
    return layout.centre((x + column, y + row))


def pages_of(columns: range, rows: range) -> list[Cell]:
    """The keys of the `Raster` pages that these columns and rows touch."""
    across, down = (range(span.start // PAGE, (span.stop - 1) // PAGE + 1) for span in (columns, rows))
    return [(x, y) for x in across for y in down] if columns and rows else []


def too_thin(pages: int) -> bool:
    """Whether so many pages would take more memory than the limit on cells allows."""
    return pages * PAGE**2 > 2 * limits.MAP_CELLS


def _corner(element: MapElement) -> Cell:
    x, y = (element.whole(axis, 0, -_FARTHEST_CELL, _FARTHEST_CELL) for axis in "xy")
    return x, y


def _unpack(element: MapElement, data: MapElement, width: int, height: int) -> Numbers:
    count = width * height
    if data.choice("encoding", ("csv", "base64")) == "csv":
        found = element.text.count(",") + bool(element.text.rstrip()[-1:].strip(","))
        if found == count:
            return _from_csv(element, count).reshape(height, width)
        if found < count:
            _from_csv(element, found)  # A missing comma is better reported at its own line.
    else:
        packed = _inflate(
            element, data.choice("compression", ("none", "zlib", "gzip", "zstd")), 4 * count + 1
        )
        if len(packed) == 4 * count:
            return np.frombuffer(packed, "<u4").astype(np.uint32, copy=False).reshape(height, width)
        found = len(packed) // 4
    has = f"{found:,}" if found < count else "more"
    raise element.error(
        f"the layer's data does not fit its size: {width} by {height} is {count:,} cells, and it has {has}"
    )


def _from_csv(element: MapElement, count: int) -> Numbers:
    text = element.text.strip().removesuffix(",")
    if re.search(r",\s++,", text):  # numpy would read the blank as 0.
        raise _bad_entry(element)
    try:
        numbers = np.fromstring(text, np.int64, sep=",")
        # Some programs write gids as signed numbers.
        if len(numbers) == count and (not count or -(2**31) <= numbers.min() <= numbers.max() < 2**32):
            return numbers.astype(np.uint32)
    except ValueError:
        pass
    raise _bad_entry(element)


def _bad_entry(element: MapElement) -> BadFile:
    """The error for the first entry in CSV data that is not a gid."""
    start = 0
    for entry in element.text.split(","):
        word = entry.strip()
        if not (word.isascii() and word.isdigit() and len(word) <= 10 and int(word) < 2**32):
            break
        start += len(entry) + 1
    start += len(entry) - len(entry.lstrip())
    place = Place(element.place.path, element.place.line + element.text.count("\n", 0, start))
    return BadFile.at(place, f"the layer's data holds {word[:40]!r} where a tile's number should be")


def _inflate(element: MapElement, compression: str, most: int) -> bytes:
    """The decompressed data, cut off after `most` bytes."""
    packed = unpack_base64(element)
    if compression == "zstd":
        try:
            return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed)).read(most)
        except zstandard.ZstdError:
            raise element.error("the layer's zstd data is damaged") from None
    if compression == "none":
        return packed[:most]
    try:
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, most)  # Either header will do.
    except zlib.error:
        raise element.error(f"the layer's {compression} data is damaged") from None
