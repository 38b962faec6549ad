"""Colours as `#rrggbb`, and as people write them in files."""

import re
from collections.abc import Sequence

from PIL import ImageColor


def standard_colour(written: object) -> object:
    """A colour's name, `#rgb` or Tiled's `#aarrggbb` as `#rrggbb`. Anything else is returned unchanged.

    >>> standard_colour("Dark Blue"), standard_colour("#00f"), standard_colour("#ff3d8be0")
    ('#00008b', '#0000ff', '#3d8be0')
    """
    if not isinstance(written, str):
        return written
    text = re.sub(r"[\s_-]", "", written).lower()
    if re.fullmatch(r"#[0-9a-f]{8}", text):
        return f"#{text[3:]}"
    if re.fullmatch(r"#[0-9a-f]{3}", text) or text in ImageColor.colormap:
        return as_hex(ImageColor.getrgb(text))
    return written


def as_hex(channels: Sequence[int]) -> str:
    """Red, green and blue as `#rrggbb`. Any alpha is dropped."""
    return f"#{bytes(channels[:3]).hex()}"


def mixed(colour: str, other: str, share: float) -> str:
    """The colour that share of the way to another.

    >>> mixed("#000000", "#ff8000", 0.25)
    '#402000'
    """
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return as_hex([round(one + (two - one) * share) for one, two in pairs])
