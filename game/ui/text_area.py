"""Several lines of text to type in, and the dialog that asks for them."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence

from game.geometry.plane import Point
from game.ui.dialog import Dialog
from game.ui.frame import Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.text_field import TextField
from game.view import palette
from game.view.panel import Choice

_LONGEST, _LINE = 20_000, 20


class TextArea(TextField):
    """The text wraps, Enter starts a paragraph, and the lines scroll to keep the caret in sight."""

    def __init__(self, text: str = "", prompt: str = "") -> None:
        super().__init__(text, prompt)
        self._selected = False
        self._starts = [0]
        """The index of each line's first letter."""
        self._room = Rect(0, 0, 0, 0)
        self._width: Callable[[str], float] = len
        self._top_line = 0

    def write(self, letters: str) -> None:
        self._composition, self._composition_caret = "", 0
        room = max(_LONGEST - len(self.text), 0)
        self._replace(self._caret, self._caret, letters.replace("\r\n", "\n")[:room])

    def key(self, name: str) -> bool:
        if self._composition or name not in ("enter", "up", "down"):
            return super().key(name)
        if name == "enter":
            self.write("\n")
        else:
            self.press((self.caret.x, self.caret.centre[1] + (_LINE if name == "down" else -_LINE)), 0)
        return True

    def press(self, at: Point, button: int) -> None:
        line = min(max(self._top_line + int((at[1] - self._room.y) // _LINE), 0), len(self._starts) - 1)
        start, end = [*self._starts, len(self.text) + 1][line : line + 2]
        x = at[0] - self._room.x
        places = range(start, end)
        self._go(min(places, key=lambda index: abs(self._width(self.text[start:index]) - x), default=start))

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.focus = self
        ui.add(HitArea(rect, self._prompt or "Text", gestures=self))
        ui.box(rect, palette.INK, edge=palette.ACCENT)
        self._room, self._width = rect.inset(9, 7), ui.width
        shown = self.text[: self._caret] + self._composition + self.text[self._caret :]
        self._starts = _line_starts(shown, self._room.width, ui.width)
        caret, visible = self._caret + self._composition_caret, int(self._room.height // _LINE)
        caret_line = bisect_right(self._starts, caret) - 1
        self._top_line = min(max(self._top_line, caret_line - visible + 1), caret_line)
        room, ends = self._room.inset(0), [*self._starts[1:], len(shown)]
        for number in range(self._top_line, min(self._top_line + visible, len(ends))):
            row, start = room.cut_top(_LINE), self._starts[number]
            words = shown[start : ends[number]].rstrip()
            if self._selected:
                ui.fill(Rect(row.x, row.y, ui.width(words), _LINE), palette.SELECTION)
            ui.text(row, words if shown else self._prompt, colour=palette.TEXT if shown else palette.FAINT)
            if number == caret_line:
                self.caret = Rect(row.x + ui.width(shown[start:caret]) - 1, row.y, 1.5, _LINE)
                ui.fill(self.caret, palette.ACCENT)


def _line_starts(text: str, width: float, width_of: Callable[[str], float]) -> list[int]:
    """The indices at which lines start. A very long word may be broken."""
    starts = [0]
    for word in re.finditer(r"\n|\S{1,24}", text):
        if word[0] == "\n":
            starts.append(word.end())
        elif word.start() > starts[-1] and width_of(text[starts[-1] : word.end()]) > width:
            starts.append(word.start())
    return starts


class LongPrompt(Dialog):
    """Asks for a few paragraphs."""

    width = 600
    dismissible = False

    def __init__(self, title: str, text: str, answer: Callable[[str], object], prompt: str = "") -> None:
        super().__init__(title)
        self._area, self._answer = TextArea(text, prompt), answer

    def body(self, ui: Ui, column: Rect) -> None:
        self._area.draw(ui, column.cut_top(12 * _LINE + 14))

    def buttons(self) -> Sequence[Choice]:
        done = Choice("OK", lambda: self._answer(self._area.text.strip()), key="ctrl+enter", primary=True)
        return [Choice("Cancel", self.close), self.closing(done)]
