"""The scenery's textures and props, read from the bundled PNG files when they are first needed."""

from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from game.content.tiled.affine import Affine
from game.core.bundled import SPRITES
from game.geometry.raster import Numbers
from game.render.map import warp

_PROP_FOLDERS = SPRITES / "tilesets" / "table", SPRITES / "scenery" / "props"


@cache
def _families() -> dict[str, list[Path]]:
    """The props' files, by their names without the number: `oak_1.png` and `oak_2.png` are `oak`."""
    families = defaultdict(list)
    for folder in _PROP_FOLDERS:
        for path in sorted(folder.glob("*.png")):
            families[path.stem.rstrip("_0123456789")].append(path)
    return dict(families)


def variant_count(family: str) -> int:
    return len(_families()[family])


@lru_cache(maxsize=512)
def _picture(family: str, variant: int) -> pygame.Surface:
    with Image.open(_families()[family][variant]) as file:
        image = file.convert("RGBA")
    return pygame.image.frombuffer(image.tobytes("raw", "BGRA"), image.size, "BGRA").premul_alpha()


def prop_width(family: str, variant: int) -> int:
    return _picture(family, variant).width


def prop_sprite(family: str, variant: int, degrees: float, across: float, down: float) -> warp.Sprite:
    """A prop, scaled and then rotated about its centre, which is the origin. Its alpha is premultiplied."""
    source = _picture(family, variant)
    placed = Affine().moved(-source.width / 2, -source.height / 2).scaled(across, down).rotated(degrees)
    return warp.smooth(source, placed).trimmed()


@lru_cache(maxsize=96)
def texture(name: str, scale: float) -> tuple[Numbers, float]:
    """A texture's pixels with an alpha of 0, at about this scale, and the exact scale that they have."""
    with Image.open(SPRITES / "scenery" / "textures" / f"{name}.png") as file:
        side = max(round(file.width * scale), 1)
        method = Image.Resampling.BOX if scale < 1 else Image.Resampling.BICUBIC
        image = file.convert("RGB").resize((side, side), method)
        pixels = np.frombuffer(image.tobytes("raw", "BGRX"), np.uint32).reshape(side, side)
        return pixels & np.uint32(0xFFFFFF), side / file.width
