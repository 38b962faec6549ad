"""The looks of the cells round a chunk, and the masks that they make on its lattice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.content.scenery import PROPERTY
from game.content.tiled import Tile, TileLayer, TileMap
from game.content.tiled.cells import Lookup
from game.core.ground import Board
from game.core.schema import keyword
from game.geometry.raster import Numbers, Raster
from game.render.map.scenery.lattice import Lattice, Mask
from game.render.map.scenery.looks import HEIGHT, LOOKS, NUMBERS, Look

Indices = NDArray[np.intp]
Scalar = TypeVar("Scalar", bound=np.generic)


def _scenery_of(tile: Tile) -> str:
    return str(keyword(str(tile.properties.get(PROPERTY, ""))))


def without_plain_tiles(tile_map: TileMap, layer: TileLayer) -> TileLayer:
    """The layer with only the tiles that are drawn as they are; the same layer if it has no others."""
    kept = [gid for gid in layer.gids.tolist() if _scenery_of(tile_map.tile(gid)) not in (*NUMBERS, HEIGHT)]
    if len(kept) == len(layer.gids):
        return layer
    blocks = layer.cells.blocks() if kept else ()
    cells = Raster((corner, np.where(np.isin(gids, kept), gids, 0)) for corner, gids in blocks)
    return replace(layer, cells=cells, gids=np.array(kept, np.uint32))


class BoardLooks:
    """Finds each cell's look: that of its topmost plain tile, unless it has been given other terrain."""

    def __init__(self, tile_map: TileMap, board: Board, layers: Sequence[TileLayer]) -> None:
        self.board = board
        self._layers: list[tuple[Raster, Lookup, Lookup]] = []
        for layer in layers:
            tiles = [tile_map.tile(gid) for gid in layer.gids.tolist()]
            looks = [NUMBERS.get(_scenery_of(tile), 0) for tile in tiles]
            named = [NUMBERS.get(keyword(str(tile.properties.get("terrain", ""))), 0) for tile in tiles]
            if any(looks):
                look_of, terrain_of = (
                    Lookup(layer.gids, np.array(numbers, np.uint32)) for numbers in (looks, named)
                )
                self._layers.append((layer.cells, look_of, terrain_of))
        self._by_terrain = np.array([0, *(NUMBERS.get(kind.name, 0) for kind in board.terrains)], np.uint32)

    def window(self, columns: range, rows: range) -> Numbers:
        looks = np.zeros((len(rows), len(columns)), np.uint32)
        terrain = self._by_terrain.take(self.board.cells.window(columns, rows))
        for cells, look_of, terrain_of in self._layers:
            gids = cells.window(columns, rows)
            own, repainted = look_of(gids), (terrain != 0) & (terrain != terrain_of(gids))
            looks = np.where(own, np.where(repainted, terrain, own), looks)
        if self.board.painted.pages:
            painted = self._by_terrain.take(self.board.painted.window(columns, rows))
            looks = np.where(painted, painted, looks)
        return looks


class Cells:
    """The cells that a lattice covers, and two more each way. Their arrays are by row and column."""

    def __init__(self, source: BoardLooks, lattice: Lattice) -> None:
        self.lattice, self.layout = lattice, source.board.layout
        spans = self.layout.cells_meeting(lattice.box)
        self.columns, self.rows = (range(span.start - 2, span.stop + 2) for span in spans)
        self.looks = source.window(self.columns, self.rows)
        self.present = [LOOKS[number - 1] for number in np.unique(self.looks).tolist() if number]
        self._column, self._row = np.meshgrid(np.array(self.columns), np.array(self.rows))
        grid, (across, down), (right, lower) = self.layout.grid, self.layout.pitch, self.layout.shift
        self._shifted = ((self._row if grid.shape == "pointy" else self._column) & 1) ^ grid.even
        self.xs = self._column * across + self._shifted * right + self.layout.size[0] / 2
        self.ys = self._row * down + self._shifted * lower + self.layout.size[1] / 2

    def where(self, test: Callable[[Look], object]) -> Mask:
        """The cells whose look passes a test."""
        passes = np.zeros(len(LOOKS) + 1, bool)
        passes[[NUMBERS[look.name] for look in self.present if test(look)]] = True
        return passes.take(self.looks)

    def around(self, values: NDArray[Scalar]) -> NDArray[Scalar]:
        """The neighbours' values, by facing, row and column. Those of the outermost cells are wrong."""
        return values.take(self._neighbours, mode="clip")

    def sampled(self, values: NDArray[Scalar]) -> NDArray[Scalar]:
        """For each sample of the lattice, the value of the cell that it lies in."""
        return values.take(self._cell_of_sample)

    def meandering(self, values: NDArray[Scalar]) -> NDArray[Scalar]:
        """As `sampled`, but on squares the sides wander a little, so that shores and hills are not boxes."""
        return values.take(self._cell_of_sample if self.layout.grid.shape != "square" else self._wandered)

    def random(self, salt: int) -> NDArray[np.float64]:
        """A number from 0 to 1 for each cell, which depends only on the cell and the salt."""
        mixed = (self._column * 0x9E3779B1 + self._row * 0x85EBCA77 + salt * 0xC2B2AE3D).astype(np.uint32)
        for multiplier in (0x2C1B3C6D, 0x297A2D39):
            mixed = (mixed ^ (mixed >> 15)) * np.uint32(multiplier)
        return np.asarray(mixed / 2**32)

    @cached_property
    def offsets(self) -> list[tuple[float, float]]:
        """From a cell's centre to its neighbours', by facing."""
        (x, y), cells = self.layout.centre((0, 0)), self.layout.grid.neighbours((0, 0))
        return [(u - x, v - y) for u, v in map(self.layout.centre, cells)]

    @cached_property
    def _neighbours(self) -> Indices:
        steps = np.array(self.layout.grid.steps) @ (1, len(self.columns))
        own = np.arange(self.looks.size).reshape(self.looks.shape)
        return np.asarray(own + np.moveaxis(steps[self._shifted], 2, 0))

    @cached_property
    def _wandered(self) -> Indices:
        (across, down), lattice = self.layout.pitch, self.lattice
        x, y = (lattice.xs / across).astype(np.float32), (lattice.ys[:, None] / down).astype(np.float32)
        column = np.floor(x + 0.1 * np.sin(2.3 * y + 1.9 * x) + 0.05 * np.sin(5.1 * y - 2.9 * x))
        row = np.floor(y + 0.1 * np.sin(2.5 * x - 1.7 * y) + 0.05 * np.sin(4.7 * x + 3.1 * y))
        return np.asarray((row - self.rows.start) * len(self.columns) + column - self.columns.start, np.intp)

    @cached_property
    def _cell_of_sample(self) -> Indices:
        """Hexes form two rectangular grids, of shifted cells and of the others. The nearer centre wins."""
        layout, found = self.layout, []
        staggered = {"flat": 0, "pointy": 1}.get(layout.grid.shape)
        for shifted in (0,) if staggered is None else (0, 1):
            nearest = []
            for axis, pixels in enumerate((self.lattice.xs, self.lattice.ys)):
                stride, start = (2, shifted ^ layout.grid.even) if axis == staggered else (1, 0)
                places = (pixels - layout.size[axis] / 2 - shifted * layout.shift[axis]) / layout.pitch[axis]
                index = np.floor((places - start) / stride + 0.5).astype(np.intp) * stride + start
                nearest.append((index, ((places - index) * layout.pitch[axis]) ** 2))
            (column, across), (row, down) = nearest
            cell = (row[:, None] - self.rows.start) * len(self.columns) + column - self.columns.start
            found.append((cell, down[:, None] + across))
        return np.asarray(np.where(found[0][1] <= found[-1][1], found[0][0], found[-1][0]))
