"""What a plainly drawn shape is, on a map with the property `scenery`: a hedge, a river, a wood.

The kind decides how the shape is drawn, and its rules unless it has some of its own.
"""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass

from game.content.tiled import MapObject, TileMap
from game.content.tiled.element import as_truth
from game.core.ground import Mark
from game.core.schema import keyword

PROPERTY = "scenery"
"""On a map, it switches the scenery on. On a tile, it names the look that the tile is plain for."""

_KIT_TILESETS = "hexside_"
"""A map with a tileset whose name starts like this has scenery unless it says otherwise."""
_SQUARE_PIXELS, _HEX_AREA, _PIXELS_PER_CM = 96, 96 * 112, 16
"""The sizes that the art was painted for."""
_SCALES = 1 / 8, 4


@dataclass(frozen=True)
class SceneryKind:
    name: str
    words: str
    """The words that mean it in an object's name or class, with spaces between."""
    marks: tuple[Mark, ...] = ()
    """Its rules on a table."""


LINES = (
    SceneryKind("hedge", "hedge hedgerow", ("obstacle", "soft_cover")),
    SceneryKind("tall_hedge", "bocage", ("obstacle", "soft_cover", "blocks_sight")),
    SceneryKind("wall", "wall", ("obstacle", "hard_cover")),
    SceneryKind("fence", "fence paling railing", ("obstacle",)),
    SceneryKind("wire", "wire", ("obstacle",)),
    SceneryKind("cliff", "cliff crag", ("impassable",)),
    SceneryKind("river", "river canal", ("obstacle",)),
    SceneryKind("stream", "stream brook ditch", ("obstacle",)),
    SceneryKind("road", "road lane track street highway"),
    SceneryKind("path", "path footpath trail"),
)
AREAS = (
    SceneryKind("wood", "wood woodland forest tree copse grove spinney", ("soft_cover", "blocks_sight")),
    SceneryKind("orchard", "orchard", ("soft_cover",)),
    SceneryKind("scrub", "scrub thicket bush", ("soft_cover",)),
    SceneryKind("field", "field wheat wheatfield corn cornfield crop", ("soft_cover",)),
    SceneryKind("ploughland", "ploughland ploughed plowed"),
    SceneryKind("cabbages", "cabbage vegetable garden"),
    SceneryKind("stubble", "stubble"),
    SceneryKind("yard", "yard courtyard farmyard"),
    SceneryKind("marsh", "marsh bog swamp fen", ("rough",)),
    SceneryKind("pond", "pond lake water river moat", ("impassable",)),
    SceneryKind("bridge", "bridge"),
    SceneryKind("building", "building house farmhouse cottage church mill", ("impassable", "blocks_sight")),
    SceneryKind("barn", "barn shed hut stable", ("impassable", "blocks_sight")),
    SceneryKind("ruin", "ruin", ("hard_cover",)),
    SceneryKind("crater", "crater", ("hard_cover",)),
    SceneryKind("rocks", "rock boulder rubble", ("hard_cover",)),
)


def is_kit_tileset(name: str) -> bool:
    return name.startswith(_KIT_TILESETS)


def has_scenery(tile_map: TileMap) -> bool:
    from_kit = any(is_kit_tileset(tileset.name) for tileset in tile_map.tilesets.values())
    return bool(as_truth(tile_map.properties.get(PROPERTY, from_kit)))


def art_scale(tile_map: TileMap, pixels_per_cm: float = 0) -> float | None:
    """The map's pixels to one of the scenery's, or None if no scenery is drawn.

    Only a table has `pixels_per_cm`. A map whose cells or centimetres are far from the size that the art
    was painted for is drawn plainly.
    """
    if not has_scenery(tile_map):
        return None
    layout = tile_map.layout
    if tile_map.hexagonal:
        scale = math.sqrt(math.prod(layout.pitch) / _HEX_AREA)
    elif pixels_per_cm:
        scale = pixels_per_cm / _PIXELS_PER_CM
    else:
        scale = math.sqrt(math.prod(layout.pitch)) / _SQUARE_PIXELS
    squashed = not pixels_per_cm and max(layout.pitch) > 2 * min(layout.pitch)
    return scale if _SCALES[0] <= scale <= _SCALES[1] and not squashed else None


def kind_named(name: str, closed: bool) -> SceneryKind | None:
    """The kind of line, or of area if `closed`, that the last known word of a name stands for.

    >>> [kind_named(name, False).name for name in ("Orchard walls", "Tall hedge by the wood")]
    ['wall', 'tall_hedge']
    >>> kind_named("Ploughed field", True).name
    'ploughland'
    """
    kinds = AREAS if closed else LINES
    words = re.findall(r"[a-z]+", name.lower())
    found = [
        kind
        for word in words
        for kind in kinds
        if any(word in (known, f"{known}s", f"{known}es") for known in (kind.name, *kind.words.split()))
    ]
    if len(found) > 1 and found[-1].name == "field" and not found[-2].marks:
        return found[-2]
    if found and found[-1].name == "hedge" and "tall" in words:
        return kind_named("bocage", closed)
    return found[-1] if found else None


def kind_of_shape(item: MapObject) -> SceneryKind | None:
    """The kind that a shape's class names, or its name if it has no class. None for other objects."""
    if item.shape in ("point", "text", "tile"):
        return None
    if class_name := keyword(item.class_name):
        return next((kind for kind in (AREAS if item.closed else LINES) if kind.name == class_name), None)
    return kind_named(item.name, item.closed)


def implied_edge(item: MapObject, kinds: Collection[str]) -> str | None:
    """The kind of edge that a board's shape has by its class, or that a line with no class is named for."""
    if item.class_name:
        return keyword(item.class_name) if keyword(item.class_name) in kinds else None
    if item.shape != "polyline":
        return None
    for word in reversed(re.findall(r"[a-z]+", item.name.lower())):
        kind = kind_named(word, closed=False)
        for name in (word, kind.name) if kind else (word,):
            if name in kinds:
                return name
    return None
