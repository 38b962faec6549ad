"""A table's features as shapes, sorted by what they do and quick to find by place."""

from collections.abc import Collection, Sequence

import numpy as np
import shapely

from game.core.ground import Mark, Table
from game.geometry.plane import Box, Point
from game.rulesets.infantry.shapes import SLACK, Shape


class Shapes:
    """Some shapes, and their bounding boxes."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self.all = tuple(shapes)
        self._boxes = np.array([shape.box for shape in shapes]).reshape(-1, 4) * (1, 1, -1, -1)

    def meeting(self, box: Box) -> list[Shape]:
        if not self.all:
            return []
        met = (self._boxes <= (box.right, box.bottom, -box.left, -box.top)).all(axis=1)
        return [self.all[index] for index in met.nonzero()[0].tolist()]

    def overlapped(self, at: Point, radius: float) -> list[Shape]:
        near = self.meeting(Box(*at, *at).grown(radius))
        return [shape for shape in near if shape.overlaps(at, radius)]


class Areas:
    """The solid parts of some shapes."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self._count = len(shapes)
        self._owners = np.array([n for n, shape in enumerate(shapes) for _ in shape.areas], dtype=int)
        self._tree = shapely.STRtree([area for shape in shapes for area in shape.areas])

    def holding(self, points: Sequence[Point]) -> np.ndarray:
        """A row of booleans for each point, with a column for each shape. An outline counts as inside."""
        held = np.zeros((len(points), self._count), dtype=bool)
        if len(self._owners) and points:
            rows, areas = self._tree.query(shapely.points(points), "dwithin", 1e-6)
            held[rows, self._owners[areas]] = True
        return held


class Scenery:
    def __init__(self, table: Table) -> None:
        self.table = table
        shapes = [(feature, Shape.of(feature)) for feature in table.features]
        self._shapes = [(feature, shape) for feature, shape in shapes if shape.edges]
        self.impassable = Shapes(self.marked("impassable"))
        self._obstacles: dict[frozenset[int], Shapes] = {}

    def marked(self, mark: Mark, but: Collection[int] = ()) -> list[Shape]:
        return [shape for feature, shape in self._shapes if mark in feature.marks and feature.id not in but]

    def obstacles(self, off: Collection[int]) -> Shapes:
        """Those that are not switched off."""
        key = frozenset(off)
        if key not in self._obstacles:
            self._obstacles[key] = Shapes(self.marked("obstacle", but=key))
        return self._obstacles[key]

    def room(self, radius: float, slack: float = SLACK) -> Box:
        """Where the centre of a base can be, with the whole base on the table."""
        return Box(0, 0, self.table.width, self.table.height).grown(slack - radius)
