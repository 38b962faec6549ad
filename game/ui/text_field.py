"""A line of text to type in."""

import contextlib

import pygame

from game.geometry.plane import Point
from game.render.text_order import reads_right_to_left
from game.ui.frame import Ui
from game.ui.hit_area import Gestures, HitArea
from game.ui.rect import Rect
from game.view import palette

_LONGEST = 1000


class TextField(Gestures):
    """The field starts with all its text selected, so that typing replaces it."""

    def __init__(self, text: str = "", prompt: str = "") -> None:
        self._prompt = prompt
        self._edges: list[float] = [0]
        self.caret = Rect(0, 0, 0, 0)
        self.set(text)

    def set(self, text: str) -> None:
        self.text, self._caret, self._selected = text, len(text), bool(text)
        self._composition, self._composition_caret = "", 0

    def write(self, letters: str) -> None:
        self._composition, self._composition_caret = "", 0
        letters = " ".join(letters.splitlines())
        self._replace(self._caret, self._caret, letters[: _LONGEST - len(self.text)])

    def compose(self, letters: str, start: int, length: int) -> None:
        if letters and self._selected:
            self._replace(0, 0)
        # On Linux a long composition comes in parts, each starting where the last one ended.
        if 0 < start == len(self._composition) and length == len(letters) > 0:
            letters, start = self._composition + letters, start + length
        self._composition, self._composition_caret = letters, min(max(start, 0), len(letters))

    def _replace(self, start: int, end: int, letters: str = "") -> None:
        start, end = (0, len(self.text)) if self._selected else (max(start, 0), end)
        self.text = self.text[:start] + letters + self.text[end:]
        self._go(start + len(letters))

    def _go(self, index: int) -> None:
        self._caret, self._selected = min(max(index, 0), len(self.text)), False

    def key(self, name: str) -> bool:
        if self._composition:  # The input method has the keys.
            return True
        moves = {"left": self._caret - 1, "right": self._caret + 1, "home": 0, "end": len(self.text)}
        if name in moves:
            self._go(moves[name])
        elif name == "backspace":
            self._replace(self._caret - 1, self._caret)
        elif name == "delete":
            self._replace(self._caret, self._caret + 1)
        elif name == "ctrl+a":
            self._selected = True
        elif name in ("ctrl+c", "ctrl+v"):
            with contextlib.suppress(pygame.error, UnicodeError):
                self.write(pygame.scrap.get_text()) if name == "ctrl+v" else pygame.scrap.put_text(self.text)
        else:
            return False
        return True

    def press(self, at: Point, button: int) -> None:
        self._go(min(range(len(self._edges)), key=lambda index: abs(self._edges[index] - at[0])))

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.focus = self
        ui.add(HitArea(rect, self._prompt or "Text", gestures=self))
        ui.box(rect, palette.INK, edge=palette.ACCENT)
        room, before = rect.inset(9, 0), self.text[: self._caret]
        shown = before + self._composition + self.text[self._caret :]
        line = Rect(room.x, rect.y + 6, max(ui.width(shown), 1), rect.height - 12)
        offsets = [ui.width(shown[:index]) - 1 for index in range(len(shown) + 1)]
        if reads_right_to_left(shown):
            offsets = [line.width - offset for offset in offsets]
        caret = self._caret + self._composition_caret
        line.x -= max(offsets[caret] - room.width, 0)
        self._edges = [line.x + offset for offset in offsets]
        self.caret = Rect(self._edges[self._caret], rect.y, 1, rect.height)
        with ui.clipped(rect.inset(6, 0)):
            if self._selected:
                ui.fill(line, palette.SELECTION)
            if not shown:
                ui.text(room, self._prompt, colour=palette.FAINT)
            ui.text(line, shown)
            if self._composition:
                left, right = sorted((self.caret.x, self._edges[self._caret + len(self._composition)]))
                ui.fill(Rect(left, line.bottom, right - left, 1.5), palette.ACCENT)
            ui.fill(Rect(self._edges[caret], line.y, 1.5, line.height), palette.ACCENT)
