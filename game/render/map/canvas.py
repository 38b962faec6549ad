"""A chunk of the map while its layers are being drawn."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field

import pygame

from game.content.tiled import Tile
from game.content.tiled.affine import Affine
from game.render.map import warp
from game.render.map.animation import showing
from game.render.map.cache import Cache
from game.render.map.pixels import OVER, MapSquare
from game.render.map.tile_images import Shade, TileImages

LARGE = 1024
"""Anything wider or taller than this is drawn a chunk at a time, and not kept whole."""
_ROUGH = 128
"""Pixels of a draft. Up to this size, a tile is drawn there from a sample of it."""


@dataclass
class Kit:
    """What all the layers draw with."""

    sheets: TileImages
    smooth: bool
    """Whether turned and stretched tiles are filtered. Tiled's own exports are not."""
    stamps: Cache[warp.Stamp] = field(default_factory=lambda: Cache(20_000_000))


@dataclass
class Canvas:
    kit: Kit
    surface: pygame.Surface
    window: MapSquare
    now: float
    far: bool
    """Cells are so small that each is one colour."""
    halved_later: bool
    draft: bool = False
    """It will be shown only for a moment."""
    animated: set[Tile] = field(default_factory=set)
    """The animated tiles that have been drawn on it."""

    def look_of(self, tile: Tile) -> Tile:
        if tile.frames:
            self.animated.add(tile)
            return showing(tile, self.now)[0]
        return tile

    def draw(self, tile: Tile, shade: Shade, placed: Affine, key: Hashable) -> None:
        """A tile at any size and angle. `key` is the same whenever `placed` is."""
        left, top, _, step = self.window
        key = key, tile, step, self.halved_later
        stamp = self.kit.stamps.get(key) or self._stamp(tile, shade, placed.scaled(1 / step, 1 / step), key)
        self.surface.blit(stamp.surface, (stamp.x - left, stamp.y - top), special_flags=OVER)

    def _stamp(self, tile: Tile, shade: Shade, placed: Affine, key: Hashable) -> warp.Stamp:
        kit, (left, top, size, step) = self.kit, self.window
        stretch = max(math.hypot(placed.xx, placed.yx), math.hypot(placed.xy, placed.yy), 2**-14)
        if self.draft and stretch * max(tile.size) <= _ROUGH:
            source = kit.sheets.sample(tile, shade)
            return warp.rough(source, _from(source, tile).then(placed))
        here = placed.moved(-left, -top)
        if not kit.smooth and step == 1:
            surface, x, y = warp.nearest(kit.sheets.tile(tile, shade), here, pygame.Rect(0, 0, size, size))
            return warp.Stamp(surface, x + left, y + top)
        box = placed.box(*tile.size)
        source = kit.sheets.tile(tile, shade, 2 ** max(math.floor(-math.log2(stretch)), 0))
        fitted = _from(source, tile).then(here)
        if max(box.width, box.height) > LARGE:
            surface, x, y = warp.blended(source, fitted, pygame.Rect(0, 0, size, size))
            return warp.Stamp(surface, x + left, y + top)
        surface, x, y = warp.smooth(source, fitted, self.halved_later)
        return kit.stamps.put(key, warp.Stamp(surface, x + left, y + top), surface)


def _from(source: pygame.Surface, tile: Tile) -> Affine:
    """From the pixels of a smaller copy to the tile's own."""
    return Affine(xx=tile.size[0] / source.width, yy=tile.size[1] / source.height)
