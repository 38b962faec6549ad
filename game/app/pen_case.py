"""The buttons that choose what the pen draws, and in which colour."""

from collections.abc import Callable
from functools import partial

from game.app.application import App
from game.ui import widgets
from game.ui.dialog import Prompt
from game.ui.frame import Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice
from game.view.pen import COLOURS, Pen, PenMode
from game.view.tool import Tip

_PEN_MODES: dict[PenMode, tuple[str, str]] = {
    "arrow": ("Rings and arrows", "ahead"),
    "line": ("Draw by hand", "pen"),
    "pin": ("Pin with text", "pin"),
    "erase": ("Rub out", "erase"),
}
_SWATCH = 28


def ask_for_pin(app: App, text: str, answer: Callable[[str], object]) -> None:
    app.show(Prompt("Text of the pin", text, answer))


def pen_case(ui: Ui, strip: Rect, pen: Pen) -> None:
    """Draws the buttons at the left of a strip."""
    modes = [
        Choice("", partial(setattr, pen, "mode", mode), tip, icon=icon, chosen=mode == pen.mode)
        for mode, (tip, icon) in _PEN_MODES.items()
    ]
    rect = strip.cut_left(widgets.row_width(ui, [*modes, None], 2) + len(COLOURS) * _SWATCH + 14)
    widgets.floating(ui, rect)
    room = rect.inset(5)
    widgets.row(ui, room, [*modes, None], "flat", 2)
    for name, colour in COLOURS.items():
        cell = room.cut_left(_SWATCH)
        pointed = ui.add(HitArea(cell, name, partial(setattr, pen, "colour", colour), Tip(name)))
        if pointed or colour == pen.colour:
            edge = palette.TEXT if colour == pen.colour else palette.FAINT
            ui.box(cell.middle(26, 26), palette.PANEL, 13, edge=edge)
        ui.box(cell.middle(18, 18), colour, 9)
