"""A picture or Universal VTT file, read and made ready to be shown while a grid is fitted to it."""

import io
import os
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from PIL import Image

from game.content.importing import pictures, universal_vtt
from game.content.importing.grid_finder import find_grid
from game.content.importing.picture_grid import PictureGrid
from game.content.importing.universal_vtt import UniversalVtt
from game.content.tiled import TileMap, read_map
from game.core import progress

IMPORTABLE_SUFFIXES = (*pictures.SUFFIXES, *universal_vtt.SUFFIXES)

_SHOWN_SIDE = 3000


@dataclass(frozen=True, eq=False)
class ImportSource:
    picture: Image.Image
    shown: TileMap
    """A map that holds nothing but the picture, shrunk by `shrunk_by`."""
    shrunk_by: int
    grid: PictureGrid | None
    """The grid that was found in the picture, or that its file gives."""
    vtt: UniversalVtt | None = None


def is_importable(path: Path) -> bool:
    """Return whether a file is a picture or Universal VTT. Raises `BadFile` if it cannot be read."""
    return path.suffix.casefold() in IMPORTABLE_SUFFIXES or universal_vtt.is_universal_vtt(path)


def read_source(path: Path) -> ImportSource:
    """Read a file and look for its grid, which takes seconds for a large one. Raises `BadFile`."""
    if universal_vtt.is_universal_vtt(path):
        with progress.stage("Reading the picture", 0, 0.9):
            vtt = universal_vtt.read_universal_vtt(path)
        return ImportSource(vtt.picture, *_shown(vtt.picture), vtt.grid, vtt)
    with progress.stage("Reading the picture", 0, 0.5):
        picture = pictures.read_picture(path)
    return source_of(picture)


def source_of(picture: Image.Image) -> ImportSource:
    """Look for the grid in a picture, as the second half of the current stage of progress."""
    with progress.stage("Looking for a grid", 0.5, 0.95):
        grid = find_grid(picture)
    return ImportSource(picture, *_shown(picture), grid)


def free_folder(source: Path, fallback: Path) -> Path:
    """Return a folder that is not there yet: beside the source, or in `fallback` if that is read-only."""
    parent = source.absolute().parent if os.access(source.absolute().parent, os.W_OK) else fallback
    names = (f"{source.stem[:100]}-map" + (f"-{number}" if number > 1 else "") for number in count(1))
    return next(parent / name for name in names if not os.path.lexists(parent / name))


def _shown(picture: Image.Image) -> tuple[TileMap, int]:
    factor = -(-max(picture.size) // _SHOWN_SIDE)
    small, data = picture.reduce(factor), io.BytesIO()
    # An uncompressed format, which is the quickest to write and to read back.
    small.save(data, "TGA")
    text = (
        f'<map orientation="orthogonal" width="1" height="1" '
        f'tilewidth="{small.width}" tileheight="{small.height}">'
        '<imagelayer><image source="picture.tga"/></imagelayer></map>'
    )
    return read_map(
        Path("picture.tmx"), {"picture.tmx": text.encode(), "picture.tga": data.getvalue()}
    ), factor
