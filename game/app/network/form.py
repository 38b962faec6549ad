"""Several labelled text fields in one dialog, and the clipboard."""

from contextlib import suppress
from functools import partial

import pygame

from game.core.phrases import capitalised
from game.ui import widgets
from game.ui.frame import Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.text_field import TextField
from game.view import palette
from game.view.panel import Choice


class TextForm:
    """One field has the focus. A click or Tab gives it to another."""

    def __init__(self, texts: dict[str, str]) -> None:
        """`texts` holds each field's first text, by its label."""
        self._fields = {label: TextField(text) for label, text in texts.items()}
        self.focus = next(iter(texts))

    def __getitem__(self, label: str) -> str:
        return self._fields[label].text.strip()

    def __setitem__(self, label: str, text: str) -> None:
        self._fields[label].set(text)

    def draw(self, ui: Ui, column: Rect, label: str, if_empty: str = "", *buttons: Choice) -> None:
        """Draws one field under its label, with any buttons to its right."""
        widgets.heading(ui, column, label)
        rect = column.cut_top(34, 10)
        if buttons:
            widgets.row(ui, rect.cut_right(widgets.row_width(ui, buttons), 6), buttons)
        if label == self.focus:
            self._fields[label].draw(ui, rect)
            labels = list(self._fields)
            ui.bind("tab", partial(self._give_focus, labels[(labels.index(label) + 1) % len(labels)]))
        else:
            ui.add(HitArea(rect.inset(0), label, partial(self._give_focus, label)))
            ui.box(rect, palette.INK, edge=palette.EDGE)
            ui.text(rect.inset(9, 0), self[label])
        if not self._fields[label].text:
            ui.text(rect.inset(11, 0), if_empty, colour=palette.FAINT)

    def _give_focus(self, label: str) -> None:
        self.focus = label


def clipboard_text() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


def copy_to_clipboard(text: str) -> bool:
    """Returns whether the system took the text."""
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
        return True
    return False


def as_sentence(message: str) -> str:
    """An error's message with a capital and a full stop.

    >>> as_sentence("the host has no screen")
    'The host has no screen.'
    """
    return capitalised(message.removesuffix(".")) + "."


def draw_problem(ui: Ui, column: Rect, message: str) -> None:
    """Draws what went wrong, if anything did."""
    if message:
        ui.paragraph(column, as_sentence(message), 13, palette.DANGER)
        column.cut_top(8)
