"""Packs painted tiles into one small PNG."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .canvas import SIZE

Pixels = NDArray[np.uint8]
COLUMNS = 12


def save_sheet(path: Path, tiles: Sequence[Pixels]) -> tuple[int, int]:
    """Write the sheet and return its size."""
    rows = -(-len(tiles) // COLUMNS)
    sheet = np.zeros((rows * SIZE, COLUMNS * SIZE, 4), dtype=np.uint8)
    for index, tile in enumerate(tiles):
        top, left = index // COLUMNS * SIZE, index % COLUMNS * SIZE
        sheet[top : top + SIZE, left : left + SIZE] = tile
    sheet[..., :3] &= 252
    sheet[sheet[..., 3] == 0] = 0
    Image.fromarray(sheet).save(path, optimize=True)
    return COLUMNS * SIZE, rows * SIZE
