"""Outlines and paths, in whatever unit the caller uses. Angles run clockwise, as in Tiled."""

import math
from collections.abc import Sequence
from itertools import pairwise

from .fields import Point


def polar(x: float, y: float, angle: float, distance: float) -> Point:
    """The point at a distance from (x, y), in a direction given in radians."""
    return x + math.cos(angle) * distance, y + math.sin(angle) * distance


def turned(point: Point, degrees: float, origin: Point = (0, 0)) -> Point:
    """An offset, rotated and added to `origin`."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return origin[0] + point[0] * cos - point[1] * sin, origin[1] + point[0] * sin + point[1] * cos


def bearing(start: Point, end: Point) -> float:
    """The direction from one point to another, with east as 0."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def between(start: Point, end: Point, part: float) -> Point:
    """The point `part` of the way from one point to another."""
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def box(centre: Point, width: float, height: float, degrees: float = 0) -> list[Point]:
    """The corners of a rectangle."""
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return [turned((x * width / 2, y * height / 2), degrees, centre) for x, y in corners]


def oval(across: float, down: float, sides: int = 16) -> list[Point]:
    """A polygon on the ellipse with these radii."""
    circle = (turned((1, 0), 360 * side / sides) for side in range(sides))
    return [(x * across, y * down) for x, y in circle]


def rounded(path: Sequence[Point]) -> list[Point]:
    """A path with its corners cut until it is a smooth curve."""
    points = list(path)
    for _ in range(4):
        cuts = [between(a, b, t) for a, b in pairwise(points) for t in (0.25, 0.75)]
        points = [points[0], *cuts, points[-1]]
    return points


def paced(path: Sequence[Point], step: float) -> list[Point]:
    """Evenly spaced points, about `step` apart, from one end of a path to the other."""
    legs = list(pairwise(path))
    total = sum(math.dist(*leg) for leg in legs)
    step = total / max(1, round(total / step))
    points, ahead = [], 0.0
    for start, end in legs:
        length = math.dist(start, end)
        while ahead <= length + 1e-6:
            points.append(between(start, end, ahead / length))
            ahead += step
        ahead -= length
    return points


def strip(path: Sequence[Point], reach: float) -> list[Point]:
    """The outline of the band within `reach` of a path, with mitred corners and square ends."""
    headings = [bearing(a, b) for a, b in pairwise(path)]
    left, right = [], []
    for point, before, after in zip(path, [headings[0], *headings], [*headings, headings[-1]], strict=True):
        half_turn = ((after - before + 180) % 360 - 180) / 2
        mitre = reach / math.cos(math.radians(half_turn))
        left.append(turned((0, -mitre), before + half_turn, point))
        right.append(turned((0, mitre), before + half_turn, point))
    return left + right[::-1]
