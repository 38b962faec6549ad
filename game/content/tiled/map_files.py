"""Finds and reads the files of one map, on disk or in a save, and collects the problems in them."""

import base64
import codecs
import contextlib
import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from PIL import ImageColor

from game.content import file_io, yaml_text
from game.content.other_formats import refuse_other_formats
from game.content.tiled.element import MapElement
from game.content.tiled.images import Picture, is_svg, measure
from game.content.tiled.json_tree import parse_json
from game.content.tiled.model.values import Rgba
from game.content.tiled.xml_tree import parse_xml
from game.core import limits
from game.core.problems import BadFile, Place, Problem
from game.geometry.plane import Point

_MOST_PROBLEMS = 100
_ALLOWANCES = {
    "bytes in its files": limits.MAP_BYTES_IN_ALL,
    "pixels in its images": limits.IMAGE_PIXELS_IN_ALL,
    "cells in its layers": limits.MAP_CELLS_IN_ALL,
    "points in its shapes": limits.MAP_POINTS,
    "properties on its objects": 10 * limits.MAP_ELEMENTS,
    "different tiles in its layers": limits.MAP_ELEMENTS,
    "layers": limits.MAP_LAYERS,
    "tilesets": limits.MAP_TILESETS,
}


class FatalMapError(BadFile):
    """An error that stops the reading at once, with no search for further problems."""


class MissingFileError(BadFile):
    """A file that the map names is not there."""


class MapFiles:
    """The files of one map. A file's name is its path from the map's folder, as the files write it."""

    def __init__(self, path: Path, stored: Mapping[str, bytes] | None) -> None:
        self.stored = stored
        self.entry = path.name if stored is None else path.as_posix()
        self.sources: dict[str, bytes] = {}
        self.files: list[Path] = []
        self.errors: dict[Problem, None] = {}
        self.warnings: dict[Problem, None] = {}
        self.missing: list[Problem] = []
        """The errors of images and tilesets that are not there. The map can be shown without them."""
        self.names = {path: self.entry}
        """The name by which each file was last found. A file that is spelt in two ways has two."""
        self._failures = 0
        self._sizes: dict[str, tuple[int, int]] = {}
        self._spent = dict.fromkeys(_ALLOWANCES, 0)

    @property
    def accepts_warnings(self) -> bool:
        """False once there is an error, or there are too many warnings to read."""
        return not self.errors and len(self.warnings) < _MOST_PROBLEMS

    def warn(self, place: Place, text: str, spot: Point | None = None) -> None:
        if self.accepts_warnings:
            self.warnings[Problem(place, text, "warning", spot)] = None

    @contextlib.contextmanager
    def collecting_errors(self) -> Iterator[None]:
        """Records a `BadFile` from the block and continues after it, so that all errors come at once."""
        try:
            yield
        except FatalMapError:
            raise
        except BadFile as error:
            self.errors.update(dict.fromkeys(error.problems))
            self._failures += 1
            if self._failures >= _MOST_PROBLEMS:
                raise FatalMapError from None

    def spend(self, amount: int, what: str, place: Place) -> None:
        """Counts an amount against one of the whole map's limits, and raises if the total passes it."""
        self._spent[what] += amount
        self.check_limit(self._spent[what], what, place)

    def check_limit(self, total: int, what: str, place: Place) -> None:
        if total > _ALLOWANCES[what]:
            raise FatalMapError.at(place, f"the map has more {what} than the limit of {_ALLOWANCES[what]:,}")

    def find(self, element: MapElement, attribute: str, what: str) -> Path:
        """The file that an attribute names."""
        written, referrer = element.get(attribute), element.place.path
        folder = posixpath.dirname(self.names[referrer])
        name = posixpath.normpath(posixpath.join(folder, written.strip().replace("\\", "/")))
        if self.stored is not None:
            path = Path(name) if name in self.stored else None
        else:
            path = file_io.find_file(referrer.parent, written)
        if path is None:
            raise MissingFileError.at(element.place, f"cannot find the {what} {written[:200]}")
        self.names[path] = name
        return path

    def document(self, path: Path, tag: str) -> MapElement:
        """The root of a map, tileset or template. XML is told from JSON by content, not by name."""
        text = _decode(self._read(path))
        start = re.search(r"\S", text)
        if start is None:
            raise BadFile.at(Place(path, 1), "the file is empty")
        if start[0] == "{":
            root = parse_json(text, path)
        elif start[0] == "<":
            root = parse_xml(text, path)
        else:
            refuse_other_formats(self._read(path), path)
            raise BadFile.at(Place(path, 1), f"this is not a Tiled {tag}: it is neither XML nor JSON")
        if root.tag != tag:
            raise root.error(f"this is not a Tiled {tag}: it holds a {root.tag[:40]}")
        return root

    def picture(self, image: MapElement | None, missing: list[Problem]) -> Picture | None:
        """The picture of an `image` element. If its file is not there, that is added to `missing`."""
        if image is None:
            return None
        if image.get("source").strip():
            try:
                path = self.find(image, "source", "image")
            except MissingFileError as error:
                missing += error.problems
                return None
            name, data = self.names[path], self._read(path)
        elif inline := image.first("data"):
            path, name, data = image.place.path, str(image.place), unpack_base64(inline)
        else:
            return None
        if name not in self._sizes:
            try:
                width, height = self._sizes[name] = measure(data, path)
            except BadFile as error:
                raise image.error(
                    f"{image.get('source') or 'embedded image'}: {error.problems[0].text}"
                ) from None
            self.spend(width * height, "pixels in its images", image.place)
            if is_svg(data) and (
                part := re.search(rb"<(text|use|clipPath|mask|image|filter|pattern)\b", data)
            ):
                self.warn(
                    image.place, f"{path.name}: SVG <{part[1].decode()}> elements are not drawn; use a PNG"
                )
        colour = self.colour(image, "trans")
        return Picture(name, data, self._sizes[name], colour[:3] if colour else None)

    def colour(self, element: MapElement, name: str) -> Rgba | None:
        """`#RRGGBB` or `#AARRGGBB`. Tiled passes over a colour that it cannot read, and so do we."""
        written = element.get(name).strip()
        if name == "trans" and written:  # The only one that is saved without its `#`.
            written = "#" + written.removeprefix("#")
        if re.fullmatch(r"#([0-9a-fA-F]{2}){3,4}", written):
            alpha, red, green, blue = bytes.fromhex(written[1:].rjust(8, "f"))
            return red, green, blue, alpha
        if written:
            if re.fullmatch(r"#[0-9a-fA-F]{3}", written) or written.lower() in ImageColor.colormap:
                red, green, blue = ImageColor.getrgb(written)[:3]
                return red, green, blue, 255
            self.warn(
                element.place, f"the {name} {written[:40]!r} is ignored: a colour is written like #88aa55"
            )
        return None

    def _read(self, path: Path) -> bytes:
        name = self.names[path]
        if name not in self.sources:
            if self.stored is None:
                self.files.append(path)
                data = file_io.read_bytes(path, limits.MAP_BYTES)
            elif name in self.stored:
                data = self.stored[name]
            else:
                raise BadFile.at(path, "there is no such file")
            self.spend(len(data), "bytes in its files", Place(path))
            self.sources[name] = data
        return self.sources[name]


def unpack_base64(element: MapElement) -> bytes:
    packed = "".join(element.text.split())
    try:
        return base64.b64decode(packed + "=" * (-len(packed) % 4), validate=True)
    except ValueError:
        raise element.error("the base64 data is damaged") from None


def _decode(data: bytes) -> str:
    """The file as text. UTF-8 is tried before the XML declaration, which editors often leave stale."""
    with contextlib.suppress(UnicodeError):
        if 0 not in data[:4] and 0 not in data[-1:]:
            return data.decode("utf-8-sig").rstrip("\x1a")
    if declared := re.match(rb"""<\?xml[^>]{0,80}encoding=["']([\w.-]{1,30})""", data):
        with contextlib.suppress(LookupError, ValueError):
            name = codecs.lookup(declared[1].decode()).name
            if name.startswith(("cp", "iso8859", "koi", "mac", "shift", "euc", "gb", "big")):
                return data.decode(name)
    return yaml_text.decode(data)
