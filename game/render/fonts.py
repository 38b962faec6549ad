"""Finds a font for each character: one of the bundled fonts if any has it, or else one of the system's."""

import io
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import noto_cjk_sans_jp_regular
import pygame
import pygame.freetype
import pymupdf_fonts

_MAIN, _MAIN_BOLD = "notos", "notosbo"
"""Noto Sans, by its names in pymupdf-fonts: Latin, Greek and Cyrillic."""
_EXTRA, _EXTRA_BOLD = "figo", "figbo"
"""FiraGO: Arabic, Hebrew, Georgian, Devanagari and Thai."""
_SYMBOLS = ("symbol1", "symbol2")
_CJK = str(noto_cjk_sans_jp_regular.FONT_PATH)
"""Chinese, Japanese and Korean. Its one weight serves for bold too."""
_SYSTEM = (
    "nirmalaui",
    "leelawadeeui",
    "segoeui",
    "segoeuisymbol",
    "arialunicodems",
    "dejavusans",
    "freesans",
)
_SYSTEM_EMOJI = ("segoeuiemoji", "applecoloremoji", "notocoloremoji", "notoemoji", "twemoji", "symbola")
_EMOJI = range(0x1F000, 0x1FB00)
_OPENING_SIZE = 64
_SCRIPT_TAGS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
"""The scripts whose letters join or are reordered, which must be named to the shaper."""


@dataclass(frozen=True)
class Face:
    """A font, and how to set text in it."""

    source: str
    """A name in pymupdf-fonts, or a path."""
    script: str = ""
    emoji: bool = False
    """An emoji font may hold pictures of one size only, so what it draws has to be scaled."""

    @property
    def right_to_left(self) -> bool:
        return self.script in ("Arab", "Hebr")

    def font(self, size: int) -> pygame.Font:
        """The font at a size, until another size is asked for. Opening takes 3 ms, and resizing far less."""
        font = _opened(self)
        if not self.emoji and font.point_size != max(size, 1):
            font.point_size = max(size, 1)
        return font


def main_face(bold: bool) -> Face:
    return Face(_MAIN_BOLD if bold else _MAIN)


@cache
def face_for(letter: str, bold: bool) -> Face:
    """The first face that has the letter, or the main one if none has."""
    return next((face for face in _candidates(letter, bold) if has_letter(face, letter)), main_face(bold))


def _candidates(letter: str, bold: bool) -> Iterator[Face]:
    script = unicodedata.name(letter, "?").split()[0]
    # Digits and punctuation are not shaped, and digits run from left to right in every script.
    tag = _SCRIPT_TAGS.get(script, "") if unicodedata.category(letter)[0] in "LM" else ""
    if ord(letter) in _EMOJI:
        yield from _emoji_faces()
    if not tag:
        yield main_face(bold)
    yield Face(_EXTRA_BOLD if bold else _EXTRA, tag)
    yield Face(_CJK, tag)
    if unicodedata.category(letter) == "So":
        yield from _emoji_faces()
    yield from map(Face, _SYMBOLS)
    for name in (f"notosans{script.lower()}", *_SYSTEM):
        if path := pygame.font.match_font(name, bold):
            yield Face(path, tag)


def _emoji_faces() -> Iterator[Face]:
    return (Face(path, emoji=True) for path in map(pygame.font.match_font, _SYSTEM_EMOJI) if path)


def has_letter(face: Face, letter: str) -> bool:
    try:
        if face.emoji:
            # pygame.freetype cannot measure pictures, so compare with the picture for a missing letter.
            return _pixels(face, letter) != _pixels(face, "\U0010fffd")
        return _glyphs(face.source).get_metrics(letter)[0] is not None
    except (OSError, pygame.error):
        return False


def _pixels(face: Face, letter: str) -> bytes:
    font = _opened(face)
    return pygame.image.tobytes(font.render(letter, True, "white"), "RGBA") if font.size(letter)[0] else b""


@cache
def _glyphs(source: str) -> pygame.freetype.Font:
    """The font in pygame.freetype, which unlike pygame.font can tell that a letter is missing."""
    pygame.freetype.init()
    return pygame.freetype.Font(_file(source), 12)


@cache
def _opened(face: Face) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(_file(face.source), _OPENING_SIZE)
    if face.script:
        font.set_script(face.script)
    if face.right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _file(source: str) -> io.BytesIO | str:
    return io.BytesIO(pymupdf_fonts.myfont(source)) if source in pymupdf_fonts.fontdescriptors else source
