"""Decodes the map's images when they are first needed, and cuts tiles from them."""

import io
import threading
import warnings
from collections.abc import Iterable

import numpy as np
import pygame
from PIL import Image

from game.content.tiled import Tile
from game.content.tiled.images import Picture, is_svg, open_bitmap
from game.content.tiled.model import Rgba
from game.render.map.cache import Cache
from game.render.map.pixels import shaded

Shade = tuple[Rgba, float]
"""A tint and an opacity."""


class Sheets:
    def __init__(self) -> None:
        self._images: dict[tuple[Picture, int], Image.Image] = {}
        self._decoding = threading.RLock()
        self._tiles: Cache[pygame.Surface] = Cache(16_000_000)

    def decode_ahead(self, pictures: Iterable[Picture]) -> None:
        """Pillow lets other threads run while it decodes, so this can overlap the rest of a launch."""

        def decode() -> None:
            for picture in pictures:
                self._image(picture, 1)

        threading.Thread(target=decode, daemon=True).start()

    def cut(self, picture: Picture, box: tuple[int, int, int, int], step: int = 1) -> pygame.Surface:
        """Part of a picture that has been made `step` (a power of two) times smaller."""
        return _surface(self._image(picture, step).crop(box))

    def tile(self, tile: Tile, shade: Shade, step: int = 1) -> pygame.Surface:
        """At its own size, or about `step` times smaller."""
        if surface := self._tiles.get((tile, shade, step)):
            return surface
        (x, y), (width, height) = tile.corner, tile.size
        if tile.picture:
            image = self._image(tile.picture, 1)
            if (x, y, width, height) != (0, 0, *image.size):
                image = image.crop((x, y, x + width, y + height))
        else:
            image = _red_cross(tile.size)
        surface = shaded(_surface(image.reduce(step) if step > 1 else image), *shade)
        return self._tiles.put((tile, shade, step), surface, surface)

    def _image(self, picture: Picture, step: int) -> Image.Image:
        if (picture, step) not in self._images:
            with self._decoding:
                if (picture, step) not in self._images:
                    image = self._image(picture, step // 2).reduce(2) if step > 1 else _decoded(picture)
                    self._images[picture, step] = image
        return self._images[picture, step]


def _surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombuffer(image.tobytes("raw", "BGRA"), image.size, "BGRA").premul_alpha()


def _decoded(picture: Picture) -> Image.Image:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = _drawn_svg(picture) if is_svg(picture.data) else open_bitmap(picture.data)
            image.load()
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
    """As Tiled marks a tile that has no image."""
    from PIL import ImageDraw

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
