"""Draws the overlay items that lie flat on the map. They are cached as tiles, so that panning only blits."""

import math
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
import pygame

from game.core.cancellation import check_cancelled
from game.geometry.plane import Box
from game.render import overlay_tiles
from game.render.area_sides import AreaSides
from game.render.map.cache import Cache
from game.render.map.pixels import blank, packed, painted_part
from game.render.map.warp import Sprite
from game.render.overlay_tiles import FlatItem
from game.render.svg_shapes import SvgShapes, polygon
from game.render.veil import plain_veil
from game.view.camera import Camera
from game.view.overlay import Area, Circle
from game.view.secrets.veil import Veil

TILE = 256
_KEPT_PIXELS = 14_000_000
_SPARE_ITEMS = 16
"""So many items keep their tiles after they are no longer shown, as they may soon be shown again."""
_SPARSE = 0.25
_EMPTY = Sprite(blank((0, 0)), 0, 0)


class _TiledItem:
    """An item at one zoom, cut into tiles. Lengths are in the zoomed map's pixels, which panning leaves."""

    def __init__(self, item: FlatItem, zoom: float, scale: float) -> None:
        self._item = overlay_tiles.as_area(item, zoom) if isinstance(item, Circle) else item
        self._zoom, self._scale = zoom, scale
        self._across = self._down = range(0)
        self._sides: AreaSides | None = None
        if box := overlay_tiles.box_of(item):
            margin = overlay_tiles.MARGIN * scale
            self._across, self._down = (
                range(math.floor(low * zoom - margin), math.ceil(high * zoom + margin))
                for low, high in ((box.left, box.right), (box.top, box.bottom))
            )

    def corners(self, seen: pygame.Rect) -> Iterator[tuple[int, int]]:
        """The top left corners of the tiles that meet a rectangle."""
        tops = _starts(self._down, seen.top, seen.bottom)
        return ((left, top) for left in _starts(self._across, seen.left, seen.right) for top in tops)

    def size(self, left: int, top: int) -> tuple[int, int]:
        return min(self._across.stop - left, TILE), min(self._down.stop - top, TILE)

    def draw(self, left: int, top: int) -> Sprite:
        item, camera, size = self._item, Camera((-left, -top), self._zoom), self.size(left, top)
        if isinstance(item, Area):
            near = camera.visible(Box(0, 0, *size).grown(overlay_tiles.MARGIN * self._scale))
            self._sides = self._sides or AreaSides(item.rings)
            if not self._sides.may_cross(near):
                if not (item.fill or item.hatched) or not self._sides.enclose(near.centre):
                    return _EMPTY
                if not item.hatched:
                    return Sprite(_plain_tile(size, item.colour, item.fill), 0, 0)
        elif isinstance(item, Veil) and (plain := plain_veil(item, camera, size)):
            return Sprite(plain, 0, 0) if plain.get_at((0, 0)).a else _EMPTY
        return _compacted(overlay_tiles.draw(item, camera, size, self._scale))


class FlatLayer:
    def __init__(self) -> None:
        self._tiles: Cache[Sprite] = Cache(_KEPT_PIXELS)
        self._known: dict[tuple[FlatItem, float, float], _TiledItem] = {}
        """The items that may have tiles, with the most recently shown last."""
        self._asked: object = None
        self._shown: list[_TiledItem] = []

    def paint(
        self,
        surface: pygame.Surface,
        camera: Camera,
        items: Sequence[FlatItem],
        scale: float,
        parts: Sequence[pygame.Rect],
        seconds: float = math.inf,
    ) -> list[pygame.Rect]:
        """Draws items in parts of the surface that do not overlap. Returns where the time ran out."""
        clip, (dx, dy), late = surface.get_clip(), camera.offset, []
        shown = self._tiled(items, camera.zoom, scale)
        for part in parts:
            seen, blits = part.move(-dx, -dy), []
            for item in shown:
                for left, top in item.corners(seen):
                    if (tile := self._tiles.get((item, left, top))) is None:
                        if seconds <= 0:
                            late.append(clip.clip((left + dx, top + dy), item.size(left, top)))
                            continue
                        check_cancelled()
                        began, tile = time.perf_counter(), item.draw(left, top)
                        self._tiles.put((item, left, top), tile, tile.surface)
                        seconds -= time.perf_counter() - began
                    blits.append((tile.surface, (left + tile.x + dx, top + tile.y + dy)))
            surface.set_clip(part)
            surface.fblits(blits)
        surface.set_clip(clip)
        return late

    def _tiled(self, items: Sequence[FlatItem], zoom: float, scale: float) -> list[_TiledItem]:
        """Items are looked up only when they change, since hashing a long outline is slow."""
        if (asked := (list(items), zoom, scale)) != self._asked:
            self._asked, self._shown = asked, []
            for key in ((item, zoom, scale) for item in items):
                self._known[key] = tiled = self._known.pop(key, None) or _TiledItem(*key)
                self._shown.append(tiled)
            self._forget_all_but(len(items) + _SPARE_ITEMS)
        return self._shown

    def _forget_all_but(self, count: int) -> None:
        """Frees the tiles of past highlights, which would otherwise fill the cache and fragment the heap."""
        if stale := {self._known.pop(key) for key in list(self._known)[:-count]}:
            self._tiles.discard(lambda key: key[0] in stale)


def _starts(span: range, first_seen: int, last_seen: int) -> range:
    """Where each of a span's tiles starts, of those that meet the part that is seen."""
    skipped = max(first_seen - span.start, 0) // TILE
    return range(span.start + skipped * TILE, min(span.stop, last_seen), TILE)


@lru_cache(maxsize=8)
def _plain_tile(size: tuple[int, int], colour: str, opacity: float) -> pygame.Surface:
    """A tile from inside an area. It is drawn as the tiles on the outline are, so that they match exactly."""
    corners = (-1, -1), (size[0] + 1, -1), (size[0] + 1, size[1] + 1), (-1, size[1] + 1)
    return SvgShapes(size).fill(polygon(corners), colour, opacity).surface()


def _compacted(tile: pygame.Surface) -> Sprite:
    """A tile cropped to its painted part, and run-length encoded if even that is mostly empty."""
    kept = painted_part(tile)
    surface = tile if kept.size == tile.size else tile.subsurface(kept).copy()
    if kept and np.count_nonzero(packed(surface)) < _SPARSE * kept.width * kept.height:
        surface.set_alpha(255, pygame.RLEACCEL)
    return Sprite(surface, kept.x, kept.y)
