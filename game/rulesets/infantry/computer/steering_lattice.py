"""A lattice over the table, which gives the computer places to consider and rough distances to a goal.

The lattice is only used to steer by. Every move is still planned exactly.
"""

import math
from functools import lru_cache

import numpy as np
import shapely

from game.geometry.plane import Point
from game.movement.table.cover import COVER_MARKS, TableCover
from game.movement.table.features import ShapeIndex, TableFeatures
from game.movement.table.shapes import buffered

_LATTICE_POINTS = 6000
_IMPASSABLE_COST = 40.0
"""The cost of a step on impassable ground, for each cm. It is finite, since the lattice may miss a gap."""
_OBSTACLE_COST = 1.8


class SteeringLattice:
    """The lattice for one size of base."""

    def __init__(
        self,
        features: TableFeatures,
        covers: TableCover,
        obstacles: ShapeIndex,
        closed: ShapeIndex,
        radius: float,
    ) -> None:
        table = features.table
        self.step = max(
            math.sqrt(table.width * table.height / _LATTICE_POINTS), max(table.width, table.height) / 300
        )
        xs, ys = (
            np.arange(math.ceil(size / self.step) + 1) * self.step for size in (table.width, table.height)
        )
        self._places = (xs + 1j * ys[:, None]).round(2)
        x, y = self._places.real, self._places.imag

        def within(shapes: ShapeIndex, reach: float) -> np.ndarray:
            return np.asarray(shapely.contains_xy(buffered(shapes.all, reach, error=reach / 50), x, y))

        room = features.room(radius)
        outside = (x < room.left) | (x > room.right) | (y < room.top) | (y > room.bottom)
        walled = outside | within(closed, max(radius, 0.71 * self.step))
        hedged = within(obstacles, radius)
        self._cost = np.where(walled, _IMPASSABLE_COST, np.where(hedged, _OBSTACLE_COST, 1.0)) * self.step

        covered = covers.grades_at(self._places.ravel()).reshape(walled.shape) > 0
        rows, columns = np.indices(walled.shape)
        # Cover is found close to a hedge or a wall, so no place beside one is thinned out.
        beside = within(obstacles, radius + self.step)
        cover_lines = [shape for mark in COVER_MARKS for shape in features.marked(mark) if not shape.solids]
        by_cover = within(ShapeIndex(cover_lines), radius + self.step)
        sampled = ((rows % 3 == 0) & (columns % 3 == 0)) | (covered & beside) | by_cover
        self._candidates = self._places[sampled & ~walled & ~hedged]
        self._distances = lru_cache(256)(self._field_from)

    def places_near(self, at: Point, distance: float) -> np.ndarray:
        """The places to consider within a distance of a point, as complex numbers."""
        near: np.ndarray = self._candidates[abs(self._candidates - complex(*at)) <= distance]
        return near

    def distances(self, places: np.ndarray, goal: Point, roughly: int = 1) -> np.ndarray:
        """The rough length of the way from each place to a goal, which is rounded to `roughly` steps."""
        rows, columns = self._cost.shape
        row, column = (round(value / self.step / roughly) * roughly for value in (goal[1], goal[0]))
        field = self._distances(min(max(row, 0), rows - 1), min(max(column, 0), columns - 1))
        y = np.clip(places.imag / self.step, 0, rows - 1)[:, None]
        x = np.clip(places.real / self.step, 0, columns - 1)[:, None]
        near_y = np.minimum(y.astype(int) + np.array([0, 0, 1, 1]), rows - 1)
        near_x = np.minimum(x.astype(int) + np.array([0, 1, 0, 1]), columns - 1)
        distances: np.ndarray = (field[near_y, near_x] + np.hypot(near_y - y, near_x - x) * self.step).min(
            axis=1
        )
        return distances

    def _field_from(self, row: int, column: int) -> np.ndarray:
        """The cost of the way from one lattice point to every other, relaxed until nothing changes."""
        padded = np.full(np.add(self._cost.shape, 2), np.inf, dtype=np.float32)
        field = padded[1:-1, 1:-1]
        field[row, column] = 0
        straight, slanted = self._cost.astype(np.float32), (self._cost * math.sqrt(2)).astype(np.float32)
        while True:
            beside = np.minimum(padded[:, :-2], padded[:, 2:])
            ahead = np.minimum(np.minimum(padded[:-2, 1:-1], padded[2:, 1:-1]), beside[1:-1]) + straight
            better = np.minimum(ahead, np.minimum(beside[:-2], beside[2:]) + slanted)
            if not (better < field).any():
                return field
            np.minimum(field, better, out=field)
