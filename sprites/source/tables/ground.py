"""The ground tiles: a row of variants for each surface, any of which joins any other in its row."""

import numpy as np
from PIL import Image

from ..paint.colour import ramp
from ..paint.fields import Array, Rng, fade, noise, seeded
from ..paint.sheet import to_image

TILE = 128
VARIANTS = 6
SURFACES = {
    "grass": ("#465f2e", "#657f3d", "#8b9f55"),
    "dry grass": ("#5a6734", "#7c8848", "#a4a663"),
    "earth": ("#655038", "#836c4c", "#a08a66"),
}


def flock(rng: Rng, size: int = TILE) -> Array:
    """The grain of a modeller's grass, as changes of tone round 0."""
    shape = (size, size)
    tufts = noise(rng, shape, 1.3)
    relief = tufts - np.roll(tufts, (1, 1), axis=(0, 1))
    return 0.07 * noise(rng, shape, 0.45) + 0.075 * relief + 0.03 * tufts + 0.022 * noise(rng, shape, 4)


def ground_sheet() -> Image.Image:
    """The whole tileset. It has fine grain only: anything broader would show the grid."""
    from_edge = np.minimum(np.arange(TILE), np.arange(TILE)[::-1]).astype(np.float64)
    own = fade(np.minimum.outer(from_edge, from_edge), 0, 6)
    rows = []
    for name, colours in SURFACES.items():
        rng = seeded(name)
        border = flock(rng)
        # Square roots keep the grain equally strong where the shared border gives way.
        tiles = [border * np.sqrt(1 - own) + flock(rng) * np.sqrt(own) for _ in range(VARIANTS)]
        rows.append(ramp(0.5 + np.hstack(tiles), *colours))
    colour = np.vstack(rows)
    return to_image(colour, np.ones(colour.shape[:2])).convert("RGB")
