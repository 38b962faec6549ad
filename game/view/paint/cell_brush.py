"""The tool that paints a board's terrain or heights, by brush, by fill or by tile."""

from collections.abc import Callable
from typing import Literal, cast

from game.core import limits
from game.core.ground import Board
from game.core.painting import HeightStroke, TerrainStroke
from game.core.place_text import TOO_MANY_CELLS
from game.geometry.grid import Cell
from game.geometry.snapping import through_centres
from game.view import palette
from game.view.overlay import Area, Item, outline
from game.view.paint.target import PaintTarget
from game.view.tool import Pointer, Tool

Method = Literal["brush", "fill", "tile"]
TilePainter = Callable[[Cell, str | None], object]
WIDEST_RADIUS = 5


class CellBrush(Tool):
    def __init__(self, target: PaintTarget, paint_tile: TilePainter | None) -> None:
        self._target, self.paint_tile = target, paint_tile
        self.heights = False
        """Whether it paints `elevation`, and not `terrain`."""
        self.terrain: str | None = None
        """None until one is chosen."""
        self.elevation = 1
        self.erasing = False
        self.method: Method = "brush"
        self.radius = 0
        """How many steps the brush reaches from the cell under the pointer."""
        self._cells: set[Cell] = set()
        self._last: Cell | None = None
        """The cell that a drag has come to."""

    @property
    def _board(self) -> Board:
        return cast(Board, self._target.ground)

    @property
    def _loaded(self) -> bool:
        return self.erasing or self.heights or self.terrain in self._target.setup.terrain

    def click(self, pointer: Pointer) -> None:
        cell = self._board.locate(pointer.at)
        if not (self._loaded and self._board.terrain_at(cell)):
            return
        if self.method == "tile" and self.paint_tile:
            self.paint_tile(cell, None if self.erasing else self.terrain)
        else:
            self._paint(self._filled(cell) if self.method == "fill" else self._under_brush(cell))

    def grab(self, pointer: Pointer) -> bool:
        if self._loaded and self.method == "brush":
            self._last = self._board.locate(pointer.at)
            self._cells = self._under_brush(self._last)
        return self._last is not None

    def drag(self, pointer: Pointer) -> None:
        layout, cell = self._board.layout, self._board.locate(pointer.at)
        if self._last is not None and cell != self._last:
            # A quick hand passes several cells between two events.
            for centre in through_centres(layout, layout.centre(self._last), layout.centre(cell)):
                self._cells |= self._under_brush(layout.cell_at(centre))
            self._last = cell

    def drop(self, pointer: Pointer) -> None:
        if self._last is not None:
            self.drag(pointer)
            self._last = None
            self._paint(self._cells)

    def cancel(self) -> bool:
        dragging, self._last, self._cells = self._last is not None, None, set()
        return dragging

    def _paint(self, cells: set[Cell]) -> None:
        self._cells = cells if self.method == "brush" else set()
        if len(cells) > limits.PAINTED_CELLS:
            self._target.complain(f"With this fill, {TOO_MANY_CELLS}. Paint it in Tiled.")
        elif cells and self.heights:
            self._target.add(HeightStroke(None if self.erasing else self.elevation, frozenset(cells)))
        elif cells:
            self._target.add(TerrainStroke(None if self.erasing else self.terrain, frozenset(cells)))

    def _under_brush(self, centre: Cell) -> set[Cell]:
        board, (x, y), reach = self._board, centre, range(-self.radius, self.radius + 1)
        near = ((x + dx, y + dy) for dx in reach for dy in reach)
        return {
            one for one in near if board.grid.distance(centre, one) <= self.radius and board.cells.at(one)
        }

    def _filled(self, start: Cell) -> set[Cell]:
        """The cells like `start` that join it with no edge between. It stops once it is past the limit."""
        board = self._board
        value_at = board.elevation_at if self.heights else board.cells.at
        directions = range(0, len(board.grid.facings), 2 if board.grid.shape == "square" else 1)
        found, waiting, value = {start}, [start], value_at(start)
        while waiting and len(found) <= limits.PAINTED_CELLS:
            cell = waiting.pop()
            for direction in directions:
                near = board.grid.neighbour(cell, direction)
                if near in found or not board.cells.at(near) or value_at(near) != value:
                    continue
                if all(line.kind.along for line in board.lines_on(cell, direction)):
                    found.add(near)
                    waiting.append(near)
        return found

    def overlay(self) -> list[Item]:
        layout, items = self._board.layout, list[Item]()
        if self._cells and (self._last is not None or self._target.waiting):
            items.append(Area(outline(layout, self._cells), self._colour(), 0.55))
        if self.pointer and self._loaded:
            cell = layout.cell_at(self.pointer.at)
            cells = self._under_brush(cell) if self.method == "brush" else {cell}
            items += [Area(outline(layout, cells), palette.WHITE, 0.12)] if cells else []
        return items

    def _colour(self) -> str:
        if self.erasing:
            return palette.DANGER
        kind = None if self.heights else self._target.setup.terrain.get(self.terrain or "")
        return (kind and kind.colour) or palette.CREAM

    def hint(self) -> str:
        if not self._loaded:
            return "Choose a terrain"
        paint = f"elevation {self.elevation}" if self.heights else str(self.terrain).replace("_", " ")
        doing = "take the paint off" if self.erasing else f"paint {paint}"
        return {
            "brush": f"Click or drag to {doing}. A right drag moves the map",
            "fill": f"Click to {doing} as far as the next edge or other ground",
            "tile": f"Click a tile to {doing} wherever that tile is used",
        }[self.method]
