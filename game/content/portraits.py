"""Makes a token of any picture, and keeps such tokens beside the files that name them."""

import hashlib
import io
from collections.abc import Mapping
from itertools import product
from pathlib import Path, PurePosixPath

from PIL import Image, ImageChops, ImageDraw, ImageOps

from game.content import file_io
from game.content.importing import pictures
from game.content.scenario_edits import free_key
from game.content.scenario_writer import Data
from game.content.tiled.images import is_svg
from game.content.token_art import FIELDS, bundled_tokens, picture_fault
from game.core import limits
from game.core.problems import BadFile

SUFFIXES = (*pictures.SUFFIXES, ".svg")
FOLDER = "portraits"

_SIZE = 256
_SUPERSAMPLING = 4
_CENTRE = (0.5, 0.3)
"""Where the square is cut from. In a tall picture the face is usually above the middle."""


def read_portrait(path: Path) -> tuple[str, bytes]:
    """The name and bytes of a token made from a picture: a bitmap is cropped to a disc. Raises `BadFile`."""
    data = file_io.read_bytes(path, limits.TOKEN_BYTES)
    if not is_svg(data):
        data = _disc(pictures.decode_picture(data, path))
    if fault := picture_fault(data):
        raise BadFile.at(path, f"the picture {fault}")
    return portrait_name(path.name, data), data


def portrait_name(source: str, data: bytes) -> str:
    """A token's path, relative to the file that names it. A digest keeps different pictures apart."""
    digest = hashlib.sha256(data).hexdigest()[:6]
    stem = free_key(PurePosixPath(source).stem.removesuffix(f"-{digest}"), (), "portrait")
    return f"{FOLDER}/{stem}-{digest}.{'svg' if is_svg(data) else 'png'}"


def keep_tokens_beside(folder: Path, data: Data, tokens: Mapping[str, bytes]) -> None:
    """Writes under a folder each token that the data names and that is not there, and corrects its path."""
    bundled = bundled_tokens()
    for stats, field in product([*data.get("types", {}).values(), *data["units"]], FIELDS):
        name = stats.get(field)
        if name in tokens and name not in bundled and not file_io.holds(folder / name, tokens[name]):
            stats[field] = portrait_name(name, tokens[name])
            file_io.make_folder(folder / FOLDER)
            file_io.write_bytes(folder / stats[field], tokens[name])


def _disc(picture: Image.Image) -> bytes:
    square = ImageOps.fit(picture, (_SIZE, _SIZE), Image.Resampling.LANCZOS, centering=_CENTRE).convert(
        "RGBA"
    )
    mask = Image.new("L", (_SIZE * _SUPERSAMPLING, _SIZE * _SUPERSAMPLING))
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    square.putalpha(ImageChops.multiply(square.getchannel("A"), mask.reduce(_SUPERSAMPLING)))
    square.save(data := io.BytesIO(), "PNG")
    return data.getvalue()
