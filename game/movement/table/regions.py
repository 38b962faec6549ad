"""The area that shortest paths reach, as a polygon to draw. The polygon never decides what is legal.

A shortest path runs straight from its last bend. So the area is the union of a fan of rays from the
origin and a fan from each stretch of a ring that paths wind round, every ray as long as the distance left.
Rays start well apart, and more are cast only between neighbours whose tips miss a corner or a shadow.
"""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.core.cancellation import check_cancelled
from game.movement.table.rays import expand
from game.movement.table.shortest_paths import ShortestPaths

SEAM = 0.02
"""The fans are grown by this much, so that no crack shows between them."""
OUTLINE_ERROR = 0.025
"""About how far a straight side of the polygon may stray from the curve that it stands for."""
_CLOSEST_RAYS = 0.012
"""Rays are cast no closer than this at their tips, which is near enough to find a gap one base wide."""
_SPLIT = 4
_FANS_JOINED_AT_ONCE = 48
_MOST_RAYS = 8000
"""In a full circle, before any are added."""


def reached_area(paths: ShortestPaths) -> BaseGeometry:
    """Where the base's centre can get to, whether or not it may stop there."""
    if paths.limit <= 0:
        return shapely.Polygon()
    fans = _Fans(paths).polygons()
    # Buffering a group also joins it, which is quicker than a union until very many fans overlap.
    groups = shapely.multipolygons(fans, indices=np.arange(len(fans)) // _FANS_JOINED_AT_ONCE)
    area = shapely.union_all(shapely.buffer(groups, SEAM, join_style="mitre", mitre_limit=1.5))
    room = shapely.box(*paths.room)
    return area if room.contains(area.envelope) else area & room


class _Fans:
    """The fans of one search.

    A ray is given by its fan and its `position`: its angle from the start of the fan, in sides of a ring.
    """

    def __init__(self, paths: ShortestPaths) -> None:
        self._paths, rings = paths, paths.rings
        self._nodes = (paths.distances < paths.limit).nonzero()[0]
        ring, number = np.divmod(self._nodes, rings.sides)
        winding = self._windings(ring)
        goes_on = (np.diff(self._nodes) == 1) & (np.diff(ring) == 0) & (np.diff(winding) == 0)
        self._first = np.flatnonzero(np.append(True, ~goes_on))
        self._sizes = np.diff(self._first, append=len(self._nodes))
        self._first_bearing = ((number - 0.5) * rings.step + winding * math.pi / 2)[self._first]
        self._widths = np.where(winding[self._first] == 0, rings.sides, self._sizes)
        self._spacing = math.sqrt(8 * paths.barriers.radius * OUTLINE_ERROR)

    def polygons(self) -> np.ndarray:
        """Each fan's outline: its rays' tips in order, and then back along its nodes."""
        fan, tips = self._tips()
        lines = shapely.linestrings(tips.real, tips.imag, indices=fan)
        outer, outer_fan = shapely.get_coordinates(
            shapely.simplify(lines, SEAM, preserve_topology=False), return_index=True
        )
        inner_fan, _ = expand(self._sizes)
        inner = self._paths.rings.points[self._nodes].view(float).reshape(-1, 2)
        owner, corners = np.concatenate([outer_fan, inner_fan[::-1]]), np.concatenate([outer, inner[::-1]])
        order = owner.argsort(kind="stable")
        return np.asarray(shapely.polygons(shapely.linearrings(corners[order], indices=owner[order])))

    def _windings(self, ring: np.ndarray) -> np.ndarray:
        """For each node, 1 or -1 for the way in which its path winds round its ring; 0 for a single point."""
        rings, previous = self._paths.rings, self._paths.previous
        at, before = rings.points[self._nodes], previous[self._nodes]
        # Two shapes that share a corner have rings whose points coincide.
        while (same_place := (before > 0) & (abs(rings.points[before] - at) < 1e-9)).any():
            before[same_place] = previous[before[same_place]]
        onward = ((at - rings.points[before]) * (at - rings.centres[ring]).conj()).imag
        return np.where(rings.radii[ring] > 0, np.copysign(1, onward), 0)

    def _tips(self) -> tuple[np.ndarray, np.ndarray]:
        """The fan and the tip of every ray, in order."""
        paths, step = self._paths, self._paths.rings.step
        left = paths.limit - np.minimum.reduceat(paths.distances[self._nodes], self._first)
        angle = np.clip(self._spacing / left, math.tau / _MOST_RAYS, 0.2)
        gaps = np.ceil(self._widths * step / angle).astype(int)
        fan, number = expand(gaps + 1)
        position = number * (self._widths / gaps)[fan]
        rays = self._cast(fan, position)
        while len(coarse := self._too_far_apart(fan, position, *rays)):
            check_cancelled()
            after = np.repeat(coarse, _SPLIT - 1)
            shares = np.tile(np.arange(1, _SPLIT) / _SPLIT, len(coarse))
            added = position[after] + shares * (position[after + 1] - position[after])
            rays = np.insert(rays, after + 1, self._cast(fan[after], added), axis=1)
            fan, position = np.insert(fan, after + 1, fan[after]), np.insert(position, after + 1, added)
        return fan, rays[1]

    def _cast(self, fan: np.ndarray, position: np.ndarray) -> np.ndarray:
        """Three rows: the rays' starts, their tips, and the direction that the outline faces at each tip."""
        paths = self._paths
        nodes = self._nodes[self._first[fan] + np.minimum(position.astype(int), self._sizes[fan] - 1)]
        starts, left = paths.rings.points[nodes], paths.limit - paths.distances[nodes]
        headings = np.exp(1j * (self._first_bearing[fan] + position * paths.rings.step))
        runs, edges = paths.barriers.first_contacts(starts, starts + headings * left)
        tips = starts + headings * np.minimum(runs, left).clip(1e-3)
        normals, stopped = -headings, np.isfinite(runs)
        normals[stopped] = paths.barriers.away_from(edges[stopped], tips[stopped])
        return np.array([starts, tips, normals])

    def _too_far_apart(
        self, fan: np.ndarray, position: np.ndarray, starts: np.ndarray, tips: np.ndarray, normals: np.ndarray
    ) -> np.ndarray:
        """The rays from whose tip a straight side to the next tip would stray from the true outline."""
        lengths, sides = abs(tips - starts), abs(np.diff(tips))
        apart = np.diff(position) * self._paths.rings.step * np.maximum(lengths[:-1], lengths[1:])
        bend = abs(np.angle(normals[1:] * normals[:-1].conj()))
        strays = (sides * np.tan(bend / 2) > 2 * OUTLINE_ERROR) | (
            sides > 2 * np.maximum(self._spacing, apart)
        )
        return np.flatnonzero(strays & (apart > _CLOSEST_RAYS) & (np.diff(fan) == 0))
