"""The map's tiles and images, drawn a chunk at a time."""

from collections.abc import Collection, Hashable
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.content.tiled import ImageLayer, Layer, ObjectLayer, Tile, TileLayer, TileMap
from game.geometry.raster import PAGE
from game.render.map.animation import showing
from game.render.map.blend import blend
from game.render.map.cache import Cache
from game.render.map.canvas import Canvas, Kit
from game.render.map.other_layers import ImageLayerArt, ObjectLayerArt
from game.render.map.pixels import MapSquare, blank, finished
from game.render.map.tile_layers import TileLayerArt

CHUNK = 256
_SMALLEST_CELL = 8
"""Pixels in a chunk. A smaller cell is drawn as one colour, unless the map has few cells anyway."""
_FEW_CELLS = 20_000
_LAST_ANIMATED_LEVEL = 2

Drawer = TileLayerArt | ObjectLayerArt | ImageLayerArt


class Still(NamedTuple):
    """Part of the map at one moment."""

    surface: pygame.Surface | None
    """None if there is nothing to see."""
    animated: tuple[Tile, ...] = ()


class Stills:
    """A cache that keeps each state of the animations apart."""

    def __init__(self, pixels: int) -> None:
        self.cache: Cache[Still] = Cache(pixels)

    def latest(self, key: Hashable) -> Still | None:
        """In whichever state it was last drawn."""
        return self.cache.get(key)

    def get(self, key: Hashable, now: float) -> Still | None:
        still = self.cache.get(key)
        if still and still.animated and (still := self.cache.get((key, _looks(still, now)))):
            self.cache.put(key, still, still.surface)
        return still

    def put(self, key: Hashable, now: float, still: Still) -> Still:
        if still.animated:
            self.cache.put((key, _looks(still, now)), still, still.surface)
        return self.cache.put(key, still, still.surface)


def _looks(still: Still, now: float) -> frozenset[tuple[Tile, Tile]]:
    return frozenset((tile, showing(tile, now)[0]) for tile in still.animated)


class Art:
    """At level n, a chunk's pixel stands for 2**n of the map's."""

    def __init__(self, tile_map: TileMap, shown: Collection[int], kit: Kit) -> None:
        self.kit, self.cell = kit, min(*tile_map.layout.pitch, CHUNK)
        drawers = (
            _drawer(tile_map, layer, kit) for layer in tile_map.layers if layer.id in shown and layer.opacity
        )
        self.drawers = [drawer for drawer in drawers if drawer]
        columns, rows = tile_map.bounds
        pages = max((len(layer.cells.pages) for layer in tile_map.tile_layers), default=0)
        self.many_cells = min(len(columns) * len(rows), pages * PAGE**2) > _FEW_CELLS
        self.chunks = Stills(20_000_000)

    def chunk(self, level: int, x: int, y: int, now: float) -> Still:
        """At level 0 it has a row and a column of its neighbours', so that it enlarges with no seam."""
        key, step = (level, x, y), 2**level
        if still := self.chunks.get(key, now):
            return still
        clock = now if level <= _LAST_ANIMATED_LEVEL else 0
        window = MapSquare(x * CHUNK, y * CHUNK, CHUNK + (level == 0), step)
        if level == 0:
            still = self._draw(window, clock)
        elif self.cell * (1 if self.many_cells else 32) < _SMALLEST_CELL * step:
            still = self._draw(window, clock, far=True)
        elif self.many_cells:
            still = self._draw(window, clock)
        elif quarters := self._quarters(level - 1, 2 * x, 2 * y, clock):
            still = _joined(quarters)
        else:  # A small map can afford to be drawn at twice the size, for smoother edges.
            still = self._draw(
                MapSquare(2 * x * CHUNK, 2 * y * CHUNK, 2 * CHUNK, step // 2), clock, halve=True
            )
        return self.chunks.put(key, now, still if level <= _LAST_ANIMATED_LEVEL else Still(still.surface))

    def draft(self, level: int, x: int, y: int) -> pygame.Surface | None:
        """Ready to blit, with one colour for each cell, which is quick however many there are."""
        key = "draft", level, x, y
        if still := self.chunks.latest(key):
            return still.surface
        surface = self._draw(
            MapSquare(x * CHUNK, y * CHUNK, CHUNK, 2**level), 0, far=True, draft=True
        ).surface
        return self.chunks.put(key, 0, Still(finished(surface) if surface else None)).surface

    def _quarters(self, level: int, x: int, y: int, now: float) -> list[Still] | None:
        """Four chunks of the level below, if they are all at hand."""
        quarters = []
        for column, row in ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)):
            still = self.chunks.get((level, column, row), now)
            if still is None and self._drawers_in(MapSquare(column * CHUNK, row * CHUNK, CHUNK, 2**level)):
                return None
            quarters.append(still or Still(None))
        return quarters

    def _drawers_in(self, window: MapSquare) -> list[Drawer]:
        box = window.box.grown(2 * window.step)
        return [drawer for drawer in self.drawers if drawer.box.meets(box)]

    def _draw(
        self, window: MapSquare, now: float, far: bool = False, halve: bool = False, draft: bool = False
    ) -> Still:
        drawers = self._drawers_in(window)
        if not drawers:
            return Still(None)
        canvas = Canvas(self.kit, blank((window.size, window.size)), window, now, far, halve, draft)
        for drawer in drawers:
            if drawer.layer.blend == "normal":
                drawer.draw(canvas)
            else:
                apart = replace(canvas, surface=blank(canvas.surface.size))
                drawer.draw(apart)
                blend(canvas.surface, apart.surface, drawer.layer.blend)
        surface = pygame.transform.smoothscale(canvas.surface, (CHUNK, CHUNK)) if halve else canvas.surface
        return Still(surface, tuple(canvas.animated))


def _joined(quarters: list[Still]) -> Still:
    if not any(quarter.surface for quarter in quarters):
        return Still(None)
    surface, half = blank((CHUNK, CHUNK)), CHUNK // 2
    for index, quarter in enumerate(quarters):
        if quarter.surface:
            part = surface.subsurface(index % 2 * half, index // 2 * half, half, half)
            pygame.transform.smoothscale(quarter.surface.subsurface(0, 0, CHUNK, CHUNK), part.size, part)
    return Still(surface, tuple({tile for quarter in quarters for tile in quarter.animated}))


def _drawer(tile_map: TileMap, layer: Layer, kit: Kit) -> Drawer | None:
    if isinstance(layer, TileLayer) and len(layer.gids):
        return TileLayerArt(tile_map, layer, kit)
    if isinstance(layer, ObjectLayer) and any(item.tile and item.visible for item in layer.objects):
        return ObjectLayerArt(layer, tile_map.hexagonal)
    if isinstance(layer, ImageLayer) and layer.picture:
        return ImageLayerArt(layer, layer.picture)
    return None
