"""The handles that fit a grid, or a table's corners, to a picture. Places are in the picture's pixels."""

import math
from dataclasses import dataclass, replace

from game.content.importing.perspective import Quadrilateral
from game.content.importing.picture_grid import PictureGrid, Size
from game.core import limits
from game.geometry.plane import Box, Point
from game.view.tool import Pointer, Tip, Tool

_GRAB_POINTS = 18
_NEAR, _FAR = 0.2, 0.8
"""Where the two handles of a grid stand, as shares of the way across and down."""


@dataclass(frozen=True)
class Handle:
    at: Point
    label: str
    tip: str


class HandleTool(Tool):
    """A tool whose handles are dragged. A drag that starts anywhere else pans the picture."""

    def __init__(self) -> None:
        self.held: int | None = None
        """The index of the handle that is being dragged."""
        self._grip: Point = (0, 0)

    def handles(self) -> list[Handle]:
        return []

    def drag_to(self, index: int, point: Point) -> None:
        """Move a handle."""

    @property
    def pointed(self) -> int | None:
        """The index of the handle that is held, or else of the one under the pointer."""
        if self.held is not None or self.pointer is None:
            return self.held
        return self._handle_at(self.pointer)

    def follow(self) -> None:
        """Bring the held handle to the pointer. Call it in each frame."""
        if self.held is not None and self.pointer:
            self.drag_to(self.held, (self.pointer.at[0] + self._grip[0], self.pointer.at[1] + self._grip[1]))

    def grab(self, pointer: Pointer) -> bool:
        self.held = self._handle_at(pointer)
        if self.held is not None:
            x, y = self.handles()[self.held].at
            self._grip = x - pointer.at[0], y - pointer.at[1]
        return self.held is not None

    def drop(self, pointer: Pointer) -> None:
        self.pointer = pointer
        self.follow()
        self.held = None

    def cancel(self) -> bool:
        was_dragging, self.held = self.held is not None, None
        return was_dragging

    def tip(self) -> Tip | None:
        if self.held is not None or (index := self.pointed) is None:
            return None
        handle = self.handles()[index]
        return Tip(handle.label, (handle.tip,))

    def _handle_at(self, pointer: Pointer) -> int | None:
        distances = [math.dist(handle.at, pointer.at) for handle in self.handles()]
        if not distances or min(distances) > _GRAB_POINTS * pointer.point:
            return None
        return distances.index(min(distances))


class GridTool(HandleTool):
    """One handle moves the grid. The other sizes it about the first, and stays in view."""

    def __init__(self, grid: PictureGrid, size: Size) -> None:
        super().__init__()
        self.grid, self.size = grid, size
        self.keeps_proportions = True
        self.anchor = self._corner_near((_NEAR * size[0], _NEAR * size[1]))
        self._far = self._corner_near((_FAR * size[0], _FAR * size[1]))

    def handles(self) -> list[Handle]:
        return [
            Handle(self.anchor, "Move", "Drag this onto a corner of a cell in the picture."),
            Handle(self._far, "Size", "Drag this until the cells match. The other handle stays put."),
        ]

    def hint(self) -> str:
        return "Click a cell's top left corner to move the grid there; drag Size until the cells match"

    def keep_in_view(self, visible: Box) -> None:
        """Put the sizing handle in the visible part of the picture, on the far side from the anchor."""
        if self.held is None:
            left, right = max(visible.left, 0), min(visible.right, self.size[0])
            top, bottom = max(visible.top, 0), min(visible.bottom, self.size[1])
            across = _FAR if self.anchor[0] < (left + right) / 2 else _NEAR
            down = _FAR if self.anchor[1] < (top + bottom) / 2 else _NEAR
            self._far = self._corner_near((left + across * (right - left), top + down * (bottom - top)))
            if math.dist(self._far, self.anchor) < min(self.grid.pitch) / 2:
                x, y = self.anchor
                self._far = self._corner_near((x + self.grid.pitch[0], y + self.grid.pitch[1]))

    def click(self, pointer: Pointer) -> None:
        if self._handle_at(pointer) is None and Box(0, 0, *self.size).holds(pointer.at):
            self.drag_to(0, pointer.at)

    def drag_to(self, index: int, point: Point) -> None:
        (x, y), (far_x, far_y) = self.anchor, self._far
        if index == 0:
            self.nudge(point[0] - x, point[1] - y)
            return
        before, after = (far_x - x, far_y - y), (point[0] - x, point[1] - y)
        across = down = (before[0] * after[0] + before[1] * after[1]) / math.hypot(*before) ** 2
        if not self.keeps_proportions:
            across, down = (new / old if abs(old) > 1 else 1 for old, new in zip(before, after, strict=True))
        self._scale(across, down)

    def nudge(self, dx: float, dy: float) -> None:
        self.grid = self.grid.moved(dx, dy)
        self.anchor, self._far = ((x + dx, y + dy) for x, y in (self.anchor, self._far))

    def set_columns(self, columns: int) -> None:
        """Lay the grid afresh from the picture's top left, with so many columns across it."""
        self.grid = PictureGrid.laid_over(self.size, self.grid.shape, columns)
        self.anchor = self._corner_near(self.anchor)

    def add_columns(self, more: int) -> None:
        """Resize the cells so that more or fewer fit across. A grid that has been placed keeps its anchor."""
        columns = self.grid.cells_on(self.size).size[0]
        if self.grid == PictureGrid.laid_over(self.size, self.grid.shape, max(columns, 1)):
            self.set_columns(columns + more)
        else:
            factor = 1 / (1 + more * self.grid.pitch[0] / self.size[0])
            self._scale(factor, factor)

    def _scale(self, across: float, down: float) -> None:
        """Stretch the grid about the anchor, unless its cells would be too many or too large."""
        scaled = self.grid.scaled(self.anchor, across, down)
        sizes = zip(scaled.pitch, self.size, strict=True)
        if all(length / limits.IMPORTED_CELLS <= pitch <= length for pitch, length in sizes):
            (x, y), (far_x, far_y) = self.anchor, self._far
            self.grid, self._far = scaled, (x + (far_x - x) * across, y + (far_y - y) * down)

    def _corner_near(self, point: Point) -> Point:
        """Return the nearest top left corner of a cell."""
        dx, dy = self.grid.outline[0]
        x, y = self.grid.nearest_centre((point[0] - dx, point[1] - dy))
        return x + dx, y + dy


class CornerTool(HandleTool):
    """Four handles, for the corners of a table or a map in a photograph."""

    _NAMES = ("Top left", "Top right", "Bottom right", "Bottom left")

    def __init__(self, size: Size) -> None:
        super().__init__()
        self.corners = Quadrilateral.of_picture(size)

    def handles(self) -> list[Handle]:
        tip = "Drag this onto the same corner of the playing area."
        return [Handle(at, name, tip) for at, name in zip(self.corners.points, self._NAMES, strict=True)]

    def hint(self) -> str:
        return "Drag the four handles onto the corners of the playing area"

    def drag_to(self, index: int, point: Point) -> None:
        """Move a corner within the picture, unless that would fold the shape over."""
        (width, height), points = self.corners.picture_size, list(self.corners.points)
        points[index] = min(max(point[0], 0), width), min(max(point[1], 0), height)
        if (moved := replace(self.corners, points=tuple(points))).is_convex:
            self.corners = moved

    def reset(self) -> None:
        self.corners = Quadrilateral.of_picture(self.corners.picture_size)
