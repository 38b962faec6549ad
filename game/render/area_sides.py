"""Tells quickly whether a tile lies wholly inside or outside an area, as most do at a close zoom."""

import numpy as np

from game.geometry.box_index import BoxIndex
from game.geometry.plane import Box, Point
from game.view.overlay import Rings


class AreaSides:
    """The sides of an area's rings, in the map's pixels."""

    def __init__(self, rings: Rings) -> None:
        starts = np.array([point for ring in rings for point in ring], float).reshape(-1, 2)
        ends = np.array([point for ring in rings for point in (*ring[1:], *ring[:1])], float).reshape(-1, 2)
        (self._ax, self._ay), (self._bx, self._by) = starts.T, ends.T
        self._boxes = BoxIndex(np.hstack([np.minimum(starts, ends), np.maximum(starts, ends)]).tolist())

    def may_cross(self, box: Box) -> bool:
        return bool(self._boxes.meeting(box))

    def enclose(self, point: Point) -> bool:
        """Whether a point is inside, by the even-odd rule."""
        (x, y), ax, ay, bx, by = point, self._ax, self._ay, self._bx, self._by
        to_the_right = ((bx - ax) * (y - ay) > (x - ax) * (by - ay)) == (by > ay)
        return bool(np.count_nonzero(((ay > y) != (by > y)) & to_the_right) % 2)
