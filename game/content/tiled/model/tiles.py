"""Tiles and tilesets, and the gids that name them."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.content.tiled.affine import Affine
from game.content.tiled.images import Picture
from game.content.tiled.model.values import Properties
from game.core.problems import Place
from game.geometry.plane import Point

if TYPE_CHECKING:
    from game.content.tiled.model.objects import MapObject

FLIP_X, FLIP_Y, FLIP_DIAGONAL, ROTATE_120 = (1 << bit for bit in (31, 30, 29, 28))
"""The top bits of a gid. On hexes, the diagonal one is a rotation by 60 degrees."""
TILE_BITS = ROTATE_120 - 1


@dataclass(frozen=True)
class AnimationFrame:
    tile_id: int
    milliseconds: int


@dataclass(frozen=True)
class TerrainColour:
    """One colour of a terrain set in Tiled."""

    name: str
    place: Place
    properties: Properties
    """Its own, over those of its set."""
    tile_ids: tuple[int, ...]
    """The tiles that have more of this colour than of any other."""


@dataclass(frozen=True, eq=False)
class Tile:
    tileset: "Tileset" = field(repr=False)
    id: int
    """Its number within its tileset."""
    place: Place
    picture: Picture | None
    """None if the tileset has no such tile."""
    corner: tuple[int, int]
    """Where the tile starts in its picture."""
    size: tuple[int, int]
    class_name: str = ""
    properties: Properties = field(default_factory=Properties)
    frames: tuple[AnimationFrame, ...] = ()
    shapes: "tuple[MapObject, ...]" = ()
    """Its collision shapes, in its own pixels."""
    own_properties: Properties = field(default_factory=Properties)
    """`properties` without the defaults of its class."""

    def fitted(self, size: Point, flags: int, hexagonal: bool) -> Affine:
        """The transform from the tile's pixels to a box of this size whose bottom left is the origin."""
        (width, height), offset = size, self.tileset.offset
        across, down = width / self.size[0], height / self.size[1]
        if self.tileset.keeps_aspect:
            across = down = min(across, down)
        x, y = width / 2 + offset[0] * across, -height / 2 + offset[1] * down
        placed = Affine(across, 0, -self.size[0] / 2 * across, 0, down, -self.size[1] / 2 * down)
        if not flags & ~TILE_BITS:
            return placed.moved(x, y)
        if flags & FLIP_DIAGONAL and not hexagonal:
            placed = placed.then(Affine(0, 1, 0, 1, 0, 0))
            x, y = x + (height - width) / 2, y + (height - width) / 2
        placed = placed.scaled(-1 if flags & FLIP_X else 1, -1 if flags & FLIP_Y else 1)
        if hexagonal:
            placed = placed.rotated((60 if flags & FLIP_DIAGONAL else 0) + (120 if flags & ROTATE_120 else 0))
        return placed.moved(x, y)


@dataclass(frozen=True, eq=False)
class Tileset:
    name: str
    place: Place
    tile_size: tuple[int, int]
    offset: tuple[int, int] = (0, 0)
    anchor: Point = (0, 1)
    """The point of a tile object that lies at its position, as shares of its width and height."""
    fits_grid: bool = False
    """Whether its tiles are drawn at the size of a cell."""
    keeps_aspect: bool = False
    sheet: Picture | None = None
    margin: int = 0
    spacing: int = 0
    class_name: str = ""
    properties: Properties = field(default_factory=Properties)
    terrain_colours: tuple[TerrainColour, ...] = ()
    tiles: dict[int, Tile] = field(default_factory=dict, repr=False)
    """The tiles that the file describes, and those that `tile` has been asked for."""

    def tile(self, tile_id: int) -> Tile:
        if tile_id not in self.tiles:
            self.tiles[tile_id] = Tile(self, tile_id, self.place, *self.cut(tile_id), self.tile_size)
        return self.tiles[tile_id]

    def cut(self, tile_id: int) -> tuple[Picture | None, tuple[int, int]]:
        """The sheet and the tile's corner in it, by the sheet's real size: the saved one may be stale."""
        if self.sheet:
            across, down = (length + self.spacing for length in self.tile_size)
            width, height = (length - self.margin + self.spacing for length in self.sheet.size)
            columns, rows = max(width // across, 0), max(height // down, 0)
            if tile_id < columns * rows:
                row, column = divmod(tile_id, columns)
                return self.sheet, (self.margin + column * across, self.margin + row * down)
        return None, (0, 0)


class Tilesets(dict[int, Tileset]):
    """Tilesets by their first gid, in rising order."""

    def tile(self, gid: int) -> Tile | None:
        """The tile of a gid; None if no tileset starts at or below the gid."""
        firsts, gid = list(self), gid & TILE_BITS
        index = bisect_right(firsts, gid) - 1
        return self[firsts[index]].tile(gid - firsts[index]) if index >= 0 else None
