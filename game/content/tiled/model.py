"""A map as the rest of Hexside sees it. Lengths are in the map's own pixels."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Literal

from game.content.tiled.affine import Affine
from game.content.tiled.images import Picture
from game.core.problems import Place, Problem
from game.core.schema import keyword
from game.geometry.layout import Layout
from game.geometry.plane import Box, Point
from game.geometry.raster import Numbers, Raster

FLIP_X, FLIP_Y, FLIP_DIAGONAL, ROTATE_120 = (1 << bit for bit in (31, 30, 29, 28))
"""The top bits of a gid. On hexes, the diagonal one is a rotation by 60 degrees."""
TILE_BITS = ROTATE_120 - 1

Value = str | int | float | bool | list["Value"] | Mapping[str, "Value"]
Rgba = tuple[int, int, int, int]
WHITE: Rgba = (255, 255, 255, 255)
ObjectShape = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"]


class Properties(dict[str, Value]):
    """Custom properties by their names in lower case, with the place where each was set."""

    def __init__(self, *layers: "Properties") -> None:
        """Later layers override earlier ones."""
        self.places: dict[str, Place] = {}
        for layer in layers:
            self.update(layer)
            self.places.update(layer.places)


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


@dataclass(frozen=True)
class Text:
    words: str
    size: int = 16
    colour: Rgba = (0, 0, 0, 255)
    wrap: bool = False
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strikeout: bool = False
    align: Point = (0, 0)
    """The share of the spare room that goes to its left, and above it."""


@dataclass(frozen=True, eq=False)
class MapObject:
    id: int
    """Unique in the map."""
    name: str
    class_name: str
    """The object's own class, or else its template's or its tile's. Properties are inherited likewise."""
    properties: Properties
    place: Place
    shape: ObjectShape
    position: Point
    """Includes the offsets of its layer and groups."""
    size: Point = (0, 0)
    rotation: float = 0
    visible: bool = True
    opacity: float = 1
    vertices: tuple[Point, ...] = ()
    """The points of a polygon or polyline, relative to `position` and before the rotation."""
    tile: Tile | None = None
    flags: int = 0
    text: Text | None = None

    @property
    def closed(self) -> bool:
        return self.shape not in ("point", "polyline")

    @property
    def is_marker(self) -> bool:
        """Whether the object places a unit or an objective, whose token or flag is drawn instead."""
        return keyword(self.class_name) in ("unit", "objective")

    @cached_property
    def frame(self) -> Affine:
        """The transform from the object's own pixels, whose origin is its top left, to the map's."""
        x, y = self.tile.tileset.anchor if self.tile else (0, 0)
        return Affine(dx=-x * self.size[0], dy=-y * self.size[1]).rotated(self.rotation).moved(*self.position)

    def tile_frame(self, hexagonal: bool, shown: Tile | None = None) -> Affine:
        """The transform from the pixels of its tile, or of the animation frame shown, to the map's."""
        tile = shown or self.tile
        assert tile, "not a tile object"
        return tile.fitted(self.size, self.flags, hexagonal).moved(0, self.size[1]).then(self.frame)

    @cached_property
    def points(self) -> tuple[Point, ...]:
        """Its outline in the map's pixels."""
        return self.outline(0.05)

    @property
    def centre(self) -> Point:
        return Box.around(self.points).centre

    def outline(self, tolerance: float) -> tuple[Point, ...]:
        """`points`, with curves followed to within the tolerance."""
        width, height = self.size
        if self.shape == "point":
            return (self.position,)
        if self.shape in ("polygon", "polyline"):
            return tuple(map(self.frame.apply, self.vertices))
        if self.shape in ("ellipse", "capsule"):
            radii = (width / 2, height / 2) if self.shape == "ellipse" else (min(self.size) / 2,) * 2
            return tuple(map(self.frame.apply, _rounded(self.size, radii, tolerance)))
        return tuple(self.frame.corners(width, height))


def _rounded(size: Point, radii: Point, tolerance: float) -> list[Point]:
    """A rectangle with a quarter of an ellipse at each corner."""
    steps = min(max(math.ceil(math.pi / 4 * math.sqrt(max(radii) / (2 * tolerance))), 4), 256)
    points: list[Point] = []
    for quarter, (right, low) in enumerate(((1, 1), (0, 1), (0, 0), (1, 0))):
        x, y = size[0] - radii[0] if right else radii[0], size[1] - radii[1] if low else radii[1]
        for step in range(steps + 1):
            angle = (quarter + step / steps) * math.pi / 2
            points.append(
                (round(x + radii[0] * math.cos(angle), 9), round(y + radii[1] * math.sin(angle), 9))
            )
    return list(dict.fromkeys(points))


@dataclass(frozen=True, eq=False, kw_only=True)
class AnyLayer:
    """What all layers have. Visibility, offset, opacity and tint include those of the layer's groups."""

    id: int
    """Unique in the map."""
    name: str
    class_name: str
    place: Place
    properties: Properties
    group: int | None
    """The id of the group that holds it."""
    depth: int
    visible: bool
    ticked: bool
    """Whether it would be visible if its groups were."""
    offset: Point
    opacity: float
    tint: Rgba
    blend: str


@dataclass(frozen=True, eq=False, kw_only=True)
class GroupLayer(AnyLayer):
    kind: ClassVar[str] = "group"


@dataclass(frozen=True, eq=False, kw_only=True)
class TileLayer(AnyLayer):
    kind: ClassVar[str] = "tiles"
    cells: Raster
    """Gids with their flags; 0 where there is no tile."""
    gids: Numbers
    """Each value in `cells` but 0, once, in order."""
    bounds: tuple[range, range]
    """Columns and rows that hold all of its tiles."""


@dataclass(frozen=True, eq=False, kw_only=True)
class ObjectLayer(AnyLayer):
    kind: ClassVar[str] = "objects"
    objects: tuple[MapObject, ...]
    """In the file's order."""
    top_down: bool
    colour: Rgba | None

    @property
    def drawing_order(self) -> list[MapObject]:
        return sorted(self.objects, key=lambda item: item.position[1] if self.top_down else 0)


@dataclass(frozen=True, eq=False, kw_only=True)
class ImageLayer(AnyLayer):
    kind: ClassVar[str] = "image"
    picture: Picture | None
    repeat: tuple[bool, bool]


Layer = GroupLayer | TileLayer | ObjectLayer | ImageLayer


class Tilesets(dict[int, Tileset]):
    """Tilesets by their first gid, in rising order."""

    def tile(self, gid: int) -> Tile | None:
        """The tile of a gid; None if no tileset starts at or below the gid."""
        firsts, gid = list(self), gid & TILE_BITS
        index = bisect_right(firsts, gid) - 1
        return self[firsts[index]].tile(gid - firsts[index]) if index >= 0 else None


@dataclass(frozen=True, eq=False)
class TileMap:
    path: Path
    place: Place
    layout: Layout
    bounds: tuple[range, range]
    """Its columns and rows; for an infinite map, those in use."""
    infinite: bool
    render_order: str
    background: Rgba | None
    properties: Properties
    tilesets: Tilesets = field(repr=False)
    layers: tuple[Layer, ...] = field(repr=False)
    """Bottom first. A group comes just before what it holds."""
    warnings: tuple[Problem, ...]
    files: tuple[Path, ...]
    """Every file that was read from disk."""
    entry: str
    sources: Mapping[str, bytes] = field(repr=False)
    """`read_map(Path(entry), sources)` gives the same map. Keys are names, not paths: they may hold `..`."""
    spellings: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Each property's name as the files spell it, by its name in lower case."""
    complete: bool = True
    """False if an image or tileset that it uses is missing."""

    @property
    def extent(self) -> Box:
        return self.layout.extent(*self.bounds)

    @property
    def hexagonal(self) -> bool:
        return self.layout.grid.shape != "square"

    @property
    def tile_layers(self) -> list[TileLayer]:
        return [layer for layer in self.layers if isinstance(layer, TileLayer)]

    def groups_of(self, layer: Layer) -> list[Layer]:
        """The groups that hold a layer, from the outermost in."""
        if layer.group is None:
            return []
        group = self._layers_by_id[layer.group]
        return [*self.groups_of(group), group]

    @cached_property
    def _layers_by_id(self) -> dict[int, Layer]:
        return {layer.id: layer for layer in self.layers}

    def tile(self, gid: int) -> Tile:
        """The tile of a gid that is in one of the layers."""
        tile = self.tilesets.tile(gid)
        assert tile, f"no tileset holds gid {gid}"
        return tile

    def objects(self) -> Iterator[tuple[ObjectLayer, MapObject]]:
        """Every object with its layer, hidden or not."""
        for layer in self.layers:
            if isinstance(layer, ObjectLayer):
                yield from ((layer, item) for item in layer.objects)
