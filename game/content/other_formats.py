"""Recognises the maps of other programs, so that they are refused by name."""

import re
from pathlib import Path

from game.core.problems import BadFile

_WESNOTH_CELL = r"(?:\w+ )?[A-Z_][\w/|\\]{1,3}(?:\^[\w/|\\]{1,4})?"
_FORMATS = {
    "a MegaMek board": re.compile(r"(?m)\A(?:\s*#.*\n)*\s*size \d+ \d+\s*$|^hex \d{4,} -?\d+ \""),
    "a Battle for Wesnoth map": re.compile(
        rf"\A\s*(?:(?:border_size|usage)=\w+\s*)*(?:{_WESNOTH_CELL} *, *){{2}}{_WESNOTH_CELL}"
    ),
    "a Battle for Wesnoth scenario": re.compile(r"(?ms)^\[(scenario|multiplayer)\].*?^\s*map_(data|file) *="),
}


def refuse_other_formats(start: bytes, path: Path) -> None:
    """Raises `BadFile` if a file that starts with these bytes is a map that Hexside does not read."""
    text = start[:4096].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe").decode("latin-1")
    for name, pattern in _FORMATS.items():
        if pattern.search(text):
            cure = "save a picture of it there, and make a map from that with 'hexside new hex FOLDER --from'"
            raise BadFile.at(path, f"this is {name}, which Hexside does not read; {cure}")
