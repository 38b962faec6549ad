"""Draws the map's tiles and images into square chunks, and caches them."""

from collections.abc import Collection, Hashable
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.content.tiled import ImageLayer, Layer, ObjectLayer, Tile, TileLayer, TileMap
from game.geometry.raster import PAGE
from game.render.map.animation import current_frame
from game.render.map.blend import blend
from game.render.map.cache import Cache
from game.render.map.canvas import ChunkCanvas, DrawResources
from game.render.map.other_layers import ImageLayerDrawer, ObjectLayerDrawer
from game.render.map.pixels import MapSquare, blank, blit_ready
from game.render.map.tile_layers import TileLayerDrawer

CHUNK = 256
_SMALLEST_CELL = 8
"""Pixels in a chunk. A smaller cell is drawn as one colour, unless the map has few cells anyway."""
_FEW_CELLS = 20_000
_LAST_ANIMATED_LEVEL = 2

Drawer = TileLayerDrawer | ObjectLayerDrawer | ImageLayerDrawer


class Rendering(NamedTuple):
    """A drawn part of the map, and the animated tiles that it shows."""

    surface: pygame.Surface | None
    """None if there is nothing to see."""
    animated: tuple[Tile, ...] = ()


class RenderingCache:
    """A cache of renderings, with a separate entry for each combination of animation frames."""

    def __init__(self, pixels: int) -> None:
        self.surfaces: Cache[Rendering] = Cache(pixels)

    def latest(self, key: Hashable) -> Rendering | None:
        """The rendering that was used last, whichever animation frames it shows."""
        return self.surfaces.get(key)

    def get(self, key: Hashable, now: float) -> Rendering | None:
        rendering = self.surfaces.get(key)
        if (
            rendering
            and rendering.animated
            and (rendering := self.surfaces.get((key, _frame_key(rendering, now))))
        ):
            self.surfaces.put(key, rendering, rendering.surface)
        return rendering

    def put(self, key: Hashable, now: float, rendering: Rendering) -> Rendering:
        if rendering.animated:
            self.surfaces.put((key, _frame_key(rendering, now)), rendering, rendering.surface)
        return self.surfaces.put(key, rendering, rendering.surface)


def _frame_key(rendering: Rendering, now: float) -> frozenset[tuple[Tile, Tile]]:
    return frozenset((tile, current_frame(tile, now)[0]) for tile in rendering.animated)


class ChunkRenderer:
    """Draws chunks of the shown layers. At level n, a chunk's pixel covers 2**n of the map's each way."""

    def __init__(self, tile_map: TileMap, shown: Collection[int], resources: DrawResources) -> None:
        self.resources, self.cell = resources, min(*tile_map.layout.pitch, CHUNK)
        drawers = (
            _drawer(tile_map, layer, resources)
            for layer in tile_map.layers
            if layer.id in shown and layer.opacity
        )
        self.drawers = [drawer for drawer in drawers if drawer]
        columns, rows = tile_map.bounds
        pages = max((len(layer.cells.pages) for layer in tile_map.tile_layers), default=0)
        self.many_cells = min(len(columns) * len(rows), pages * PAGE**2) > _FEW_CELLS
        self.cache = RenderingCache(20_000_000)

    def chunk(self, level: int, x: int, y: int, now: float) -> Rendering:
        """The chunk in column `x` and row `y` of a level.

        At level 0 it includes one row and one column of its neighbours', so that it enlarges with no seam.
        """
        key, step = (level, x, y), 2**level
        if rendering := self.cache.get(key, now):
            return rendering
        clock = now if level <= _LAST_ANIMATED_LEVEL else 0
        window = MapSquare(x * CHUNK, y * CHUNK, CHUNK + 1 if level == 0 else CHUNK, step)
        if level == 0:
            rendering = self._draw(window, clock)
        elif self.cell * (1 if self.many_cells else 32) < _SMALLEST_CELL * step:
            rendering = self._draw(window, clock, far=True)
        elif self.many_cells:
            rendering = self._draw(window, clock)
        elif quarters := self._quarters(level - 1, 2 * x, 2 * y, clock):
            rendering = _joined(quarters)
        else:  # A small map can afford to be drawn at twice the size, for smoother edges.
            rendering = self._draw(
                MapSquare(2 * x * CHUNK, 2 * y * CHUNK, 2 * CHUNK, step // 2), clock, halve=True
            )
        return self.cache.put(
            key, now, rendering if level <= _LAST_ANIMATED_LEVEL else Rendering(rendering.surface)
        )

    def draft(self, level: int, x: int, y: int) -> pygame.Surface | None:
        """A quick version of a chunk, ready to blit, with one colour for each cell."""
        key = "draft", level, x, y
        if rendering := self.cache.latest(key):
            return rendering.surface
        surface = self._draw(
            MapSquare(x * CHUNK, y * CHUNK, CHUNK, 2**level), 0, far=True, draft=True
        ).surface
        return self.cache.put(key, 0, Rendering(blit_ready(surface) if surface else None)).surface

    def _quarters(self, level: int, x: int, y: int, now: float) -> list[Rendering] | None:
        """The four chunks that start at (x, y), or None unless all of them are cached or empty."""
        quarters = []
        for column, row in ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)):
            rendering = self.cache.get((level, column, row), now)
            if rendering is None and self._drawers_in(
                MapSquare(column * CHUNK, row * CHUNK, CHUNK, 2**level)
            ):
                return None
            quarters.append(rendering or Rendering(None))
        return quarters

    def _drawers_in(self, window: MapSquare) -> list[Drawer]:
        box = window.box.grown(2 * window.step)
        return [drawer for drawer in self.drawers if drawer.box.meets(box)]

    def _draw(
        self, window: MapSquare, now: float, far: bool = False, halve: bool = False, draft: bool = False
    ) -> Rendering:
        drawers = self._drawers_in(window)
        if not drawers:
            return Rendering(None)
        canvas = ChunkCanvas(
            self.resources, blank((window.size, window.size)), window, now, far, halve, draft
        )
        for drawer in drawers:
            if drawer.layer.blend == "normal":
                drawer.draw(canvas)
            else:
                apart = replace(canvas, surface=blank(canvas.surface.size))
                drawer.draw(apart)
                blend(canvas.surface, apart.surface, drawer.layer.blend)
        surface = pygame.transform.smoothscale(canvas.surface, (CHUNK, CHUNK)) if halve else canvas.surface
        return Rendering(surface, tuple(canvas.animated))


def _joined(quarters: list[Rendering]) -> Rendering:
    """One chunk made of four, each halved in size."""
    if not any(quarter.surface for quarter in quarters):
        return Rendering(None)
    surface, half = blank((CHUNK, CHUNK)), CHUNK // 2
    for index, quarter in enumerate(quarters):
        if quarter.surface:
            part = surface.subsurface(index % 2 * half, index // 2 * half, half, half)
            pygame.transform.smoothscale(quarter.surface.subsurface(0, 0, CHUNK, CHUNK), part.size, part)
    return Rendering(surface, tuple({tile for quarter in quarters for tile in quarter.animated}))


def _drawer(tile_map: TileMap, layer: Layer, resources: DrawResources) -> Drawer | None:
    if isinstance(layer, TileLayer) and len(layer.gids):
        return TileLayerDrawer(tile_map, layer, resources)
    if isinstance(layer, ObjectLayer) and any(item.tile and item.visible for item in layer.objects):
        return ObjectLayerDrawer(layer, tile_map.hexagonal)
    if isinstance(layer, ImageLayer) and layer.picture:
        return ImageLayerDrawer(layer, layer.picture)
    return None
