"""Units in the side panel: the turn order, and one unit's card."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from game.core.phrases import signed, title
from game.render.tokens import TokenPainter
from game.ui import widgets
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.overlay import Token
from game.view.panel import Card, Choice
from game.view.short_names import name_forms_with_beginnings
from game.view.tool import Tip

_WIDEST_CHIP, _NARROWEST_CHIP, _MOST_ROWS = 56, 24, 3
_FADED_OPACITY = 90
_STAT_GAP = 7
_NAME_SIZE, _NAME_HEIGHT = 10, 12


def portrait(
    ui: Ui, painter: TokenPainter, token: Token, rect: Rect, radius: float, faded: bool = False
) -> None:
    sprite = painter.sprite(replace(token, heading=None), radius * ui.scale)
    if faded:
        sprite = sprite.copy()
        sprite.set_alpha(_FADED_OPACITY)
    ui.image(sprite, rect.centre)


class Roster:
    """Every unit in play, in up to three rows. More rows scroll, and follow the turn."""

    def __init__(self) -> None:
        self._scroll = Scroll()
        self._first_acting = 0

    def draw(
        self,
        ui: Ui,
        room: Rect,
        painter: TokenPainter,
        tokens: Sequence[Token],
        acting: Collection[str],
        select: Callable[[str], object],
    ) -> None:
        """Draws the units, cutting from the top of the room."""
        rows = max(math.ceil(len(tokens) / max(room.width // _NARROWEST_CHIP, 1)), 1)
        across = max(math.ceil(len(tokens) / rows), 1)
        width = min(_WIDEST_CHIP, room.width / across)
        height = (38 if rows == 1 else min(width + 4, 38)) + _NAME_HEIGHT
        forms = name_forms_with_beginnings(tuple(token.name for token in tokens))
        first_acting = next((n for n, token in enumerate(tokens) if token.id in acting), 0)
        if first_acting != self._first_acting:
            self._first_acting, self._scroll.offset = first_acting, first_acting // across * height
        with self._scroll.view(ui, room.cut_top(min(rows, _MOST_ROWS) * height, 8)) as column:
            for start in range(0, len(tokens), across):
                if ui.shows(row := column.cut_top(height)):
                    for token, own in zip(tokens[start : start + across], forms[start:], strict=False):
                        label = next((it for it in own if ui.width(it, _NAME_SIZE) <= width - 2), own[-1])
                        _chip(ui, row.cut_left(width), painter, token, label, token.id in acting, select)


def _chip(
    ui: Ui,
    cell: Rect,
    painter: TokenPainter,
    token: Token,
    label: str,
    acting: bool,
    select: Callable[[str], object],
) -> None:
    tip = Tip(token.name, ("May act now.",) if acting else ())
    if ui.add(HitArea(cell.inset(0), token.name, partial(select, token.id), tip)):
        ui.box(cell, palette.HOVER)
    if acting:
        ui.box(Rect(cell.x + 4, cell.bottom - 3, cell.width - 8, 3), palette.ACCENT, 1.5)
    cell.cut_bottom(4)
    ink = palette.ACCENT if acting else palette.MUTED
    ui.text(cell.cut_bottom(_NAME_HEIGHT), label, _NAME_SIZE, ink, align="centre")
    portrait(ui, painter, token, cell, min(cell.width / 2 - 1.5, 15))


def unit_card(ui: Ui, column: Rect, painter: TokenPainter, card: Card, button: Choice | None = None) -> None:
    """Draws a unit's card, with `button` in its top right corner."""
    conditions = (title(condition.summary) for condition in card.token.conditions)
    modifier = [f"{signed(card.token.attack_modifier)} next attack"] if card.token.attack_modifier else []
    notes, width = " · ".join([*conditions, *modifier, *card.notes]), column.width - 20
    rows = _stat_rows(ui, card, width)
    height = 58 + 38 * len(rows) + (ui.height(notes, width, SMALL) + 2 if notes else 0)
    rect = column.cut_top(height, 8)
    ui.box(rect, palette.RAISED, 9)
    room = rect.inset(10, 7)
    head = room.cut_top(42, 4)
    portrait(ui, painter, card.token, head.cut_left(42, 9), 20)
    line = head.cut_top(24)
    if button:
        widgets.button(ui, line.cut_right(widgets.button_width(ui, button) - 12, 4), button, "flat")
    ui.text(line, card.title, 16, bold=True)
    ui.text(head, card.subtitle, SMALL, palette.MUTED)
    for row in rows:
        strip = room.cut_top(36, 2)
        spare = (strip.width - sum(needed for needed, _ in row)) / max(len(row), 1)
        for needed, (name, value, meaning) in row:
            cell = strip.cut_left(needed + spare)
            ui.add(HitArea(cell.inset(0), name, tip=Tip(f"{name} {value}", (meaning,))))
            ui.text(cell.cut_top(20), value, 14, bold=True, align="centre")
            ui.text(cell, name, 10.5, palette.MUTED, align="centre")
    ui.paragraph(room, notes, SMALL, palette.ACCENT)


def _stat_rows(ui: Ui, card: Card, width: float) -> list[list[tuple[float, tuple[str, str, str]]]]:
    """A card's stats, each with the width that it needs, in the fewest even rows that fit."""
    stats = [(max(ui.width(stat[0], 10.5), ui.width(stat[1], 14, True)), stat) for stat in card.stats]
    for count in range(1, len(stats) + 1):
        length = math.ceil(len(stats) / count)
        rows = [stats[first : first + length] for first in range(0, len(stats), length)]
        if length == 1 or all(sum(needed + _STAT_GAP for needed, _ in row) <= width for row in rows):
            return rows
    return [[]]
