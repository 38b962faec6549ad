"""The computer's rough sense of the table: places worth a look, and about how far each is from a goal.

It is a lattice, which is quick and good enough to steer by. Every move is still planned exactly.
"""

import math
from functools import lru_cache

import numpy as np
import shapely

from game.geometry.plane import Point
from game.movement.table.features import ShapeIndex, TableFeatures
from game.movement.table.sight import TableSight

_PLACES = 6000
_IMPASSABLE = 40.0
"""How many times its length a step costs. It is finite, since the lattice may miss a gap."""
_OBSTACLE = 1.8


class DistanceField:
    def __init__(
        self, features: TableFeatures, sight: TableSight, obstacles: ShapeIndex, radius: float
    ) -> None:
        table = features.table
        self.step = max(math.sqrt(table.width * table.height / _PLACES), max(table.width, table.height) / 300)
        xs, ys = (
            np.arange(math.ceil(size / self.step) + 1) * self.step for size in (table.width, table.height)
        )
        self._places = (xs + 1j * ys[:, None]).round(2)
        places = self._places.reshape(-1, 1).view(float)
        index = shapely.STRtree(shapely.points(places))

        def within(shapes: ShapeIndex, reach: float) -> np.ndarray:
            found = np.zeros(self._places.shape, dtype=bool)
            if parts := [part for shape in shapes.all for part in shape.parts]:
                found.flat[index.query(parts, "dwithin", reach)[1]] = True
            return found

        room, x, y = features.room(radius), self._places.real, self._places.imag
        outside = (x < room.left) | (x > room.right) | (y < room.top) | (y > room.bottom)
        walled = outside | within(features.impassable, max(radius, 0.71 * self.step))
        hedged = within(obstacles, radius)
        self._cost = np.where(walled, _IMPASSABLE, np.where(hedged, _OBSTACLE, 1.0)) * self.step

        covered = np.array([cover != "open" for cover in sight.cover(places.tolist())]).reshape(walled.shape)
        rows, columns = np.indices(walled.shape)
        # The strip of cover along a hedge is thin, so no place beside an obstacle is thinned out.
        beside = within(obstacles, radius + self.step)
        sampled = ((rows % 3 == 0) & (columns % 3 == 0)) | (covered & beside)
        self._posts = self._places[sampled & ~walled & ~hedged]
        self._distances = lru_cache(256)(self._spread)

    def posts_near(self, at: Point, distance: float) -> np.ndarray:
        """Places to stand, as complex numbers."""
        posts: np.ndarray = self._posts[abs(self._posts - complex(*at)) <= distance]
        return posts

    def distances(self, places: np.ndarray, goal: Point, roughly: int = 1) -> np.ndarray:
        """About how far it is from each place to the goal, which is rounded to `roughly` steps."""
        rows, columns = self._cost.shape
        row, column = (round(value / self.step / roughly) * roughly for value in (goal[1], goal[0]))
        field = self._distances(min(max(row, 0), rows - 1), min(max(column, 0), columns - 1))
        y = np.clip(places.imag / self.step, 0, rows - 1)[:, None]
        x = np.clip(places.real / self.step, 0, columns - 1)[:, None]
        near_y = np.minimum(y.astype(int) + np.array([0, 0, 1, 1]), rows - 1)
        near_x = np.minimum(x.astype(int) + np.array([0, 1, 0, 1]), columns - 1)
        far: np.ndarray = (field[near_y, near_x] + np.hypot(near_y - y, near_x - x) * self.step).min(axis=1)
        return far

    def _spread(self, row: int, column: int) -> np.ndarray:
        """The cost of the way from every place, relaxed until it settles."""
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
