"""The polygon that is visible from a point, by a sweep round the point. Points are complex numbers.

The bearings of all corners divide the circle into sectors, in each of which the edges keep their order
of distance. So one ray down the middle of a sector tells which stretches of the sector are visible.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.plane import Point
from game.movement.table.rays import EdgeArray
from game.movement.table.shapes import Edge, Shape

_RAYS = 512
"""In a rough look round. A point a metre away is then at most 6 mm from a ray."""
_RAY_BEARINGS = (np.arange(_RAYS) + 0.5) * math.tau / _RAYS - math.pi
_NARROWEST_SECTOR = 1e-9
_NEAREST_EDGE = 1e-6
"""An edge that the eye stands on hides nothing."""


class SquareBearings:
    """The nearest ray, and the distance, from an eye to each of the squares that are laid over a table.

    Each square is judged at the spot that the eye has in its own square, so one table serves every eye.
    """

    def __init__(self, width: float, height: float, square: float) -> None:
        self._square, self._counts = square, (math.ceil(width / square), math.ceil(height / square))
        xs, ys = (np.arange(1 - count, count) * square for count in self._counts)
        offsets = xs + 1j * ys[:, None]
        self._rays = ((np.angle(offsets) + math.pi) / math.tau * _RAYS).astype(np.intp) % _RAYS
        self._distances = abs(offsets).astype(np.float32)

    def from_eye(self, eye: Point) -> tuple[np.ndarray, np.ndarray]:
        """The rays and the distances, by row and column."""
        spans = []
        for at, count in zip(eye, self._counts, strict=True):
            first = count - 1 - min(max(math.floor(at / self._square), 0), count - 1)
            spans.append(slice(first, first + count))
        columns, rows = spans
        return self._rays[rows, columns], self._distances[rows, columns]


class VisibilitySweep:
    """The edges that block sight on one table, and the points where they end or cross."""

    def __init__(self, screens: Sequence[Shape], width: float, height: float) -> None:
        rim = list(pairwise([(0.0, 0.0), (width, 0.0), (width, height), (0.0, height), (0.0, 0.0)]))
        # Owners come in three groups: each screen's area, each screen's open lines, and the table's rim.
        self._screens = len(screens)
        self._edges = EdgeArray(
            [*map(_outline_edges, screens), *(shape.line_edges for shape in screens), rim]
        )
        lines = shapely.linestrings(np.stack([self._edges.ends.T.real, self._edges.ends.T.imag], axis=2))
        noded = shapely.node(shapely.multilinestrings(np.asarray(lines)))
        self._corners = np.unique(shapely.get_coordinates(noded).view(complex))
        self._size = width, height

    def seen_from(self, eye: complex, ignored: np.ndarray) -> BaseGeometry:
        """The region that an eye sees. `ignored` has a boolean for each screen: true if it hides nothing."""
        eye = self._inside_rim(eye)
        bounds = np.sort(np.angle(self._corners - eye))
        bounds = np.append(bounds, bounds[0] + math.tau)
        wide = np.diff(bounds) > _NARROWEST_SECTOR
        sides = np.array([bounds[:-1][wide], bounds[1:][wide]])

        sector, edge, _ = self._crossings(eye, sides.mean(axis=0), ignored)
        hidden_before, hidden_after = self._hiding(sector, self._edges.owners[edge])
        ends_sight = ((hidden_before == 0) & (hidden_after > 0)).nonzero()[0]
        is_nearest = np.diff(sector[ends_sight], prepend=-1) > 0

        def on_edges(crossings: np.ndarray) -> np.ndarray:
            """Where the two sides of each crossing's sector meet the crossing's edge."""
            headings = np.exp(1j * sides[:, sector[crossings]])
            points: np.ndarray = eye + headings * self._distances(eye, headings, edge[crossings])
            return points.T

        nearest = ends_sight[is_nearest]
        # Of a run of sectors that end on one edge, only the outer two sides are corners of the polygon.
        changes = np.diff(edge[nearest], prepend=-1, append=-1) != 0
        corners = on_edges(nearest)[np.array([changes[:-1], changes[1:]]).T]
        region: BaseGeometry = _polygons(corners[None])[0]
        if not is_nearest.all():
            # Sight begins again where a ray comes back into a concave area, such as a horseshoe of wood.
            begins_again = ((hidden_before > 0) & (hidden_after == 0)).nonzero()[0]
            ends_again = ends_sight[ends_sight.searchsorted(begins_again)]
            patches = _polygons(np.hstack([on_edges(begins_again), on_edges(ends_again)[:, ::-1]]))
            region = shapely.union_all([region, *patches], grid_size=_NEAREST_EDGE)
        return region

    def changes_along_rays(self, eye: complex, ignored: np.ndarray) -> np.ndarray:
        """A column for each of a fan of rays, of the distances at which sight ends, begins again, ends..."""
        eye = self._inside_rim(eye)
        ray, edge, distance = self._crossings(eye, _RAY_BEARINGS, ignored)
        hidden_before, hidden_after = self._hiding(ray, self._edges.owners[edge])
        changes = (hidden_before == 0) != (hidden_after == 0)
        ray, distance = ray[changes], distance[changes]
        rank = np.arange(len(ray)) - _run_starts(ray)
        limits = np.full((rank.max(initial=0) + 1, _RAYS), np.inf, np.float32)
        limits[rank, ray] = distance
        return limits

    def _inside_rim(self, eye: complex) -> complex:
        x, y = (
            min(max(at, 2 * _NEAREST_EDGE), side - 2 * _NEAREST_EDGE)
            for at, side in zip((eye.real, eye.imag), self._size, strict=True)
        )
        return complex(x, y)

    def _crossings(
        self, eye: complex, bearings: np.ndarray, ignored: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The sector, the edge and the distance of each crossing, in order of sector and then of distance."""
        sector, edge = self._edges.in_line(eye, bearings)
        distance = self._distances(eye, np.exp(1j * bearings)[sector], edge)
        owner_ignored = np.append(np.tile(ignored, 2), False)
        counts = (distance > _NEAREST_EDGE) & ~owner_ignored[self._edges.owners[edge]]
        sector, edge, distance = sector[counts], edge[counts], distance[counts]
        order = (sector + distance / (1 + distance)).argsort()
        return sector[order], edge[order], distance[order]

    def _hiding(self, sector: np.ndarray, owner: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How many shapes hide the ray just before each crossing, and just after it.

        A line hides all that lies beyond it. An area hides what lies beyond it, but not its own inside.
        """
        pair = sector * (2 * self._screens + 1) + owner
        by_pair = pair.argsort(kind="stable")
        earlier = np.empty_like(pair)
        earlier[by_pair] = np.arange(len(pair)) - _run_starts(pair[by_pair])
        hides_more = (owner >= self._screens) | (earlier & 1 == 1)
        change = np.where(hides_more, 1, -np.sign(earlier))
        before = change.cumsum() - change
        before -= before[_run_starts(sector)]
        return before, before + change

    def _distances(self, eye: complex, headings: np.ndarray, edges: np.ndarray) -> np.ndarray:
        """How far each heading goes from the eye before it meets the line of its edge."""
        starts, ends = self._edges.ends.take(edges, axis=1)
        normals = (ends - starts).conj()
        with np.errstate(divide="ignore", invalid="ignore"):
            distances: np.ndarray = ((starts - eye) * normals).imag / (headings * normals).imag
        return distances


def _run_starts(values: np.ndarray) -> np.ndarray:
    """For each of some sorted values, the index of the first that equals it."""
    starts = np.arange(len(values))
    starts[1:][values[1:] == values[:-1]] = 0
    return np.maximum.accumulate(starts)


def _outline_edges(shape: Shape) -> list[Edge]:
    """The edges round the shape's solids, with none inside where two of them overlap."""
    if len(shape.solids) == 1:
        return list(pairwise((*shape.solids[0], shape.solids[0][0])))
    rings = shapely.get_rings(shapely.get_parts(shapely.union_all(shape.areas)))
    return [edge for ring in rings for edge in pairwise(ring.coords)]


def _polygons(corners: np.ndarray) -> np.ndarray:
    """A valid polygon for each row of corners."""
    polygons = shapely.polygons(np.stack([corners.real, corners.imag], axis=-1))
    return np.asarray(shapely.make_valid(polygons, method="structure", keep_collapsed=False))
