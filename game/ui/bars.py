"""The bars that float over the map during a game: the hint, the refusal and the dice."""

import math
from collections.abc import Sequence

import pygame

from game.core.events import Roll
from game.geometry.plane import Point
from game.render.tags import die
from game.ui import widgets
from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.animation import TUMBLE
from game.view.panel import Choice

_DIE = 36


def hint_bar(ui: Ui, room: Rect, hint: str, choices: Sequence[Choice]) -> None:
    """Draws the hint at the bottom of the room. A bar without buttons lets clicks through to the map."""
    if not hint and not choices:
        return
    words = ui.width(hint, 13) + 22 if hint else 0
    buttons = widgets.row_width(ui, choices, 3)
    if words + buttons + 10 > room.width and hint:
        # With no room beside the buttons, the hint stands above them, on as many lines as it needs.
        hint_bar(ui, room, "", choices)
        width = min(words, room.width) - 20
        rect = room.cut_bottom(ui.height(hint, width, 13) + 12, 8)
        rect = rect.middle(width + 20, rect.height)
        ui.box(rect, palette.PANEL, 15, 0.92, palette.EDGE)
        ui.paragraph(rect.inset(10, 6), hint, 13)
        return
    rect = room.cut_bottom(widgets.ROW + 10, 8)
    rect = rect.middle(min(words + buttons + 10, rect.width), rect.height if choices else 30)
    widgets.floating(ui, rect) if choices else ui.box(rect, palette.PANEL, 15, 0.92, palette.EDGE)
    inner = rect.inset(5)
    widgets.row(ui, inner.cut_right(buttons), choices, gap=3)
    ui.text(inner.inset(10, 0), hint, 13, palette.TEXT)


def refusal_bar(ui: Ui, room: Rect, reason: str, choices: Sequence[Choice]) -> None:
    buttons = widgets.row_width(ui, choices)
    width = min(ui.width(reason) + 4, room.width - buttons - 60, 520)
    height = ui.height(reason, width)
    rect = room.cut_bottom(max(height + 16, widgets.ROW + 10), 8)
    rect = rect.middle(width + buttons + 54, rect.height)
    widgets.floating(ui, rect, palette.DANGER)
    inner = rect.inset(5)
    ui.icon("barred", inner.cut_left(32, 2).centre, palette.DANGER)
    widgets.row(ui, inner.cut_right(buttons).middle(buttons, widgets.ROW), choices, "flat")
    ui.paragraph(inner.cut_left(width).middle(width, height), reason)


def next_dice(ui: Ui, map_rect: Rect, queued: Sequence[int]) -> None:
    """Lists the dice that the referee has entered for the next rolls."""
    words = f"Next dice: {', '.join(map(str, queued[:12]))}"
    rect = Rect(map_rect.x + 8, map_rect.y + 58, ui.width(words, 13) + 28, 28)
    ui.box(rect, palette.PANEL, 14, 0.94, palette.COOL)
    ui.text(rect, words, 13, align="centre")


def dice_tray(ui: Ui, map_rect: Rect, thrown: Sequence[tuple[Roll, float]], action: Point) -> None:
    """Draws the rolling dice in the half of the map that is away from `action`."""
    room = map_rect.inset(20, 60)
    dice_row(ui, (room.cut_top if action[1] > map_rect.centre[1] else room.cut_bottom)(_DIE + 40), thrown)


def dice_row(ui: Ui, strip: Rect, thrown: Sequence[tuple[Roll, float]]) -> None:
    """Draws as many of the latest dice as fit, in the middle of the strip."""
    widths = [max(ui.width(roll.label, SMALL) + 8, _DIE + 12) for roll, _ in thrown]
    while sum(widths) > strip.width - 20 and len(widths) > 1:
        widths, thrown = widths[1:], thrown[1:]
    rect = strip.middle(sum(widths) + 20, _DIE + 40)
    ui.box(rect, palette.PANEL, 12, 0.95, palette.EDGE)
    room = rect.inset(10, 8)
    for width, (roll, age) in zip(widths, thrown, strict=True):
        cell = room.cut_left(width)
        ui.text(cell.cut_bottom(18), roll.label, SMALL, palette.MUTED, align="centre")
        _draw_die(ui, cell, roll, age)


def _draw_die(ui: Ui, cell: Rect, roll: Roll, age: float) -> None:
    (x, y), size = cell.centre, ui.px(_DIE)
    if age < TUMBLE:
        left = 1 - age / TUMBLE
        face = die((roll.value + math.ceil(left * 5)) % roll.sides + 1, size, roll.sides)
        ui.image(pygame.transform.rotozoom(face, 200 * left**2, 1), (x, y - 16 * left**2))
        return
    ui.image(die(roll.value, size, roll.sides), (x, y))
    if roll.passed is not None:
        badge = Rect(x + 9, y + 7, 16, 16)
        ui.box(badge, palette.GOOD if roll.passed else palette.DANGER, 8, edge=palette.INK)
        ui.icon("check" if roll.passed else "close", badge.centre, palette.INK, 12)
