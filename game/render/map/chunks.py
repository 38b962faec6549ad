"""Draws the map's tiles and images into square chunks, and caches them."""

import time
from collections.abc import Generator, Hashable
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.content.tiled import Tile, TileMap
from game.geometry.raster import PAGE
from game.render.map.animation import current_frame
from game.render.map.blend import blend
from game.render.map.cache import Cache
from game.render.map.canvas import ChunkCanvas, DrawResources
from game.render.map.drawers import Drawer, DrawerStack
from game.render.map.pixels import MapSquare, blank, blit_ready
from game.render.map.scenery import BoardScenery

CHUNK = 256
_SMALLEST_CELL = 8
"""Pixels in a chunk. A smaller cell is drawn as one colour, unless the map has few cells anyway."""
_FEW_CELLS = 20_000
_LAST_ANIMATED_LEVEL = 2


class Rendering(NamedTuple):
    """A drawn part of the map, and the animated tiles that it shows."""

    surface: pygame.Surface | None
    """None if there is nothing to see."""
    animated: tuple[Tile, ...] = ()


Drawing = Generator[None, None, Rendering]
"""The drawing of a chunk, which yields wherever it can pause."""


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

    def __init__(self, tile_map: TileMap, stack: DrawerStack, resources: DrawResources) -> None:
        self.resources, self.cell = resources, min(*tile_map.layout.pitch, CHUNK)
        self.stack = stack
        columns, rows = tile_map.bounds
        pages = max((len(layer.cells.pages) for layer in tile_map.tile_layers), default=0)
        self.many_cells = min(len(columns) * len(rows), pages * PAGE**2) > _FEW_CELLS
        self.cache = RenderingCache(20_000_000)
        self._unfinished: Drawing | None = None

    def chunk(self, level: int, x: int, y: int, now: float) -> Rendering:
        """The chunk in column `x` and row `y` of a level.

        At level 0 it includes one row and one column of its neighbours', so that it enlarges with no seam.
        """
        return self.cache.get((level, x, y), now) or _finished(self._make(level, x, y, now))

    def prepare(self, level: int, x: int, y: int, now: float, deadline: float) -> bool:
        """Works on a chunk until it is cached, or returns False once `perf_counter` passes the deadline.

        Scenery takes longer than a frame can spare, so a chunk that was left unfinished is resumed first.
        """
        while not self.cache.get((level, x, y), now):
            self._unfinished = self._unfinished or self._make(level, x, y, now)
            if any(time.perf_counter() > deadline for _ in self._unfinished):
                return False
            self._unfinished = None
        return True

    def _make(self, level: int, x: int, y: int, now: float) -> Drawing:
        step, clock = 2**level, now if level <= _LAST_ANIMATED_LEVEL else 0
        window = MapSquare(x * CHUNK, y * CHUNK, CHUNK + 1 if level == 0 else CHUNK, step)
        if level == 0:
            rendering = yield from self._draw(window, clock)
        elif self.cell * (1 if self.many_cells else 32) < _SMALLEST_CELL * step:
            rendering = yield from self._draw(window, clock, far=True)
        elif self.many_cells:
            rendering = yield from self._draw(window, clock)
        elif quarters := self._quarters(level - 1, 2 * x, 2 * y, clock):
            rendering = _joined(quarters)
        elif self.stack.scenery:  # It is smooth at any size.
            rendering = yield from self._draw(window, clock)
        else:  # A small map can afford to be drawn at twice the size, for smoother edges.
            doubled = MapSquare(2 * x * CHUNK, 2 * y * CHUNK, 2 * CHUNK, step // 2)
            rendering = yield from self._draw(doubled, clock, halve=True)
        if level > _LAST_ANIMATED_LEVEL:
            rendering = Rendering(rendering.surface)
        return self.cache.put((level, x, y), now, rendering)

    def draft(self, level: int, x: int, y: int) -> pygame.Surface | None:
        """A quick version of a chunk, ready to blit, with one colour for each cell."""
        key = "draft", level, x, y
        if rendering := self.cache.latest(key):
            return rendering.surface
        window = MapSquare(x * CHUNK, y * CHUNK, CHUNK, 2**level)
        surface = _finished(self._draw(window, 0, far=True, draft=True)).surface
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

    def _drawers_in(self, window: MapSquare) -> list[tuple[Drawer, str]]:
        box = window.box.grown(2 * window.step)
        return [(drawer, mode) for drawer, mode in self.stack.drawers if drawer.box.meets(box)]

    def _draw(
        self, window: MapSquare, now: float, far: bool = False, halve: bool = False, draft: bool = False
    ) -> Drawing:
        drawers = self._drawers_in(window)
        if not drawers:
            return Rendering(None)
        canvas = ChunkCanvas(
            self.resources, blank((window.size, window.size)), window, now, far, halve, draft
        )
        for drawer, mode in drawers:
            if isinstance(drawer, BoardScenery):
                yield from drawer.passes(canvas)
            elif mode == "normal":
                drawer.draw(canvas)
            else:
                apart = replace(canvas, surface=blank(canvas.surface.size))
                drawer.draw(apart)
                blend(canvas.surface, apart.surface, mode)
        surface = pygame.transform.smoothscale(canvas.surface, (CHUNK, CHUNK)) if halve else canvas.surface
        return Rendering(surface, tuple(canvas.animated))


def _finished(drawing: Drawing) -> Rendering:
    while True:
        try:
            next(drawing)
        except StopIteration as end:
            rendering: Rendering = end.value
            return rendering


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
