"""Units in the side panel: the turn order, and one unit's card."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from game.render.tokens import TokenPainter
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.view import palette
from game.view.overlay import Token
from game.view.panel import Card
from game.view.tool import Tip

_CHIP = 36


def portrait(ui: Ui, painter: TokenPainter, token: Token, rect: Rect, radius: float) -> None:
    ui.image(painter.sprite(replace(token, heading=None), radius * ui.scale), rect.centre)


def turn_order(
    ui: Ui,
    rect: Rect,
    painter: TokenPainter,
    tokens: Sequence[Token],
    acting: Collection[str],
    select: Callable[[str], object],
) -> None:
    """One row. If it cannot hold them all, it starts at those who act now."""
    room = int(rect.width // 24)
    first = next((n for n, token in enumerate(tokens) if token.id in acting), 0) if len(tokens) > room else 0
    shown = [*tokens[first:], *tokens[:first]][:room]
    step = min(_CHIP, rect.width / max(len(shown), 1))
    for token in shown:
        cell = rect.cut_left(step)
        tip = Tip(token.name, ("May act now.",) if token.id in acting else ())
        if ui.add(HitArea(cell.inset(0), token.name, partial(select, token.id), tip)):
            ui.box(cell, palette.HOVER)
        if token.id in acting:
            ui.box(Rect(cell.x + 4, cell.bottom - 3, step - 8, 3), palette.ACCENT, 1.5)
        portrait(ui, painter, token, Rect(cell.x, cell.y, step, cell.height - 4), min(step / 2 - 1.5, 15))


def unit_card(ui: Ui, column: Rect, painter: TokenPainter, card: Card) -> None:
    notes = " · ".join(card.notes)
    height = 96 + (ui.height(notes, column.width - 20, SMALL) + 2 if notes else 0)
    rect = column.cut_top(height, 8)
    ui.box(rect, palette.RAISED, 9)
    room = rect.inset(10, 7)
    head = room.cut_top(42, 4)
    portrait(ui, painter, card.token, head.cut_left(42, 9), 20)
    ui.text(head.cut_top(24), card.title, 16, bold=True)
    ui.text(head, card.subtitle, SMALL, palette.MUTED)
    strip = room.cut_top(36, 2)
    widths = [max(ui.width(name, 10.5), ui.width(value, 14, True)) for name, value, _ in card.stats]
    spare = (strip.width - sum(widths)) / max(len(widths), 1)
    for width, (name, value, meaning) in zip(widths, card.stats, strict=True):
        cell = strip.cut_left(width + spare)
        ui.add(HitArea(cell.inset(0), name, tip=Tip(f"{name} {value}", (meaning,))))
        ui.text(cell.cut_top(20), value, 14, bold=True, align="centre")
        ui.text(cell, name, 10.5, palette.MUTED, align="centre")
    ui.paragraph(room, notes, SMALL, palette.ACCENT)
