"""Warnings of slips that leave a YAML file valid, but change its text."""

import re
from pathlib import Path

from game.content.yaml_tree import YamlNode
from game.core.problems import Place, Problem
from game.core.schema import keyword

_TEXT_FIELDS = ("name", "description", "caption", "title", "text", "hint", "side", "id")

_HIGH = "[\xa1-\xff\u0152-\u02dc]"
"""The letters and signs that Windows-1252 gives for bytes above 127, less its quotes and dashes."""
_OTHER_CODE_PAGE = re.compile(
    # A whole word of them, as Cyrillic, Greek, Hebrew, Arabic and the East Asian code pages give,
    rf"(?<![A-Za-z])(?=\w){_HIGH}{{3,}}(?![A-Za-z])|ƒ.ƒ"
    # a sign inside a word, as Polish and Czech give, or a byte that Windows-1252 lacks.
    r"|[A-Za-z][³¹¿¯£¥¾][a-z]|\ufffd"
)
_UTF8_READ_AS_1252 = re.compile("Ã[\xa1-\xbf]|â€|[ÐÑ].[ÐÑ].[ÐÑ]")


def garbled_text(text: str, path: Path, read_as_1252: bool) -> list[Problem]:
    """A warning for the first line whose letters seem to have been decoded with the wrong code page."""
    if text.isascii():
        return []
    for number, line in enumerate(text.split("\n"), 1):
        found = _UTF8_READ_AS_1252.search(line) or (_OTHER_CODE_PAGE.search(line) if read_as_1252 else None)
        if found and not line.lstrip().startswith("#"):
            words = f"{found[0][:20]!r} looks like text in another code page; save the file as UTF-8"
            return [Problem(Place(path, number, found.start() + 1), words, "warning")]
    return []


def cut_by_hash(key: YamlNode, value: YamlNode, line: str) -> list[Problem]:
    """A warning for `name: Squad #1`, where YAML takes `#1` for a comment. `line` is the key's line."""
    if keyword(key.text) not in _TEXT_FIELDS or isinstance(value.value, dict | list):
        return []
    after_key = line[key.place.column - 1 + len(key.text) :]
    found = re.match(rf" *: *{re.escape(value.text)} +(#\d\w*)", after_key)
    if not found:
        return []
    text = f"{key.text}: {found[1][:20]!r} starts a comment, which cuts the text short; put it all in quotes"
    return [Problem(key.place, text, "warning")]
