"""The map and its flat overlays, cached as one picture that slides when the camera pans."""

import math
from collections.abc import Iterable, Sequence

import pygame

from game.render.map import MapPainter
from game.render.map.painter import RESTING_SECONDS
from game.render.overlay import OverlayPainter, split_items
from game.render.overlay_tiles import FlatItem
from game.render.rects import apart, around
from game.view import palette
from game.view.camera import Camera
from game.view.overlay import Item

MOVING_SECONDS = 0.001
"""A frame's time for new tiles of the overlays, as the camera moves."""
_SLACK = 128
"""Pixels that the picture can slide within its buffer before it must be copied back to the middle."""


class Backdrop:
    """Paints only what comes into view, because blending a screenful of highlights is slow."""

    def __init__(self, painter: MapPainter, overlay: OverlayPainter) -> None:
        self._painter, self._overlay = painter, overlay
        self._buffer, self._place = pygame.Surface((0, 0)), pygame.Rect()
        self._contents: object = None
        self._offset = 0, 0
        self._unfinished: list[pygame.Rect] = []
        self._painted_at, self._good_until = -math.inf, math.inf

    def paint(
        self, surface: pygame.Surface, camera: Camera, items: Iterable[Item], scale: float, now: float
    ) -> float | None:
        """Fills the surface's clip. Returns the seconds until the picture will change, if it will."""
        clip = surface.get_clip()
        flat, rest = split_items(items, camera.zoom, scale)
        if self._place.size != clip.size:
            self._buffer = pygame.Surface(clip.inflate(2 * _SLACK, 2 * _SLACK).size, 0, surface)
            self._place, self._contents = pygame.Rect((_SLACK, _SLACK), clip.size), None
        self._update(camera.panned(-clip.x, -clip.y), flat, scale, now)
        surface.blit(self._buffer, clip, self._place)
        self._overlay.paint_upright(surface, camera, rest, scale)
        return 0 if self._unfinished or self._painter.rough else self._painter.next_change(now)

    def _update(self, camera: Camera, flat: Sequence[FlatItem], scale: float, now: float) -> None:
        painter, (x, y) = self._painter, camera.offset
        contents = camera.zoom, scale, painter.version, flat
        if contents != self._contents or now >= self._good_until:
            # Highlights that have changed are shown whole, however long that takes.
            parts, budget = [pygame.Rect((0, 0), self._place.size)], math.inf
        elif (camera.offset, now) == (self._offset, self._painted_at):
            return  # One frame is being laid out again, and the map has had its share of the time.
        else:
            parts = self._slide(x - self._offset[0], y - self._offset[1])
            budget = RESTING_SECONDS if camera.offset == self._offset else MOVING_SECONDS
        picture = self._buffer.subsurface(self._place)
        parts = apart([*parts, *painter.advance(picture.get_rect(), camera, now)])
        for part in parts:
            picture.fill(painter.backdrop or palette.INK, part)
        painter.blit(picture, camera, parts)
        late = self._overlay.flat.paint(picture, camera, flat, scale, parts, budget)
        wait = painter.next_change(now)
        self._contents, self._offset, self._unfinished = contents, camera.offset, late
        self._painted_at, self._good_until = now, math.inf if wait is None else now + wait

    def _slide(self, dx: int, dy: int) -> list[pygame.Rect]:
        """Moves the picture, and returns the parts that are left to paint."""
        whole = pygame.Rect((0, 0), self._place.size)
        if abs(dx) >= whole.width or abs(dy) >= whole.height:
            return [whole]
        self._place.move_ip(-dx, -dy)
        if not self._buffer.get_rect().contains(self._place):
            self._buffer.scroll(_SLACK - self._place.x, _SLACK - self._place.y)
            self._place.topleft = _SLACK, _SLACK
        bare = around(whole.move(dx, dy).clip(whole), whole)
        return apart([*bare, *(part.move(dx, dy).clip(whole) for part in self._unfinished)])
