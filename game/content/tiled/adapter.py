"""The only module that knows pytmx.

Given a whole file, pytmx raises on much that Tiled saves and misreads more (docs/architecture.md lists
what). So it is given one element at a time, with only the attributes that it reads rightly. Where it
refuses a value or one is out of range, the element is checked again here, so that the error has a line.
"""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled.element import MapElement
from game.content.tiled.model.tiles import AnimationFrame
from game.core import limits
from game.geometry.plane import Point

# pytmx imports pygame, whose greeting would spoil what a command prints.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pytmx

T = TypeVar("T")

_FAR, _TILE = limits.MAP_DISTANCE, limits.TILE_SIZE
_ID, _TILE_LENGTH = (0, 2**31 - 1), (0, _TILE)
_WHOLE: dict[str, dict[str, tuple[int, int]]] = {
    "map": {
        **dict.fromkeys(("width", "height"), (0, _FAR)),
        **dict.fromkeys(("tilewidth", "tileheight", "hexsidelength"), _TILE_LENGTH),
    },
    "tileset": dict.fromkeys(("tilewidth", "tileheight", "margin", "spacing"), _TILE_LENGTH),
    "tileoffset": dict.fromkeys(("x", "y"), (-_TILE, _TILE)),
    "tile": {"id": _ID},
    "frame": {"tileid": _ID, "duration": _ID},
    "object": {"id": _ID, "gid": (-(2**31), 2**32 - 1)},
    **{tag: {"id": _ID} for tag in ("layer", "objectgroup", "imagelayer", "group")},
}
"""For each tag, the attributes that are whole numbers, and their ranges."""
_OBJECT_LENGTHS = ("x", "y", "width", "height", "rotation")
_OBJECT_NUMBERS = ("id", "gid", *_OBJECT_LENGTHS)


@dataclass(frozen=True)
class MapHeader:
    size: tuple[int, int]
    """Columns and rows."""
    tile_size: tuple[int, int]
    hex_side: int


@dataclass(frozen=True)
class TilesetHeader:
    name: str
    tile_size: tuple[int, int]
    offset: tuple[int, int]
    margin: int
    spacing: int
    animations: Mapping[int, tuple[AnimationFrame, ...]]
    """The frames of each animated tile, by its id."""


@dataclass(frozen=True)
class LayerHeader:
    id: int
    name: str
    visible: bool
    opacity: float


@dataclass(frozen=True)
class ObjectHeader:
    id: int
    gid: int
    """With all four flag bits; 0 unless it is a tile object."""
    position: Point
    size: Point
    rotation: float
    visible: bool


class _Map(pytmx.TiledMap):  # type: ignore[misc]
    """A pytmx map that leaves gids as Tiled wrote them, and loads no images."""

    def register_gid(self, tiled_gid: int, flags: object = None) -> int:
        return tiled_gid

    def register_gid_check_flags(self, tiled_gid: int) -> int:
        return tiled_gid

    def reload_images(self) -> None:
        pass


_OBJECTS_OWNER = _Map()
"""pytmx asks an object's map for its gid, and stores nothing in it."""


def map_header(element: MapElement) -> MapHeader:
    parsed = _Map(invert_y=False).parse_xml(_checked(element))
    size, tile_size = (int(parsed.width), int(parsed.height)), (parsed.tilewidth, parsed.tileheight)
    return MapHeader(size, tile_size, int(parsed.hexsidelength))


def tileset_header(element: MapElement) -> TilesetHeader:
    xml, owner = _checked(element), _Map()
    # Lists, because `extend` would turn an error in an iterator into one of its own.
    xml.extend([_checked(offset) for offset in element.all("tileoffset")])
    for tile in element.all("tile"):
        if animation := tile.first("animation"):
            xml.append(_checked(tile))
            SubElement(xml[-1], "animation").extend([_checked(frame) for frame in animation.all("frame")])
    parsed = pytmx.TiledTileset(owner, xml)
    animations = {
        tile_id: tuple(AnimationFrame(*frame) for frame in entry["frames"])
        for tile_id, entry in owner.tile_properties.items()
    }
    size, offset = (parsed.tilewidth, parsed.tileheight), (int(parsed.offset[0]), int(parsed.offset[1]))
    return TilesetHeader(parsed.name, size, offset, parsed.margin, parsed.spacing, animations)


def layer_header(element: MapElement) -> LayerHeader:
    """The attributes that every kind of layer has."""
    xml = _checked(element)
    xml.set("opacity", str(element.number("opacity", 1)))
    parsed = pytmx.pytmx.TiledGroupLayer(None, xml)
    return LayerHeader(parsed.id, parsed.name, parsed.visible, min(max(parsed.opacity, 0), 1))


def object_header(element: MapElement) -> ObjectHeader:
    # A map may have a great many objects, so theirs are checked only if pytmx finds fault with them.
    written = {name: element.attributes[name] for name in _OBJECT_NUMBERS if name in element.attributes}
    parsed = _unless_refused(lambda: pytmx.TiledObject(_OBJECTS_OWNER, Element("object", written), None))
    if parsed is None or not _in_range(parsed):
        xml = _checked(element)
        xml.attrib |= {name: str(element.number(name)) for name in _OBJECT_LENGTHS}
        parsed = pytmx.TiledObject(_OBJECTS_OWNER, xml, None)
    position, size = (parsed.x, parsed.y), (parsed.width, parsed.height)
    visible = element.flag("visible", True)
    return ObjectHeader(parsed.id, parsed.gid % 2**32, position, size, parsed.rotation, visible)


def _in_range(parsed: pytmx.TiledObject) -> bool:
    lengths = parsed.x, parsed.y, parsed.width, parsed.height, parsed.rotation
    numbered = 0 <= parsed.id < 2**31 and -(2**31) <= parsed.gid < 2**32
    return numbered and all(-_FAR <= length <= _FAR for length in lengths)


def vertices(line: MapElement) -> tuple[Point, ...]:
    """The points of a polygon or polyline, relative to its object and before the rotation."""
    written = line.get("points").strip() or "0,0"
    if points := _points(written):
        return points
    wrong = next(pair for pair in written.split() if not _points(pair))
    raise line.error(f"the {line.tag}'s points must be pairs such as 10,20, not {wrong[:40]!r}")


def _points(written: str) -> tuple[Point, ...]:
    """The points in the text; none if any is malformed or out of range."""
    xml = Element("object")
    SubElement(xml, "polyline", points=written)
    parsed = _unless_refused(lambda: pytmx.TiledObject(_OBJECTS_OWNER, xml, None))
    points = tuple(map(tuple, parsed.points)) if parsed else ()
    return points if all(-_FAR <= x <= _FAR and -_FAR <= y <= _FAR for x, y in points) else ()


@lru_cache(maxsize=1024)
def number_property(kind: str, written: str) -> int | float | None:
    """The value of an `int`, `object` or `float` property; None if the text is no such number."""
    xml = Element("object")
    SubElement(SubElement(xml, "properties"), "property", name="number", type=kind, value=written)
    return _unless_refused(lambda: pytmx.parse_properties(xml)["number"])


def _unless_refused(parse: Callable[[], T]) -> T | None:
    with suppress(ValueError):
        return parse()
    return None


def _checked(element: MapElement) -> Element:
    """The element's name, visibility and whole numbers, as pytmx takes them. Raises `BadFile`."""
    attributes = {"name": element.get("name"), "visible": str(element.flag("visible", True))}
    for name, (low, high) in _WHOLE.get(element.tag, {}).items():
        attributes[name] = str(element.whole(name, 0, low, high))
    return Element(element.tag, attributes)
