"""The paint tool's part of a side panel, in the previewer and in play."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from game.core import limits
from game.core.ground import Mark
from game.core.painted_ground import edge_kinds
from game.core.phrases import counted, signed, title
from game.render.legend import line_swatch
from game.ui import widgets
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.board_features import describe_edge
from game.view.paint.cell_brush import WIDEST_RADIUS, CellBrush, Method
from game.view.paint.referee import PaintingRefereeTool
from game.view.paint.shape_pen import ShapePen, Snap
from game.view.paint.tool import PaintTool
from game.view.panel import Choice, Group
from game.view.referee import RefereeTool

_ROW = 27
_METHODS: dict[Method, tuple[str, str]] = {
    "brush": ("Brush", "Paint the cells that you click or drag over."),
    "fill": ("Fill", "Paint all the like cells that join the one you click. It stops at edges."),
    "tile": ("By tile", "Paint the tile that you see, wherever the map uses it."),
}
_SNAPS: dict[Snap, str] = {
    "sides": "Keep to the sides of cells, as a wall does.",
    "centres": "Go from centre to centre, as a road does.",
    "free": "Follow the pointer exactly.",
}


def paint_panel(ui: Ui, column: Rect, tool: PaintTool) -> None:
    pages = [
        Choice(title(page), partial(tool.turn_to, page), chosen=page == tool.page) for page in tool.pages
    ]
    widgets.group(ui, column, Group("", pages, len(pages)))
    if tool.page == "terrain":
        _brush_options(ui, column, tool.brush, by_tile=tool.brush.paint_tile is not None)
        _terrains(ui, column, tool)
    elif tool.page == "heights":
        _brush_options(ui, column, tool.brush, by_tile=False)
        _elevations(ui, column, tool.brush)
    elif tool.on_board:
        _edges(ui, column, tool)
    else:
        _table_shapes(ui, column, tool)


def referee_paint_panel(ui: Ui, column: Rect, tool: RefereeTool) -> bool:
    """Draws the referee's tabs, and the paint tool if it is in use. Returns whether it is."""
    if not (isinstance(tool, PaintingRefereeTool) and tool.can_paint):
        return False
    tabs = [
        Choice(label, partial(tool.set_painting, painting), icon=icon, chosen=painting == bool(tool.paint))
        for label, icon, painting in (("Units", "whistle", False), ("Paint", "brush", True))
    ]
    for cell, choice in zip(column.cut_top(30, 6).columns(2, 4), tabs, strict=True):
        widgets.button(ui, cell, choice, "flat")
    if tool.paint:
        paint_panel(ui, column, tool.paint)
    return tool.paint is not None


def _options(ui: Ui, column: Rect, choices: Sequence[Choice], tool: CellBrush | ShapePen) -> None:
    """Draws a row of ways to paint, and the eraser."""
    flip = partial(setattr, tool, "erasing", not tool.erasing)
    tip = "Take off what was painted here. The map's own stays."
    choices = [*choices, Choice("Erase", flip, tip, "x", chosen=tool.erasing)]
    for cell, choice in zip(column.cut_top(_ROW, 5).columns(len(choices), 3), choices, strict=True):
        widgets.button(ui, cell, choice, "flat" if len(choices) > 1 else "raised")


def _brush_options(ui: Ui, column: Rect, brush: CellBrush, by_tile: bool) -> None:
    methods = [
        Choice(label, partial(setattr, brush, "method", method), tip, chosen=method == brush.method)
        for method, (label, tip) in _METHODS.items()
        if by_tile or method != "tile"
    ]
    _options(ui, column, methods, brush)
    row, radius, is_brush = column.cut_top(_ROW, 5), brush.radius, brush.method == "brush"
    for step, tip, key, icon in ((1, "Wider brush", "]", "plus"), (-1, "Narrower brush", "[", "minus")):
        resize, allowed = (
            partial(setattr, brush, "radius", radius + step),
            0 <= radius + step <= WIDEST_RADIUS,
        )
        widgets.button(
            ui, row.cut_right(32, 3), Choice("", resize, tip, key, icon, enabled=allowed and is_brush)
        )
    words = f"The brush is {counted(2 * radius + 1, 'cell')} wide"
    ui.text(row.inset(6, 0), words, 13, palette.MUTED if is_brush else palette.FAINT)


def _terrains(ui: Ui, column: Rect, tool: PaintTool) -> None:
    brush, kinds = tool.brush, tool.target.setup.terrain

    def choose(name: str) -> None:
        brush.terrain, brush.erasing = name, False

    for cell, (name, kind) in zip(column.cut_grid(len(kinds), 2, _ROW, 2), kinds.items(), strict=True):
        rules = ["Impassable" if kind.impassable else f"Costs {kind.cost}"]
        rules += [
            words for words, on in (("a refuge", kind.refuge), ("blocks sight", kind.blocks_sight)) if on
        ]
        value, chosen = (
            "×" if kind.impassable else str(kind.cost),
            name == brush.terrain and not brush.erasing,
        )
        ui.box(cell.cut_left(10, 2).middle(8, 19), kind.colour or palette.MUTED, 3)
        choice = Choice(
            title(name), partial(choose, name), f"{', '.join(rules)}.", value=value, chosen=chosen
        )
        widgets.button(ui, cell, choice, "row")


def _elevations(ui: Ui, column: Rect, brush: CellBrush) -> None:
    def choose(level: int) -> None:
        brush.elevation, brush.erasing = level, False

    # The levels on offer move along with the choice, so that any can be reached.
    lowest = min(max(-2, brush.elevation - 8), brush.elevation - 1)
    levels = [
        Choice(
            signed(level) if level else "0",
            partial(choose, level),
            chosen=level == brush.elevation and not brush.erasing,
            enabled=abs(level) <= limits.RATING,
        )
        for level in range(lowest, lowest + 10)
    ]
    widgets.group(ui, column, Group("Elevation", levels, 5))


def _edges(ui: Ui, column: Rect, tool: PaintTool) -> None:
    pen, kinds = tool.pen, edge_kinds(tool.target.setup.edges)
    snaps = [
        Choice(title(snap), partial(pen.snap_to, snap), tip, chosen=snap == pen.snap and not pen.erasing)
        for snap, tip in _SNAPS.items()
    ]
    _options(ui, column, snaps, pen)
    for cell, (name, kind) in zip(column.cut_grid(len(kinds), 2, 30, 2), kinds.items(), strict=True):
        ui.image(line_swatch(kind, False, ui.px(22)), cell.cut_left(24, 2).centre)
        tip, chosen = f"{title(describe_edge(kind))}.", name == pen.kind and not pen.erasing
        widgets.button(ui, cell, Choice(title(name), partial(pen.choose, name), tip, chosen=chosen), "row")


def _table_shapes(ui: Ui, column: Rect, tool: PaintTool) -> None:
    pen = tool.pen
    kinds = [
        Choice(
            title(name), partial(pen.choose, name, pen.closed), chosen=name == pen.kind and not pen.erasing
        )
        for name in tool.shape_kinds
    ]
    for cell, choice in zip(column.cut_grid(len(kinds), 3, _ROW, 3), kinds, strict=True):
        widgets.button(ui, cell, choice, "flat")
    column.cut_top(4)
    _options(ui, column, (), pen)
    widgets.heading(ui, column, "Its marks")
    for mark in get_args(Mark):
        flip = partial(setattr, pen, "marks", pen.marks ^ {mark})
        widgets.switch(ui, column.cut_top(_ROW), title(mark), mark in pen.marks, flip)
