"""Finds the openings on a table that are too narrow for a base."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from game.core.ground import Table
from game.geometry.plane import Point
from game.movement.table.shapes import SLACK, TOLERANCE, Shape


@dataclass(frozen=True)
class Gap:
    """An opening, as the shortest line across it."""

    start: Point
    end: Point
    width: float


def narrow_gaps(table: Table, shapes: Sequence[Shape], base_cm: float) -> list[Gap]:
    """The openings between shapes, or at the table's edge, that a base does not fit through."""
    if not shapes:
        return []
    surface = shapely.box(0, 0, table.width, table.height)
    rim = shapely.get_coordinates(surface)
    edges = np.array(
        [part for shape in shapes for part in shape.parts[: len(shape.edges)]]
        + [shapely.LineString(rim[n : n + 2]) for n in range(4)]
    )
    first, second = shapely.STRtree(edges).query(edges, "dwithin", max(base_cm - 2 * SLACK, 0))
    lines = shapely.shortest_line(edges[first[first < second]], edges[second[first < second]])
    lines = lines[shapely.length(lines) > 2 * TOLERANCE]
    widths, middles = shapely.length(lines), shapely.centroid(lines)
    # A line is an opening only if nothing else is nearer to its middle than its own two ends are.
    everything = shapely.STRtree([*edges, *(area for shape in shapes for area in shape.areas)])
    is_open = shapely.intersects(surface, middles)
    is_open[everything.query(middles, "dwithin", widths / 2 * (1 - 1e-6))[0]] = False

    gaps: dict[Point, Gap] = {}
    for index in sorted(is_open.nonzero()[0].tolist(), key=lambda index: widths[index]):
        start, end = lines[index].coords
        middle = middles[index].x, middles[index].y
        if all(math.dist(middle, other) > widths[index] for other in gaps):
            gaps[middle] = Gap(start, end, float(widths[index]))
    return list(gaps.values())
