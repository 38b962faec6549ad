"""Paths that keep to a grid: along the sides of its cells, or from centre to centre."""

import heapq
import math
from collections.abc import Callable, Iterable, Sequence

from game.geometry.layout import Layout
from game.geometry.plane import Point
from game.geometry.tracing import distance_to_path


def nearest_corner(layout: Layout, point: Point) -> Point:
    return min(layout.corners(layout.cell_at(point)), key=lambda corner: math.dist(corner, point))


def nearest_centre(layout: Layout, point: Point) -> Point:
    return layout.centre(layout.cell_at(point))


def along_sides(layout: Layout, start: Point, end: Point) -> list[Point]:
    """Return the corners from one corner to another, on the sides that lie nearest to the straight line."""

    def neighbours(corner: Point) -> set[Point]:
        cell = layout.cell_at(corner)
        sides = (ends for near in (cell, *layout.grid.neighbours(cell)) for _, *ends in layout.edges(near))
        return {point for ends in sides if corner in ends for point in ends}

    return _straightest(start, end, neighbours)


def through_centres(layout: Layout, start: Point, end: Point) -> list[Point]:
    """Return the centres of a chain of neighbouring cells, from one centre to another."""
    return _straightest(
        start, end, lambda centre: map(layout.centre, layout.grid.neighbours(layout.cell_at(centre)))
    )


def without_straight_points(points: Sequence[Point]) -> list[Point]:
    """Return a path without the points at which it goes straight on.

    >>> without_straight_points([(0, 0), (1, 0), (2, 0), (2, 1)])
    [(0, 0), (2, 0), (2, 1)]
    """
    kept: list[Point] = []
    for point in points:
        if len(kept) > 1 and distance_to_path(kept[-1], (kept[-2], point)) < 1e-6:
            kept.pop()
        kept.append(point)
    return kept


def _straightest(start: Point, end: Point, neighbours: Callable[[Point], Iterable[Point]]) -> list[Point]:
    """Search best first, by the distance that is left plus the distance from the straight line."""
    came_from, frontier = {start: start}, [(0.0, start)]
    while frontier and end not in came_from:
        _, point = heapq.heappop(frontier)
        for near in neighbours(point):
            if near not in came_from:
                came_from[near] = point
                heapq.heappush(frontier, (math.dist(near, end) + distance_to_path(near, (start, end)), near))
    path = [end]
    while path[-1] != start:
        path.append(came_from.get(path[-1], start))
    return path[::-1]
