"""The rose that shows a wind, and what it adds to a step in each direction."""

import math

from game.geometry.plane import towards
from game.movement.board.points import points_text
from game.render.icons import arrow
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.view import palette
from game.view.tool import Tip
from game.view.wind import Wind

_RADIUS = 27
"""Points from the middle of the rose to its costs."""


def wind_rose(ui: Ui, map_rect: Rect, wind: Wind) -> None:
    """Draws the rose in the bottom right corner of the map, clear of the hint's bar."""
    width = max(ui.width(wind.caption, SMALL) + 16, 2 * _RADIUS + 34)
    rect = map_rect.inset(8, 56).cut_right(width).cut_bottom(2 * _RADIUS + 40)
    prices = tuple(
        f"No step heads {name}." if cost is None else f"A step {name} costs {points_text(cost)} more."
        for _, name, cost in wind.costs
    )
    ui.add(HitArea(rect.inset(0), wind.name, tip=Tip(wind.caption, prices)))
    ui.box(rect, palette.PANEL, 12, 0.92, palette.EDGE)
    ui.text(rect.inset(0, 5).cut_bottom(16), wind.caption, SMALL, align="centre")
    middle = rect.centre[0], rect.y + _RADIUS + 14
    if wind.source is not None:
        ui.icon(arrow(wind.source + 180), middle, palette.COOL, 34)
    for angle, _, cost in wind.costs:
        x, y = towards(middle, math.radians(angle - 90), _RADIUS)
        if cost is None:
            ui.icon("barred", (x, y), palette.DANGER, 14)
        else:
            label = Rect(x - 22, y - 8, 44, 16)
            ui.text(label, f"+{points_text(cost)}", SMALL, palette.MUTED, align="centre")
