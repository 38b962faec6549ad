"""A table's size and its marked shapes, in centimetres."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from game.content.ground import values
from game.content.ground.overrides import RulesData
from game.content.scenery import has_scenery, kind_of_shape
from game.content.tiled import MapObject, Properties, TileMap
from game.content.tiled.affine import Affine
from game.core import limits
from game.core.ground import Feature, Mark, Outline, Table
from game.core.painted_ground import painted_table
from game.core.problems import BadFile, Problem
from game.core.schema import keyword
from game.geometry.plane import Point

MARKS: tuple[Mark, ...] = get_args(Mark)
_CURVE_CM = 0.004
"""How far the polygon that stands for an ellipse may stray from it: well within the rules' tolerance."""


def is_table(tile_map: TileMap) -> bool:
    return not tile_map.hexagonal and "width_cm" in tile_map.properties


def marks_of(item: MapObject, properties: Properties | None = None) -> frozenset[Mark]:
    """Return an object's marks, from its class and its properties or those given in their place.

    A false property overrules the class.
    """
    own, class_name = item.properties if properties is None else properties, keyword(item.class_name)
    return frozenset(
        mark
        for mark in MARKS
        if (values.switch(own, mark) if values.is_set(own, mark) else mark == class_name)
    )


def read_table(data: RulesData, problems: list[Problem]) -> Table:
    """Return the table. An object with a faulty mark is added to `problems` and left out."""
    tile_map = data.map
    width, extent = values.length(tile_map.properties, "width_cm", 1, limits.TABLE_CM), tile_map.extent
    scale = extent.width / width
    if extent.height / scale > limits.TABLE_CM:
        raise BadFile.at(tile_map.place, f"the table is deeper than the limit of {limits.TABLE_CM:,} cm")
    to_cm = Affine().moved(-extent.left, -extent.top).scaled(1 / scale, 1 / scale)
    features: list[Feature] = []
    scenery = has_scenery(tile_map)
    for layer, item in tile_map.objects():
        try:
            marks = marks_of(item, item.properties if item.is_marker else data.of_object(item, layer))
            if scenery and not marks and (kind := kind_of_shape(item)):
                marks = frozenset(mark for mark in kind.marks if not values.is_set(item.properties, mark))
            strip = values.is_set(item.properties, "cover_strip") and values.switch(
                item.properties, "cover_strip"
            )
        except BadFile as error:
            problems.append(replace(error.problems[0], spot=item.centre))
            continue
        if marks and (
            outlines := tuple(filter(None, (Outline.of(*shape) for shape in _shapes(item, to_cm))))
        ):
            bare = layer.visible and item.visible and item.tile is None
            features.append(Feature(item.id, item.name, marks, outlines, bare, cover_strip=strip))

    table = Table(width, extent.height / scale, scale, tuple(features), (extent.left, extent.top))
    return painted_table(table, data.overrides.painting())


def _shapes(item: MapObject, to_cm: Affine) -> Iterator[tuple[list[Point], bool]]:
    """Yield the points of each of an object's shapes, and whether the shape is closed."""
    shapes = [item]
    if item.tile:
        to_cm = item.tile_frame(hexagonal=False).then(to_cm)
        shapes = [shape for shape in item.tile.shapes if len(set(shape.points)) > 1]
        if not shapes:
            yield to_cm.corners(*item.tile.size), True
    stretch = max(math.hypot(to_cm.xx, to_cm.yx), math.hypot(to_cm.xy, to_cm.yy), 1e-9)
    for shape in shapes:
        yield [to_cm.apply(point) for point in shape.outline(_CURVE_CM / stretch)], shape.closed
