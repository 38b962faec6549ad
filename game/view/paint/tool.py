"""The paint tool: a brush for cells and a pen for shapes, of which the chosen page has one."""

from typing import Literal

from game.content.scenery import AREAS, LINES
from game.core.ground import Board
from game.view.overlay import Item
from game.view.paint.cell_brush import CellBrush, TilePainter
from game.view.paint.shape_pen import ShapePen
from game.view.paint.target import PaintTarget
from game.view.panel import Choice
from game.view.tool import Pointer, Tool

PaintPage = Literal["terrain", "heights", "lines", "areas"]


class PaintTool(Tool):
    def __init__(self, target: PaintTarget, paint_tile: TilePainter | None = None) -> None:
        self.target, self.brush, self.pen = target, CellBrush(target, paint_tile), ShapePen(target)
        self.on_board = isinstance(target.ground, Board)
        self.pages: tuple[PaintPage, ...] = (
            ("terrain", "heights", "lines") if self.on_board else ("lines", "areas")
        )
        if self.on_board and not target.setup.edges:  # A format 1 save has no kinds of edge to draw.
            self.pages = ("terrain", "heights")
        self.turn_to(self.pages[0])

    def turn_to(self, page: PaintPage) -> None:
        self.page, self.brush.heights, self.brush.erasing = page, page == "heights", False
        if page == "heights" and self.brush.method == "tile":
            self.brush.method = "brush"
        self.pen.choose(next(iter(self.shape_kinds), ""), closed=page == "areas")

    @property
    def shape_kinds(self) -> list[str]:
        """The kinds of shape on this page."""
        if self.on_board:
            return list(self.target.setup.edges)
        return [kind.name for kind in (AREAS if self.page == "areas" else LINES) if kind.marks]

    @property
    def _active(self) -> Tool:
        return self.brush if self.page in ("terrain", "heights") else self.pen

    def click(self, pointer: Pointer) -> None:
        self._active.click(pointer)

    def grab(self, pointer: Pointer) -> bool:
        return self._active.grab(pointer)

    def drag(self, pointer: Pointer) -> None:
        self._active.drag(pointer)

    def drop(self, pointer: Pointer) -> None:
        self._active.drop(pointer)

    def cancel(self) -> bool:
        return self._active.cancel()

    def overlay(self) -> list[Item]:
        self._active.pointer = self.pointer
        return self._active.overlay()

    def hint(self) -> str:
        return self._active.hint()

    def bar(self) -> list[Choice]:
        return self._active.bar()
