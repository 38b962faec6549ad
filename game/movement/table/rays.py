"""Where lines that fan out from one point cross the edges of shapes. Points are complex numbers."""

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
    line: np.ndarray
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

    @classmethod
    def of(cls, shapes: Sequence[Shape]) -> "EdgeArray":
        return cls([shape.edges for shape in shapes])

    def in_line(
        self, origin: complex, bearings: np.ndarray, margin: float = 0
    ) -> tuple[np.ndarray, np.ndarray]:
        """The numbers of a bearing and of an edge, for each edge that lies on a bearing from the origin."""
        starts, ends = self.ends - origin
        sweep = np.angle(ends * starts.conj())
        first = (np.angle(starts) + np.minimum(sweep, 0) - margin) % math.tau
        order = (bearings % math.tau).argsort()
        once_round = bearings[order] % math.tau
        twice_round = np.concatenate([once_round, once_round + math.tau])
        low, high = twice_round.searchsorted(first), twice_round.searchsorted(first + abs(sweep) + 2 * margin)
        edges, offsets = expand(high - low)
        return order[(low[edges] + offsets) % max(len(order), 1)], edges

    def crossings(self, origin: complex, ends: np.ndarray) -> Crossings:
        """Where the lines from an origin to some ends cross the edges, not counting the lines' own ends.

        Touching is not crossing, yet no line may slip through the joint of two walls. So callers take a
        line to cross something only when both of its shifted copies do.
        """
        bearings = np.angle(ends - origin)
        lines, edges = self.in_line(origin, bearings, _ANGLE_MARGIN)
        # In a line's own frame, the origin is 0 and the line runs along the real axis.
        a, b = (self.ends[:, edges] - origin) * np.exp(-1j * bearings[lines])
        shifts = np.array([[SHIFT], [-SHIFT]])
        side, pair = ((a.imag > shifts) != (b.imag > shifts)).nonzero()
        a, b, lines = a[pair], b[pair], lines[pair]
        along_edge = (shifts[side, 0] - a.imag) / (b.imag - a.imag)
        share = (a.real + along_edge * (b.real - a.real)) / np.maximum(abs(ends[lines] - origin), SHIFT)
        within = (share > SHIFT) & (share < 1 - SHIFT)
        return Crossings(side[within], lines[within], self.owners[edges[pair]][within], share[within])


def expand(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For groups of these sizes laid end to end: each member's group, and its number within the group.

    >>> [part.tolist() for part in expand(np.array([2, 0, 3]))]
    [[0, 0, 2, 2, 2], [0, 1, 0, 1, 2]]
    """
    groups = np.repeat(np.arange(len(counts)), counts)
    return groups, np.arange(len(groups)) - (counts.cumsum() - counts)[groups]
