"""The map at one zoom, cut into pieces that are ready to blit."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import pygame

from game.render.map.art import CHUNK, Art, Still, Stills
from game.render.map.drawing import Drawing
from game.render.map.pixels import blank, finished
from game.view.camera import Camera

Index = tuple[int, int]
Rect = tuple[int, int, int, int]
"""Left, top, width and height in the zoomed map's pixels, which may be too large for a `pygame.Rect`."""

_DRAFT_LEVELS = 3
"""How much coarser a stand-in is than what it stands in for."""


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

    def rect(self, index: Index) -> Rect:
        left, top = self.edge(index[0]), self.edge(index[1])
        return left, top, self.edge(index[0] + 1) - left, self.edge(index[1] + 1) - top

    def covering(self, left: int, top: int, width: int, height: int) -> list[Index]:
        columns, rows = (
            range(self._at(low), self._at(low + size - 1) + 1) for low, size in ((left, width), (top, height))
        )
        return [(x, y) for y in rows for x in columns]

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
        chunk, (left, top, width, height) = self.art.chunk(mosaic.level, x, y, now), mosaic.rect(index)
        surface = None
        if chunk.surface:
            side = mosaic.span + mosaic.interpolated
            surface = _scaled(
                chunk.surface.subsurface(inside_x, inside_y, side, side), (width, height), mosaic
            )
        if self.drawing:
            surface = self.drawing.draw(surface, Camera((-left, -top), mosaic.zoom), (width, height))
        return Still(finished(surface) if surface else None, chunk.animated)

    def stand_in(self, mosaic: Mosaic, index: Index, before: Mosaic | None) -> Still:
        """Something to show until there is time to draw the piece: the last zoom's picture, or a draft."""
        key = "stand-in", mosaic, index
        if still := self.stills.latest(key):
            return still
        left, top, width, height = rect = mosaic.rect(index)
        parts = list(self._rescaled(before, mosaic.zoom / before.zoom, rect)) if before else []
        if parts and all(part for part, _ in parts):
            surface = blank((width, height))
            surface.fblits(
                (part.surface, (x - left, y - top)) for part, (x, y) in parts if part and part.surface
            )
            return self.stills.put(key, 0, Still(surface))
        side = max(mosaic.span >> _DRAFT_LEVELS, 1)
        (x, inside_x), (y, inside_y) = (divmod(part * mosaic.span >> _DRAFT_LEVELS, CHUNK) for part in index)
        draft = self.art.draft(mosaic.level + _DRAFT_LEVELS, x, y).surface
        small = finished(draft.subsurface(inside_x, inside_y, side, side)) if draft else None
        return self.stills.put(
            key, 0, Still(pygame.transform.scale(small, (width, height)) if small else None)
        )

    def _rescaled(self, before: Mosaic, ratio: float, rect: Rect) -> Iterator[tuple[Still | None, Index]]:
        """The parts of another zoom's pieces that fall in a rectangle, each with its corner."""
        if not 1 / 4 <= ratio <= 8:
            return
        left, top = math.floor(rect[0] / ratio), math.floor(rect[1] / ratio)
        right, bottom = math.ceil((rect[0] + rect[2]) / ratio), math.ceil((rect[1] + rect[3]) / ratio)
        for index in before.covering(left, top, right - left, bottom - top):
            still, (x, y, _, _) = self.stills.latest((before, index)), before.rect(index)
            if still and still.surface:
                part = still.surface.get_rect().clip(left - x, top - y, right - left, bottom - top)
                x0, x1 = (round((x + edge) * ratio) for edge in (part.left, part.right))
                y0, y1 = (round((y + edge) * ratio) for edge in (part.top, part.bottom))
                yield (
                    Still(pygame.transform.scale(still.surface.subsurface(part), (x1 - x0, y1 - y0))),
                    (x0, y0),
                )
            else:
                yield still, (0, 0)


def _scaled(source: pygame.Surface, size: tuple[int, int], mosaic: Mosaic) -> pygame.Surface:
    """A new surface, which may be drawn on."""
    if mosaic.zoom > 1 and mosaic.crisp:
        # Whole multiples keep the pixels square and equal, and only their edges are blended after that.
        source = pygame.transform.scale_by(source, math.ceil(mosaic.zoom))
    elif source.size == size:
        return source.copy()
    return source if source.size == size else pygame.transform.smoothscale(source, size)
