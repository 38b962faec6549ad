"""The map and all that lies flat on it, kept as one picture that slides when the camera pans."""

import math
from collections.abc import Iterable, Sequence

import pygame

from game.render.map import MapPainter
from game.render.map.painter import MOVING_SECONDS, RESTING_SECONDS
from game.render.overlay import OverlayPainter, parted
from game.render.overlay_tiles import Spread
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
        self._painted_at, self._good_until = -math.inf, math.inf

    def paint(
        self, surface: pygame.Surface, camera: Camera, items: Iterable[Item], scale: float, now: float
    ) -> float | None:
        """Fills the surface's clip. Answers the seconds until it will look different, if it will."""
        clip = surface.get_clip()
        spread, rest = parted(items, camera.zoom, scale)
        if self._place.size != clip.size:
            self._sheet = pygame.Surface(clip.inflate(2 * _SLACK, 2 * _SLACK).size, 0, surface)
            self._place, self._shows = pygame.Rect((_SLACK, _SLACK), clip.size), None
        self._update(camera.panned(-clip.x, -clip.y), spread, scale, now)
        surface.blit(self._sheet, clip, self._place)
        self._overlay.stand(surface, camera, rest, scale)
        return 0 if self._unfinished else self._painter.next_change(now)

    def _update(self, camera: Camera, spread: Sequence[Spread], scale: float, now: float) -> None:
        painter, (x, y) = self._painter, camera.offset
        shows = camera.zoom, scale, painter.hidden, spread
        if shows != self._shows or now >= self._good_until:
            # Highlights that have changed are shown whole, however long that takes.
            parts, allowance = [pygame.Rect((0, 0), self._place.size)], math.inf
        elif (camera.offset, now) == (self._offset, self._painted_at):
            return  # One frame is being laid out again, and the map has had its share of the time.
        else:
            parts = self._slide(x - self._offset[0], y - self._offset[1])
            allowance = RESTING_SECONDS if camera.offset == self._offset else MOVING_SECONDS
        picture = self._sheet.subsurface(self._place)
        for part in parts:
            picture.fill(painter.backdrop or palette.INK, part)
        painter.paint(picture, camera, now, parts)
        late = self._overlay.spread(picture, camera, spread, scale, parts, allowance)
        wait = painter.next_change(now)
        self._shows, self._offset, self._unfinished = shows, camera.offset, [*painter.rough, *late]
        self._painted_at, self._good_until = now, math.inf if wait is None else now + wait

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
