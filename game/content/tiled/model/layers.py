"""The kinds of layer."""

from dataclasses import dataclass
from typing import ClassVar

from game.content.tiled.images import Picture
from game.content.tiled.model.objects import MapObject
from game.content.tiled.model.values import Properties, Rgba
from game.core.problems import Place
from game.geometry.plane import Point
from game.geometry.raster import Numbers, Raster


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
