"""Turns paintings into small PNG files."""

import struct
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from .canvas import Pixels
from .fields import Array

COLUMNS = 12
TOLERANCE = 9  # Colours closer than this look alike in a brush mark.


def to_image(colour: Array, alpha: Array) -> Image.Image:
    """Pack to RGBA. Steps of 3 in 255 cannot be seen in flock, and save a third of the file."""
    steps = np.round(np.clip(np.dstack([colour, alpha]), 0, 1) * 85) * 3
    # Scalers that do not premultiply bleed hidden pixels into the edge, so those get the edge's colour.
    hidden = steps[..., 3] == 0
    faint = ~hidden & (steps[..., 3] < 60)
    if faint.any():
        steps[hidden, :3] = steps[faint, :3].mean(axis=0)
    return Image.fromarray(steps.astype(np.uint8))


def flattened(tile: Pixels) -> Pixels:
    """Replace each rare colour, mostly antialiasing, by a commoner one that looks the same."""
    tile = tile.copy()
    tile[..., :3] &= 0b11111110
    tile[tile[..., 3] < 2] = 0
    packed, where, counts = np.unique(tile.view(np.uint32).ravel(), return_inverse=True, return_counts=True)
    colours = packed.view(np.uint8).reshape(-1, 4)
    alpha = colours[:, 3:].astype(float)
    # Opaque and clear pixels must stay so, or gaps and haloes would appear.
    looks = np.hstack([colours[:, :3] * alpha / 255, alpha * 0.7, (alpha == 255) * 99, (alpha == 0) * 99])
    stand_in, error = np.arange(len(colours)), np.full(len(colours), np.inf)
    for index in np.argsort(-counts, kind="stable"):
        if error[index] > TOLERANCE or counts[index] > 90:
            distance = np.linalg.norm(looks - looks[index], axis=1)
            stand_in[distance < error] = index
            error = np.minimum(error, distance)
    return np.asarray(colours[stand_in[where]].reshape(tile.shape))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def save_sheet(path: Path, tiles: Sequence[Pixels], columns: int = COLUMNS) -> tuple[int, int]:
    """Write the sheet and return its size."""
    down, across = tiles[0].shape[:2]
    width, height = columns * across, -(-len(tiles) // columns) * down
    sheet = np.zeros((height, width, 4), dtype=np.uint8)
    for index, tile in enumerate(tiles):
        top, left = index // columns * down, index % columns * across
        sheet[top : top + down, left : left + across] = flattened(tile)
    # Pillow always filters the rows of an RGBA picture; with so few colours they pack better unfiltered.
    rows = b"".join(b"\0" + row.tobytes() for row in sheet)
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n" + header + _chunk(b"IDAT", zlib.compress(rows, 9)) + _chunk(b"IEND", b"")
    )
    return width, height
