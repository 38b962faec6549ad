"""Each cell's terrain, from the topmost tile that has any terrain data."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from game.content.ground import values
from game.content.ground.overrides import MapOverrides, RulesData, terrain_path
from game.content.tiled import Layer, MapObject, Properties, Tile, TileLayer, TileMap
from game.content.tiled.cells import Lookup, spot_of
from game.core import limits
from game.core.ground import Terrain
from game.core.painted_ground import terrain_kinds
from game.core.problems import BadFile, Place, Problem, Remedy, nearest
from game.core.schema import TerrainType, keyword
from game.geometry.grid import Cell
from game.geometry.raster import Raster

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


def read_terrain(reader: "TerrainReader", problems: list[Problem]) -> tuple[tuple[Terrain, ...], Raster]:
    """Return a board's `terrains` and `cells`. A faulty tile is added to `problems`, and is normal ground."""
    tile_map = reader.data.map
    layers = [layer for layer in tile_map.tile_layers if len(layer.gids)]
    if not layers:
        columns, rows = tile_map.bounds
        everywhere = np.broadcast_to(np.uint32(_NORMAL), (len(rows), len(columns)))
        return (Terrain(),), Raster([((columns.start, rows.start), everywhere)])
    cells, numbers = Raster(), {Terrain(): _NORMAL}
    faults: dict[object, Problem] = {}
    for layer in layers:
        by_tile = np.zeros(len(layer.gids), np.uint32)
        for index, gid in enumerate(layer.gids.tolist()):
            found: list[Problem] = []
            if kind := reader.of_tile(tile_map.tile(gid), layer, found):
                by_tile[index] = numbers.setdefault(kind, len(numbers) + 1)
            for fault in found:
                # One remedy mends every tile that has the same unknown terrain.
                key = fault.text if fault.remedy else (fault.place, fault.text)
                if key not in faults and len(faults) < _MOST_PROBLEMS:
                    faults[key] = replace(fault, spot=spot_of(layer.cells, gid, tile_map.layout))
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
    tile_map: TileMap, cell: Cell, terrain: Mapping[str, TerrainType], overrides: MapOverrides | None = None
) -> TerrainSource | None:
    """Return the terrain that a cell's tiles give it, and which of them does; or None off the board."""
    reader, layers = (
        TerrainReader(RulesData(tile_map, overrides or MapOverrides()), terrain),
        tile_map.tile_layers,
    )
    stack = [(layer, tile_map.tile(gid)) for layer in reversed(layers) if (gid := layer.cells.at(cell))]
    for layer, tile in stack:
        if found := reader.of_tile(tile, layer, []):
            return TerrainSource(found, layer, tile, *stack[0])
    if stack:
        return TerrainSource(Terrain(), None, None, *stack[0])
    columns, rows = tile_map.bounds
    if cell[0] in columns and cell[1] in rows and not any(len(layer.gids) for layer in layers):
        return TerrainSource(Terrain(), None, None, None, None)
    return None


class TerrainReader:
    """Reads the terrain of single tiles and shapes. That of a faulty one is normal ground."""

    def __init__(self, data: RulesData, terrain: Mapping[str, TerrainType]) -> None:
        self.data = data
        self.known = terrain_kinds(terrain)

    def of_tile(self, tile: Tile, layer: TileLayer, problems: list[Problem]) -> Terrain | None:
        """Return the tile's terrain, or None if it has no terrain data."""
        if name := self.data.painted_terrain(tile):
            return self.known.get(name, Terrain())
        return self._read(tile, self.data.of_tile(tile, layer), layer, problems)

    def of_shape(self, item: MapObject, layer: Layer, problems: list[Problem]) -> Terrain | None:
        """Return the terrain that an object gives, or None. The class `impassable` counts, as on a table."""
        properties = self.data.of_object(item, layer)
        if keyword(item.class_name) == "impassable" and not values.is_set(properties, "impassable"):
            properties = Properties(properties)
            properties["impassable"], properties.places["impassable"] = True, item.place
        return self._read(item, properties, layer, problems)

    def _read(
        self, owner: Tile | MapObject, properties: Properties, layer: Layer, problems: list[Problem]
    ) -> Terrain | None:
        name, place = self._name(owner, properties, layer)
        named = self.known.get(keyword(name))
        if name and not named:
            has_own_rules = values.is_set(properties, "cost") or values.is_set(properties, "impassable")
            problems.append(self._unknown(name, place, has_own_rules))
            named = Terrain(keyword(name[:80])) if has_own_rules else Terrain()
        try:
            return _overruled(named, properties)
        except BadFile as error:
            problems += error.problems
            return Terrain()

    def _name(self, owner: Tile | MapObject, properties: Properties, layer: Layer) -> tuple[str, Place]:
        """Return the terrain that the property, the class, the layer or the overrides name, in that order."""
        own = self.data.translated(owner.properties)
        if not values.is_set(own, "terrain") and keyword(owner.class_name) in self.known:
            return owner.class_name, owner.place
        for holder in (own, self.data.translated(layer.properties), properties):
            if values.is_set(holder, "terrain"):
                return str(holder["terrain"]), holder.places["terrain"]
        return "", owner.place

    def _unknown(self, name: str, place: Place, has_own_rules: bool) -> Problem:
        word, near = keyword(name[:80]), nearest(name, self.known)
        cure = f"add it under 'terrain' in {terrain_path(self.data.map.path).name}"
        text = f"unknown terrain {name[:80]!r}; " + (
            f"did you mean {near!r}? If not, {cure}" if near else cure
        )
        if near:
            remedy = Remedy(f"Read it as {near}", {"terrain": {word: {"extends": near}}})
        else:
            remedy = Remedy(f"Add the terrain {word}", {"terrain": {word: {"cost": 1}}})
        severity: Literal["warning", "error"] = "warning" if has_own_rules else "error"
        # A remedy under the shortened name would not match the tile's.
        return Problem(place, text, severity, remedy=remedy if name == name[:80] else None)


def _overruled(named: Terrain | None, own: Properties) -> Terrain | None:
    """Return the named terrain under a tile's own `cost`, `impassable` and `refuge`. Raises `BadFile`."""
    if not any(values.is_set(own, name) for name in ("cost", "impassable", "refuge")):
        return named
    base = named or Terrain()
    cost = values.whole(own, "cost", 1, limits.RATING) if values.is_set(own, "cost") else base.cost
    impassable = values.switch(own, "impassable") if values.is_set(own, "impassable") else base.impassable
    refuge = values.switch(own, "refuge") if values.is_set(own, "refuge") else base.refuge
    if not named and (impassable or refuge or cost > 1):
        base = Terrain("impassable ground" if impassable else "refuge" if refuge else "rough ground")
    return replace(base, cost=cost, impassable=impassable, refuge=refuge)
