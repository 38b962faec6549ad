"""The points at which a shortest path can bend: a ring of them round each convex corner.

A ring is a regular polygon that lies within the tolerance of the circle on which the base touches
the corner. So a path along a ring is legal, and fits through a gap exactly one base wide.
"""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.plane import Box, Point
from game.movement.table.barriers import Barriers
from game.movement.table.shapes import TOLERANCE, buffered

_POINT_OVERLAP = 0.55 * TOLERANCE
_SIDE_OVERLAP = 0.98 * TOLERANCE
_BOTH_WAYS = np.array([[1], [-1]])


class CornerRings:
    """The nodes of the search. Node `ring * sides + n` is a ring's nth point.

    A ring of radius 0 is a single point. Node 0 is the origin.
    """

    def __init__(self, barriers: Barriers, origin: Point, room: Box) -> None:
        widest = barriers.contact.max(initial=barriers.radius)
        half_side = math.acos((widest - _SIDE_OVERLAP) / (widest - _POINT_OVERLAP))
        self.sides = 4 * max(math.ceil(math.pi / half_side / 4), 4)
        self.step = math.tau / self.sides
        spokes = np.exp(1j * self.step * np.arange(self.sides))

        centres, radii, outward = self._corners(barriers, spokes)
        start = complex(*origin)
        pivots = [start, *_lifted(start, centres, radii)]
        for shape in barriers.started_on:
            pivots += outline_corners(
                buffered([shape], barriers.radius - 1.2 * TOLERANCE), hollow=True
            ).tolist()
        self.centres = np.concatenate([pivots, centres])
        self.radii = np.concatenate([np.zeros(len(pivots)), radii])

        self.points = (self.centres[:, None] + self.radii[:, None] * spokes).round(4).ravel()
        self.points[0] = start
        x, y = self.points.real, self.points.imag
        self.usable = np.concatenate([np.tile(spokes == 1, len(pivots)), outward.ravel()])
        self.usable &= (x >= room.left) & (x <= room.right) & (y >= room.top) & (y <= room.bottom)

    def _corners(self, barriers: Barriers, spokes: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each corner's centre and radius, and which of its points face away from its own edges."""
        ends, others = barriers.ends.ravel(), barriers.ends[::-1].ravel()
        numbers: dict[tuple[float, complex], int] = {}
        keys = zip(barriers.owners.tolist() * 2, ends.tolist(), strict=True)
        corner = np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=int)
        along = (others - ends)[:, None]
        facing = (spokes * along.conj()).real > abs(along) * (math.sin(self.step / 2) + 1e-9)
        inward = np.zeros((len(numbers), self.sides), dtype=bool)
        rows, columns = facing.nonzero()
        inward[corner[rows], columns] = True
        _, first = np.unique(corner, return_index=True)
        convex = ~inward.all(axis=1)
        return (
            ends[first][convex],
            np.tile(barriers.contact, 2)[first][convex] - _POINT_OVERLAP,
            ~inward[convex],
        )

    def legs_from(self, rings: np.ndarray, within: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The nodes at both ends of some rings' sides, and of their tangents to other rings in range.

        `within` has the range for each of the rings.
        """
        offsets = self.centres - self.centres[rings, None]
        in_range = abs(offsets) - self.radii <= (within + self.radii[rings])[:, None]
        in_range[np.arange(len(rings)), rings] = False
        row, other = in_range.nonzero()
        own, offsets = rings[row], offsets[row, other]
        radii = self.radii[own] + _BOTH_WAYS * self.radii[other]
        inner, outer = _tangent_points(offsets, radii[:, None], self.step)
        rounds = rings[self.radii[rings] > 0, None]
        this, following = (
            self._nodes(rounds, np.arange(self.sides)),
            self._nodes(rounds, np.arange(self.sides) + 1),
        )
        starts = np.concatenate([self._nodes(own, np.concatenate([outer, inner])), this, following])
        ends = np.concatenate(
            [self._nodes(other, np.concatenate([outer, inner + self.sides // 2])), following, this]
        )
        usable = self.usable[starts] & self.usable[ends]
        return starts[usable], ends[usable]

    def lifted(self, at: complex) -> list[complex]:
        return _lifted(at, self.centres, self.radii)

    def _nodes(self, rings: np.ndarray, numbers: np.ndarray) -> np.ndarray:
        """The nodes that are these points of these rings, as one row."""
        nodes: np.ndarray = rings * self.sides + np.where(self.radii[rings] > 0, numbers % self.sides, 0)
        return nodes.ravel()


class LastBends:
    """Finds the nodes at which a shortest path to a goal could make its last bend."""

    def __init__(self, rings: CornerRings, distances: np.ndarray) -> None:
        reached = np.isfinite(distances).reshape(-1, rings.sides).any(axis=1)
        self._points, self._distances = rings.points, distances
        self._step, self._sides = rings.step, rings.sides
        self._pivots = (reached & (rings.radii == 0)).nonzero()[0] * rings.sides
        rounds = (reached & (rings.radii > 0)).nonzero()[0]
        self._first = rounds * rings.sides
        self._centres, self._radii = rings.centres[rounds], rings.radii[rounds]

    def to(self, goal: Point, limit: float = math.inf) -> np.ndarray:
        """The candidate nodes, shortest total length first, whose totals are below the limit."""
        target, nodes = complex(*goal), self._pivots
        if len(self._first):
            numbers = _tangent_points(target - self._centres, self._radii, self._step)
            nodes = np.concatenate([nodes, *(self._first + numbers % self._sides)])
        totals = self._distances[nodes] + abs(target - self._points[nodes])
        within = (totals < limit).nonzero()[0]
        best_first: np.ndarray = nodes[within[totals[within].argsort(kind="stable")]]
        return best_first


def _tangent_points(offsets: np.ndarray, radii: np.ndarray, step: float) -> np.ndarray:
    """For each ring, the numbers of the two points at which the tangents from an offset touch it."""
    spread = np.arccos(radii * math.cos(step / 2) / np.maximum(abs(offsets), abs(radii) + 1e-12))
    numbers: np.ndarray = np.rint((np.arctan2(offsets.imag, offsets.real) + _BOTH_WAYS * spread) / step)
    return numbers.astype(int)


def _lifted(at: complex, centres: np.ndarray, radii: np.ndarray) -> list[complex]:
    """The nearest points on the rings, for a point that touches a corner and so lies just inside its ring."""
    away = abs(at - centres)
    inside = [n for n in (away < radii).nonzero()[0].tolist() if away[n] > radii[n] - TOLERANCE]
    return [complex(np.round(centres[n] + (at - centres[n]) * radii[n] / away[n], 4)) for n in inside]


def outline_corners(area: BaseGeometry, hollow: bool, sharper_than: float = 1e-6) -> np.ndarray:
    """The concave corners of an area's outline if `hollow`, and otherwise the convex ones."""
    found = [np.zeros(0, dtype=complex)]
    for outline in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(area))):
        points = shapely.get_coordinates(outline).view(complex)[:-1, 0]
        turns = np.angle((np.roll(points, -1) - points) * (points - np.roll(points, 1)).conj())
        found.append(points[(-turns if hollow else turns) > sharper_than])
    return np.concatenate(found)
