"""The edges that a planned path must keep clear of, as arrays that test many straight legs at once.

Points here are complex numbers, so that rotating into a leg's own frame is one multiplication.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from game.geometry.plane import Point
from game.movement.table.rays import EdgeArray
from game.movement.table.shapes import EPSILON, TOLERANCE, Shape

_BATCH = 256
"""Legs that are compared with the same edges."""
_MOST_LEGS = 4 * _BATCH
"""Legs whose contacts are held in memory at a time."""


class _Overlaps(NamedTuple):
    """Arrays of equal length, with an entry for each stretch of a leg on which the base overlaps an edge."""

    leg: np.ndarray
    edge: np.ndarray
    enter: np.ndarray
    leave: np.ndarray
    """`enter` and `leave` are distances along the leg."""

    def picked(self, index: np.ndarray) -> "_Overlaps":
        return _Overlaps(*(array[index] for array in self))


class Barriers:
    """The edges that a base can meet within a distance of an origin.

    The base may leave a shape that it overlaps at the origin (`started_on`), but not enter it again.
    """

    def __init__(self, shapes: Sequence[Shape], origin: Point, radius: float, distance: float) -> None:
        self.radius, self._origin = radius, complex(*origin)
        self.started_on = [shape for shape in shapes if shape.overlaps(origin, radius)]
        avoided = [shape for shape in shapes if shape not in self.started_on]
        ordered = [*avoided, *self.started_on]
        edges = EdgeArray.of(ordered)
        contact = np.array([shape.padding + radius for shape in ordered])[edges.owners]
        near = abs(_nearest_on(edges.ends, self._origin) - self._origin) <= distance + contact

        self.ends, self.owners = edges.ends[:, near], edges.owners[near]
        self.contact = contact[near]
        """How near to each edge the base's centre is when they touch."""
        self._first_started_on = len(avoided)
        """The owner's number from which the shapes are those that the base starts on."""
        a, b = self.ends
        # Slightly stricter than the rule, so that the rule accepts whatever passes here.
        self._reach = self.contact - TOLERANCE - EPSILON / 2
        middles = (a + b) / 2 - self._origin
        self._middles = np.array([middles.real, middles.imag, np.ones(len(a))], dtype=np.float32)
        self._extents = (abs(b - a) / 2 + self._reach + TOLERANCE).astype(np.float32)

    def free_run(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """How far a base gets along each leg before it enters a shape; infinity if it never does."""
        return self.first_contacts(starts, ends)[0]

    def first_contacts(self, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each leg, its free run and the number of the edge that ends the run."""
        runs, edges = np.full(len(starts), np.inf), np.zeros(len(starts), dtype=int)
        for first in range(0, len(starts) if len(self.owners) else 0, _MOST_LEGS):
            part = slice(first, first + _MOST_LEGS)
            found = self._contacts(starts[part], ends[part])
            if self.started_on:
                found = self._entries(found, starts[part], ends[part])
            np.minimum.at(runs[part], found.leg, found.enter)
            is_first = found.enter == runs[part][found.leg]
            edges[part][found.leg[is_first]] = found.edge[is_first]
        return runs, edges

    def away_from(self, edges: np.ndarray, points: np.ndarray) -> np.ndarray:
        """The direction in which each point lies from its edge."""
        directions: np.ndarray = points - _nearest_on(self.ends[:, edges], points)
        return directions

    def _entries(self, found: _Overlaps, starts: np.ndarray, ends: np.ndarray) -> _Overlaps:
        """The overlaps, less those with a shape of `started_on` that the base is on just before them."""
        found = found.picked(np.lexsort((found.enter, self.owners[found.edge], found.leg)))
        owner = self.owners[found.edge] - self._first_started_on
        is_first = (np.diff(found.leg, prepend=-1) != 0) | (np.diff(owner, prepend=0) != 0)
        # Each leg and shape gets its own stretch of one scale, so that a running maximum serves them all.
        offset = is_first.cumsum() * (found.leave.max(initial=0) + 1)
        clear_from = np.roll(np.maximum.accumulate(found.leave + offset), 1) - offset
        clear_from[is_first] = 0
        enters = (owner < 0) | (found.enter > clear_from)
        # Between two edges, the base may be wholly inside.
        headings = np.exp(1j * np.angle(ends - starts))
        before = starts[found.leg] + headings[found.leg] * (clear_from + found.enter) / 2
        for number, shape in enumerate(self.started_on):
            for area in shape.areas:
                doubtful = enters & (owner == number)
                enters[doubtful] = ~shapely.contains_xy(area, before[doubtful].real, before[doubtful].imag)
        return found.picked(enters)

    def _contacts(self, starts: np.ndarray, ends: np.ndarray) -> _Overlaps:
        """Where along each leg the base overlaps each edge: `Shape.spans` for arrays."""
        lengths = abs(ends - starts)
        rotation = np.exp(-1j * np.angle(ends - starts))
        legs, edges = self._near_pairs(starts, ends)
        a, b = (self.ends[:, edges] - starts[legs]) * rotation[legs]
        reach = self._reach[edges]
        straddles = (np.minimum(a.imag, b.imag) < reach) & (np.maximum(a.imag, b.imag) > -reach)
        legs, edges, a, b, reach = (array[straddles] for array in (legs, edges, a, b, reach))
        both, along = np.array([a, b]), b - a
        with np.errstate(invalid="ignore", divide="ignore", over="ignore"):
            half = np.sqrt(reach**2 - both.imag**2)
            flanks = a + np.array([[1j], [-1j]]) * (along * (reach / abs(along)))
            share = -flanks.imag / along.imag
            sides = np.where((share >= 0) & (share <= 1), flanks.real + share * along.real, np.nan)
        crossings = np.concatenate([both.real - half, both.real + half, sides])
        enter, leave = np.fmin.reduce(crossings), np.fmax.reduce(crossings)
        met = (enter < lengths[legs]) & (leave > 0)
        return _Overlaps(legs[met], edges[met], np.maximum(enter[met], 0), leave[met])

    def _near_pairs(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """A row of legs and a row of edges: the pairs in which the edge's bounding circle is near the leg.

        Legs that follow one another lie close together, so each batch meets only some of the edges.
        """
        rotation = np.exp(-1j * np.angle(ends - starts))
        middles = ((starts + ends) / 2 - self._origin) * rotation
        across = np.array([rotation.imag, rotation.real, -middles.imag], dtype=np.float32).T
        along = np.array([rotation.real, -rotation.imag, -middles.real], dtype=np.float32).T
        half_lengths = (abs(ends - starts) / 2).astype(np.float32)[:, None]
        points = np.array([starts, ends]) - self._origin
        pairs = []
        for first in range(0, len(starts), _BATCH):
            batch = slice(first, first + _BATCH)
            edges = self._edges_near(points[:, batch])
            aside, ahead = (
                abs(across[batch] @ self._middles[:, edges]),
                abs(along[batch] @ self._middles[:, edges]),
            )
            ahead -= half_lengths[batch]
            rows, columns = np.divmod(
                np.flatnonzero(np.maximum(aside, ahead) < self._extents[edges]), len(edges)
            )
            pairs.append([rows + first, edges[columns]])
        return np.hstack(pairs)

    def _edges_near(self, points: np.ndarray) -> np.ndarray:
        """The edges whose bounding circles may reach into the box round some points."""
        (x, y, _), extents = self._middles, self._extents
        across = (x + extents > points.real.min()) & (x - extents < points.real.max())
        return np.flatnonzero(across & (y + extents > points.imag.min()) & (y - extents < points.imag.max()))


def _nearest_on(edges: np.ndarray, points: np.ndarray | complex) -> np.ndarray:
    """The point of each edge that is nearest to its point, or to one point."""
    a, b = edges
    share = ((points - a) * (b - a).conj()).real / np.maximum(abs(b - a) ** 2, EPSILON)
    nearest: np.ndarray = a + share.clip(0, 1) * (b - a)
    return nearest
