"""The edges that a planned path must keep clear of, as arrays that test many straight legs at once.

Points here are complex numbers, so that rotating into a leg's own frame is one multiplication.
"""

from collections.abc import Sequence

import numpy as np

from game.geometry.plane import Point
from game.movement.table.shapes import EPSILON, TOLERANCE, Shape, as_point

_BATCH = 200_000
"""Pairs of a leg and an edge that are compared at a time."""


class Barriers:
    """The edges that a base can meet within a distance of an origin.

    The base may leave a shape that it overlaps at the origin (`started_on`), but not enter it again.
    """

    def __init__(self, shapes: Sequence[Shape], origin: Point, radius: float, distance: float) -> None:
        self.radius = radius
        self.started_on = [shape for shape in shapes if shape.overlaps(origin, radius)]
        self.shapes = [shape for shape in shapes if shape not in self.started_on]
        rows = [
            (*a, *b, shape.padding, number)
            for number, shape in enumerate([*self.shapes, *self.started_on])
            for a, b in shape.edges
        ]
        table = np.array(rows, dtype=float).reshape(-1, 6)
        a, b = table[:, 0] + 1j * table[:, 1], table[:, 2] + 1j * table[:, 3]
        share = ((complex(*origin) - a) * (b - a).conj()).real / np.maximum(abs(b - a) ** 2, EPSILON)
        near = abs(a + share.clip(0, 1) * (b - a) - complex(*origin)) <= distance + radius + table[:, 4]

        self.ends = np.array([a[near], b[near]])
        self.contact = table[near, 4] + radius
        """How near each edge the base's centre is when they touch."""
        self.owners = table[near, 5]
        avoided = self.owners < len(self.shapes)
        self._a, self._b = self.ends[:, avoided]
        # A shade stricter than the rule, so that the rule accepts whatever passes here.
        self._reach = self.contact[avoided] - TOLERANCE - EPSILON / 2
        self._middles = np.array(
            [(self._a + self._b).real / 2, (self._a + self._b).imag / 2, np.ones(avoided.sum())]
        )
        self._extent = abs(self._b - self._a) / 2 + self._reach

    def free_run(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """How far a base gets along each leg before it enters a shape; infinity if it never does."""
        runs = np.full(len(starts), np.inf)
        if len(self._a):
            size = max(_BATCH // len(self._a), 1)
            for first in range(0, len(starts), size):
                part = slice(first, first + size)
                self._shorten(runs[part], starts[part], ends[part])
        for shape in self.started_on:
            for leg in (runs > 0).nonzero()[0].tolist():
                for enter, _ in shape.spans(as_point(starts[leg]), as_point(ends[leg]), self.radius):
                    if enter > 0 or not shape.overlaps(as_point(starts[leg]), self.radius):
                        runs[leg] = min(runs[leg], enter)
        return runs

    def _shorten(self, runs: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> None:
        """Lowers each run to its first contact. This is `Shape.spans` for arrays."""
        lengths = abs(ends - starts)
        rotation = np.exp(-1j * np.angle(ends - starts))
        middle = (starts + ends) / 2 * rotation
        aside = np.array([rotation.imag, rotation.real, -middle.imag]).T @ self._middles
        ahead = np.array([rotation.real, -rotation.imag, -middle.real]).T @ self._middles
        near = (abs(aside) < self._extent) & (abs(ahead) - lengths[:, None] / 2 < self._extent)
        legs, edges = near.nonzero()
        if not len(legs):
            return
        both = (np.array([self._a[edges], self._b[edges]]) - starts[legs]) * rotation[legs]
        reach, along = self._reach[edges], both[1] - both[0]
        with np.errstate(invalid="ignore", divide="ignore", over="ignore"):
            half = np.sqrt(reach**2 - both.imag**2)
            flanks = both[0] + np.array([[1j], [-1j]]) * (along * (reach / abs(along)))
            share = -flanks.imag / along.imag
            sides = np.where((share >= 0) & (share <= 1), flanks.real + share * along.real, np.nan)
        crossings = np.concatenate([both.real - half, both.real + half, sides])
        enter, leave = np.fmin.reduce(crossings), np.fmax.reduce(crossings)
        met = (enter < lengths[legs]) & (leave > 0)
        np.minimum.at(runs, legs[met], np.maximum(enter[met], 0))
