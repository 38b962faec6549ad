"""Packs painted tiles into one small PNG."""

import struct
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .canvas import SIZE

Pixels = NDArray[np.uint8]
COLUMNS = 12
TOLERANCE = 9  # Colours closer than this look alike in a brush mark.


def _flatten(tile: Pixels) -> Pixels:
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


def save_sheet(path: Path, tiles: Sequence[Pixels]) -> tuple[int, int]:
    """Write the sheet and return its size."""
    width, height = COLUMNS * SIZE, -(-len(tiles) // COLUMNS) * SIZE
    sheet = np.zeros((height, width, 4), dtype=np.uint8)
    for index, tile in enumerate(tiles):
        top, left = index // COLUMNS * SIZE, index % COLUMNS * SIZE
        sheet[top : top + SIZE, left : left + SIZE] = _flatten(tile)
    # Pillow always filters the rows of an RGBA picture; with so few colours they pack better unfiltered.
    rows = b"".join(b"\0" + row.tobytes() for row in sheet)
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n" + header + _chunk(b"IDAT", zlib.compress(rows, 9)) + _chunk(b"IEND", b"")
    )
    return width, height
