"""Shapes on a table, and where along a path a round base overlaps one."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from typing import Any

import numpy as np
import shapely
from shapely.geometry import mapping
from shapely.geometry.base import BaseGeometry

from game.core.ground import Feature
from game.geometry.plane import Box, Point, between

TOLERANCE = 0.01
"""A path this much too long is legal, and an overlap this deep is only touching."""
EPSILON = 1e-9
"""Keeps rounding errors from deciding a case that lies exactly on a limit."""
SLACK = TOLERANCE + EPSILON
_FEW_EDGES = 8

Edge = tuple[Point, Point]
Span = tuple[float, float]
"""A stretch of a leg, as two distances from its start."""


@dataclass(frozen=True, eq=False)
class Shape:
    """A feature, or a unit's base: every point within `padding` of an edge, or inside one of the solids."""

    label: str
    lines: tuple[tuple[Point, ...], ...]
    """Each has two points or more. That of a solid ends where it began."""
    solids: tuple[tuple[Point, ...], ...] = ()
    padding: float = 0.0
    feature: Feature | None = None

    @classmethod
    def of(cls, feature: Feature) -> "Shape":
        lines = tuple(
            (*line.points, line.points[0]) if line.closed or len(line.points) == 1 else line.points
            for line in feature.outlines
            if line.points
        )
        solids = tuple(line.points for line in feature.outlines if line.closed and len(line.points) > 2)
        return cls(feature.label, lines, solids, feature=feature)

    @classmethod
    def base(cls, name: str, at: Point, radius: float) -> "Shape":
        """The shape of a unit's round base."""
        return cls(name, ((at, at),), padding=radius)

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        return tuple(edge for line in self.lines for edge in pairwise(line))

    @cached_property
    def box(self) -> Box:
        return Box.around(chain(*self.lines)).grown(self.padding)

    @cached_property
    def _runs(self) -> list[tuple[Box, tuple[Edge, ...]]]:
        """The edges in short runs, each with its box, so that a test can skip most of a long hedge."""
        size = math.isqrt(len(self.edges)) + 1
        runs = (self.edges[first : first + size] for first in range(0, len(self.edges), size))
        return [(Box.around(chain(*run)), run) for run in runs]

    def _edges_near(self, start: Point, end: Point, reach: float) -> Sequence[Edge]:
        """At least those edges that are within reach of the box round two points."""
        if len(self.edges) <= _FEW_EDGES:
            return self.edges
        near = Box.around((start, end)).grown(reach)
        return [edge for box, run in self._runs if box.meets(near) for edge in run]

    @cached_property
    def _bounding_circle(self) -> tuple[Point, float]:
        """The centre and radius of a circle that contains the shape."""
        centre = self.box.centre
        return centre, self.padding + max(math.dist(centre, point) for edge in self.edges for point in edge)

    @cached_property
    def parts(self) -> list[BaseGeometry]:
        """The edges and then the solids as shapely's geometries, without the padding."""
        lines = [shapely.Point(a) if a == b else shapely.LineString((a, b)) for a, b in self.edges]
        return [*lines, *self.areas]

    @cached_property
    def areas(self) -> list[BaseGeometry]:
        """The solids as valid polygons."""
        valid = [shapely.make_valid(shapely.Polygon(points)) for points in self.solids]
        return [part for part in shapely.get_parts(shapely.get_parts(valid)) if part.area]

    @property
    def line_edges(self) -> list[Edge]:
        """The edges that are not part of a solid's outline."""
        outlines = {edge for solid in self.solids for edge in pairwise((*solid, solid[0]))}
        return [edge for edge in self.edges if edge not in outlines]

    def encloses(self, point: Point) -> bool:
        return any(_encloses(solid, point) for solid in self.solids)

    def overlaps(self, at: Point, radius: float) -> bool:
        """Whether a base at a point overlaps the shape by more than the tolerance."""
        reach = radius + self.padding - SLACK
        left, top, right, bottom = self.box
        if not (left - radius < at[0] < right + radius and top - radius < at[1] < bottom + radius):
            return False
        return any(
            _distance_to_edge(at, edge) < reach for edge in self._edges_near(at, at, reach)
        ) or self.encloses(at)

    def spans(self, start: Point, end: Point, radius: float, slack: float = SLACK) -> list[Span]:
        """The stretches of a leg on which a base overlaps the shape by more than `slack`, in order."""
        leg = math.dist(start, end)
        if not leg:
            return []
        heading = (end[0] - start[0]) / leg, (end[1] - start[1]) / leg
        (x, y), extent = self._bounding_circle
        if abs((y - start[1]) * heading[0] - (x - start[0]) * heading[1]) >= extent + radius:
            return []
        reach = radius + self.padding - slack
        found = [
            (max(enter, 0), min(leave, leg))
            for enter, leave in _spans_on_line(self._edges_near(start, end, reach), start, heading, reach)
            if enter < leg and leave > 0
        ]
        if len(found) > 1:
            found = _merged(found)
        if self.solids and found != [(0, leg)] and (found or self.box.holds(start)):
            # Away from the edges the base may be wholly inside.
            ends = [(0.0, 0.0), *found, (leg, leg)]
            gaps = [(before[1], after[0]) for before, after in pairwise(ends) if before[1] < after[0]]
            inside = [gap for gap in gaps if self.encloses(between(start, end, sum(gap) / 2 / leg))]
            return _merged(found + inside)
        return found


def _spans_on_line(edges: Sequence[Edge], start: Point, heading: Point, reach: float) -> Iterator[Span]:
    """Where an endless line, from a start along a unit vector, is within reach of each edge."""
    (x, y), (east, south) = start, heading
    for (ax, ay), (bx, by) in edges:
        a_aside, b_aside = (ay - y) * east - (ax - x) * south, (by - y) * east - (bx - x) * south
        if a_aside >= reach <= b_aside or a_aside <= -reach >= b_aside:
            continue
        a_ahead, b_ahead = (ax - x) * east + (ay - y) * south, (bx - x) * east + (by - y) * south
        crossings: list[float] = []
        for ahead, aside in ((a_ahead, a_aside), (b_ahead, b_aside)):
            if abs(aside) < reach:
                half = math.sqrt(reach * reach - aside * aside)
                crossings += (ahead - half, ahead + half)
        run, rise = b_ahead - a_ahead, b_aside - a_aside
        if rise:
            scale = reach / math.hypot(run, rise)
            for flank in (scale, -scale):
                share = -(a_aside + flank * run) / rise
                if 0 <= share <= 1:
                    crossings.append(a_ahead - flank * rise + share * run)
        if crossings:
            yield min(crossings), max(crossings)


def _merged(spans: list[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def _distance_to_edge(point: Point, edge: Edge) -> float:
    (ax, ay), (bx, by) = edge
    x, y, run, rise = point[0] - ax, point[1] - ay, bx - ax, by - ay
    squared = run * run + rise * rise
    share = min(max((x * run + y * rise) / squared, 0), 1) if squared else 0
    return math.hypot(x - share * run, y - share * rise)


def _encloses(corners: Sequence[Point], point: Point) -> bool:
    """Whether a polygon contains a point, by the even-odd rule with which Tiled fills polygons."""
    x, y = point
    inside = False
    ax, ay = corners[-1]
    for bx, by in corners:
        if (ay > y) != (by > y) and x < ax + (y - ay) / (by - ay) * (bx - ax):
            inside = not inside
        ax, ay = bx, by
    return inside


def buffered(shapes: Sequence[Shape], reach: float, error: float = 0.003) -> BaseGeometry:
    """The area within `reach` of the shapes, as a polygon that falls short by at most `error`."""
    pieces = [area for shape in shapes for area in shape.areas]
    for padding in {shape.padding for shape in shapes}:
        width = reach + padding
        whole = [line for shape in shapes if shape.padding == padding for line in shape.lines]
        lines = [part for line in whole for part in _unsmoothed(line, width / 100, error)]
        owners = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
        strings = shapely.linestrings([point for line in lines for point in line], indices=owners)
        segments = max(2, math.ceil(math.pi / 4 * math.sqrt(width / 2 / error)))
        pieces += list(shapely.buffer(np.asarray(strings), width, quad_segs=segments))
    return shapely.union_all(pieces) if pieces else shapely.Polygon()


def _unsmoothed(line: Sequence[Point], smoothing: float, error: float) -> Iterable[Sequence[Point]]:
    """A line whole, or edge by edge if GEOS would smooth it by more than `error` before buffering it.

    GEOS drops the corners that are within `smoothing`, 1% of the buffer's width, of their neighbours' chord.
    """
    corners = zip(line, line[1:], line[2:], strict=False)
    if error < smoothing and any(_distance_to_edge(at, (a, b)) <= smoothing for a, at, b in corners):
        return pairwise(line)
    return [line]


def polygons_of(geometry: BaseGeometry) -> BaseGeometry:
    """A polygon or multipolygon, without the stray lines and points that an overlay can leave."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    parts = parts[shapely.area(parts) > 1e-9]
    if len(parts) > 1:
        return shapely.MultiPolygon(list(parts))
    return parts[0] if len(parts) else shapely.Polygon()


def as_complex(points: Sequence[Point]) -> np.ndarray:
    """Points as an array of complex numbers, in which a rotation is one multiplication."""
    return np.array(points, dtype=float).reshape(-1, 2).view(complex)[:, 0]


def as_point(number: complex) -> Point:
    return float(number.real), float(number.imag)


def geojson(area: BaseGeometry) -> dict[str, Any]:
    """An area as a GeoJSON geometry, with its outer rings anticlockwise as the standard asks."""
    return mapping(shapely.orient_polygons(area))
