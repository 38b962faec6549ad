"""Each cell's terrain, from the topmost tile that has any terrain data."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from game.content.ground import values
from game.content.tiled import Tile, TileLayer, TileMap
from game.content.tiled.cells import Lookup, spot_of
from game.core import limits
from game.core.ground import Terrain
from game.core.problems import BadFile, Place, Problem, unknown
from game.core.schema import TerrainType, keyword
from game.geometry.grid import Cell
from game.geometry.raster import Raster

Painted = Mapping[str, Mapping[int, str]]
"""Terrain that was given to tiles outside Tiled: by the tileset's name, then by the tile's id."""

_NORMAL = 1
"""The number of normal ground in `Board.cells`."""
_MOST_PROBLEMS = 50


@dataclass(frozen=True)
class TerrainSource:
    """A cell's terrain, and the tile that gave it."""

    terrain: Terrain
    layer: TileLayer | None
    tile: Tile | None
    """None if no tile has terrain data, which leaves normal ground."""
    top_layer: TileLayer | None
    top_tile: Tile | None
    """The topmost tile in the cell; None on a map with no tiles at all."""


def terrain_kinds(terrain: Mapping[str, TerrainType]) -> dict[str, Terrain]:
    """Return the kinds of terrain that the YAML section `terrain` describes, by name."""
    return {keyword(name): Terrain(name, **dict(kind)) for name, kind in terrain.items()}


def read_terrain(
    tile_map: TileMap, terrain: Mapping[str, TerrainType], painted: Painted, problems: list[Problem]
) -> tuple[tuple[Terrain, ...], Raster]:
    """Return a board's `terrains` and `cells`. A faulty tile is added to `problems`, and is normal ground."""
    layers = [layer for layer in tile_map.tile_layers if len(layer.gids)]
    if not layers:
        columns, rows = tile_map.bounds
        everywhere = np.broadcast_to(np.uint32(_NORMAL), (len(rows), len(columns)))
        return (Terrain(),), Raster([((columns.start, rows.start), everywhere)])
    reader, cells = _TileReader(terrain, painted), Raster()
    numbers = {Terrain(): _NORMAL}
    faults: dict[tuple[Place, str], Problem] = {}
    for layer in layers:
        by_tile = np.zeros(len(layer.gids), np.uint32)
        for index, gid in enumerate(layer.gids.tolist()):
            try:
                if kind := reader.terrain_of(tile_map.tile(gid), layer):
                    by_tile[index] = numbers.setdefault(kind, len(numbers) + 1)
            except BadFile as error:
                by_tile[index], fault = _NORMAL, error.problems[0]
                if (fault.place, fault.text) not in faults and len(faults) < _MOST_PROBLEMS:
                    spot = spot_of(layer.cells, gid, tile_map.layout)
                    faults[fault.place, fault.text] = replace(fault, spot=spot)
        _add_layer(cells, layer, Lookup(layer.gids, by_tile))
    problems += faults.values()
    return tuple(numbers), cells


def _add_layer(cells: Raster, layer: TileLayer, terrain_numbers: Lookup) -> None:
    """Put a layer over those below. A tile with no terrain data only puts its cell on the board."""
    for key, gids in layer.cells.pages.items():
        below = np.maximum(cells.pages.get(key, np.uint32(0)), gids != 0)
        numbers = terrain_numbers(gids)
        cells.pages[key] = np.where(numbers, numbers, below)


def terrain_source(
    tile_map: TileMap, cell: Cell, terrain: Mapping[str, TerrainType], painted: Painted | None = None
) -> TerrainSource | None:
    """Return where a cell's terrain comes from, or None off the board."""
    reader, layers = _TileReader(terrain, painted or {}), tile_map.tile_layers
    stack = [(layer, tile_map.tile(gid)) for layer in reversed(layers) if (gid := layer.cells.at(cell))]
    for layer, tile in stack:
        if found := reader.terrain_of(tile, layer):
            return TerrainSource(found, layer, tile, *stack[0])
    if stack:
        return TerrainSource(Terrain(), None, None, *stack[0])
    columns, rows = tile_map.bounds
    if cell[0] in columns and cell[1] in rows and not any(len(layer.gids) for layer in layers):
        return TerrainSource(Terrain(), None, None, None, None)
    return None


class _TileReader:
    """Reads the terrain of single tiles."""

    def __init__(self, terrain: Mapping[str, TerrainType], painted: Painted) -> None:
        self.painted = painted
        self.known = terrain_kinds(terrain)

    def terrain_of(self, tile: Tile, layer: TileLayer) -> Terrain | None:
        """Return the tile's terrain, or None if it has no terrain data. Raises `BadFile`."""
        if name := self.painted.get(tile.tileset.name, {}).get(tile.id):
            return self._look_up(name, tile.place)
        named, own = self._named_terrain(tile, layer), tile.properties
        if not any(values.is_set(own, name) for name in ("cost", "impassable", "refuge")):
            return named
        base = named or Terrain()
        cost = values.whole(own, "cost", 1, limits.RATING) if values.is_set(own, "cost") else base.cost
        impassable = values.switch(own, "impassable") if values.is_set(own, "impassable") else base.impassable
        refuge = values.switch(own, "refuge") if values.is_set(own, "refuge") else base.refuge
        if not named and (impassable or refuge or cost > 1):
            base = Terrain("impassable ground" if impassable else "refuge" if refuge else "rough ground")
        return replace(base, cost=cost, impassable=impassable, refuge=refuge)

    def _named_terrain(self, tile: Tile, layer: TileLayer) -> Terrain | None:
        """Return the terrain that the tile's property, its class or its layer names, in that order."""
        if values.is_set(tile.properties, "terrain"):
            return self._look_up(str(tile.properties["terrain"]), tile.properties.places["terrain"])
        if by_class := self.known.get(keyword(tile.class_name)):
            return by_class
        if values.is_set(layer.properties, "terrain"):
            return self._look_up(str(layer.properties["terrain"]), layer.properties.places["terrain"])
        return None

    def _look_up(self, name: str, place: Place) -> Terrain:
        if keyword(name) not in self.known:
            raise BadFile.at(place, unknown("terrain", name, self.known))
        return self.known[keyword(name)]
