"""Points, rectangles and polylines."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    """A rectangle by its edges; y grows downwards."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Clockwise from the top left."""
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def joined(self, other: "Box") -> "Box":
        return Box.around((self[:2], self[2:], other[:2], other[2:]))

    def within(self, other: "Box") -> "Box":
        """The part that lies in another box, which this one must meet."""
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def meets(self, other: "Box") -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.top <= other.bottom and other.top <= self.bottom


def between(start: Point, end: Point, share: float) -> Point:
    """The point that share of the way from start to end."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def shifted(point: Point, shift: Point) -> Point:
    return point[0] + shift[0], point[1] + shift[1]


def towards(origin: Point, angle: float, distance: float) -> Point:
    """The point at a distance along an angle, in radians clockwise from east."""
    return origin[0] + distance * math.cos(angle), origin[1] + distance * math.sin(angle)


def bearing(start: Point, end: Point) -> float:
    """The direction from start to end, in radians clockwise from east."""
    return math.atan2(end[1] - start[1], end[0] - start[0])


def length(path: Sequence[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(path))


def spots_along(path: Sequence[Point], gap: float) -> Iterator[tuple[Point, float]]:
    """Spots about `gap` apart that include each corner but the last, with the path's bearing there."""
    for start, end in pairwise(path):
        count = max(round(math.dist(start, end) / gap), 1)
        for number in range(count):
            yield between(start, end, number / count), bearing(start, end)


def shares_within(start: Point, end: Point, box: Box) -> tuple[float, float] | None:
    """The shares of the way at which a segment enters and leaves a box; None if it misses.

    >>> shares_within((-10, 0), (10, 0), Box(0, -1, 5, 1)), shares_within((0, 2), (9, 2), Box(0, -1, 5, 1))
    ((0.5, 0.75), None)
    """
    first, last = 0.0, 1.0
    for axis in (0, 1):
        low, high = box[axis] - start[axis], box[axis + 2] - start[axis]
        if change := end[axis] - start[axis]:
            enters, leaves = sorted((low / change, high / change))
            first, last = max(first, enters), min(last, leaves)
        elif not low <= 0 <= high:
            return None
    return (first, last) if first <= last else None


def cut(path: Sequence[Point], distance: float) -> list[Point]:
    """The start of a path, up to a distance along it.

    >>> cut([(0, 0), (6, 0), (6, 8)], 10)
    [(0, 0), (6, 0), (6.0, 4.0)]
    """
    kept = [path[0]]
    for start, end in pairwise(path):
        leg = math.dist(start, end)
        if leg > distance:
            return [*kept, between(start, end, distance / leg)] if distance > 0 else kept
        kept.append(end)
        distance -= leg
    return kept
