"""Colours as people write them in files."""

import re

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
        return f"#{bytes(ImageColor.getrgb(text)).hex()}"
    return written
