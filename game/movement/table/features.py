"""A table's features as shapes, grouped by their marks and indexed by place."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence

import numpy as np
import shapely

from game.core.ground import Mark, Table
from game.geometry.plane import Box, Point
from game.movement.table.shapes import SLACK, Shape


class ShapeIndex:
    """Shapes, indexed by their bounding boxes."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self.all = tuple(shapes)
        self._by_left = sorted(((*shape.box, n) for n, shape in enumerate(shapes)))
        self._lefts = [row[0] for row in self._by_left]
        self._widest = max((shape.box.width for shape in shapes), default=0)

    def near(self, start: Point, end: Point, margin: float) -> list[Shape]:
        """The shapes whose boxes come within a margin of the box round two points."""
        (west, north), (east, south) = start, end
        if west > east:
            west, east = east, west
        if north > south:
            north, south = south, north
        west, north, east, south = west - margin, north - margin, east + margin, south + margin
        rows = self._by_left[bisect_left(self._lefts, west - self._widest) : bisect_right(self._lefts, east)]
        found = [n for _, top, right, bottom, n in rows if top <= south and bottom >= north and right >= west]
        return [self.all[n] for n in sorted(found)] if found else []

    def overlapped(self, at: Point, radius: float) -> list[Shape]:
        """The shapes that a base at a point overlaps."""
        return [shape for shape in self.near(at, at, radius) if shape.overlaps(at, radius)]


class AreaIndex:
    """The solid parts of shapes, indexed to test many points at once."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self._count = len(shapes)
        self._owners = np.array([n for n, shape in enumerate(shapes) for _ in shape.areas], dtype=int)
        areas = np.array([area for shape in shapes for area in shape.areas], dtype=object)
        # Grown slightly, so that rounding does not decide whether a point on the outline is inside.
        self._areas = shapely.buffer(areas, 1e-6, join_style="mitre")
        self._boxes = shapely.bounds(self._areas).T.copy()

    def holding(self, points: np.ndarray) -> np.ndarray:
        """Which shapes contain which complex points: a row for each point, and a column for each shape."""
        held = np.zeros((len(points), self._count), dtype=bool)
        (left, top, right, bottom), x, y = self._boxes, points.real[:, None], points.imag[:, None]
        rows, areas = ((x >= left) & (x <= right) & (y >= top) & (y <= bottom)).nonzero()
        if len(rows):
            inside = shapely.intersects(self._areas[areas], shapely.points(x[rows, 0], y[rows, 0]))
            held[rows[inside], self._owners[areas[inside]]] = True
        return held


class TableFeatures:
    """The marked shapes of one table."""

    def __init__(self, table: Table) -> None:
        self.table = table
        shapes = [(feature, Shape.of(feature)) for feature in table.features]
        self._shapes = [(feature, shape) for feature, shape in shapes if shape.lines]
        self.impassable = ShapeIndex(self.marked("impassable"))
        self._impassable_or_rough = ShapeIndex(
            list(dict.fromkeys([*self.impassable.all, *self.marked("rough")]))
        )
        self._obstacles: dict[frozenset[int], ShapeIndex] = {}

    def marked(self, mark: Mark, except_ids: Collection[int] = ()) -> list[Shape]:
        """The shapes that have a mark."""
        return [
            shape for feature, shape in self._shapes if mark in feature.marks and feature.id not in except_ids
        ]

    def closed_ground(self, enters_rough: bool) -> ShapeIndex:
        """The shapes that a mode may never enter."""
        return self.impassable if enters_rough else self._impassable_or_rough

    def obstacles(self, off: Collection[int]) -> ShapeIndex:
        """The obstacles, except those whose ids are switched off."""
        key = frozenset(off)
        if key not in self._obstacles:
            self._obstacles[key] = ShapeIndex(self.marked("obstacle", except_ids=key))
        return self._obstacles[key]

    def room(self, radius: float, slack: float = SLACK) -> Box:
        """The rectangle in which a base's centre keeps the whole base on the table."""
        return Box(0, 0, self.table.width, self.table.height).grown(slack - radius)
