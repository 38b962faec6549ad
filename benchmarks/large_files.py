"""Writes the large files that the window must open without freezing."""

from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks import table_scenarios

PICTURE_SIZE = 8000, 6000
_SQUARE = 200


def picture(folder: Path) -> Path:
    """A battle map of blotchy ground under a grid of squares. It is a PNG, which is the slowest to decode."""
    blotches = np.random.default_rng(1).integers(70, 190, (300, 400, 3), np.uint8)
    pixels = np.array(Image.fromarray(blotches).resize(PICTURE_SIZE, Image.Resampling.BILINEAR))
    for offset in range(3):
        pixels[offset::_SQUARE] = pixels[:, offset::_SQUARE] = 30
    Image.fromarray(pixels).save(path := folder / "battle.png", compress_level=1)
    return path


def objects(folder: Path) -> Path:
    """A table with 5,000 hedges and buildings."""
    return table_scenarios.strewn_map(folder, 5000)


def units(folder: Path) -> Path:
    """Bocage with 1,000 squads."""
    return table_scenarios.bocage(folder, 1000)
