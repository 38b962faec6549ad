"""Buttons, switches and headings."""

from collections.abc import Sequence
from typing import Literal

from game.ui.frame import BODY, SMALL, Ui
from game.ui.hit_area import Callback, HitArea
from game.ui.keyboard import key_label
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice, Group
from game.view.tool import Tip

ROW = 32
HEADING = 23
"""The height of a heading with no button, and of the gap under it."""
Style = Literal["raised", "flat", "row"]
"""A `flat` button shows its plate only under the pointer; a `row` is flat, with its label at the left."""


def button(ui: Ui, rect: Rect, choice: Choice, style: Style = "raised") -> None:
    name = choice.label or choice.tip
    act = choice.act if choice.enabled else None
    pointed = ui.add(HitArea(rect, name, act, _tip(choice), choice.tag)) and choice.enabled
    if act and choice.key:
        ui.bind(choice.key, act)
    if not ui.shows(rect):
        return
    greyed = bool(choice.why_not) or not choice.enabled
    ink = palette.FAINT if greyed else palette.ACCENT if choice.chosen else palette.TEXT
    if choice.primary and not greyed:
        ink = palette.INK
        ui.box(rect, palette.BRIGHT if pointed else palette.ACCENT)
    elif choice.chosen:
        ui.box(rect, palette.ACCENT, opacity=0.22 if pointed else 0.14, edge=palette.ACCENT)
    elif pointed or style == "raised":
        ui.box(rect, palette.HOVER if pointed else palette.RAISED, opacity=0.55 if greyed else 1)
    _draw_label(ui, rect.inset(0), choice, ink, left=style == "row" or bool(choice.detail or choice.value))


def _draw_label(ui: Ui, room: Rect, choice: Choice, ink: str, left: bool) -> None:
    if not choice.label:
        ui.icon(choice.icon, room.centre, ink, 19)
        return
    bold = choice.primary or choice.chosen or bool(choice.detail)
    content = _label_width(ui, choice, bold)
    room = room.inset(10 if left else max((room.width - content) / 2, 4), 0)
    if choice.icon:
        ui.icon(choice.icon, room.cut_left(18, 9 if left else 6).centre, ink, 17)
    if choice.detail:
        room = room.middle(room.width, 36)
        quiet = ink if ink in (palette.FAINT, palette.INK) else palette.MUTED
        ui.text(room.cut_bottom(16), choice.detail, SMALL, quiet)
    if choice.value:
        quiet = palette.MUTED if ink == palette.TEXT else ink
        ui.text(room.cut_right(ui.width(choice.value, 13), 4), choice.value, 13, quiet)
    ui.text(room, choice.label, BODY, ink, bold)


def _label_width(ui: Ui, choice: Choice, bold: bool) -> float:
    return ui.width(choice.label, BODY, bold) + (24 if choice.icon else 0)


def _tip(choice: Choice) -> Tip | None:
    if not (choice.tip or choice.key or choice.why_not):
        return None
    title = (choice.label or choice.tip) + (f"  ({key_label(choice.key)})" if choice.key else "")
    lines = (choice.tip if choice.label else "", choice.why_not)
    return Tip(title, tuple(line for line in lines if line))


def button_width(ui: Ui, choice: Choice) -> float:
    if not choice.label:
        return ROW + 2
    value = ui.width(choice.value, 13) + 8 if choice.value else 0
    return _label_width(ui, choice, bold=True) + value + 24


def row_width(ui: Ui, choices: Sequence[Choice | None], gap: float = 4) -> float:
    return max(sum((button_width(ui, choice) if choice else 5) + gap for choice in choices) - gap, 0)


def row(
    ui: Ui, room: Rect, choices: Sequence[Choice | None], style: Style = "raised", gap: float = 4
) -> None:
    """Draws buttons at their own widths, cut from the left of the room. None is a divider."""
    for choice in choices:
        if choice:
            button(ui, room.cut_left(button_width(ui, choice), gap), choice, style)
        else:
            ui.fill(room.cut_left(5, gap).inset(2, 7), palette.EDGE)


def floating(ui: Ui, rect: Rect, edge: str = palette.EDGE) -> None:
    """Draws a plate that lies over the map and takes its clicks."""
    ui.add(HitArea(rect))
    ui.box(rect, palette.PANEL, 11, 0.96, edge)


def toolbar(ui: Ui, room: Rect, choices: Sequence[Choice | None]) -> Rect:
    """Draws a floating row of buttons in the room's top left corner, and returns its rectangle."""
    rect = Rect(room.x, room.y, row_width(ui, choices, 2) + 10, ROW + 10)
    floating(ui, rect)
    row(ui, rect.inset(5), choices, "flat", 2)
    return rect


def side_panel(ui: Ui, screen: Rect) -> Rect:
    """Cuts the side panel from the right of the screen, and returns the room inside it."""
    ui.panel = rect = screen.cut_right(340 if screen.width >= 1200 else 304)
    ui.add(HitArea(rect))
    ui.fill(rect, palette.PANEL)
    ui.fill(Rect(rect.x, rect.y, 1, rect.height), palette.EDGE)
    return rect.inset(14, 12)


def heading(ui: Ui, room: Rect, words: str, button_beside: Choice | None = None) -> None:
    line = room.cut_top(24 if button_beside else HEADING - 3, 3)
    if button_beside:
        button(ui, line.cut_right(32, 4), button_beside)
    ui.text(line, words.upper(), 11, palette.MUTED, True)


def heading_with_plus(ui: Ui, column: Rect, words: str, tip: str, add: Callback) -> None:
    """Draws a heading, with a button at its right that adds to what stands under it."""
    heading(ui, column, words, Choice("", add, tip, icon="plus"))


def group(ui: Ui, room: Rect, buttons: Group) -> None:
    if buttons.title:
        heading(ui, room, buttons.title)
    height = 46 if any(choice.detail for choice in buttons.choices) else ROW
    cells = room.cut_grid(len(buttons.choices), buttons.columns, height, 5)
    for cell, choice in zip(cells, buttons.choices, strict=True):
        button(ui, cell, choice)
    room.cut_top(4)


def switch(ui: Ui, rect: Rect, label: str, on: bool, flip: Callback, tip: str = "", tag: str = "") -> None:
    if ui.add(HitArea(rect, label, flip, Tip(label, (tip,)) if tip else None, tag)):
        ui.box(rect, palette.RAISED)
    room = rect.inset(6, 0)
    track = room.cut_right(32, 6).middle(32, 18)
    ui.box(track, palette.ACCENT if on else palette.EDGE, 9)
    knob = (track.cut_right if on else track.cut_left)(18).inset(3)
    ui.box(knob, palette.INK if on else palette.MUTED, 6)
    ui.text(room, label)


def progress(ui: Ui, rect: Rect, share: float) -> None:
    ui.box(rect, palette.EDGE, rect.height / 2)
    done = Rect(rect.x, rect.y, max(rect.width * min(share, 1), rect.height), rect.height)
    ui.box(done, palette.ACCENT, rect.height / 2)
