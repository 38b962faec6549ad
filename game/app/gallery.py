"""The menu's scenario cards, with a tab for each group of them."""

from functools import cache, cached_property, partial
from pathlib import Path

from game.app.application import App
from game.app.thumbnails import Thumbnails, rounded
from game.content.catalogue import GAMES, bundled_groups, scenario_card
from game.content.scenario import load_scenario
from game.ui import widgets
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.panel import Choice
from game.view.presenter import title
from game.view.tool import Tip

_CAPTION, _GAP, _MARGIN = 100, 16, 14
_LINES = 3
"""The most lines of description on a card."""


class Gallery:
    def __init__(self, app: App) -> None:
        self._app, self._scroll = app, Scroll()
        self._groups = bundled_groups()
        self._shown = next(iter(self._groups))
        self._card_of = cache(scenario_card)

    @cached_property
    def _thumbnails(self) -> Thumbnails:
        return Thumbnails([path for paths in self._groups.values() for path in paths])

    def draw(self, ui: Ui, room: Rect) -> None:
        ui.request_frame(0.05 if self._thumbnails.advance() else None)
        room = room.middle(min(room.width, 1300), room.height)
        header = room.cut_top(34, 12)
        for group in reversed(self._groups):
            tab = Choice(group, partial(self._show, group), chosen=group == self._shown)
            widgets.button(ui, header.cut_right(ui.width(group) + 36, 6), tab)
        ui.text(header, "Choose a scenario", 20, bold=True)
        paths = self._groups[self._shown]
        across = 3 if room.width >= 660 else 2
        width, rows = room.columns(across, _GAP)[0].width, -(-len(paths) // across)
        height = min(
            max((room.height + _GAP) / max(rows, 1) - _GAP - 1, 0.5 * width + _CAPTION),
            0.72 * width + _CAPTION,
        )
        with self._scroll.view(ui, room) as column:
            for cell, path in zip(column.cut_grid(len(paths), across, height, _GAP), paths, strict=True):
                self._card(ui, cell, path)
            column.cut_top(-_GAP)

    def _show(self, group: str) -> None:
        self._shown, self._scroll = group, Scroll()

    def _card(self, ui: Ui, rect: Rect, path: Path) -> None:
        card = self._card_of(path)
        cut_short = len(ui.lines(card.description, rect.width - 2 * _MARGIN, SMALL, False)) > _LINES
        tip = Tip(card.name, (card.description,)) if cut_short else None
        pointed = ui.add(
            HitArea(rect.inset(0), card.name, lambda: self._app.navigator.set_up(load_scenario(path)), tip)
        )
        ui.box(
            rect,
            palette.RAISED if pointed else palette.PANEL,
            12,
            edge=palette.ACCENT if pointed else palette.RAISED,
        )
        caption = rect.cut_bottom(_CAPTION).inset(_MARGIN, 7)
        frame = Rect(rect.x + 6, rect.y + 6, rect.width - 12, rect.height - 6)
        if (picture := self._thumbnails.ready.get(path)) and ui.pixels(frame):
            ui.image(rounded(picture, ui.pixels(frame).size, ui.px(8)), frame.centre)
        else:
            ui.box(frame, palette.RAISED, 8)
        words = (path.stem,) if path.stem in GAMES else (card.rules, card.phase)
        kind = " · ".join(title(word) for word in words if word)
        tag = Rect(frame.x + 8, frame.y + 8, ui.width(kind, 11, True) + 16, 22)
        ui.box(tag, palette.INK, 11, 0.85)
        ui.text(tag, kind, 11, bold=True, align="centre")
        ui.text(caption.cut_top(28, 2), card.name, 16, palette.ACCENT if pointed else palette.TEXT, True)
        ui.paragraph(caption, card.description, SMALL, palette.MUTED, most=_LINES)
