"""The only module that knows pytmx.

Given a whole file, pytmx raises on much that Tiled saves and misreads more. So it is given one element at
a time: with templates merged, and with only the attributes that it reads rightly, checked beforehand so
that an error has a line. Objects and cells are read without it: there are many, and it would only
convert their numbers a second time.
"""

import os
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled.element import MapElement
from game.core import limits

# pytmx imports pygame, whose greeting would spoil what a command prints.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pytmx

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
}


class _Map(pytmx.TiledMap):  # type: ignore[misc]
    """Leaves gids as Tiled wrote them, and loads no images."""

    def register_gid(self, tiled_gid: int, flags: object = None) -> int:
        return tiled_gid

    def reload_images(self) -> None:
        pass


def header(node: MapElement) -> Any:
    """A `TiledMap` with the map's sizes."""
    return _Map(invert_y=False).parse_xml(_element(node))


def tileset(node: MapElement) -> tuple[Any, dict[int, list[tuple[int, int]]]]:
    """A `TiledTileset`, and the frames (tile id and milliseconds) of its animated tiles."""
    element, parent = _element(node), _Map()
    # Lists, because `extend` would turn an error in an iterator into one of its own.
    element.extend([_element(offset) for offset in node.all("tileoffset")])
    for tile in node.all("tile"):
        if animation := tile.first("animation"):
            element.append(_element(tile))
            SubElement(element[-1], "animation").extend([_element(frame) for frame in animation.all("frame")])
    parsed = pytmx.TiledTileset(parent, element)
    return parsed, {tile_id: entry["frames"] for tile_id, entry in parent.tile_properties.items()}


def layer(node: MapElement) -> Any:
    """A layer of any kind, without its content, as a `TiledGroupLayer`."""
    element = _element(node)
    element.set("id", str(node.whole("id", 0, *_ID)))
    element.set("opacity", str(node.number("opacity", 1)))
    return pytmx.pytmx.TiledGroupLayer(None, element)


def _element(node: MapElement) -> Element:
    attributes = {"name": node.get("name"), "visible": str(node.flag("visible", True))}
    for name, (low, high) in _WHOLE.get(node.tag, {}).items():
        attributes[name] = str(node.whole(name, 0, low, high))
    return Element(node.tag, attributes)
