import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.content.tiled.images import decode_bitmap, measure

# Noise fills several chunks, and the ramp beside it makes the encoder use its filters.
PIXELS = np.random.default_rng(1).integers(0, 256, (201, 301, 4), np.uint8)
PIXELS[:, 200:] = np.add.outer(np.arange(201), np.arange(101))[..., None] % 256


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("RGBA", {}),
        ("RGB", {}),
        ("RGB", {"transparency": tuple(PIXELS[0, 0, :3].tolist())}),
        ("P", {"transparency": 0}),
        ("LA", {}),
        ("1", {}),
    ],
)
def test_a_png_of_any_kind_decodes_as_pillows_reader_has_it(mode, options):
    Image.fromarray(PIXELS).convert(mode).save(file := io.BytesIO(), "PNG", **options)
    ours, theirs = decode_bitmap(file.getvalue()).convert("RGBA"), Image.open(file).convert("RGBA")
    assert ours.size == (301, 201) and ours.tobytes() == theirs.tobytes()


def chunk(kind, body, damage=0):
    return struct.pack(">I", len(body)) + kind + body + (zlib.crc32(kind + body) ^ damage).to_bytes(4)


@pytest.mark.parametrize(
    "extra",
    [chunk(b"tEXt", b"Title\0Map", damage=1), chunk(b"zTXt", b"History\0\0" + zlib.compress(bytes(3 << 20)))],
    ids=["damaged", "very long"],
)
def test_faulty_metadata_does_not_spoil_a_png(extra):
    Image.fromarray(PIXELS).save(file := io.BytesIO(), "PNG")
    data = file.getvalue()[:33] + extra + file.getvalue()[33:]
    assert measure(data, Path("map.png")) == (301, 201)
    assert decode_bitmap(data).tobytes() == PIXELS.tobytes()
