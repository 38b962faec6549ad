"""Parses JSON and records the place of each object, through hooks in the standard decoder."""

import json
import json.decoder
import json.scanner
import re
from pathlib import Path
from typing import Any

from game.core import limits
from game.core.problems import BadFile, Place

_NUMBERS = re.compile(r"[\d\s,]*+\]")
_STRINGS = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_TOO_MANY = f"more elements than the limit of {limits.MAP_ELEMENTS:,}"


class JsonObject(dict[str, Any]):
    """A JSON object that knows where it starts."""

    place: Place


class NumberList(str):
    """An array of whole numbers, left as its text: numpy reads a million cells far sooner than Python."""


def parse_values(text: str, path: Path) -> object:
    """The file's value. Raises `BadFile`."""
    # Without this count, a file past the limit would be parsed as far as the limit before it is refused.
    if text.count("{") > limits.MAP_ELEMENTS and _STRINGS.sub("", text).count("{") > limits.MAP_ELEMENTS:
        raise BadFile.at(Place(path, 1), _TOO_MANY)
    try:
        return _Decoder(path).decode(text)
    except json.JSONDecodeError as error:
        reason = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
        if error.pos >= len(text.rstrip()):
            reason = "the file stops short; was it saved in full?"
        raise BadFile.at(
            Place(path, error.lineno, error.colno), f"this is not valid JSON: {reason}"
        ) from None


class _Decoder(json.JSONDecoder):
    def __init__(self, path: Path) -> None:
        super().__init__(
            strict=False, parse_int=lambda digits: int(digits) if len(digits) < 20 else float(digits)
        )
        self.path = path
        self.depth = self.count = self.index = self.line_start = 0
        self.line = 1
        self.parse_object, self.parse_array = self.record, self.array
        self.scan_once = json.scanner.py_make_scanner(self)  # type: ignore[attr-defined]

    def enter(self, text: str, index: int) -> Place:
        """Counts one more level of nesting, and returns the place of the bracket before the index."""
        if breaks := text.count("\n", self.index, index):
            self.line += breaks
            self.line_start = text.rfind("\n", self.index, index) + 1
        self.index, self.depth, self.count = index, self.depth + 1, self.count + 1
        place = Place(self.path, self.line, index - self.line_start)
        if self.depth > limits.MAP_DEPTH:
            raise BadFile.at(place, f"nested deeper than the limit of {limits.MAP_DEPTH}")
        if self.count > limits.MAP_ELEMENTS:
            raise BadFile.at(place, _TOO_MANY)
        return place

    def record(self, start: tuple[str, int], *rest: Any) -> tuple[JsonObject, int]:
        place = self.enter(*start)
        fields, end = json.decoder.JSONObject(start, *rest)  # type: ignore[attr-defined]
        self.depth -= 1
        record = JsonObject(fields)
        record.place = place
        return record, end

    def array(self, start: tuple[str, int], *rest: Any) -> tuple[Any, int]:
        text, index = start
        if (numbers := _NUMBERS.match(text, index)) and (inside := text[index : numbers.end() - 1].strip()):
            return NumberList(inside), numbers.end()
        self.enter(*start)
        items, end = json.decoder.JSONArray(start, *rest)  # type: ignore[attr-defined]
        self.depth -= 1
        return items, end
