"""A scrolling grid of cards, each with a thumbnail of a scenario or a map."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pygame

from game.app.thumbnails import Thumbnails, rounded
from game.ui import widgets
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import Callback, HitArea
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.panel import Choice
from game.view.tool import Tip

_GAP, _MARGIN = 16, 14
_CAPTION, _NAME_ONLY = 100, 44
_LINES = 3
"""The most lines of description on a card."""


@dataclass(frozen=True)
class PictureCard:
    name: str
    act: Callback
    picture_of: Path | None = None
    icon: str = "map"
    """Shown while there is no picture."""
    description: str = ""
    tag: str = ""
    button: Choice | None = None
    """A second thing to do with it, in the picture's corner."""


class CardGrid:
    def __init__(self) -> None:
        self._scroll, self._thumbnails = Scroll(), cache(Thumbnails)

    def scroll_to_top(self) -> None:
        self._scroll = Scroll()

    def redraw_pictures(self) -> None:
        """Looks at the files again, as after one has been edited."""
        self._thumbnails.cache_clear()

    def draw(self, ui: Ui, room: Rect, cards: Sequence[PictureCard]) -> None:
        thumbnails = self._thumbnails(tuple(card.picture_of for card in cards if card.picture_of))
        ui.request_frame(0.05 if thumbnails.advance() else None)
        caption = _CAPTION if any(card.description for card in cards) else _NAME_ONLY
        across = 4 if caption == _NAME_ONLY and room.width >= 900 else 3 if room.width >= 660 else 2
        width, rows = room.columns(across, _GAP)[0].width, -(-len(cards) // across)
        filling = (room.height + _GAP) / max(rows, 1) - _GAP - 1
        height = min(max(filling, 0.5 * width + caption), 0.72 * width + caption)
        with self._scroll.view(ui, room) as column:
            for cell, card in zip(column.cut_grid(len(cards), across, height, _GAP), cards, strict=True):
                picture = thumbnails.ready.get(card.picture_of) if card.picture_of else None
                self._card(ui, cell, card, picture, caption)
            column.cut_top(-_GAP)

    def _card(
        self, ui: Ui, rect: Rect, card: PictureCard, picture: pygame.Surface | None, caption_height: float
    ) -> None:
        cut_short = len(ui.lines(card.description, rect.width - 2 * _MARGIN, SMALL, False)) > _LINES
        tip = Tip(card.name, (card.description,)) if cut_short else None
        pointed = ui.add(HitArea(rect.inset(0), card.name, card.act, tip))
        fill, edge = (palette.RAISED, palette.ACCENT) if pointed else (palette.PANEL, palette.RAISED)
        ui.box(rect, fill, 12, edge=edge)
        caption = rect.cut_bottom(caption_height).inset(_MARGIN, 7)
        frame = Rect(rect.x + 6, rect.y + 6, rect.width - 12, rect.height - 6)
        if picture and ui.pixels(frame) and ui.shows(frame):
            ui.image(rounded(picture, ui.pixels(frame).size, ui.px(8)), frame.centre)
        else:
            ui.box(frame, palette.HOVER if pointed else palette.RAISED, 8)
            ui.icon(card.icon, frame.centre, palette.ACCENT if pointed else palette.MUTED, 44)
        if card.tag:
            tag = Rect(frame.x + 8, frame.bottom - 30, ui.width(card.tag, 11, True) + 16, 22)
            ui.box(tag, palette.INK, 11, 0.85)
            ui.text(tag, card.tag, 11, bold=True, align="centre")
        if card.button:
            width = widgets.button_width(ui, card.button)
            widgets.button(ui, Rect(frame.right - width - 8, frame.y + 8, width, 28), card.button)
        ui.text(caption.cut_top(28, 2), card.name, 16, palette.ACCENT if pointed else palette.TEXT, True)
        ui.paragraph(caption, card.description, SMALL, palette.MUTED, most=_LINES)
