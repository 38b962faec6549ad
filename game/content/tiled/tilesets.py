"""Tilesets, embedded or in files of their own, cut from one sheet or collected from many images."""

from collections.abc import Callable

from game.content.tiled import adapter
from game.content.tiled.element import MapElement
from game.content.tiled.map_files import MapFiles
from game.content.tiled.model import TILE_BITS, AnimationFrame, MapObject, Tile, Tileset, Tilesets
from game.content.tiled.properties import read_properties
from game.core import limits
from game.core.problems import BadFile, Place, Problem
from game.geometry.plane import Point

_ANCHORS: dict[str, Point] = {
    "unspecified": (0, 1),
    **{"topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0)},
    **{"left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5)},
    **{"bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1)},
}


class TilesetReader:
    def __init__(self, map_files: MapFiles, read_shape: Callable[[MapElement], MapObject]) -> None:
        self.map_files, self.read_shape = map_files, read_shape
        self._files: dict[str, Tileset] = {}

    def read_all(self, owner: MapElement) -> Tilesets:
        """Those of a map or a template."""
        found = {}
        for node in owner.all("tileset"):
            self.map_files.spend(1, "tilesets", node.place)
            first_gid = node.whole("firstgid", 1, 1, TILE_BITS)
            # One that cannot be read still holds its gids, or each of them would be another error.
            found[first_gid] = Tileset(node.get("name"), node.place, (1, 1))
            with self.map_files.collecting_errors():
                found[first_gid] = self._external(node) if node.get("source") else self._read(node)
        return Tilesets(sorted(found.items()))

    def tile(self, tilesets: Tilesets, gid: int, place: Place, spot: Callable[[], Point]) -> Tile:
        """The tile that a layer or an object asks for."""
        tile = tilesets.tile(gid)
        if tile is None:
            raise BadFile(Problem(place, f"no tileset holds tile {gid & TILE_BITS}", spot=spot()))
        if tile.picture is None and not tile.frames and self.map_files.listening:
            text = (
                f"tileset {tile.tileset.name!r} has no image for tile {tile.id}; it is drawn as a red cross"
            )
            self.map_files.warn(place, text, spot())
        return tile

    def _external(self, reference: MapElement) -> Tileset:
        path = self.map_files.find(reference, "source", "tileset")
        name = self.map_files.names[path]
        if name not in self._files:
            self._files[name] = self._read(self.map_files.document(path, "tileset"))
        return self._files[name]

    def _read(self, node: MapElement) -> Tileset:
        parsed, animations = adapter.tileset(node)
        sheet = self.map_files.picture(node.first("image"))
        if sheet and not (parsed.tilewidth and parsed.tileheight):
            raise node.error("the tileset needs a tilewidth and a tileheight of 1 or more")
        tileset = Tileset(
            name=parsed.name,
            place=node.place,
            tile_size=(parsed.tilewidth or 1, parsed.tileheight or 1),
            offset=(int(parsed.offset[0]), int(parsed.offset[1])),
            anchor=_ANCHORS[node.choice("objectalignment", _ANCHORS)],
            fits_grid=node.choice("tilerendersize", ("tile", "grid")) == "grid",
            keeps_aspect=node.choice("fillmode", ("stretch", "preserve-aspect-fit")) != "stretch",
            sheet=sheet,
            margin=parsed.margin,
            spacing=parsed.spacing,
        )
        for entry in node.all("tile"):
            with self.map_files.collecting_errors():
                tile = self._tile(entry, tileset, animations)
                tileset.tiles[tile.id] = tile
        return tileset

    def _tile(self, node: MapElement, tileset: Tileset, animations: dict[int, list[tuple[int, int]]]) -> Tile:
        tile_id = node.whole("id", 0, 0, TILE_BITS)
        if picture := self.map_files.picture(node.first("image")):
            corner = node.whole("x", 0, 0), node.whole("y", 0, 0)
            size = node.whole("width", 0, 0) or picture.size[0], node.whole("height", 0, 0) or picture.size[1]
            if size[0] * size[1] > limits.IMAGE_PIXELS:
                raise node.error(f"the tile has more pixels than the limit of {limits.IMAGE_PIXELS:,}")
        else:
            (picture, corner), size = tileset.cut(tile_id), tileset.tile_size
        shapes = [shape for group in node.all("objectgroup") for shape in group.all("object")]
        return Tile(
            tileset,
            tile_id,
            node.place,
            picture,
            corner,
            size,
            node.class_name,
            read_properties(node),
            tuple(AnimationFrame(*frame) for frame in animations.get(tile_id, ())),
            tuple(map(self.read_shape, shapes)),
        )
