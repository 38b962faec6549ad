"""Who sees whom and who is in cover, for many places at once."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from game.geometry.plane import Point
from game.rulesets.infantry.scenery import Areas, Scenery

Cover = Literal["open", "soft", "hard"]

_HAIR = 1e-6


class Sight:
    def __init__(self, scenery: Scenery) -> None:
        self._screens = scenery.marked("blocks_sight")
        self._screen_areas = Areas(self._screens)
        edges = [(complex(*a), complex(*b)) for shape in self._screens for a, b in shape.edges]
        self._ends = np.array(edges, dtype=complex).reshape(-1, 2).T
        self._owners = np.array([n for n, shape in enumerate(self._screens) for _ in shape.edges], dtype=int)
        self._soft = Areas(scenery.marked("soft_cover"))
        self._hard = Areas(scenery.marked("hard_cover"))

    def cover(self, points: Sequence[Point]) -> list[Cover]:
        soft, hard = (
            np.ravel(areas.holding(points).any(axis=1)).tolist() for areas in (self._soft, self._hard)
        )
        return [
            "hard" if stone else "soft" if leaves else "open"
            for leaves, stone in zip(soft, hard, strict=True)
        ]

    def blocked(self, eyes: Sequence[Point], targets: Sequence[Point]) -> np.ndarray:
        """For each eye and target, the share of the line at which it is blocked, or else infinity.

        Touching is not crossing, yet no line slips through the joint of two walls: so a line is
        blocked when the lines a hair to its left and to its right both are.
        """
        shares = np.full((2, len(eyes), len(targets)), np.inf)
        if self._screens and targets:
            holding = self._screen_areas.holding([*eyes, *targets])
            starts, ends = (np.array(points, dtype=float).view(complex)[:, 0] for points in (eyes, targets))
            for column, end in enumerate(ends):
                back = (end - starts).conj()
                far = np.maximum(abs(back), _HAIR)
                a, b = (self._ends[:, None] - starts[:, None]) * (back / far)[:, None]
                rows, edges = (
                    (a.imag * b.imag <= 0) | (np.minimum(abs(a.imag), abs(b.imag)) <= _HAIR)
                ).nonzero()
                a, b, owners = a[rows, edges], b[rows, edges], self._owners[edges]
                counts = ~(holding[rows, owners] | holding[len(eyes) + column, owners])
                rise = np.where(a.imag == b.imag, 1, b.imag - a.imag)
                for side, hair in enumerate((_HAIR, -_HAIR)):
                    share = (a.real + (hair - a.imag) / rise * (b.real - a.real)) / far[rows]
                    between = (share > _HAIR) & (share < 1 - _HAIR)
                    crossed = counts & between & ((a.imag > hair) != (b.imag > hair))
                    np.minimum.at(shares[side, :, column], rows[crossed], share[crossed])
        blocked: np.ndarray = shares.max(axis=0)
        return blocked
