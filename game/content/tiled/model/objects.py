"""The objects of object layers: shapes, text and placed tiles."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.content.tiled.affine import Affine
from game.content.tiled.model.tiles import Tile
from game.content.tiled.model.values import Properties, Rgba
from game.core.problems import Place
from game.core.schema import keyword
from game.geometry.plane import Box, Point

ObjectShape = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"]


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
