"""The surface that a chunk's layers are drawn on, and what they share while drawing."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field

import pygame

from game.content.tiled import Tile
from game.content.tiled.affine import Affine
from game.render.map import warp
from game.render.map.animation import current_frame
from game.render.map.cache import Cache
from game.render.map.pixels import OVER, MapSquare
from game.render.map.tile_images import TileImages, Tint

LARGE = 1024
"""Anything wider or taller than this is drawn a chunk at a time, and not kept whole."""
_LARGEST_SAMPLED = 128
"""In a draft, a tile up to this many pixels across is drawn from a sample of its pixels."""


@dataclass
class DrawResources:
    """The decoded images, settings and cached sprites that all layers share."""

    images: TileImages
    smooth: bool
    """Whether rotated and stretched tiles are filtered. Tiled's own exports are not."""
    sprites: Cache[warp.Sprite] = field(default_factory=lambda: Cache(20_000_000))


@dataclass
class ChunkCanvas:
    """One chunk while its layers are being drawn."""

    resources: DrawResources
    surface: pygame.Surface
    window: MapSquare
    now: float
    far: bool
    """Whether cells are so small that each is drawn as one colour."""
    halved_later: bool
    draft: bool = False
    """Whether the chunk is a placeholder, so that speed matters more than quality."""
    animated: set[Tile] = field(default_factory=set)
    """The animated tiles that have been drawn so far."""

    def current_frame(self, tile: Tile) -> Tile:
        """The tile to draw for `tile` now. An animated one is noted in `animated`."""
        if tile.frames:
            self.animated.add(tile)
            return current_frame(tile, self.now)[0]
        return tile

    def draw(self, tile: Tile, tint: Tint, placed: Affine, key: Hashable) -> None:
        """Draws a tile at any size and angle. Equal values of `key` must mean equal values of `placed`."""
        left, top, _, step = self.window
        key = key, tile, step, self.halved_later
        sprite = self.resources.sprites.get(key) or self._sprite(
            tile, tint, placed.scaled(1 / step, 1 / step), key
        )
        self.surface.blit(sprite.surface, (sprite.x - left, sprite.y - top), special_flags=OVER)

    def _sprite(self, tile: Tile, tint: Tint, placed: Affine, key: Hashable) -> warp.Sprite:
        resources, (left, top, size, step) = self.resources, self.window
        stretch = max(math.hypot(placed.xx, placed.yx), math.hypot(placed.xy, placed.yy), 2**-14)
        if self.draft and stretch * max(tile.size) <= _LARGEST_SAMPLED:
            source = resources.images.sample(tile, tint)
            return warp.draft(source, _from_copy(source, tile).then(placed))
        here = placed.moved(-left, -top)
        if not resources.smooth and step == 1:
            surface, x, y = warp.nearest(
                resources.images.tile(tile, tint), here, pygame.Rect(0, 0, size, size)
            )
            return warp.Sprite(surface, x + left, y + top)
        box = placed.box(*tile.size)
        source = resources.images.tile(tile, tint, 2 ** max(math.floor(-math.log2(stretch)), 0))
        fitted = _from_copy(source, tile).then(here)
        if max(box.width, box.height) > LARGE:
            surface, x, y = warp.blended(source, fitted, pygame.Rect(0, 0, size, size))
            return warp.Sprite(surface, x + left, y + top)
        surface, x, y = warp.smooth(source, fitted, self.halved_later)
        return resources.sprites.put(key, warp.Sprite(surface, x + left, y + top), surface)


def _from_copy(source: pygame.Surface, tile: Tile) -> Affine:
    """The transform from the pixels of a smaller copy of a tile to the tile's own."""
    return Affine(xx=tile.size[0] / source.width, yy=tile.size[1] / source.height)
