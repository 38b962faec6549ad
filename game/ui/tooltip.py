"""The tooltip beside the pointer."""

from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.tool import Tip

_DELAY, _WIDEST, _TITLE = 0.4, 290, 13


def draw_tooltip(ui: Ui) -> None:
    """Draws the map's tooltip at once, or a button's after the pointer has rested on it."""
    tip = ui.tip
    if not tip and ui.hovered and ui.hovered.tip and not (ui.pressed or ui.hovered_was_clicked):
        if (rested := ui.now - ui.hovered_since) < _DELAY:
            ui.request_frame(_DELAY - rested)
            return
        tip = ui.hovered.tip
    if not tip or not ui.pointer:
        return
    indent = 20 if tip.rule else 0
    widths = [ui.width(tip.title, _TITLE, True) + indent, *(ui.width(line, SMALL) for line in tip.lines)]
    width = min(max(widths) + 2, _WIDEST)
    height = ui.height(tip.title, width - indent, _TITLE, True)
    height += sum(ui.height(line, width, SMALL) for line in tip.lines)
    rect = _beside(ui.pointer, tip, width + 20, height + 14, ui.screen.inset(6))
    if ui.panel and ui.hovered and ui.panel.holds(ui.pointer):
        rect.x, rect.y = (
            ui.panel.x - rect.width - 6,
            min(ui.hovered.rect.y, ui.screen.height - rect.height - 6),
        )
    ui.box(rect, palette.INK, 8, 0.95, palette.EDGE)
    room = rect.inset(10, 7)
    if tip.rule:
        ui.icon("barred", (room.x + 7, room.y + 9), palette.DANGER, 15)
    title = Rect(room.x + indent, room.y, room.width - indent, 0)
    ui.paragraph(title, tip.title, _TITLE, bold=True)
    room.y = title.y
    for line in tip.lines:
        ui.paragraph(room, line, SMALL, palette.MUTED)


def _beside(pointer: tuple[float, float], tip: Tip, width: float, height: float, screen: Rect) -> Rect:
    gap = tip.clearance
    x, y = pointer[0] + gap, pointer[1] + gap + 4
    if x + width > screen.right or (tip.leftwards and pointer[0] - gap - width > screen.x):
        x = pointer[0] - gap - width
    if y + height > screen.bottom:
        y = pointer[1] - gap - height
    return Rect(max(x, screen.x), max(y, screen.y), width, height)
