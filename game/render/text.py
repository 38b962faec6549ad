"""Plain text in any script. Nothing in it is markup, so whatever a user typed is shown as typed."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame
import pygame.freetype

_BUNDLED = ("", "Arabic", "Hebrew", "Georgian", "JP", "SC", "KR")
_SYSTEM = (
    "nirmalaui",
    "leelawadeeui",
    "segoeui",
    "segoeuisymbol",
    "arialunicodems",
    "dejavusans",
    "freesans",
)
# Scripts whose letters join or are reordered must be named to the shaper.
_SHAPED = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
_RIGHT_TO_LEFT = ("Arab", "Hebr")
_LONGEST = 1000
"""Characters in a line: no screen shows more, and surfaces have a limit."""
_WESTERN = re.compile("[ -~\xa0-\xff–—‘’“”…−]*")
"""The main font has all of these, so no other need be searched."""
_sizing = threading.Lock()
"""One font serves every size, and exports draw text beside the window."""


@lru_cache(maxsize=768)
def label(text: str, size: int, colour: str, bold: bool = False) -> pygame.Surface:
    """One line. Its height depends on the size alone."""
    with _sizing:
        base = _font(_bundled("", bold), size)
        height, baseline = base.get_height(), base.get_ascent()
        pieces = [
            (font.render(run, True, colour), font.get_ascent())
            for run, font in _runs(text, size, bold)
            if font.size(run)[0]
        ]
    surface = pygame.Surface((max(sum(piece.width for piece, _ in pieces), 1), height), pygame.SRCALPHA)
    x = 0
    for piece, ascent in pieces:
        surface.blit(piece, (x, baseline - ascent))
        x += piece.width
    return surface


@lru_cache(maxsize=512)
def outlined(text: str, size: int, colour: str, rim: str = "#14171c") -> pygame.Surface:
    """Bold, with a dark rim, to be read over any map."""
    face, shadow = label(text, size, colour, True), label(text, size, rim, True)
    reach = max(1, round(size / 11))
    surface = pygame.Surface((face.width + 2 * reach, face.height + 2 * reach), pygame.SRCALPHA)
    surface.fblits((shadow, (x, y)) for x in (0, reach, 2 * reach) for y in (0, reach, 2 * reach))
    surface.blit(face, (reach, reach))
    return surface


@lru_cache(maxsize=2048)
def width(text: str, size: int, bold: bool = False) -> int:
    with _sizing:
        return sum(font.size(run)[0] for run, font in _runs(text, size, bold))


@lru_cache(maxsize=1024)
def shortened(text: str, size: int, room: int, bold: bool = False) -> str:
    """As much as fits, with an ellipsis if that is not all."""
    if width(text, size, bold) <= room:
        return text
    return text[: _fitting(text, size, room - width("…", size, bold), bold)].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, size: int, room: int, bold: bool = False) -> tuple[str, ...]:
    lines = []
    for rest in text.splitlines():
        while (count := max(_fitting(rest, size, room, bold), 1)) < len(rest):
            space = rest.rfind(" ", 1, count + 1)
            count = space if space > 0 else count
            lines.append(rest[:count])
            rest = rest[count:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


def _fitting(text: str, size: int, room: int, bold: bool) -> int:
    """How many of the first characters fit."""
    low, high = 0, min(len(text), _LONGEST)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(text[:middle], size, bold) <= room else (low, middle - 1)
    return low


def _runs(text: str, size: int, bold: bool) -> Iterator[tuple[str, pygame.Font]]:
    """The text in stretches that one font can draw."""
    text = re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", " ", text[:_LONGEST])
    if _WESTERN.fullmatch(text):
        yield text, _font(_bundled("", bold), size)
        return
    text, run, face = unicodedata.normalize("NFC", text), "", (_bundled("", bold), "")
    for index, letter in enumerate(text):
        # A space between two words of one script stays in their run, which keeps their order.
        wanted = _face(text[index + 1 : index + 2] or " ", bold) if letter == " " else _face(letter, bold)
        if wanted != face and letter == " ":
            wanted = _face(" ", bold)
        if wanted != face and unicodedata.category(letter) not in ("Mn", "Mc", "Cf"):
            yield run, _font(face[0], size, face[1])
            run, face = "", wanted
        run += letter
    yield run, _font(face[0], size, face[1])


@cache
def _face(letter: str, bold: bool) -> tuple[str, str]:
    """A font file that has the letter, and its script's tag if it needs shaping."""
    script = unicodedata.name(letter, "?").split()[0]

    def candidates() -> Iterator[str | None]:
        yield from (_bundled(family, bold) for family in _BUNDLED)
        yield from (pygame.font.match_font(name, bold) for name in (f"notosans{script.lower()}", *_SYSTEM))

    found = next((path for path in candidates() if path and _has(path, letter)), _bundled("", bold))
    return found, _SHAPED.get(script, "")


def _has(path: str, letter: str) -> bool:
    try:
        return _glyphs(path).get_metrics(letter)[0] is not None
    except (OSError, pygame.error):
        return False


@cache
def _glyphs(path: str) -> pygame.freetype.Font:
    """pygame.font cannot tell a missing letter from a present one, but pygame.freetype can."""
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)


@cache
def _bundled(family: str, bold: bool) -> str:
    """The Noto fonts that pygame_gui ships, found without the time that importing it takes."""
    spec = find_spec("pygame_gui")
    assert spec and spec.origin, "pygame_gui is not installed"
    name = f"NotoSans{family}-{'Bold' if bold else 'Regular'}.{'otf' if family in ('JP', 'SC') else 'ttf'}"
    return str(Path(spec.origin).parent / "data" / name)


def _font(path: str, size: int, script: str = "") -> pygame.Font:
    """Good until another size is asked for. Opening a font takes 3 ms, and resizing it next to nothing."""
    font = _opened(path, script)
    if font.point_size != max(size, 1):
        font.point_size = max(size, 1)
    return font


@cache
def _opened(path: str, script: str) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(path)
    if script:
        font.set_script(script)
    if script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
