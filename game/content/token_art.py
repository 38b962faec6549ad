"""The pictures that types and units name as their tokens."""

from collections.abc import Iterator
from pathlib import Path

from game.content import file_io
from game.content.library import named_file
from game.content.tiled.images import PNG_SIGNATURE, open_bitmap
from game.content.yaml_tree import YamlNode
from game.core import limits
from game.core.bundled import SPRITES
from game.core.problems import BadFile, Problem, nearest, unknown
from game.core.schema import Setup, keyword

FIELDS = ("token", "crew_token")

_BUNDLED = SPRITES / "tokens"


def bundled_tokens() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_BUNDLED.glob("*.svg"))}


def token_names(setup: Setup) -> Iterator[str]:
    for stats in (*setup.types.values(), *setup.units):
        yield from filter(None, (getattr(stats, field, "") for field in FIELDS))


class TokenArt:
    """Reads the tokens that a setup names, and makes their paths relative to the scenario's `folder`."""

    def __init__(self, folder: Path, problems: list[Problem]) -> None:
        self.pictures: dict[str, bytes] = {}
        self.files: list[Path] = []
        self._folder, self._problems = folder, problems
        self._bundled = bundled_tokens()

    def gather(self, tree: YamlNode) -> YamlNode:
        types, units = tree.get("types"), tree.get("units")
        if types.entries:
            found = {name: self._stats(stats) for name, stats in types.entries.items()}
            tree = tree.with_entries(types=types.with_value(found))
        if units.items:
            tree = tree.with_entries(units=units.with_value([self._stats(unit) for unit in units.items]))
        return tree

    def _stats(self, stats: YamlNode) -> YamlNode:
        for field in FIELDS:
            if (written := stats.entries.get(field)) and written.text:
                try:
                    stats = stats.with_entries(**{field: written.with_value(self._read(written))})
                except BadFile as error:
                    self._problems += error.problems
        return stats

    def _read(self, written: YamlNode) -> str:
        name: str = keyword(written.text)
        if name in self._bundled:
            path = self._bundled[name]
        elif "." in name:
            path = named_file(written, "image")
            name = file_io.relative(path, self._folder)
        else:
            text = unknown("token", written.text, self._bundled)
            if not nearest(written.text, self._bundled):
                text += f"; give a picture's file name, or one of {', '.join(self._bundled)}"
            raise BadFile(written.problem(text))
        if name not in self.pictures:
            data = file_io.read_bytes(path, limits.TOKEN_BYTES)
            if fault := picture_fault(data):
                raise BadFile(written.problem(f"the image {written.text[:300]!r} {fault}"))
            self.pictures[name] = data
            self.files.append(path)
        return name


def picture_fault(data: bytes) -> str | None:
    """The reason why an image cannot be a token, as far as its header tells; None if it can."""
    if len(data) > limits.TOKEN_BYTES:
        return f"is larger than the limit of {limits.TOKEN_BYTES >> 20} MB"
    if data.startswith(PNG_SIGNATURE):
        try:
            width, height = open_bitmap(data).size
        except (OSError, SyntaxError, ValueError):
            return None  # A damaged token is drawn as a plain disc, and does not stop the game.
        too_large = width * height > limits.IMAGE_PIXELS
        return f"passes the limit of {limits.IMAGE_PIXELS:,} pixels" if too_large else None
    return None if b"<svg" in data else "is neither a PNG nor an SVG"
