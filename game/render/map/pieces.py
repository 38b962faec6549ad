"""Scales the map's chunks to one zoom, as pieces that are ready to blit."""

import math
from dataclasses import dataclass
from functools import cached_property

import pygame

from game.render.map.chunks import CHUNK, ChunkRenderer, Rendering, RenderingCache
from game.render.map.pixels import blit_ready
from game.render.map.shapes import ShapeRenderer
from game.view.camera import Camera

Index = tuple[int, int]


@dataclass(frozen=True)
class PieceGrid:
    """How the map is cut into pieces at one zoom.

    A piece is a chunk that is shrunk by up to a half, or a part of one that is enlarged.
    """

    zoom: float
    crisp: bool

    @cached_property
    def level(self) -> int:
        return max(math.floor(-math.log2(self.zoom) + 1e-9), 0)

    @cached_property
    def span(self) -> int:
        """A piece's side in its chunk's pixels."""
        return max(CHUNK >> max(math.floor(math.log2(self.zoom)), 0), 1)

    @cached_property
    def interpolated(self) -> bool:
        return self.zoom > 1 and not self.crisp

    @cached_property
    def _pitch(self) -> float:
        return float(self.span * 2**self.level * self.zoom)

    def edge(self, index: int) -> int:
        """The pixel of the zoomed map at which a column or row of pieces starts."""
        # `smoothscale` enlarges from the middle of the first pixel, not from its edge.
        return math.floor(index * self._pitch + (self.zoom / 2 if self.interpolated else 0.5))

    def rects(self, area: pygame.Rect, offset: tuple[int, int]) -> dict[Index, pygame.Rect]:
        """The pieces that fill an area of the screen, and where each goes."""
        columns, rows = (
            [
                (index, self.edge(index) + shift, self.edge(index + 1) - self.edge(index))
                for index in range(self._at(low - shift), self._at(high - 1 - shift) + 1)
            ]
            for low, high, shift in zip(area.topleft, area.bottomright, offset, strict=True)
        )
        return {
            (x, y): pygame.Rect(left, top, width, height)
            for y, top, height in rows
            for x, left, width in columns
            if area
        }

    def _at(self, pixel: int) -> int:
        index = math.floor(pixel / self._pitch)
        return index - (pixel < self.edge(index)) + (pixel >= self.edge(index + 1))


class PieceRenderer:
    """Draws pieces from chunks and shapes, and holds the cache of finished ones."""

    def __init__(self, chunks: ChunkRenderer, shapes: ShapeRenderer | None) -> None:
        self.chunks, self.shapes = chunks, shapes
        self.renderings = RenderingCache(12_000_000)

    def make_room(self, screen_pixels: int) -> None:
        """Grows the caches so that several screens of this size fit in them."""
        for cache, screens in ((self.renderings.surfaces, 4), (self.chunks.cache.surfaces, 7)):
            cache.limit = max(cache.limit, screens * screen_pixels)

    def prepare(self, grid: PieceGrid, index: Index, now: float, deadline: float) -> bool:
        """Works on the chunk of a piece, and returns whether it was finished before the deadline."""
        x, y = (part * grid.span // CHUNK for part in index)
        return self.chunks.prepare(grid.level, x, y, now, deadline)

    def draw(self, grid: PieceGrid, index: Index, now: float) -> Rendering:
        (x, inside_x), (y, inside_y) = (divmod(part * grid.span, CHUNK) for part in index)
        chunk, (left, top) = self.chunks.chunk(grid.level, x, y, now), map(grid.edge, index)
        width, height = grid.edge(index[0] + 1) - left, grid.edge(index[1] + 1) - top
        surface = None
        if chunk.surface:
            side = grid.span + 1 if grid.interpolated else grid.span
            surface = _scaled(chunk.surface.subsurface(inside_x, inside_y, side, side), (width, height), grid)
        if self.shapes:
            surface = self.shapes.draw(surface, Camera((-left, -top), grid.zoom), (width, height))
        return Rendering(blit_ready(surface) if surface else None, chunk.animated)


def _scaled(source: pygame.Surface, size: tuple[int, int], grid: PieceGrid) -> pygame.Surface:
    """A scaled copy of `source`, which the caller may draw on."""
    if grid.zoom > 1 and grid.crisp:
        # Whole multiples keep the pixels square and equal, and only their edges are blended after that.
        source = pygame.transform.scale_by(source, math.ceil(grid.zoom))
    elif source.size == size:
        return source.copy()
    return source if source.size == size else pygame.transform.smoothscale(source, size)
