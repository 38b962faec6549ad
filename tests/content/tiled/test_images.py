import io

import numpy as np
import pytest
from PIL import Image

from game.content.tiled.images import decode_bitmap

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
