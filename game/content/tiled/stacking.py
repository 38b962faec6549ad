"""Warns of shapes and text that Tiled would show under art, since Hexside draws them over it."""

from collections.abc import Iterator
from itertools import islice

from game.content.tiled.model.layers import ImageLayer, Layer, ObjectLayer, TileLayer
from game.content.tiled.model.objects import MapObject
from game.content.tiled.model.tile_map import TileMap
from game.core.problems import Problem
from game.geometry.plane import Box, Point

_SHAPES_TRIED = 200
_TILE_OBJECTS_TRIED = 5000


def buried_shapes(tile_map: TileMap) -> list[Problem]:
    """A warning for the first shape whose middle a higher layer covers. Only the first few are tried."""
    layers = [layer for layer in tile_map.layers if layer.visible and layer.opacity]
    shapes = list(islice(_shapes(layers), _SHAPES_TRIED))
    art = list(islice(_tile_objects(layers, tile_map), _TILE_OBJECTS_TRIED)) if shapes else []
    for depth, item in shapes:
        # The middle of a bent shape's box may be far from the shape.
        middle = item.points[len(item.points) // 2] if item.vertices else item.centre
        covers = [layer for layer in layers[depth + 1 :] if _covers(layer, middle, tile_map)]
        covers += [layers[above] for above, box in art if above > depth and box.holds(middle)]
        if covers:
            text = (
                f"this {item.shape} lies under the layer {covers[0].name[:80]!r}, but shapes and text are "
                "drawn above all art; move its layer up to see the same in Tiled"
            )
            return [Problem(item.place, text, "warning", middle)]
    return []


def _objects(layers: list[Layer]) -> Iterator[tuple[int, MapObject]]:
    for depth, layer in enumerate(layers):
        if isinstance(layer, ObjectLayer):
            yield from ((depth, item) for item in layer.objects if item.visible)


def _shapes(layers: list[Layer]) -> Iterator[tuple[int, MapObject]]:
    for depth, item in _objects(layers):
        if not item.tile and not item.is_marker:
            yield depth, item


def _tile_objects(layers: list[Layer], tile_map: TileMap) -> Iterator[tuple[int, Box]]:
    for depth, item in _objects(layers):
        if item.tile:
            yield depth, item.tile_frame(tile_map.hexagonal).box(*item.tile.size)


def _covers(layer: Layer, point: Point, tile_map: TileMap) -> bool:
    inside = point[0] - layer.offset[0], point[1] - layer.offset[1]
    if isinstance(layer, TileLayer):
        return layer.cells.at(tile_map.layout.cell_at(inside)) != 0
    if isinstance(layer, ImageLayer) and layer.picture:
        spans = zip(inside, layer.picture.size, layer.repeat, strict=True)
        return all(repeats or 0 <= at < length for at, length, repeats in spans)
    return False
