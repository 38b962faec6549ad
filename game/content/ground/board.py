"""Each cell's terrain, from the topmost tile that says anything about it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.content.ground import values
from game.content.tiled import Tile, TileLayer, TileMap
from game.content.tiled.cells import Lookup, spot_of
from game.core import limits
from game.core.ground import Board, Terrain
from game.core.problems import BadFile, Place, Problem, unknown
from game.core.schema import TerrainType, keyword
from game.geometry.grid import Cell
from game.geometry.raster import Raster

Painted = Mapping[str, Mapping[int, str]]
"""Terrain that was given to tiles outside Tiled: by the tileset's name, then by the tile's id."""

_NORMAL = 1
"""The number of normal ground in `Board.cells`."""
_MOST_PROBLEMS = 50


class TerrainSource(NamedTuple):
    terrain: Terrain
    layer: TileLayer | None
    tile: Tile | None
    """The tile that gave the terrain; None if no tile says anything, which leaves normal ground."""
    top_layer: TileLayer | None
    top_tile: Tile | None
    """The topmost tile in the cell; None on a map with no tiles at all."""


def read_board(
    tile_map: TileMap,
    terrain: Mapping[str, TerrainType],
    painted: Painted,
    found: list[Problem] | None = None,
) -> Board:
    """Raises `BadFile` for faulty tiles; or adds them to `found`, and takes them for normal ground."""
    layers = [layer for layer in tile_map.tile_layers if len(layer.gids)]
    if not layers:
        columns, rows = tile_map.bounds
        everywhere = np.broadcast_to(np.uint32(_NORMAL), (len(rows), len(columns)))
        return Board(tile_map.layout, (Terrain(),), Raster([((columns.start, rows.start), everywhere)]))
    legend, cells = _Legend(terrain, painted), Raster()
    numbers = {Terrain(): _NORMAL}
    problems: dict[tuple[Place, str], Problem] = {}
    for layer in layers:
        said = np.zeros(len(layer.gids), np.uint32)
        for index, gid in enumerate(layer.gids.tolist()):
            try:
                if kind := legend.terrain_of(tile_map.tile(gid), layer):
                    said[index] = numbers.setdefault(kind, len(numbers) + 1)
            except BadFile as error:
                said[index], problem = _NORMAL, error.problems[0]
                if (problem.place, problem.text) not in problems and len(problems) < _MOST_PROBLEMS:
                    spot = spot_of(layer.cells, gid, tile_map.layout)
                    problems[problem.place, problem.text] = replace(problem, spot=spot)
        _lay(layer, Lookup(layer.gids, said), cells)
    if found is not None:
        found += problems.values()
    elif problems:
        raise BadFile(*problems.values())
    return Board(tile_map.layout, tuple(numbers), cells)


def _lay(layer: TileLayer, said: Lookup, cells: Raster) -> None:
    """Puts a layer over those below. A tile that says nothing only puts its cell on the board."""
    for key, gids in layer.cells.pages.items():
        below = np.maximum(cells.pages.get(key, np.uint32(0)), gids != 0)
        numbers = said(gids)
        cells.pages[key] = np.where(numbers, numbers, below)


def terrain_source(
    tile_map: TileMap, cell: Cell, terrain: Mapping[str, TerrainType], painted: Painted | None = None
) -> TerrainSource | None:
    """Where a cell's terrain comes from. None off the board."""
    legend, layers = _Legend(terrain, painted or {}), tile_map.tile_layers
    stack = [(layer, tile_map.tile(gid)) for layer in reversed(layers) if (gid := layer.cells.at(cell))]
    for layer, tile in stack:
        if found := legend.terrain_of(tile, layer):
            return TerrainSource(found, layer, tile, *stack[0])
    if stack:
        return TerrainSource(Terrain(), None, None, *stack[0])
    columns, rows = tile_map.bounds
    if cell[0] in columns and cell[1] in rows and not any(len(layer.gids) for layer in layers):
        return TerrainSource(Terrain(), None, None, None, None)
    return None


class _Legend:
    def __init__(self, terrain: Mapping[str, TerrainType], painted: Painted) -> None:
        self.painted = painted
        self.known = {
            keyword(name): Terrain(name, kind.cost, kind.impassable, kind.refuge, kind.colour)
            for name, kind in terrain.items()
        }

    def terrain_of(self, tile: Tile, layer: TileLayer) -> Terrain | None:
        """None if the tile says nothing about terrain."""
        if name := self.painted.get(tile.tileset.name, {}).get(tile.id):
            return self._named(name, tile.place)
        named, own = self._named_by(tile, layer), tile.properties
        if not any(values.is_set(own, name) for name in ("cost", "impassable", "refuge")):
            return named
        base = named or Terrain()
        cost = values.whole(own, "cost", 1, limits.RATING) if values.is_set(own, "cost") else base.cost
        impassable = values.switch(own, "impassable") if values.is_set(own, "impassable") else base.impassable
        refuge = values.switch(own, "refuge") if values.is_set(own, "refuge") else base.refuge
        if not named and (impassable or refuge or cost > 1):
            base = Terrain("impassable ground" if impassable else "refuge" if refuge else "rough ground")
        return replace(base, cost=cost, impassable=impassable, refuge=refuge)

    def _named_by(self, tile: Tile, layer: TileLayer) -> Terrain | None:
        if values.is_set(tile.properties, "terrain"):
            return self._named(str(tile.properties["terrain"]), tile.properties.places["terrain"])
        if by_class := self.known.get(keyword(tile.class_name)):
            return by_class
        if values.is_set(layer.properties, "terrain"):
            return self._named(str(layer.properties["terrain"]), layer.properties.places["terrain"])
        return None

    def _named(self, name: str, place: Place) -> Terrain:
        if keyword(name) not in self.known:
            raise BadFile.at(place, unknown("terrain", name, self.known))
        return self.known[keyword(name)]
