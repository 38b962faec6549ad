"""What is drawn over the art at the screen's own sharpness: shapes, text and a table's bare features."""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import groupby

import pygame

from game.content.tiled import MapObject, ObjectLayer, TileMap
from game.core.ground import Table
from game.geometry.plane import Box
from game.render.map.figures import Figure
from game.render.map.lettering import Line, lay_out
from game.render.map.other_layers import Boxes
from game.render.map.pixels import OVER, blank
from game.render.map.scenery import scenery
from game.render.svg_shapes import SvgShapes
from game.view.camera import Camera

_GREY = (160, 160, 164, 255)
"""Tiled's colour for the shapes of a layer that has none."""
_MARGIN = 8
"""Pixels on screen by which a figure may stand out from its box."""


class Drawing:
    def __init__(self, tile_map: TileMap, shown: Collection[int], table: Table | None) -> None:
        self.map, self.shown, self.table = tile_map, shown, table

    def draw(
        self, surface: pygame.Surface | None, camera: Camera, size: tuple[int, int]
    ) -> pygame.Surface | None:
        """Draws on the surface, or on a new one if there is none and something is to be drawn."""
        found = self._boxes.meeting(camera.visible(Box(0, 0, *size).grown(_MARGIN)), 0.5 / camera.zoom)
        for _, run in groupby((self._items[index] for index in found), type):
            surface, sketch = surface or blank(size), None
            for item in run:
                if isinstance(item, Line):
                    item.draw(surface, camera)
                else:
                    item.draw(sketch := sketch or SvgShapes(size), camera)
            if sketch:
                surface.blit(sketch.surface().premul_alpha(), special_flags=OVER)
        return surface

    @cached_property
    def _items(self) -> list[Figure | Line]:
        bare = {feature.id: feature for feature in self.table.features if feature.bare} if self.table else {}
        items: list[Figure | Line] = []
        for layer in self.map.layers:
            if isinstance(layer, ObjectLayer) and layer.id in self.shown:
                objects = [item for item in layer.drawing_order if item.visible and item.tile is None]
                objects = [item for item in objects if not item.is_marker]
                if self.table:
                    items += scenery([bare[item.id] for item in objects if item.id in bare], self.table)
                items += [part for item in objects if item.id not in bare for part in _parts(item, layer)]
        return items

    @cached_property
    def _boxes(self) -> Boxes:
        # A point has no size, and must not be passed over as too small to see.
        least = min(self.map.layout.size) / 2
        boxes = (item.box for item in self._items)
        return Boxes([box if box.width or box.height else box.grown(least) for box in boxes])


def _parts(item: MapObject, layer: ObjectLayer) -> Iterator[Figure | Line]:
    """As Tiled shows it: a faint fill, and an outline with a dark edge."""
    opacity, points = layer.opacity * item.opacity, item.points
    colour = f"#{bytes((layer.colour or _GREY)[:3]).hex()}"
    if item.text:
        yield from lay_out(item.text, item.size, item.frame, opacity)
    elif len(set(points)) == 1:
        yield Figure(points[:1], "#000000", 0.6 * opacity, screen_width=11)
        yield Figure(points[:1], colour, opacity, screen_width=8)
    else:
        if item.closed:
            yield Figure(points, colour, 0.2 * opacity)
        yield Figure(points, "#000000", 0.55 * opacity, screen_width=3.5, closed=item.closed)
        yield Figure(points, colour, opacity, screen_width=1.8, closed=item.closed)
