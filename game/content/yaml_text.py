"""Turns a YAML file's bytes into text that the parser takes, however the file was saved or typed."""

import codecs
import re

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_QUOTED_PATH = r'(?i)"[^"\n]{1,1000}\.(?:tmx|tmj|json|ya?ml|svg|png)"'


def decode(data: bytes) -> str:
    r"""UTF-8, UTF-16 or Windows-1252, with any line ending.

    >>> decode("été\r\n".encode("cp1252")) == decode("été\n".encode("utf-16")) == "été\n"
    True
    """
    text = data.removeprefix(codecs.BOM_UTF8).decode(encoding_of(data), "replace")
    return re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a\0"))


def encoding_of(data: bytes) -> str:
    """The name of the codec that `decode` uses for these bytes."""
    if marked := next((name for bom, name in _BOMS if data.startswith(bom)), None):
        return marked
    if data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def tidy(text: str) -> str:
    """The text with slips mended that can mean only one thing. Line numbers do not change."""
    return "\n".join(map(_tidy_line, text.split("\n")))


def _tidy_line(line: str) -> str:
    if re.fullmatch(r"```\w*\s*", line):  # The fence round an example that was copied from Markdown.
        return ""
    rest = line.lstrip(" \t\xa0")
    # No-break spaces come with text that is pasted from a web page.
    indent = line[: len(line) - len(rest)].replace("\xa0", " ")
    if not rest or rest.startswith("#"):
        indent = indent.replace("\t", " ")
    rest = re.sub(r"\t|(?<=[:,])\xa0|(?<=^-)\xa0", " ", rest.rstrip("\xa0"))
    if "\\" in rest:
        # Between double quotes, the `\t` of `art\tiles.png` would be a tab.
        rest = re.sub(_QUOTED_PATH, lambda path: re.sub(r"\\\\|\\(?!u[0-9a-fA-F]{4})", "/", path[0]), rest)
    return indent + rest
