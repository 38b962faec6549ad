"""Draws shapes, text and a table's bare features over the tiles, at the screen's resolution."""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import groupby

import pygame

from game.content.tiled import MapObject, ObjectLayer, TileMap
from game.core import progress
from game.core.colours import as_hex
from game.core.ground import Board, Ground, Table
from game.geometry.box_index import BoxIndex
from game.geometry.plane import Box
from game.render.map.figures import Figure
from game.render.map.pixels import OVER, blank
from game.render.map.plain_features import plain_figures
from game.render.map.text_objects import TextLine, lay_out
from game.render.svg_shapes import SvgShapes
from game.view.camera import Camera

_GREY = (160, 160, 164, 255)
"""Tiled's colour for the shapes of a layer that has none."""
_MARGIN = 8
"""Pixels on screen by which a figure may stand out from its box."""


class ShapeRenderer:
    """Draws the objects of the shown layers that are not tiles."""

    def __init__(
        self, tile_map: TileMap, shown: Collection[int], ground: Ground | None, replaced: Collection[int]
    ) -> None:
        """`replaced` has the ids of the shapes that are drawn as scenery instead."""
        self.map, self.shown, self.replaced = tile_map, shown, replaced
        self.table = ground if isinstance(ground, Table) else None
        self.lines = {line.id for line in ground.lines} if isinstance(ground, Board) else set()
        """The ids of a board's edges and roads. An overlay draws those, because they switch in play."""

    def draw(
        self, surface: pygame.Surface | None, camera: Camera, size: tuple[int, int]
    ) -> pygame.Surface | None:
        """Draws on the surface, or on a new one if there is none and something is to be drawn."""
        found = self._boxes.meeting(camera.visible(Box(0, 0, *size).grown(_MARGIN)), 0.5 / camera.zoom)
        for _, run in groupby((self._items[index] for index in found), type):
            surface, svg = surface or blank(size), None
            for item in run:
                if isinstance(item, TextLine):
                    item.draw(surface, camera)
                else:
                    item.draw(svg := svg or SvgShapes(size), camera)
            if svg:
                surface.blit(svg.surface().premul_alpha(), special_flags=OVER)
        return surface

    @cached_property
    def _items(self) -> list[Figure | TextLine]:
        bare = {feature.id: feature for feature in self.table.features if feature.bare} if self.table else {}
        items: list[Figure | TextLine] = []
        for layer in self.map.layers:
            if isinstance(layer, ObjectLayer) and layer.id in self.shown:
                objects = [item for item in layer.drawing_order if item.visible and item.tile is None]
                objects = [item for item in objects if not item.is_marker and item.id not in self.lines]
                objects = [item for item in objects if item.id not in self.replaced]
                if self.table:
                    items += plain_figures([bare[item.id] for item in objects if item.id in bare], self.table)
                items += [part for item in objects if item.id not in bare for part in _parts(item, layer)]
        if self.table:
            painted = [one for one in self.table.features if one.painted and one.id not in self.replaced]
            items += plain_figures(painted, self.table)
        return items

    @cached_property
    def _boxes(self) -> BoxIndex:
        # A point has no size, and must not be passed over as too small to see.
        least = min(self.map.layout.size) / 2
        with progress.stage("", 0, 0.3):
            items = self._items
        boxes = (item.box for item in items)
        return BoxIndex([box if box.width or box.height else box.grown(least) for box in boxes])


def _parts(item: MapObject, layer: ObjectLayer) -> Iterator[Figure | TextLine]:
    """The figures and text that show an object as Tiled does: a faint fill, and a dark-edged outline."""
    opacity, points = layer.opacity * item.opacity, item.points
    colour = as_hex(layer.colour or _GREY)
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
