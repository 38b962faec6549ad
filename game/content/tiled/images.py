"""Image files: checked when the map is read, and decoded by Pillow only when they are drawn."""

import io
import math
import re
import struct
import warnings
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image, PngImagePlugin

from game.core import limits
from game.core.problems import BadFile

# Pillow warns of large images, which have a limit here, and of faulty metadata, which is not used.
# The filter is set once: `catch_warnings` is not safe in worker threads.
warnings.filterwarnings("ignore", module=r"PIL\.")
# In its usual blocks of 16 MB, a large picture is cleared while no other thread can run. One large block
# comes from the system, which clears each page when it is first used.
Image.core.set_block_size(1 << 29)  # type: ignore[attr-defined]

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# Pillow knows more formats, and some of those start other programs.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM", "ICO", "XPM", "TGA")
_COPIED_AT_ONCE = 1 << 20
"""Bytes. No other thread runs during a copy, so a large picture in one go would hold up a frame."""
_SVG_UNITS = {"": 1, "px": 1, "pt": 1.25, "pc": 15, "mm": 90 / 25.4, "cm": 90 / 2.54, "in": 90}
"""Pixels to each unit. Tiled's SVG reader takes 90 pixels to the inch."""


@dataclass(frozen=True)
class Picture:
    """An image file that a map uses, not yet decoded."""

    name: str
    data: bytes = field(repr=False, compare=False)
    size: tuple[int, int]
    transparent: tuple[int, int, int] | None = None
    """A colour that is not drawn."""


def is_svg(data: bytes) -> bool:
    return data[:64].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and b"<svg" in data


def decode_bitmap(data: bytes) -> Image.Image:
    """The image with its pixels loaded. Pillow raises errors of many kinds for a damaged file."""
    image = open_bitmap(data)
    if image.width * image.height > limits.IMAGE_PIXELS:
        raise Image.DecompressionBombError(f"more than {limits.IMAGE_PIXELS:,} pixels")
    image.load()
    return image


def open_bitmap(data: bytes) -> Image.Image:
    """The image with only its header read, so that its size can be checked before it is loaded."""
    if data.startswith(PNG_SIGNATURE):
        return PngImagePlugin.PngImageFile(_without_metadata(data))
    return Image.open(io.BytesIO(data), formats=_FORMATS)


def _without_metadata(png: bytes) -> io.BytesIO:
    """The PNG less its optional chunks. Pillow refuses damaged or very long ones, which Tiled skips."""
    view, start = memoryview(png), len(PNG_SIGNATURE)
    chunks = [view[:start]]
    while start + 12 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        if kind[:1].isupper() or kind == b"tRNS":
            chunks.append(view[start : start + 12 + length])
        start += 12 + length
    if sum(map(len, chunks)) == len(png):
        return io.BytesIO(png)
    kept = io.BytesIO()
    for chunk in chunks:
        kept.writelines(chunk[at : at + _COPIED_AT_ONCE] for at in range(0, len(chunk), _COPIED_AT_ONCE))
    kept.seek(0)
    return kept


def measure(data: bytes, path: Path) -> tuple[int, int]:
    """The size of an image. Raises `BadFile` if it is damaged or past the limit."""
    if is_svg(data):
        return _allowed(_svg_size(data, path), path)
    try:
        image = open_bitmap(data)
        size = _allowed(image.size, path)
        if image.format == "PNG":
            image.verify()  # Its checksums show damage far sooner than decoding would.
        else:
            image.draft(None, (1, 1))  # A JPEG is then checked at an eighth of its size.
            image.load()
    except BadFile:
        raise
    except Image.DecompressionBombError:
        text = f"the image has more pixels than the limit of {limits.IMAGE_PIXELS:,}"
        raise BadFile.at(path, text) from None
    except Exception:
        if data.startswith(PNG_SIGNATURE):
            raise BadFile.at(path, "the image is damaged, or was not saved in full") from None
        raise BadFile.at(path, f"the image is damaged, or not one of {', '.join(_FORMATS)} and SVG") from None
    return size


def _allowed(size: tuple[int, int], path: Path) -> tuple[int, int]:
    if not 0 < size[0] * size[1] <= limits.IMAGE_PIXELS:
        raise BadFile.at(
            path, f"the image is {size[0]} by {size[1]} pixels; the limit is {limits.IMAGE_PIXELS:,} in all"
        )
    return size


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
