"""The cover of a base: from the area that it stands in, and from what a line of fire crosses near it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal

import numpy as np

from game.core.ground import Mark, Table
from game.geometry.plane import Point
from game.movement.table.features import AreaIndex, ShapeIndex, TableFeatures
from game.movement.table.rays import EdgeArray
from game.movement.table.shapes import EPSILON, Shape, as_complex

Cover = Literal["open", "soft", "hard"]
COVERS: tuple[Cover, ...] = ("open", "soft", "hard")
"""From worst to best. A cover's index here is its grade."""
COVER_MARKS: tuple[Mark, Mark] = ("soft_cover", "hard_cover")


def without_cover_strips(table: Table) -> Table:
    """Return the table with no cover from its cover strips. A strip keeps any other marks."""
    features = (
        replace(one, marks=one.marks.difference(COVER_MARKS)) if one.cover_strip else one
        for one in table.features
    )
    return replace(table, features=tuple(one for one in features if one.marks))


class TableCover:
    """The soft and hard cover of one table."""

    def __init__(self, features: TableFeatures) -> None:
        soft, hard = map(features.marked, COVER_MARKS)
        self._shapes = ShapeIndex(soft + hard)
        self._areas, self._edges = AreaIndex(soft + hard), EdgeArray.of(soft + hard)
        self._grades = np.repeat([COVERS.index("soft"), COVERS.index("hard")], [len(soft), len(hard)])
        # A shot is asked about before it is taken, so each line is wanted at least twice.
        self.against = lru_cache(256)(self._against)

    def at(self, point: Point) -> Cover:
        """The best cover of the areas that contain a point."""
        return COVERS[int(self.grades_at(as_complex([point]))[0])]

    def _against(self, shooter: Point, target: Point, within: float) -> Cover:
        """A target's cover from one shooter: that at its centre, or of a shape crossed `within` cm of it."""
        crossed, _ = self.grades_crossed(as_complex([target]), as_complex([shooter]), [within], [0])
        return max(self.at(target), COVERS[int(crossed[0, 0])], key=COVERS.index)

    def beside(self, point: Point, within: float) -> list[tuple[Shape, Cover]]:
        """The shapes near a point that would better its cover against fire from beyond them, best first."""
        here = COVERS.index(self.at(point))
        near = self._shapes.overlapped(point, within) if within else []
        graded = ((shape, self._grades[self._shapes.all.index(shape)]) for shape in near)
        best_first = sorted(graded, key=lambda pair: (-pair[1], bool(pair[0].solids)))
        return [(shape, COVERS[grade]) for shape, grade in best_first if grade > here]

    def grades_at(self, points: np.ndarray) -> np.ndarray:
        """The grade of the best area that contains each point."""
        grades: np.ndarray = (self._areas.holding(points) * self._grades).max(axis=1, initial=0)
        return grades

    def grades_crossed(
        self, origins: np.ndarray, ends: np.ndarray, near_origins: Sequence[float], near_ends: Sequence[float]
    ) -> Sequence[np.ndarray]:
        """The best grade that each line crosses near its origin, and the best near its end.

        Each of the two has a row for each origin and a column for each end. `near_origins` and
        `near_ends` give the distance that counts as near, for each point.
        """
        grades = np.zeros((2, 2, len(origins), len(ends)), dtype=int)
        if len(self._grades) and (any(near_origins) or any(near_ends)):
            side, origin, end, owner, share = self._edges.crossings(origins, ends)
            length = abs(ends[end] - origins[origin])
            near_origin = share * length <= np.array(near_origins)[origin] + EPSILON
            near_end = (1 - share) * length <= np.array(near_ends)[end] + EPSILON
            for by_side, near in zip(grades, (near_origin, near_end), strict=True):
                np.maximum.at(by_side, (side[near], origin[near], end[near]), self._grades[owner[near]])
        return list(grades.min(axis=1))
