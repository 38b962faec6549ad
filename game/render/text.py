"""Plain text in any script. Nothing in it is markup, so whatever a user typed is shown as typed."""

import re
import threading
import unicodedata
from functools import lru_cache

import pygame

from game.render.fonts import Face, face_for, main_face
from game.render.text_order import visual_order

_LONGEST = 1000
"""Characters in a line: no screen shows more, and surfaces have a limit."""
_WESTERN = re.compile("[ -~\xa0-\xff–—‘’“”…]*")
"""The main font has all of these, so no other need be searched."""
_UNDRAWN = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufe0e\ufe0f]")
"""Marks of direction and of emoji style, for which some fonts would draw a box."""
_EMOJI_HEIGHT = 1.2
"""As a share of the text's size."""
_fonts_lock = threading.Lock()
"""One font object serves every size, and exports draw text in a worker thread."""


@lru_cache(maxsize=768)
def label(text: str, size: int, colour: str, bold: bool = False) -> pygame.Surface:
    """One line of text, whose height depends on the size alone."""
    with _fonts_lock:
        main = main_face(bold).font(size)
        height, baseline = main.get_height(), main.get_ascent()
        pieces = [
            _draw_run(run, face, size, colour)
            for run, face in _runs(text, bold)
            if _run_width(run, face, size)
        ]
    surface = pygame.Surface((max(sum(piece.width for piece, _ in pieces), 1), height), pygame.SRCALPHA)
    x = 0
    for piece, ascent in pieces:
        surface.blit(piece, (x, baseline - ascent))
        x += piece.width
    return surface


@lru_cache(maxsize=512)
def outlined(text: str, size: int, colour: str, rim: str = "#14171c") -> pygame.Surface:
    """Bold text with a dark rim, which can be read over any map."""
    face, shadow = label(text, size, colour, True), label(text, size, rim, True)
    reach = max(1, round(size / 11))
    surface = pygame.Surface((face.width + 2 * reach, face.height + 2 * reach), pygame.SRCALPHA)
    surface.fblits((shadow, (x, y)) for x in (0, reach, 2 * reach) for y in (0, reach, 2 * reach))
    surface.blit(face, (reach, reach))
    return surface


@lru_cache(maxsize=2048)
def width(text: str, size: int, bold: bool = False) -> int:
    with _fonts_lock:
        return sum(_run_width(run, face, size) for run, face in _runs(text, bold))


@lru_cache(maxsize=1024)
def shortened(text: str, size: int, room: int, bold: bool = False) -> str:
    """As much of the text as fits in `room` pixels, with an ellipsis if that is not all."""
    if width(text, size, bold) <= room:
        return text
    return text[: _fitting(text, size, room - width("…", size, bold), bold)].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, size: int, room: int, bold: bool = False) -> tuple[str, ...]:
    lines = []
    for rest in text.splitlines():
        while (count := max(_fitting(rest, size, room, bold), 1)) < len(rest):
            space = rest.rfind(" ", 1, count + 1)
            # A path that is longer than the line breaks after a folder, which keeps the file's name whole.
            folder_end = max(rest.rfind("/", 1, count), rest.rfind("\\", 1, count)) + 1
            count = space if space > 0 else folder_end or count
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


def _runs(text: str, bold: bool) -> list[tuple[str, Face]]:
    """The text split into stretches that one face draws, from left to right. Each is in reading order."""
    text = re.sub(r"[\x00-\x1f\x7f\x85\u2029\ud800-\udfff]", " ", text[:_LONGEST])
    if _WESTERN.fullmatch(text):
        return [(text, main_face(bold))]
    runs: list[tuple[str, Face]] = []
    for letter in _UNDRAWN.sub("", visual_order(unicodedata.normalize("NFC", text))):
        face = face_for(letter, bold)
        attached = unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf") and not face.right_to_left
        if runs and (attached or face == runs[-1][1]):
            runs[-1] = runs[-1][0] + letter, runs[-1][1]
        else:
            runs.append((letter, face))
    return [(run[::-1] if face.right_to_left else run, face) for run, face in runs]


def _run_width(run: str, face: Face, size: int) -> int:
    across, down = face.font(size).size(run)
    return round(across * size * _EMOJI_HEIGHT / max(down, 1)) if face.emoji else across


def _draw_run(run: str, face: Face, size: int, colour: str) -> tuple[pygame.Surface, int]:
    """The run's picture, and how far its top lies above the baseline."""
    font = face.font(size)
    picture = font.render(run, True, colour)
    if not face.emoji:
        return picture, font.get_ascent()
    scaled = _run_width(run, face, size), round(size * _EMOJI_HEIGHT)
    return pygame.transform.smoothscale(picture, scaled), size
