"""The map and all that lies flat on it, kept as one picture that slides when the camera pans."""

import math
from collections.abc import Iterable

import pygame

from game.render.map import MapPainter
from game.render.map.painter import MOVING_SECONDS, RESTING_SECONDS
from game.render.overlay import OverlayPainter, parted
from game.render.rects import apart, around
from game.view import palette
from game.view.camera import Camera
from game.view.overlay import Item

_SLACK = 128
"""Pixels that the picture can slide about its sheet before it must be copied back to the middle."""


class Backdrop:
    """Blending a screenful of highlights is slow, so only what comes into view is painted afresh."""

    def __init__(self, painter: MapPainter, overlay: OverlayPainter) -> None:
        self._painter, self._overlay = painter, overlay
        self._sheet, self._place = pygame.Surface((0, 0)), pygame.Rect()
        self._shows: object = None
        self._offset = 0, 0
        self._unfinished: list[pygame.Rect] = []
        self._good_until = math.inf

    def paint(
        self, surface: pygame.Surface, camera: Camera, items: Iterable[Item], scale: float, now: float
    ) -> float | None:
        """Fills the surface's clip. Answers the seconds until it will look different, if it will."""
        painter, clip = self._painter, surface.get_clip()
        spread, rest = parted(items, camera.zoom, scale)
        own = camera.panned(-clip.x, -clip.y)
        if self._place.size != clip.size:
            self._sheet = pygame.Surface(clip.inflate(2 * _SLACK, 2 * _SLACK).size, 0, surface)
            self._place, self._shows = pygame.Rect((_SLACK, _SLACK), clip.size), None
        shows = camera.zoom, scale, painter.hidden, spread
        if shows == self._shows and now < self._good_until:
            parts = self._slide(own.offset[0] - self._offset[0], own.offset[1] - self._offset[1])
            allowance = RESTING_SECONDS if own.offset == self._offset else MOVING_SECONDS
        else:  # Highlights that have changed are shown whole, however long that takes.
            parts, allowance = [pygame.Rect((0, 0), clip.size)], math.inf
        picture = self._sheet.subsurface(self._place)
        for part in parts:
            picture.fill(painter.backdrop or palette.INK, part)
        painter.paint(picture, own, now, parts)
        late = self._overlay.spread(picture, own, spread, scale, parts, allowance)
        wait = painter.next_change(now)
        self._shows, self._offset, self._unfinished = shows, own.offset, [*painter.rough, *late]
        self._good_until = math.inf if wait is None else now + wait
        surface.blit(picture, clip)
        self._overlay.stand(surface, camera, rest, scale)
        return 0 if self._unfinished else wait

    def _slide(self, dx: int, dy: int) -> list[pygame.Rect]:
        """Answers the parts that are left to paint."""
        whole = pygame.Rect((0, 0), self._place.size)
        if abs(dx) >= whole.width or abs(dy) >= whole.height:
            return [whole]
        self._place.move_ip(-dx, -dy)
        if not self._sheet.get_rect().contains(self._place):
            self._sheet.scroll(_SLACK - self._place.x, _SLACK - self._place.y)
            self._place.topleft = _SLACK, _SLACK
        bare = around(whole.move(dx, dy).clip(whole), whole)
        return apart([*bare, *(part.move(dx, dy).clip(whole) for part in self._unfinished)])
