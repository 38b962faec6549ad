"""Where lines that fan out from points cross the edges of shapes. Points are complex numbers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.movement.table.shapes import Edge, Shape

SHIFT = 1e-6
"""Each line is tried twice, this far to its left and to its right."""
_ANGLE_MARGIN = 1e-4


class Crossings(NamedTuple):
    """Arrays of equal length, with an entry for each time that a shifted line crosses an edge."""

    side: np.ndarray
    """0 or 1: which way the line was shifted."""
    origin: np.ndarray
    end: np.ndarray
    """`origin` and `end` are the numbers of the line's two points."""
    owner: np.ndarray
    """The number of the shape that the edge belongs to."""
    share: np.ndarray
    """How far along the line the crossing is: 0 at the origin and 1 at the end."""


class EdgeArray:
    """The edges of some shapes. `ends` has a row of starts and a row of ends."""

    def __init__(self, edges_by_owner: Sequence[Sequence[Edge]]) -> None:
        edges = [edge for own in edges_by_owner for edge in own]
        self.ends = np.array(edges, dtype=float).reshape(-1, 4).view(complex).T
        self.owners = np.repeat(np.arange(len(edges_by_owner)), [len(own) for own in edges_by_owner])
        middles = self.ends.mean(axis=0)
        self._middles = np.array([middles.real, middles.imag, np.ones(len(middles))])
        self._radii = abs(self.ends[1] - self.ends[0]) / 2 + 2 * SHIFT

    @classmethod
    def of(cls, shapes: Sequence[Shape]) -> "EdgeArray":
        return cls([shape.edges for shape in shapes])

    def in_line(self, origin: complex, bearings: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The number of a bearing and the number of an edge, for each edge that lies on a bearing."""
        edges = np.arange(len(self.owners))
        return self._on_bearings(np.array([origin]), bearings[None], np.zeros_like(edges), edges, 0)

    def _on_bearings(
        self, origins: np.ndarray, bearings: np.ndarray, fans: np.ndarray, edges: np.ndarray, margin: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """The flat index of a bearing and the number of an edge, for each edge that lies on a bearing.

        `bearings` has a row for each origin, and each of the `edges` is tried in the row that `fans` gives.
        An edge spans a range of bearings, which bisection finds.
        """
        starts, ends = self.ends.take(edges, axis=1) - origins[fans]
        sweep = np.angle(ends * starts.conj())
        # Each origin's bearings go twice round, on a stretch of one sorted scale that is their own.
        stretch = 2 * math.tau * np.arange(len(origins))
        first = (np.angle(starts) + np.minimum(sweep, 0) - margin) % math.tau + stretch[fans]
        once = (bearings % math.tau + stretch[:, None]).ravel()
        twice = np.concatenate([once, once + math.tau])
        order = twice.argsort(kind="stable")
        low, high = twice[order].searchsorted(np.array([first, first + abs(sweep) + 2 * margin]))
        pairs, offsets = expand(high - low)
        return (order % max(len(once), 1))[low[pairs] + offsets], edges[pairs]

    def _near_fans(self, origins: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The number of an origin and the number of an edge, for each edge near that origin's lines.

        Near is in a rectangle round the lines, which points from the origin to the middle of their ends.
        """
        rotations = np.exp(-1j * np.angle(ends.sum() / max(len(ends), 1) - origins))
        near = np.ones((len(origins), len(self.owners)), bool)
        for axis in (rotations, 1j * rotations):
            reached = ((ends - origins[:, None]) * axis[:, None]).real
            low, high = reached.min(axis=1, initial=0), reached.max(axis=1, initial=0)
            # A matrix product measures every edge's middle from the rectangle's, along this axis.
            centres = (origins * axis).real + (low + high) / 2
            away = abs(np.array([axis.real, -axis.imag, -centres]).T @ self._middles)
            near &= away - self._radii <= (high - low)[:, None] / 2
        return np.divmod(np.flatnonzero(near), len(self.owners))

    def crossings(self, origins: np.ndarray, ends: np.ndarray) -> Crossings:
        """Where the lines from each origin to each end cross the edges, not counting the lines' own ends.

        Touching is not crossing, yet no line may slip through the joint of two walls. So callers take a
        line to cross something only when both of its shifted copies do.
        """
        offsets = ends - origins[:, None]
        bearings = np.angle(offsets)
        lines, edges = self._on_bearings(origins, bearings, *self._near_fans(origins, ends), _ANGLE_MARGIN)
        # In a line's own frame, its origin is 0 and it runs along the real axis.
        rotations = np.exp(-1j * bearings).ravel()[lines]
        a, b = (self.ends.take(edges, axis=1) - np.repeat(origins, len(ends))[lines]) * rotations
        lengths = np.maximum(abs(offsets), SHIFT).ravel()[lines]
        shifts = np.array([[SHIFT], [-SHIFT]])
        near_enough = np.minimum(a.real, b.real) < lengths
        side, pair = (((a.imag > shifts) != (b.imag > shifts)) & near_enough).nonzero()
        a, b = a[pair], b[pair]
        share = (a.real + (shifts[side, 0] - a.imag) / (b.imag - a.imag) * (b.real - a.real)) / lengths[pair]
        within = (share > SHIFT) & (share < 1 - SHIFT)
        origin, end = np.divmod(lines[pair[within]], max(len(ends), 1))
        return Crossings(side[within], origin, end, self.owners[edges[pair[within]]], share[within])


def expand(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For groups of these sizes laid end to end: each member's group, and its number within the group.

    >>> [part.tolist() for part in expand(np.array([2, 0, 3]))]
    [[0, 0, 2, 2, 2], [0, 1, 0, 1, 2]]
    """
    groups = np.repeat(np.arange(len(counts)), counts)
    return groups, np.arange(len(groups)) - (counts.cumsum() - counts)[groups]
