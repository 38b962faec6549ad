"""Dialogs: one question or message at a time, over a dimmed scene."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.ui import widgets
from game.ui.frame import TITLE, Ui
from game.ui.hit_area import Callback, HitArea
from game.ui.keyboard import key_label
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.ui.text_field import TextField
from game.view import palette
from game.view.panel import Choice

_PADDING = 20


class Dialog:
    """A dialog is as tall as its body, and scrolls if the window is too short for that."""

    width = 440
    dismissible = True
    """Whether a click outside closes it. That is off where a stray click would lose typing or work."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.closed = False
        self._scroll = Scroll()

    def body(self, ui: Ui, column: Rect) -> None:
        """Draws the content, cutting from the top of the column."""

    def buttons(self) -> Sequence[Choice]:
        return ()

    def close(self) -> None:
        self.closed = True

    def closing(self, choice: Choice) -> Choice:
        """A copy of the button that closes the dialog before it acts."""

        def act() -> None:
            self.close()
            choice.act()

        return replace(choice, act=act)

    def draw(self, ui: Ui) -> None:
        ui.block_input()
        ui.surface.fill((112, 114, 120), special_flags=pygame.BLEND_RGB_MULT)
        ui.add(HitArea(ui.screen, click=self.close if self.dismissible else None))
        buttons, screen = self.buttons(), ui.screen.inset(14)
        height = self._scroll.content + 2 * _PADDING + 40 + (50 if buttons else 0)
        rect = screen.middle(min(self.width, screen.width), min(height, screen.height))
        ui.add(HitArea(rect))
        ui.box(rect, palette.PANEL, 14, edge=palette.EDGE)
        room = rect.inset(_PADDING)
        header = room.cut_top(30, 10)
        widgets.button(
            ui, header.cut_right(30, 6), Choice("", self.close, "Close", "escape", "close"), "flat"
        )
        ui.text(header, self.title, TITLE, bold=True)
        if buttons:
            footer = room.cut_bottom(36, 14)
            widgets.row(ui, footer.cut_right(widgets.row_width(ui, buttons, 8)), buttons, gap=8)
        with self._scroll.view(ui, room) as column:
            self.body(ui, column)


class Message(Dialog):
    def __init__(self, title: str, lines: Sequence[str], choices: Sequence[Choice] = (), width: int = 440):
        super().__init__(title)
        self.lines, self.width = lines, width
        self._choices = choices or [Choice("OK", lambda: None, key="enter", primary=True)]

    def body(self, ui: Ui, column: Rect) -> None:
        for line in self.lines:
            ui.paragraph(column, line)
            column.cut_top(8)

    def buttons(self) -> Sequence[Choice]:
        return [self.closing(choice) for choice in self._choices]


def confirm(title: str, question: str, verb: str, act: Callback) -> Message:
    return Message(title, [question], [Choice("Cancel", lambda: None), Choice(verb, act, primary=True)])


class Prompt(Dialog):
    """Asks for a line of text."""

    dismissible = False

    def __init__(self, title: str, text: str, answer: Callable[[str], object], note: str = "") -> None:
        super().__init__(title)
        self._field, self._answer, self._note = TextField(text), answer, note

    def body(self, ui: Ui, column: Rect) -> None:
        if self._note:
            ui.paragraph(column, self._note, colour=palette.MUTED)
            column.cut_top(8)
        self._field.draw(ui, column.cut_top(34))

    def buttons(self) -> Sequence[Choice]:
        done = Choice("OK", lambda: self._answer(self._field.text), key="enter", primary=True)
        return [Choice("Cancel", self.close), self.closing(done)]


class Menu(Dialog):
    """Asks for one of a list of choices."""

    def __init__(self, title: str, choices: Sequence[Choice], columns: int = 1, width: int = 360) -> None:
        super().__init__(title)
        self._choices, self._columns, self.width = choices, columns, width

    @classmethod
    def of(
        cls, title: str, options: Sequence[str], pick: Callable[[str], object], current: str = ""
    ) -> "Menu":
        return cls(
            title, [Choice(option, partial(pick, option), chosen=option == current) for option in options]
        )

    def body(self, ui: Ui, column: Rect) -> None:
        height = 48 if any(choice.detail for choice in self._choices) else 34
        cells = column.cut_grid(len(self._choices), self._columns, height, 2)
        for cell, choice in zip(cells, self._choices, strict=True):
            value = choice.value or (key_label(choice.key) if choice.key else "")
            widgets.button(ui, cell, self.closing(replace(choice, value=value)), "row")
