"""Keeps the system's input method (IME), as for Japanese or Chinese, in step with the text fields."""

import pygame

from game.ui.frame import Ui


class InputMethod:
    """Text input stays on outside text fields too, as shortcuts need the character that a key typed."""

    def __init__(self) -> None:
        self._on = True
        self._caret: pygame.Rect | None = None

    def update(self, ui: Ui) -> None:
        """Tells the system where to show its candidates. Call it after each frame."""
        caret = None
        if ui.focus:
            area, units = ui.focus.caret, ui.scale / ui.density
            caret = pygame.Rect([round(part * units) for part in (area.x, area.y, area.width, area.height)])
            if not self._on:
                self._on = True
                pygame.key.start_text_input()
            if caret != self._caret:
                pygame.key.set_text_input_rect(caret)
        self._caret = caret

    def handle(self, ui: Ui, event: pygame.Event) -> None:
        """Switches off an input method that composes outside a text field, as it swallows shortcuts."""
        if event.type == pygame.TEXTEDITING and event.text and not ui.focus:
            self._on = False
            pygame.key.stop_text_input()
