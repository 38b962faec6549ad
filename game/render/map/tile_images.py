"""Decodes the map's images when they are first needed, and cuts tiles from them."""

import io
import math
from functools import lru_cache

import numpy as np
import pygame
from PIL import Image, ImageDraw

from game.content.tiled import ImageLayer, Tile, TileMap
from game.content.tiled.images import Picture, decode_bitmap, is_svg
from game.content.tiled.model.values import Rgba
from game.render.map.cache import Cache
from game.render.map.pixels import tinted

Tint = tuple[Rgba, float]
"""A tint and an opacity."""
_SAMPLE = 32
_LARGE_PIXELS = 2_000_000
"""A larger picture takes many frames' time to decode, so the last one is kept for the next painter."""


class TileImages:
    """The decoded images of a map, and a cache of the tiles cut from them."""

    def __init__(self) -> None:
        self._images: dict[tuple[Picture, int], Image.Image] = {}
        self._tiles: Cache[pygame.Surface] = Cache(16_000_000)

    def cut(self, picture: Picture, box: tuple[int, int, int, int], step: int = 1) -> pygame.Surface:
        """Part of a picture that has been made `step` (a power of two) times smaller."""
        return _surface(self._image(picture, step).crop(box))

    def tile(self, tile: Tile, tint: Tint, step: int = 1) -> pygame.Surface:
        """A tile's picture at its own size, or about `step` times smaller."""
        if surface := self._tiles.get((tile, tint, step)):
            return surface
        image, box = self._source(tile)
        image = image if box == (0, 0, *image.size) else image.crop(box)
        surface = tinted(_surface(image.reduce(step) if step > 1 else image), *tint)
        return self._tiles.put((tile, tint, step), surface, surface)

    def sample(self, tile: Tile, tint: Tint) -> pygame.Surface:
        """A small picture of evenly spread pixels of a tile, which is quick however large the tile is."""
        if surface := self._tiles.get((tile, tint)):
            return surface
        (image, box), size = self._source(tile), (min(tile.size[0], _SAMPLE), min(tile.size[1], _SAMPLE))
        surface = tinted(_surface(image.transform(size, Image.Transform.EXTENT, box)), *tint)
        return self._tiles.put((tile, tint), surface, surface)

    def _source(self, tile: Tile) -> tuple[Image.Image, tuple[int, int, int, int]]:
        """An image, and the part of it that is the tile."""
        if not tile.picture:
            return _red_cross(tile.size), (0, 0, *tile.size)
        (x, y), (width, height) = tile.corner, tile.size
        return self._image(tile.picture, 1), (x, y, x + width, y + height)

    def _image(self, picture: Picture, step: int) -> Image.Image:
        if (picture, step) not in self._images and _is_large(picture):
            self._images |= {(picture, each): image for each, image in _levels(picture, picture.data).items()}
        if (picture, step) not in self._images:
            image = self._image(picture, step // 2).reduce(2) if step > 1 else _decoded(picture)
            self._images[picture, step] = image
        return self._images[picture, step]


def decode_background(tile_map: TileMap) -> None:
    """Decodes a map's largest image layer, if that is large. Call it in a worker thread, before painting."""
    layers = (layer for layer in tile_map.layers if isinstance(layer, ImageLayer) and layer.visible)
    if large := [layer.picture for layer in layers if layer.picture and _is_large(layer.picture)]:
        picture = max(large, key=lambda picture: math.prod(picture.size))
        _levels(picture, picture.data)


def _is_large(picture: Picture) -> bool:
    return math.prod(picture.size) > _LARGE_PIXELS and not is_svg(picture.data)


@lru_cache(maxsize=1)
def _levels(picture: Picture, data: bytes) -> dict[int, Image.Image]:
    """A picture at full size and halved several times. `data` is in the key, as pictures compare by name."""
    levels = {1: _decoded(picture)}
    for step in (2, 4, 8):
        levels[step] = levels[step // 2].reduce(2)
    return levels


def _surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombuffer(image.tobytes("raw", "BGRA"), image.size, "BGRA").premul_alpha()


def _decoded(picture: Picture) -> Image.Image:
    try:
        image = _drawn_svg(picture) if is_svg(picture.data) else decode_bitmap(picture.data)
        if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip.
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        image = image if image.mode == "RGBA" else image.convert("RGBA")
    except Exception:  # Its checksums were right and its content is not; decoders raise all sorts.
        return _red_cross(picture.size)
    if picture.transparent:
        pixels = np.array(image)
        pixels[(pixels == (*picture.transparent, 255)).all(axis=2)] = 0
        image = Image.fromarray(pixels)
    return image


def _drawn_svg(picture: Picture) -> Image.Image:
    surface = pygame.image.load_sized_svg(io.BytesIO(picture.data), picture.size)
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA")).resize(picture.size)


def _red_cross(size: tuple[int, int]) -> Image.Image:
    """The picture with which Tiled marks a tile that has no image."""
    image, right, bottom = Image.new("RGBA", size, (0, 0, 0, 128)), size[0] - 1, size[1] - 1
    corners = [
        (0, 0),
        (right, 0),
        (right, bottom),
        (0, 0),
        (0, bottom),
        (right, 0),
        (right, bottom),
        (0, bottom),
    ]
    ImageDraw.Draw(image).line(corners, (255, 0, 0, 255))
    return image
