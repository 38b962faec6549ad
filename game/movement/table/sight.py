"""Lines of sight between points, and the region that a point sees.

A line is blocked where it crosses a shape that blocks sight, unless the shape contains either end.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.plane import Point, between
from game.movement.table.features import AreaIndex, TableFeatures
from game.movement.table.rays import EdgeArray
from game.movement.table.shapes import EPSILON, as_complex, polygons_of
from game.movement.table.visibility import SquareBearings, VisibilitySweep

_EYES_AT_ONCE = 32


class TableSight:
    """What can be seen from where on one table. Threads may share it."""

    def __init__(self, features: TableFeatures) -> None:
        self._table = features.table
        self._screens = features.marked("blocks_sight")
        self._areas, self._edges = AreaIndex(self._screens), EdgeArray.of(self._screens)
        # Cached, since the previewer asks again for those units that have not moved.
        self._regions = lru_cache(256)(self._region)
        # A shot is asked about before it is taken, so each line is wanted at least twice.
        self.blocked_at = lru_cache(256)(self._blocked_at)

    def _blocked_at(self, eye: Point, target: Point) -> Point | None:
        """The point at which the line from an eye to a target is blocked, or None if it is clear."""
        share = float(self.blocked(as_complex([eye]), as_complex([target]))[0, 0])
        return between(eye, target, share) if share <= 1 else None

    def sees(self, eye: Point, targets: Sequence[Point], limit: float | None = None) -> list[bool]:
        """Whether each target is in sight of an eye, and no further from it than the limit."""
        points = as_complex(targets)
        seen = np.isinf(self.blocked(as_complex([eye]), points)[0])
        if limit is not None:
            seen &= abs(points - complex(*eye)) <= limit + EPSILON
        return list(seen.tolist())

    def blocked(self, eyes: np.ndarray, targets: np.ndarray) -> np.ndarray:
        """For each eye (row) and target (column), the share of the line that is clear; infinity if all is."""
        shares = np.full((len(eyes), 2, len(targets)), np.inf)
        if self._screens:
            holds_eye, holds_target = self._areas.holding(eyes), self._areas.holding(targets)
            for first in range(0, len(eyes), _EYES_AT_ONCE):
                side, eye, end, owner, share = self._edges.crossings(
                    eyes[first : first + _EYES_AT_ONCE], targets
                )
                eye += first
                share[holds_eye[eye, owner] | holds_target[end, owner]] = np.inf
                # With one flat index, this is several times as quick.
                np.minimum.at(shares.ravel(), (2 * eye + side) * len(targets) + end, share)
        blocked: np.ndarray = shares.max(axis=1)
        return blocked

    def region(self, eye: Point, limit: float | None = None) -> BaseGeometry:
        """All the points of the table that an eye sees, out to the limit."""
        return self._regions(eye, limit)

    def sees_squares(self, eye: Point, squares: SquareBearings, limit: float | None = None) -> np.ndarray:
        """Whether each square is in `region`, by row and column, but for some at the edge of a shadow."""
        rays, distances = squares.from_eye(eye)
        changes = self._sweep.changes_along_rays(complex(*eye), self._areas.holding(as_complex([eye]))[0])
        seen: np.ndarray = ~np.logical_xor.reduce(distances > changes.take(rays, axis=1))
        return seen if limit is None else seen & (distances <= limit)

    @cached_property
    def _sweep(self) -> VisibilitySweep:
        return VisibilitySweep(self._screens, self._table.width, self._table.height)

    def _region(self, eye: Point, limit: float | None) -> BaseGeometry:
        region = self._sweep.seen_from(complex(*eye), ignored=self._areas.holding(as_complex([eye]))[0])
        if limit is not None:
            region &= shapely.Point(eye).buffer(limit, quad_segs=32)
        return polygons_of(region)
