"""Image files: checked when the map is read, and decoded only when they are drawn."""

import io
import math
import re
import struct
import warnings
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.core import limits
from game.core.problems import BadFile

if TYPE_CHECKING:
    from PIL.Image import Image

# Pillow knows more formats, and some of those start other programs.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM", "ICO", "XPM", "TGA")
_PNG = b"\x89PNG\r\n\x1a\n"
_PLAIN_PNG = {b"\x08\x06\0\0\0": "RGBA", b"\x08\x02\0\0\0": "RGB"}
"""The end of the header of one with 8 bits a channel that is not interlaced."""
_SVG_UNITS = {"": 1, "px": 1, "pt": 1.25, "pc": 15, "mm": 90 / 25.4, "cm": 90 / 2.54, "in": 90}
"""Tiled's SVG reader takes 90 pixels to the inch."""


@dataclass(frozen=True)
class Picture:
    name: str
    data: bytes = field(repr=False, compare=False)
    size: tuple[int, int]
    transparent: tuple[int, int, int] | None = None
    """A colour that is not drawn."""


def is_svg(data: bytes) -> bool:
    return data[:64].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and b"<svg" in data


def decode_bitmap(data: bytes) -> "Image":
    """Pillow raises errors of many kinds for a damaged file."""
    from PIL import Image

    # Most art is a plain PNG, and Pillow's readers take longer to import than this takes to decode.
    mode = _PLAIN_PNG.get(data[24:29]) if data.startswith(_PNG) else None
    if mode and all(chunk.kind != b"tRNS" for chunk in _png_chunks(data)):
        image = Image.new(mode, struct.unpack(">II", data[16:24]), None)
        image.frombytes(b"".join(one.body for one in _png_chunks(data) if one.kind == b"IDAT"), "zip", mode)
        return image
    with warnings.catch_warnings(action="ignore"):
        image = _open_bitmap(data)
        image.load()
    return image


def _open_bitmap(data: bytes) -> "Image":
    """Reads only the header."""
    from PIL import Image

    with warnings.catch_warnings(action="ignore"):
        return Image.open(io.BytesIO(data), formats=_FORMATS)


def measure(data: bytes, path: Path) -> tuple[int, int]:
    """The size of an image, once it is known to be whole and within the limit."""
    if data.startswith(_PNG):
        return _allowed(_png_size(data, path), path)
    if is_svg(data):
        return _allowed(_svg_size(data, path), path)
    try:
        image = _open_bitmap(data)
        size = _allowed(image.size, path)
        image.draft(None, (1, 1))  # A JPEG is then checked at an eighth of its size.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image.load()
    except BadFile:
        raise
    except Exception as error:
        if type(error).__name__ == "DecompressionBombError":
            raise BadFile.at(
                path, f"the image has more pixels than the limit of {limits.IMAGE_PIXELS:,}"
            ) from None
        raise BadFile.at(path, f"the image is damaged, or not one of {', '.join(_FORMATS)} and SVG") from None
    return size


def _allowed(size: tuple[int, int], path: Path) -> tuple[int, int]:
    if not 0 < size[0] * size[1] <= limits.IMAGE_PIXELS:
        raise BadFile.at(
            path, f"the image is {size[0]} by {size[1]} pixels; the limit is {limits.IMAGE_PIXELS:,} in all"
        )
    return size


class _Chunk(NamedTuple):
    kind: bytes
    body: memoryview
    checksum: bytes

    @property
    def damaged(self) -> bool:
        """Decoders pass over the kinds that they can do without."""
        return (
            self.kind.isupper() and zlib.crc32(self.body, zlib.crc32(self.kind)).to_bytes(4) != self.checksum
        )


def _png_chunks(data: bytes) -> Iterator[_Chunk]:
    view, start, kind = memoryview(data), len(_PNG), b""
    while kind != b"IEND" and start + 12 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, start)
        end = start + 8 + length
        yield _Chunk(kind, view[start + 8 : end], data[end : end + 4])
        start = end + 4


def _png_size(data: bytes, path: Path) -> tuple[int, int]:
    """Checksums show a cut or damaged file in a hundredth of the time that decoding takes."""
    chunks = takewhile(lambda chunk: not chunk.damaged, _png_chunks(data))
    if data[12:16] != b"IHDR" or all(chunk.kind != b"IEND" for chunk in chunks):
        raise BadFile.at(path, "the image is damaged, or was not saved in full")
    return int.from_bytes(data[16:20]), int.from_bytes(data[20:24])


def _svg_size(data: bytes, path: Path) -> tuple[int, int]:
    start = data.index(b"<svg")
    head = data[start : start + 8192].partition(b">")[0].decode("latin-1")
    attributes = dict(re.findall(r"""\s(width|height|viewBox)\s*=\s*["']([^"']*)""", head))
    if b"</svg" not in data and not head.endswith("/"):
        raise BadFile.at(path, "the image is damaged, or was not saved in full")

    def length(name: str, index: int) -> int:
        written = re.fullmatch(r"([\d.]+)\s*([a-z]*)", attributes.get(name, "").strip())
        if written and written[2] in _SVG_UNITS:
            return math.floor(float(written[1]) * _SVG_UNITS[written[2]])
        return round(abs(float(attributes["viewBox"].replace(",", " ").split()[index])))

    try:
        return length("width", 2), length("height", 3)
    except (LookupError, ValueError, OverflowError):
        raise BadFile.at(path, "the SVG gives neither its width and height nor a viewBox") from None
