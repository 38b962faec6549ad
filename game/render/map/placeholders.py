"""Quick, blurred pictures for the parts of the map that there has been no time to draw."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import pygame

from game.geometry.plane import Box
from game.render.map.chunks import CHUNK, ChunkRenderer
from game.render.map.pixels import blank
from game.render.rects import around
from game.view.camera import Camera

_DRAFT_LEVELS = 3
"""How much coarser a draft is than the pieces that it replaces, in powers of two."""

Blit = tuple[pygame.Surface, tuple[int, int]]


class Placeholder(NamedTuple):
    """A picture of a part of the map, to be stretched to any zoom."""

    surface: pygame.Surface
    box: Box
    """The part of the map that it shows."""

    def draw(self, target: pygame.Surface, camera: Camera, area: pygame.Rect) -> None:
        """Draws the part of the picture that lies under an area of the screen."""
        left, top = camera.to_screen(self.box[:2])
        pixel = self.box.width * camera.zoom / self.surface.width
        x, y = math.floor((area.left - left) / pixel), math.floor((area.top - top) / pixel)
        part = self.surface.get_rect().clip(x, y, area.width / pixel + 2, area.height / pixel + 2)
        if part:
            x, y = round(left + part.left * pixel), round(top + part.top * pixel)
            size = round(left + part.right * pixel) - x, round(top + part.bottom * pixel) - y
            stretched = pygame.transform.scale(self.surface.subsurface(part), size)
            target.blit(stretched, area, area.move(-x, -y))


class FinishedView:
    """The last view that was drawn in full. It serves as a placeholder while the zoom changes."""

    def __init__(self, camera: Camera, area: pygame.Rect, blits: Sequence[Blit]) -> None:
        self.camera, self.area, self.blits = camera, area, blits
        self.outdated = False
        """The map has been painted on since, so the view serves at its own zoom too."""

    @cached_property
    def placeholder(self) -> Placeholder:
        area = self.area
        solid = sum(
            math.prod(piece.get_rect(topleft=at).clip(area).size)
            for piece, at in self.blits
            if not piece.get_masks()[3]
        )
        surface = pygame.Surface(area.size, 0, 32) if solid == area.width * area.height else blank(area.size)
        surface.fblits((piece, (x - area.x, y - area.y)) for piece, (x, y) in self.blits)
        return Placeholder(surface, self.camera.visible(Box(*area.topleft, *area.bottomright)))

    def covers(self, camera: Camera, area: pygame.Rect) -> pygame.Rect:
        """The part of an area of the screen that this view can fill."""
        ratio = camera.zoom / self.camera.zoom
        if (ratio == 1 and not self.outdated) or not 1 / 8 <= ratio <= 8:
            return pygame.Rect()
        left, top = camera.to_screen(self.camera.to_map(self.area.topleft))
        right, bottom = camera.to_screen(self.camera.to_map(self.area.bottomright))
        left, top = round(max(left, area.left)), round(max(top, area.top))
        right, bottom = round(min(right, area.right)), round(min(bottom, area.bottom))
        return (
            pygame.Rect(left, top, right - left, bottom - top)
            if left < right and top < bottom
            else pygame.Rect()
        )


def draw_placeholders(
    target: pygame.Surface,
    camera: Camera,
    gaps: Sequence[pygame.Rect],
    before: FinishedView | None,
    chunks: ChunkRenderer,
    level: int,
) -> None:
    """Fills the gaps from the view `before` as far as that reaches, and elsewhere from drafts."""
    for gap in _merged(gaps):
        rest = [gap]
        if before and (known := before.covers(camera, gap)):
            before.placeholder.draw(target, camera, known)
            rest = around(known, gap)
        for area in rest:
            for draft in _drafts(
                chunks, level + _DRAFT_LEVELS, camera.visible(Box(*area.topleft, *area.bottomright))
            ):
                draft.draw(target, camera, area)


def _merged(gaps: Sequence[pygame.Rect]) -> list[pygame.Rect]:
    """The gaps, with neighbours in a row joined into one."""
    runs: list[pygame.Rect] = []
    for gap in sorted(gaps, key=lambda gap: (gap.y, gap.x)):
        if runs and runs[-1].topright == gap.topleft:
            gap = gap.union(runs.pop())
        runs.append(gap)
    return runs


def _drafts(chunks: ChunkRenderer, level: int, box: Box) -> Iterator[Placeholder]:
    side = CHUNK * 2**level
    for y in range(math.floor(box.top / side), math.ceil(box.bottom / side)):
        for x in range(math.floor(box.left / side), math.ceil(box.right / side)):
            if surface := chunks.draft(level, x, y):
                yield Placeholder(surface, Box(x * side, y * side, (x + 1) * side, (y + 1) * side))
