"""Redraws the scenery's textures and props, or only those whose names start with the words given."""

import sys

from PIL import Image

from game.core.bundled import SPRITES

from ..paint.fields import seeded
from .props import props
from .textures import TEXTURES


def _cropped(image: Image.Image) -> Image.Image:
    """The picture without its empty border, and with the same centre."""
    left, top, right, bottom = image.getchannel("A").getbbox() or (0, 0, *image.size)
    x, y = min(left, image.width - right), min(top, image.height - bottom)
    return image.crop((x, y, image.width - x, image.height - y))


def main(prefixes: tuple[str, ...]) -> None:
    textures, pictures = SPRITES / "scenery" / "textures", SPRITES / "scenery" / "props"
    for folder in (textures, pictures):
        folder.mkdir(parents=True, exist_ok=True)
    for name, draw in TEXTURES.items():
        if name.startswith(prefixes):
            image = draw(seeded(name)).convert("RGB").quantize(96, dither=Image.Dither.NONE)
            image.save(textures / f"{name}.png", optimize=True)
    for name, draw in props():
        if name.startswith(prefixes):
            _cropped(draw(seeded(name))).save(pictures / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(tuple(sys.argv[1:]) or ("",))
