"""Reads tilesets: embedded or in files of their own, cut from one sheet or made of many images."""

from collections.abc import Callable

from game.content.tiled import adapter
from game.content.tiled.element import MapElement
from game.content.tiled.map_files import MapFiles, MissingFileError
from game.content.tiled.model.objects import MapObject
from game.content.tiled.model.tiles import TILE_BITS, Tile, Tileset, Tilesets
from game.content.tiled.properties import PropertyReader
from game.content.tiled.terrain_sets import read_terrain_colours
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
    def __init__(
        self, map_files: MapFiles, properties: PropertyReader, read_shape: Callable[[MapElement], MapObject]
    ) -> None:
        self.map_files, self.properties, self.read_shape = map_files, properties, read_shape
        self._files: dict[str, Tileset] = {}
        self._missing: dict[Tileset, list[Problem]] = {}
        """The files of each tileset that are not there."""
        self._used: set[Tileset] = set()

    def read_all(self, owner: MapElement) -> Tilesets:
        """The tilesets of a map or a template."""
        found = {}
        for element in owner.all("tileset"):
            self.map_files.spend(1, "tilesets", element.place)
            first_gid = element.whole("firstgid", 1, 1, TILE_BITS)
            # An unreadable tileset keeps its gids, or each use of one would be another error.
            size = owner.whole("tilewidth", 1, 1), owner.whole("tileheight", 1, 1)
            found[first_gid] = Tileset(element.get("name"), element.place, size)
            with self.map_files.collecting_errors():
                try:
                    found[first_gid] = (
                        self._external(element) if element.get("source") else self._read(element)
                    )
                except MissingFileError as error:
                    self._missing[found[first_gid]] = list(error.problems)
                    self._used.add(found[first_gid])  # Only a missing image is excused by not being used.
        return Tilesets(sorted(found.items()))

    def report_missing_files(self) -> None:
        """Call this once all layers are read. A missing image is only a warning if its tileset is unused."""
        for tileset, problems in self._missing.items():
            if tileset in self._used:
                self.map_files.missing += problems
            else:
                for problem in problems:
                    self.map_files.warn(problem.place, f"{problem.text}, but nothing of its tileset is used")

    def tile(self, tilesets: Tilesets, gid: int, place: Place, spot: Callable[[], Point]) -> Tile:
        """The tile that a layer or an object asks for."""
        tile = tilesets.tile(gid)
        if tile is None:
            raise BadFile(Problem(place, f"no tileset holds tile {gid & TILE_BITS}", spot=spot()))
        self._used.add(tile.tileset)
        blank = tile.picture is None and not tile.frames and not self._missing.get(tile.tileset)
        if blank and self.map_files.accepts_warnings:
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

    def _read(self, element: MapElement) -> Tileset:
        parsed = adapter.tileset_header(element)
        missing: list[Problem] = []
        sheet = self.map_files.picture(element.first("image"), missing)
        if sheet and not all(parsed.tile_size):
            raise element.error("the tileset needs a tilewidth and a tileheight of 1 or more")
        tileset = Tileset(
            name=parsed.name,
            place=element.place,
            tile_size=(parsed.tile_size[0] or 1, parsed.tile_size[1] or 1),
            offset=parsed.offset,
            anchor=_ANCHORS[element.choice("objectalignment", _ANCHORS)],
            fits_grid=element.choice("tilerendersize", ("tile", "grid")) == "grid",
            keeps_aspect=element.choice("fillmode", ("stretch", "preserve-aspect-fit")) != "stretch",
            sheet=sheet,
            margin=parsed.margin,
            spacing=parsed.spacing,
            class_name=element.get("class"),
            properties=self.properties.read(element, "tileset"),
            terrain_colours=tuple(read_terrain_colours(element, self.properties)),
        )
        self._missing[tileset] = missing
        for entry in element.all("tile"):
            with self.map_files.collecting_errors():
                tile = self._tile(entry, tileset, parsed)
                tileset.tiles[tile.id] = tile
        return tileset

    def _tile(self, element: MapElement, tileset: Tileset, header: adapter.TilesetHeader) -> Tile:
        tile_id = element.whole("id", 0, 0, TILE_BITS)
        if picture := self.map_files.picture(element.first("image"), self._missing[tileset]):
            corner = element.whole("x", 0, 0), element.whole("y", 0, 0)
            size = (
                element.whole("width", 0, 0) or picture.size[0],
                element.whole("height", 0, 0) or picture.size[1],
            )
            if size[0] * size[1] > limits.IMAGE_PIXELS:
                raise element.error(f"the tile has more pixels than the limit of {limits.IMAGE_PIXELS:,}")
        else:
            (picture, corner), size = tileset.cut(tile_id), tileset.tile_size
        shapes = [shape for group in element.all("objectgroup") for shape in group.all("object")]
        own = self.properties.own(element)
        return Tile(
            tileset,
            tile_id,
            element.place,
            picture,
            corner,
            size,
            element.class_name,
            self.properties.over_defaults(own, element.class_name, "tile"),
            header.animations.get(tile_id, ()),
            tuple(map(self.read_shape, shapes)),
            own,
        )
