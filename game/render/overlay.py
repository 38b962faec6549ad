"""Draws overlay items over a map, for the window and for exports alike."""

import math
import time
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter

import numpy as np
import pygame

from game.geometry.plane import Box, towards
from game.render import overlay_tiles, tags
from game.render.burrows import paint_burrow
from game.render.map.cache import Cache
from game.render.map.pixels import packed, painted_part
from game.render.map.warp import Sprite
from game.render.range_labels import paint_labels
from game.render.svg_shapes import SvgShapes, polygon
from game.render.token_layer import TokenLayer
from game.render.tokens import LARGEST, TokenPainter
from game.view import palette
from game.view.camera import Camera
from game.view.overlay import Burrow, Item, Nameplates, RangeLabel, Ring, Tag, Ticks, Token

TILE = 256
_KEPT_PIXELS = 14_000_000
_SPARE_ITEMS = 16
"""So many items keep their tiles after they are no longer shown, as they may soon be shown again."""
_SPARSE = 0.25


class OverlayPainter:
    """Draws overlay items. Flat ones are cached as tiles, so that panning only blits."""

    def __init__(self, token_art: Mapping[str, bytes]) -> None:
        self.tokens = TokenPainter(token_art)
        self._token_layer = TokenLayer(self.tokens)
        self._tiles: Cache[Sprite] = Cache(_KEPT_PIXELS)
        self._names: dict[_HashedKey, None] = {}
        """The items that may have tiles, with the most recently shown last."""

    def paint(self, surface: pygame.Surface, camera: Camera, items: Iterable[Item], scale: float = 1) -> None:
        """Draws the items. `scale` is pixels per point, for all that has a fixed size on screen."""
        flat, rest = split_items(items, camera.zoom, scale)
        self.paint_flat(surface, camera, flat, scale, [surface.get_clip()])
        self.paint_upright(surface, camera, rest, scale)

    def paint_flat(
        self,
        surface: pygame.Surface,
        camera: Camera,
        items: Sequence[overlay_tiles.FlatItem],
        scale: float,
        parts: Sequence[pygame.Rect],
        seconds: float = math.inf,
    ) -> list[pygame.Rect]:
        """Draws flat items in parts of the surface. Returns the places for which time ran out."""
        clip, (dx, dy), late = surface.get_clip(), camera.offset, []
        for item in items:
            if not parts or (box := overlay_tiles.box_of(item)) is None:
                continue
            # In the zoomed map's pixels, which do not change as the camera pans.
            whole = Box(*(edge * camera.zoom for edge in box)).grown(overlay_tiles.MARGIN * scale)
            name = _HashedKey((item, camera.zoom, scale))
            self._names[name] = self._names.pop(name, None)
            for part in parts:
                surface.set_clip(part)
                for cut in _visible_tiles(whole, part.move(-dx, -dy)):
                    if (tile := self._tiles.get(key := (name, cut.x, cut.y))) is None:
                        if seconds <= 0:
                            late.append(cut.move(dx, dy).clip(clip))
                            continue
                        began = time.perf_counter()
                        drawn = overlay_tiles.draw(
                            item, Camera((-cut.x, -cut.y), camera.zoom), cut.size, scale
                        )
                        self._tiles.put(key, tile := _compacted(drawn), tile.surface)
                        seconds -= time.perf_counter() - began
                    surface.blit(tile.surface, (cut.x + tile.x + dx, cut.y + tile.y + dy))
        surface.set_clip(clip)
        self._forget_all_but(len(items) + _SPARE_ITEMS)
        return late

    def _forget_all_but(self, count: int) -> None:
        """Frees the tiles of past highlights, which would otherwise fill the cache and fragment the heap."""
        if stale := set(list(self._names)[:-count]):
            self._tiles.discard(lambda key: key[0] in stale)
            for name in stale:
                del self._names[name]

    def paint_upright(
        self, surface: pygame.Surface, camera: Camera, items: Sequence[Item], scale: float
    ) -> None:
        """Draws the tokens, with the labels under and over them."""
        tokens = [item for item in items if isinstance(item, Token)]
        items = [item for item in items if not isinstance(item, Token)]
        for item in items:
            if isinstance(item, Burrow):
                paint_burrow(surface, camera.to_screen(item.at), item.width * camera.zoom, scale)
            elif isinstance(item, Tag) and item.low:
                _paint_fixed_size(surface, camera, item, scale)
        names = next((item for item in items if isinstance(item, Nameplates)), None)
        self._token_layer.paint(surface, camera, tokens, scale, names)
        if labels := [item for item in items if isinstance(item, RangeLabel)]:
            paint_labels(surface, camera, labels, tokens, scale, self._token_layer.labels.plates(camera))
        for item in items:
            if not (isinstance(item, Tag) and item.low):
                _paint_fixed_size(surface, camera, item, scale)


def split_items(
    items: Iterable[Item], zoom: float, scale: float
) -> tuple[list[overlay_tiles.FlatItem], list[Item]]:
    """The items for `paint_flat` and those for `paint_upright`, each in drawing order."""
    flat: list[overlay_tiles.FlatItem] = []
    rest: list[Item] = []
    for item in sorted(items, key=attrgetter("layer")):
        if isinstance(item, Token) or not isinstance(item, overlay_tiles.FlatItem):
            rest.append(item)
        elif overlay_tiles.is_legible(item, zoom, scale):
            flat.append(item)
    return flat, rest


def _compacted(tile: pygame.Surface) -> Sprite:
    """A tile cropped to its painted part, and run-length encoded if even that is mostly empty."""
    kept = painted_part(tile)
    surface = tile if kept.size == tile.size else tile.subsurface(kept).copy()
    if kept and np.count_nonzero(packed(surface)) < _SPARSE * kept.width * kept.height:
        surface.set_alpha(255, pygame.RLEACCEL)
    return Sprite(surface, kept.x, kept.y)


class _HashedKey:
    """A key whose hash is worked out once: an outline may have thousands of points."""

    def __init__(self, value: object) -> None:
        self.value, self._hash = value, hash(value)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _HashedKey) and self.value == other.value


def _visible_tiles(whole: Box, seen: pygame.Rect) -> list[pygame.Rect]:
    """The tiles of an item's box that meet the rectangle `seen`."""
    return [
        pygame.Rect(left, top, right - left, bottom - top)
        for left, right in _spans(whole.left, whole.right, seen.left, seen.right)
        for top, bottom in _spans(whole.top, whole.bottom, seen.top, seen.bottom)
    ]


def _spans(low: float, high: float, first_seen: int, last_seen: int) -> list[tuple[int, int]]:
    start, end = math.floor(low), math.ceil(high)
    seen = range(max(first_seen - start, 0) // TILE, math.ceil((min(end, last_seen) - start) / TILE))
    return [(start + n * TILE, min(start + (n + 1) * TILE, end)) for n in seen]


def _paint_fixed_size(surface: pygame.Surface, camera: Camera, item: Item, scale: float) -> None:
    match item:
        case Tag():
            sprite, centre = tags.placed_tag(item, camera, scale)
            if item.opacity < 1:
                sprite = sprite.copy()
                sprite.set_alpha(round(255 * item.opacity))
            tags.put(surface, sprite, centre)
        case Ticks():
            radius = min(round(item.radius * camera.zoom), LARGEST)
            tags.put(surface, _ticks(radius, item.headings, scale), camera.to_screen(item.at))
        case Ring():
            tags.put(surface, tags.ring(item.facings, item.wedges, scale), camera.to_screen(item.at))


@lru_cache(maxsize=32)
def _ticks(radius: int, headings: tuple[float, ...], scale: float) -> pygame.Surface:
    size = min(max(radius * 0.22, 3 * scale), 9 * scale)
    svg = SvgShapes.centred(radius + size + 2 * scale)
    for heading in headings:
        foot = towards((0, 0), heading, radius)
        path = polygon(towards(foot, heading + angle, size) for angle in (-math.pi / 2, 0, math.pi / 2))
        svg.stroke(path, palette.INK, 2.5 * scale, 0.8).fill(path, palette.WHITE)
    return svg.surface()
