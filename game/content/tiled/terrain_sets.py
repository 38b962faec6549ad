"""Reads the colours of a tileset's terrain sets, which Tiled's terrain brush paints with."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from game.content.tiled.element import MapElement
from game.content.tiled.model.tiles import TerrainColour
from game.content.tiled.model.values import Properties
from game.content.tiled.properties import PropertyReader


def read_terrain_colours(tileset: MapElement, reader: PropertyReader) -> Iterator[TerrainColour]:
    for terrain_set in (one for sets in tileset.all("wangsets") for one in sets.all("wangset")):
        shared = reader.read(terrain_set, "wangset")
        corners = ((tile.get("tileid"), tile.get("wangid")) for tile in terrain_set.all("wangtile"))
        tiles = _tiles_by_colour(corners, nothing="0")
        for number, colour in enumerate(terrain_set.all("wangcolor"), 1):
            properties = Properties(shared, reader.read(colour, "wangcolor"))
            yield TerrainColour(colour.get("name"), colour.place, properties, tuple(tiles[str(number)]))
    # Before Tiled 1.5 a tileset had one list of terrains, and each tile named those at its corners.
    for terrains in tileset.all("terraintypes"):
        tiles = _tiles_by_colour(
            ((tile.get("id"), tile.get("terrain")) for tile in tileset.all("tile")), "-1"
        )
        for number, colour in enumerate(terrains.all("terrain")):
            yield TerrainColour(
                colour.get("name"), colour.place, reader.own(colour), tuple(tiles[str(number)])
            )


def _tiles_by_colour(corners: Iterable[tuple[str, str]], nothing: str) -> defaultdict[str, list[int]]:
    """The ids of the tiles on which each colour is the commonest, given each tile's id and colours."""
    tiles = defaultdict(list)
    for tile_id, written in corners:
        counts = Counter(word for word in written.replace(",", " ").split() if word != nothing)
        if counts and tile_id.isascii() and tile_id.isdecimal() and len(tile_id) < 10:
            tiles[counts.most_common(1)[0][0]].append(int(tile_id))
    return tiles
