"""The area that shortest paths reach, as a polygon to draw. The polygon never decides what is legal.

A shortest path runs straight from its last bend, so the area is the union of a fan of rays from
the origin and a thin fan from each point of each ring, every ray as long as the distance left.
"""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.movement.table.corners import outline_corners
from game.movement.table.shapes import TOLERANCE, buffered, polygons_of
from game.movement.table.shortest_paths import ShortestPaths

SEAM = 0.02
"""The fans are grown by this much, so that no crack shows between them."""
_RAY_GAP = 0.07
_MOST_RAYS = 8000
"""In a full circle."""


def reached_area(paths: ShortestPaths) -> BaseGeometry:
    """Where the base's centre can get to, whether or not it may stop there."""
    barriers, rings = paths.barriers, paths.rings
    room = shapely.box(*paths.room)
    near = room & shapely.Point(paths.origin).buffer(paths.limit + 1)
    # Rays are also aimed at each nook, which could be too thin for the others to find.
    nooks = outline_corners(
        near - buffered(barriers.shapes, barriers.radius - 0.6 * TOLERANCE), False, sharper_than=0.5
    )

    nodes = (paths.distances < paths.limit).nonzero()[0]
    if not len(nodes):
        return shapely.Polygon()
    fans = [_bearings(paths, node, nooks) for node in nodes.tolist()]
    fan = np.repeat(np.arange(len(nodes)), [len(bearings) for bearings in fans])
    starts, left = rings.points[nodes][fan], (paths.limit - paths.distances[nodes])[fan]
    headings = np.exp(1j * np.concatenate(fans))
    tips = starts + headings * np.minimum(barriers.free_run(starts, starts + headings * left), left).clip(
        1e-3
    )

    firsts = np.searchsorted(fan, np.arange(len(nodes)))
    corners = np.insert(tips, firsts, rings.points[nodes]).view(float).reshape(-1, 2)
    outlines = shapely.linearrings(corners, indices=np.insert(fan, firsts, fan[firsts]))
    # Simplified as lines, since a polygon that is thinner than the tolerance would vanish.
    outlines = shapely.simplify(outlines, 0.005, preserve_topology=True)
    pieces = shapely.buffer(shapely.polygons(outlines), SEAM, quad_segs=1)
    return polygons_of(shapely.union_all(pieces).simplify(0.005) & room)


def _bearings(paths: ShortestPaths, node: int, nooks: np.ndarray) -> np.ndarray:
    """The directions in which a taut path can leave a node, in order."""
    rings = paths.rings
    ring, number = divmod(node, rings.sides)
    at, left = rings.points[node], paths.limit - paths.distances[node]
    first, width = 0.0, math.tau - 1e-6
    if rings.radii[ring]:
        before = paths.previous[node]
        while before and abs(rings.points[before] - at) < 1e-9:
            before = paths.previous[before]
        onward = ((at - rings.points[before]) * (at - rings.centres[ring]).conjugate()).imag
        first, width = (number - 0.5) * rings.step + math.copysign(math.pi / 2, onward), rings.step
    gap = max(min(_RAY_GAP / left, 0.1), math.tau / _MOST_RAYS)
    aimed = (np.angle(nooks - at) - first) % math.tau
    even = np.linspace(0, width, math.ceil(width / gap) + 1)
    return first + np.unique(np.concatenate([even, aimed[aimed < width]]))
