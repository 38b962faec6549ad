"""Reads a Universal VTT file: a picture of a map on squares, with its walls and doors."""

import base64
import binascii
import json
import math
import re
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path
from typing import Annotated

from PIL import Image
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.content import file_io
from game.content.importing.picture_grid import PictureGrid
from game.content.importing.pictures import decode_picture
from game.content.validation import describe_error
from game.content.yaml_text import decode
from game.core import limits
from game.core.problems import BadFile, Place
from game.geometry.plane import Point

SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")

_FLOOR, _FLOOR_CELL = "#8d8779", 16
"""The colour of a map whose file has no picture, and the pixels in each of its cells."""
_FAR = 100_000


@dataclass(frozen=True)
class PictureLine:
    """A wall or a door, in the picture's pixels."""

    kind: str
    points: tuple[Point, ...]
    is_open: bool = False


@dataclass(frozen=True, eq=False)
class UniversalVtt:
    picture: Image.Image
    grid: PictureGrid
    lines: tuple[PictureLine, ...]
    has_art: bool
    """False if the file has no picture, so that `picture` is a plain floor which shows no walls."""


class _Part(BaseModel):
    """Programs add fields of their own, such as lights, and those are ignored."""

    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


class _Place(_Part):
    x: float = Field(ge=-_FAR, le=_FAR)
    y: float = Field(ge=-_FAR, le=_FAR)


class _Size(_Part):
    x: float = Field(ge=1, le=limits.IMPORTED_CELLS)
    y: float = Field(ge=1, le=limits.IMPORTED_CELLS)


class _Resolution(_Part):
    map_origin: _Place = _Place(x=0, y=0)
    map_size: _Size


class _Portal(_Part):
    bounds: Annotated[list[_Place], Field(min_length=2)]
    closed: bool = True


class _File(_Part):
    resolution: _Resolution
    line_of_sight: list[list[_Place]] | None = None
    objects_line_of_sight: list[list[_Place]] | None = None
    portals: list[_Portal] | None = None
    image: str | None = None


def is_universal_vtt(path: Path) -> bool:
    """Return whether a file is one, by its ending or by how it starts. Raises `BadFile`."""
    if path.suffix.casefold() in SUFFIXES:
        return True
    start = file_io.read_start(path, 4096).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return start.startswith(b"{") and re.search(rb'"(pixels_per_grid|line_of_sight)"\s*:', start) is not None


def read_universal_vtt(path: Path) -> UniversalVtt:
    """Raises `BadFile`."""
    file = _parse(file_io.read_bytes(path, limits.MAP_BYTES), path)
    origin, size = file.resolution.map_origin, file.resolution.map_size
    walls = (*(file.line_of_sight or ()), *(file.objects_line_of_sight or ()))
    written = [("wall", wall, False) for wall in walls]
    written += [("door", portal.bounds, not portal.closed) for portal in file.portals or ()]
    _check_amount([places for _, places, _ in written], path)

    if file.image:
        picture = decode_picture(_unpack(file.image, path), path)
    else:
        picture = Image.new("RGB", (round(size.x * _FLOOR_CELL), round(size.y * _FLOOR_CELL)), _FLOOR)
    # The picture covers `map_size` even where `pixels_per_grid` is stale, as it is after shrinking.
    across, down = picture.width / size.x, picture.height / size.y
    lines = []
    for kind, places, is_open in written:
        cells = ((round(place.x - origin.x, 4), round(place.y - origin.y, 4)) for place in places)
        points = tuple((x * across, y * down) for (x, y), _ in groupby(cells))
        if len(points) > 1:
            lines.append(PictureLine(kind, points, is_open))
    # Points count from a corner of the grid, which the picture's top left need not be.
    centre = (0.5 - origin.x % 1) * across, (0.5 - origin.y % 1) * down
    return UniversalVtt(
        picture, PictureGrid("square", centre, (across, down)), tuple(lines), bool(file.image)
    )


def _parse(data: bytes, path: Path) -> _File:
    # The picture has no commas, so they count the values before the parser gives them memory.
    if data.count(b",") > limits.VTT_VALUES:
        raise BadFile.at(path, f"the file has more values than the limit of {limits.VTT_VALUES:,}")
    try:
        document = json.loads(decode(data), strict=False)
    except json.JSONDecodeError as error:
        text = f"this is not Universal VTT, or it is damaged: {error.msg.removesuffix(' at').lower()}"
        raise BadFile.at(Place(path, error.lineno, error.colno), text) from None
    except (RecursionError, ValueError):
        raise BadFile.at(
            path, "this is not Universal VTT: it is nested too deeply, or has a huge number"
        ) from None
    try:
        return _File.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the file"
        what = "is missing" if first["type"] == "missing" else describe_error(first)
        raise BadFile.at(path, f"this is not valid Universal VTT: {where} {what}") from None


def _check_amount(lines: list[list[_Place]], path: Path) -> None:
    if sum(map(len, lines)) > limits.VTT_POINTS:
        raise BadFile.at(
            path, f"the walls and doors have more points than the limit of {limits.VTT_POINTS:,}"
        )
    legs = (math.dist((a.x, a.y), (b.x, b.y)) for line in lines for a, b in pairwise(line))
    if sum(max(leg, 1) for leg in legs) > limits.EDGE_CELLS:
        raise BadFile.at(path, f"the walls are longer in all than the limit of {limits.EDGE_CELLS:,} cells")


def _unpack(image: str, path: Path) -> bytes:
    """Return the bytes of the picture, which some programs write as a data URL or without its padding."""
    try:
        return base64.b64decode(image[image.find(",", 0, 100) + 1 :] + "==")
    except (binascii.Error, ValueError):
        raise BadFile.at(path, "the picture in the file is damaged") from None
