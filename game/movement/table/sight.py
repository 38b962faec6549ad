"""Lines of sight and cover, for many points at once."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

import numpy as np
import shapely

from game.geometry.plane import Point
from game.movement.table.features import AreaIndex, TableFeatures

Cover = Literal["open", "soft", "hard"]
COVERS: tuple[Cover, ...] = ("open", "soft", "hard")

_HAIR = 1e-6


class TableSight:
    def __init__(self, features: TableFeatures) -> None:
        self._screens = features.marked("blocks_sight")
        edges = [(complex(*a), complex(*b)) for shape in self._screens for a, b in shape.edges]
        self._ends = np.array(edges, dtype=complex).reshape(-1, 2).T
        self._owners = np.array([n for n, shape in enumerate(self._screens) for _ in shape.edges], dtype=int)
        soft, hard = features.marked("soft_cover"), features.marked("hard_cover")
        self._shelters = AreaIndex(soft + hard)
        self._grades = np.array([1] * len(soft) + [2] * len(hard), dtype=int)

    @cached_property
    def _screen_areas(self) -> AreaIndex:
        return AreaIndex(self._screens)

    def cover(self, points: Sequence[Point]) -> list[Cover]:
        grades = (self._shelters.holding(_as_shapely(points)) * self._grades).max(axis=1, initial=0)
        return [COVERS[grade] for grade in grades.tolist()]

    def blocked(self, eyes: Sequence[Point], targets: Sequence[Point]) -> np.ndarray:
        """For each eye and target, the share of the line at which it is blocked, or else infinity.

        Touching is not crossing, yet no line slips through the joint of two walls: so a line is
        blocked when the lines a hair to its left and to its right both are.
        """
        shares = np.full((2, len(eyes), len(targets)), np.inf)
        if self._screens and targets:
            holding = self._screen_areas.holding(_as_shapely([*eyes, *targets]))
            starts = np.array(eyes, dtype=float).view(complex)[:, 0]
            for column, target in enumerate(targets):
                # Each line's own frame has the target at 0 and the eye on the real axis.
                ends, lines = self._ends - complex(*target), starts - complex(*target)
                turn = np.exp(-1j * np.angle(lines))
                aside = np.array([turn.imag, turn.real]).T @ np.stack([ends.real, ends.imag], axis=1)
                left, right = aside > _HAIR, aside > -_HAIR
                side, rows, edges = np.array([left[0] != left[1], right[0] != right[1]]).nonzero()
                a, b = ends[:, edges] * turn[rows]
                along = (np.where(side, -_HAIR, _HAIR) - a.imag) / (b.imag - a.imag)
                share = 1 - (a.real + along * (b.real - a.real)) / np.maximum(abs(lines[rows]), _HAIR)
                owners = self._owners[edges]
                crossed = ~(holding[rows, owners] | holding[len(eyes) + column, owners])
                crossed &= (share > _HAIR) & (share < 1 - _HAIR)
                np.minimum.at(shares[:, :, column], (side[crossed], rows[crossed]), share[crossed])
        blocked: np.ndarray = shares.max(axis=0)
        return blocked


def _as_shapely(points: Sequence[Point]) -> np.ndarray:
    return np.asarray(shapely.points(np.array(points, dtype=float).reshape(-1, 2)))
