"""The map at one zoom, cut into pieces that are ready to blit."""

import math
from dataclasses import dataclass
from functools import cached_property

import pygame

from game.render.map.art import CHUNK, Art, Still, Stills
from game.render.map.drawing import Drawing
from game.render.map.pixels import finished
from game.view.camera import Camera

Index = tuple[int, int]


@dataclass(frozen=True)
class Mosaic:
    """How the map is cut at a zoom. A piece is a chunk made up to twice smaller, or part of one enlarged."""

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


class Pieces:
    def __init__(self, art: Art, drawing: Drawing | None) -> None:
        self.art, self.drawing = art, drawing
        self.stills = Stills(12_000_000)

    def make_room(self, screen_pixels: int) -> None:
        """However large the screen is, all that it shows must fit."""
        for cache, screens in ((self.stills.cache, 4), (self.art.chunks.cache, 7)):
            cache.limit = max(cache.limit, screens * screen_pixels)

    def draw(self, mosaic: Mosaic, index: Index, now: float) -> Still:
        (x, inside_x), (y, inside_y) = (divmod(part * mosaic.span, CHUNK) for part in index)
        chunk, (left, top) = self.art.chunk(mosaic.level, x, y, now), map(mosaic.edge, index)
        width, height = mosaic.edge(index[0] + 1) - left, mosaic.edge(index[1] + 1) - top
        surface = None
        if chunk.surface:
            side = mosaic.span + mosaic.interpolated
            surface = _scaled(
                chunk.surface.subsurface(inside_x, inside_y, side, side), (width, height), mosaic
            )
        if self.drawing:
            surface = self.drawing.draw(surface, Camera((-left, -top), mosaic.zoom), (width, height))
        return Still(finished(surface) if surface else None, chunk.animated)


def _scaled(source: pygame.Surface, size: tuple[int, int], mosaic: Mosaic) -> pygame.Surface:
    """A new surface, which may be drawn on."""
    if mosaic.zoom > 1 and mosaic.crisp:
        # Whole multiples keep the pixels square and equal, and only their edges are blended after that.
        source = pygame.transform.scale_by(source, math.ceil(mosaic.zoom))
    elif source.size == size:
        return source.copy()
    return source if source.size == size else pygame.transform.smoothscale(source, size)
