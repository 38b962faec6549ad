"""A second opinion that shares no code with the game: GEOS's buffers, and a plain visibility graph."""

import math

import numpy as np
import shapely


def geometry(feature):
    return shapely.union_all(
        [
            shapely.make_valid(shapely.Polygon(line.points))
            if line.closed
            else shapely.LineString(line.points)
            for line in feature.outlines
        ]
    )


def grown(shape, distance):
    edges = []
    for outline in shapely.get_parts(shape.boundary if shape.area else shape):
        points = list(outline.coords)
        edges += [shapely.LineString(points[n : n + 2]) for n in range(len(points) - 1)]
    return shapely.union_all([shape, *shapely.buffer(edges or [shape], distance, quad_segs=24)])


class Solver:
    """Shortest lengths for a base that may overlap each `(shape, contact distance)` by `overlap`."""

    def __init__(self, shapes, start, radius, limit, overlap):
        room = shapely.box(0, 0, 120, 80).buffer(0.01 - radius, join_style="mitre")
        barriers = [grown(shape, contact - overlap) for shape, contact in shapes]
        free = (room & shapely.Point(start).buffer(limit + 1)) - shapely.union_all(barriers)
        self.free = free.buffer(1e-6, join_style="mitre")
        shapely.prepare(self.free)

        corners = [(start, start, start)]
        for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(free))):
            points = np.array(ring.coords[:-1])
            before, after = np.roll(points, 1, axis=0), np.roll(points, -1, axis=0)
            corners += list(
                np.stack([points, before, after], axis=1)[cross(points - before, after - points) < 0]
            )
        self.points, self.before, self.after = np.array(corners, dtype=float).transpose(1, 0, 2)

        self.far = np.full(len(corners), math.inf)
        self.far[0] = 0
        waiting = np.ones(len(corners), dtype=bool)
        while (queue := np.where(waiting, self.far, math.inf)).min() <= limit:
            node = queue.argmin()
            waiting[node] = False
            here = self.points[node]
            totals = self.far[node] + np.hypot(*(self.points - here).T)
            ends = (
                (totals < self.far) & self.grazed(slice(None), here) & self.grazed(node, self.points)
            ).nonzero()[0]
            ends = ends[self.sees(ends, here)]
            self.far[ends] = totals[ends]

    def grazed(self, nodes, other):
        """Whether the line to another point keeps both neighbours of the corner on one side."""
        at = self.points[nodes]
        return cross(other - at, self.before[nodes] - at) * cross(other - at, self.after[nodes] - at) > -1e-9

    def sees(self, nodes, other):
        lines = np.stack([self.points[nodes], np.tile(other, (len(nodes), 1))], axis=1)
        return shapely.covers(self.free, shapely.linestrings(lines))

    def length(self, goal):
        nodes = (np.isfinite(self.far) & self.grazed(slice(None), np.array(goal))).nonzero()[0]
        totals = self.far[nodes] + np.hypot(*(self.points[nodes] - goal).T)
        return totals[self.sees(nodes, goal)].min(initial=math.inf)


def cross(a, b):
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]
