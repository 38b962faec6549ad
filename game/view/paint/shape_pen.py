"""The tool that draws and erases a board's edges and roads, or a table's marked lines and areas."""

import math
from functools import lru_cache
from typing import Literal

from game.content.scenery import kind_named
from game.core import limits
from game.core.ground import Board, Ground, Mark
from game.core.painting import PaintedShape, Painting, ShapeErasure
from game.core.place_text import parse_points, points_as_text
from game.geometry import snapping
from game.geometry.plane import Point, between
from game.geometry.tracing import distance_to_path
from game.view import palette
from game.view.overlay import Area, Circle, Item, Line
from game.view.paint.target import PaintTarget
from game.view.panel import Choice
from game.view.tool import Pointer, Tool

Snap = Literal["sides", "centres", "free"]

_REACH, _WOBBLE = 8, 2.5
"""Points on screen: how near counts as touching, and how much of a hand's wobble is smoothed away."""


class ShapePen(Tool):
    """A drag draws a whole shape. Clicks draw one corner by corner, until the last is clicked again."""

    def __init__(self, target: PaintTarget) -> None:
        self._target = target
        self.kind, self.closed = "", False
        self.marks: frozenset[Mark] = frozenset()
        self.snap: Snap = "free"
        self.erasing = False
        self._points: list[Point] = []
        """The shape so far, in the map's pixels."""
        self._clicks: list[int] = []
        """How many points there were before each click."""
        self._dragged_to: Point | None = None
        self._to_erase: set[int] = set()
        self._sent: list[Item] = []
        """The last shape, which is shown until the ground has it."""

    def choose(self, kind: str, closed: bool = False) -> None:
        """Takes up a kind of shape, with its usual snapping or marks."""
        self._clear()
        self.kind, self.closed, self.erasing = kind, closed, False
        if isinstance(self._target.ground, Board):
            edge = self._target.setup.edges.get(kind)
            self.snap = "centres" if edge and edge.along else "sides"
        elif known := kind_named(kind, closed):
            self.marks = frozenset(known.marks)

    def snap_to(self, snap: Snap) -> None:
        self._clear()
        self.snap, self.erasing = snap, False

    # Gestures

    def click(self, pointer: Pointer) -> None:
        if self.erasing:
            self._erase(self._touched(pointer))
            return
        points, at = self._points, self._snapped(pointer.at)
        slack = _REACH * pointer.point if self._free else 0
        if points and math.dist(at, points[-1]) <= slack:
            self.finish()
        elif len(points) > 2 and math.dist(at, points[0]) <= slack:
            self._points += self._way_to(points[0])
            self.finish()
        else:
            self._clicks.append(len(points))
            self._points += self._way_to(at)

    def grab(self, pointer: Pointer) -> bool:
        self._dragged_to = pointer.at
        self.drag(pointer)
        return True

    def drag(self, pointer: Pointer) -> None:
        if self._dragged_to is None:
            return
        if self.erasing:
            steps = math.ceil(math.dist(self._dragged_to, pointer.at) / (_REACH * pointer.point)) or 1
            for step in range(steps + 1):
                at = between(self._dragged_to, pointer.at, step / steps)
                self._to_erase |= self._touched(Pointer(at, pointer.point))
        else:
            for point in self._way_to(self._snapped(pointer.at)):
                # Going back along the line takes it in again.
                self._points.pop() if self._points[-2:-1] == [point] else self._points.append(point)
        self._dragged_to = pointer.at

    def drop(self, pointer: Pointer) -> None:
        if self._dragged_to is None:
            return
        self.drag(pointer)
        if self.erasing:
            self._erase(self._to_erase)
            return
        if self._free:
            self._points = _smoothed(self._points, _WOBBLE * pointer.point)
        self.finish()

    def cancel(self) -> bool:
        if self._dragged_to is not None:
            self._clear()
        elif self._clicks:
            del self._points[self._clicks.pop() :]
        else:
            return False
        return True

    def finish(self) -> None:
        ground, points = self._target.ground, snapping.without_straight_points(self._points)
        self._sent = self._drawn(points)
        self._clear()
        on_board = isinstance(ground, Board)
        text = points_as_text(points if on_board else map(ground.locate, points))
        if len(set(text.split())) < (3 if self.closed else 2):
            self._target.complain("Draw round the whole area." if self.closed else "Draw a longer line.")
        elif len(points) > limits.PAINTED_POINTS:
            self._target.complain(f"A shape has at most {limits.PAINTED_POINTS:,} points. Draw it in parts.")
        elif not (on_board or self.marks):
            self._target.complain("Switch a mark on first. A shape with none does nothing.")
        else:
            marks = () if on_board else tuple(sorted(self.marks))
            self._target.add(PaintedShape(self.kind, text, marks, self.closed))

    def _erase(self, ids: set[int]) -> None:
        self._clear()
        self._sent = []
        if ids:
            self._target.add(ShapeErasure(frozenset(ids)))

    def _clear(self) -> None:
        self._points, self._clicks, self._dragged_to, self._to_erase = [], [], None, set()

    # Places

    @property
    def _free(self) -> bool:
        return self.snap == "free" or not isinstance(self._target.ground, Board)

    def _snapped(self, pixel: Point) -> Point:
        if self._free or not isinstance(board := self._target.ground, Board):
            return pixel
        nearest = snapping.nearest_corner if self.snap == "sides" else snapping.nearest_centre
        return nearest(board.layout, pixel)

    def _way_to(self, end: Point) -> list[Point]:
        """The points that take the shape on to a snapped point."""
        if self._points[-1:] == [end]:
            return []
        if not self._points or self._free or not isinstance(board := self._target.ground, Board):
            return [end]
        way = snapping.along_sides if self.snap == "sides" else snapping.through_centres
        return way(board.layout, self._points[-1], end)[1:]

    def _erasable(self) -> dict[int, tuple[Point, ...]]:
        return _outlines(self._target.painting, self._target.ground)

    def _touched(self, pointer: Pointer) -> set[int]:
        """The id of the painted shape under the pointer: the latest, so that a door goes before its wall."""
        outlines, reach = self._erasable().items(), _REACH * pointer.point
        near = [shape_id for shape_id, points in outlines if distance_to_path(pointer.at, points) <= reach]
        return set(near[-1:])

    # What is shown

    def overlay(self) -> list[Item]:
        pointer = self.pointer
        if self.erasing:
            doomed = self._to_erase | (self._touched(pointer) if pointer else set())
            return [
                Line(points, palette.DANGER, 7)
                if shape_id in doomed
                else Line(points, palette.WHITE, 2, True)
                for shape_id, points in self._erasable().items()
            ]
        items = list(self._sent) if self._target.waiting else []
        if pointer is None:
            return items + self._drawn(self._points)
        at = self._snapped(pointer.at)
        cursor = Circle(at, 5 * pointer.point, palette.ACCENT, 1)
        return [*items, *self._drawn([*self._points, *self._way_to(at)]), cursor]

    def _drawn(self, points: list[Point]) -> list[Item]:
        if self.closed and len(points) > 2:
            return [Area((tuple(points),), palette.ACCENT, 0.25, 3)]
        return [Line(tuple(points))] if len(points) > 1 else []

    def hint(self) -> str:
        if self.erasing:
            return "Click or drag over a dashed shape to erase it" if self._erasable() else "Nothing is drawn"
        if self._clicks:
            return "Click the next corner, or the last again to finish"
        return f"Drag to draw the {self.kind.replace('_', ' ')}, or click its corners"

    def bar(self) -> list[Choice]:
        return [Choice("Finish", self.finish, key="enter", icon="check")] if len(self._clicks) > 1 else []


@lru_cache(maxsize=1)
def _outlines(painting: Painting, ground: Ground) -> dict[int, tuple[Point, ...]]:
    """The outline of each painted shape, in the map's pixels."""
    outlines = {}
    for shape_id, shape in painting.shapes:
        points = parse_points(shape.points)
        points = points if isinstance(ground, Board) else tuple(map(ground.pixel, points))
        outlines[shape_id] = (*points, points[0]) if shape.closed else points
    return outlines


def _smoothed(points: list[Point], tolerance: float) -> list[Point]:
    import shapely  # noqa: PLC0415 - Most boards never need this large library.

    if len(points) < 3:
        return points
    return [(x, y) for x, y in shapely.LineString(points).simplify(tolerance).coords]
