"""Reads the picture that a map is made from, and encodes the picture that the map uses."""

import tempfile
from pathlib import Path

from PIL import Image, ImageOps

from game.content import file_io
from game.content.other_formats import refuse_other_formats
from game.content.tiled.images import decode_bitmap, is_svg, open_bitmap
from game.core import limits
from game.core.problems import BadFile

SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".tga")

_SMALLEST_SIDE = 16
_LARGEST_PNG = 2_000_000
"""Pixels. A larger opaque picture is stored as JPEG, because every save of a game holds a copy."""


def read_picture(path: Path) -> Image.Image:
    """Return a picture file as RGB, or as RGBA if part of it is transparent. Raises `BadFile`."""
    data = file_io.read_bytes(path, limits.MAP_BYTES)
    refuse_other_formats(data, path)
    return decode_picture(data, path)


def decode_picture(data: bytes, path: Path) -> Image.Image:
    """Return a picture the way up that a camera meant it, as `read_picture` does. `path` is for messages."""
    if is_svg(data):
        raise BadFile.at(path, "a map cannot be made from an SVG drawing; export it as PNG first")
    try:
        _check_size(open_bitmap(data).size, path)
        return _in_plain_colours(_upright(decode_bitmap(data)))
    except BadFile:
        raise
    except Image.DecompressionBombError:
        raise BadFile.at(
            path, f"the picture has more than the limit of {limits.IMAGE_PIXELS:,} pixels"
        ) from None
    except Exception:  # Pillow raises errors of many kinds for a damaged file.
        text = "the picture is damaged, or is not PNG, JPEG, WebP, GIF, BMP, TIFF or TGA"
        raise BadFile.at(path, text) from None


def encode_picture(picture: Image.Image) -> tuple[str, bytes]:
    """Return the name and the bytes of a picture's file in a project."""
    is_png = picture.mode == "RGBA" or picture.width * picture.height <= _LARGEST_PNG
    # Pillow lets other threads run only while it encodes into a real file.
    with tempfile.TemporaryFile() as file:
        if is_png:
            picture.save(file, "PNG", compress_level=3)
        else:
            picture.save(file, "JPEG", quality=90, subsampling=0)
        file.seek(0)
        return "picture.png" if is_png else "picture.jpg", file.read()


def _check_size(size: tuple[int, int], path: Path) -> None:
    if (
        min(size) < _SMALLEST_SIDE
        or max(size) > limits.IMPORTED_SIDE
        or size[0] * size[1] > limits.IMAGE_PIXELS
    ):
        raise BadFile.at(
            path,
            f"the picture is {size[0]:,} by {size[1]:,} pixels; each side must be from {_SMALLEST_SIDE} to "
            f"{limits.IMPORTED_SIDE:,}, with at most {limits.IMAGE_PIXELS:,} in all",
        )


def _upright(picture: Image.Image) -> Image.Image:
    try:
        ImageOps.exif_transpose(picture, in_place=True)
    except Exception:  # Damaged metadata is no reason to refuse the pixels.
        return picture
    return picture


def _in_plain_colours(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I;16"):
        # Converting would clip 16-bit greys to white.
        picture = picture.convert("I").point(lambda grey: grey / 257).convert("L")
    if picture.has_transparency_data:
        picture = picture.convert("RGBA")
        if picture.getchannel("A").getextrema() != (255, 255):
            return picture
    return picture if picture.mode == "RGB" else picture.convert("RGB")
