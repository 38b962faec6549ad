"""Makes the download's copy of the Chinese, Japanese and Korean font smaller."""

from pathlib import Path

from fontTools import subset

_UNUSED_FEATURES = ("locl", "vert", "vrt2")


def trim(path: Path) -> None:
    """Keeps every character, and drops the forms for other regions and for vertical text.

    They are a third of the font, and Hexside never asks for them.
    """
    options = subset.Options(name_IDs=["*"], notdef_outline=True)
    options.layout_features = [name for name in options.layout_features if name not in _UNUSED_FEATURES]
    with subset.load_font(str(path), options, lazy=False) as font:
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=font.getBestCmap())
        subsetter.subset(font)
        subset.save_font(font, str(path), options)
