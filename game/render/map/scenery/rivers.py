"""The outlines of a table's rivers, which run off its edge, join other water, or narrow to a spring."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

import shapely
from shapely.ops import substring

from game.geometry.plane import Box, Point, bearing, towards
from game.render.map.figures import Figure

_TAPER_WIDTHS = 4
"""The length over which a river narrows, in multiples of its width."""
_TAPER_STEPS = 8
_NARROWEST = 0.3
WIDEST_GAP = 5
"""In widths. A river that goes on after a shorter gap was cut there for a bridge or a ford."""


def with_ends(river: Figure, table: Box, other_water: Sequence[Figure]) -> Iterator[Figure]:
    """The figures that draw a river, with no blunt end in open ground."""
    points, width = [point for point, _ in groupby(river.points)], river.width
    for _ in range(2):
        points.reverse()
        end = points[-1]
        heading = bearing(points[-2], end)
        if not table.holds(towards(end, heading, width)):
            points.append(towards(end, heading, 2 * width))
        elif math.dist(end, points[0]) > width and not any(_goes_on_in(it, end, width) for it in other_water):
            line = shapely.LineString(points)
            length = min(_TAPER_WIDTHS * width, line.length / 3)
            for step in range(1, _TAPER_STEPS + 1):
                start = line.length - length * (1 - (step - 1) / _TAPER_STEPS)
                part = _between(line, start, start + length / _TAPER_STEPS)
                yield river._replace(points=part, width=width * (1 - (1 - _NARROWEST) * step / _TAPER_STEPS))
            points = _between(line, 0, line.length - length)
    yield river._replace(points=points)


def _between(line: shapely.LineString, start: float, end: float) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(substring(line, start, end)).tolist()]


def _goes_on_in(water: Figure, point: Point, width: float) -> bool:
    ends = (water.points[0], water.points[-1]) if water.width else ()
    if any(math.dist(end, point) <= WIDEST_GAP * width for end in ends):
        return True
    shape = shapely.LineString(water.points) if water.width else shapely.Polygon(water.points)
    return bool(shape.distance(shapely.Point(point)) <= (water.width + width) / 2)
