"""The shapes that a base runs into along a path, and where it first touches each."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.geometry.plane import Point, between
from game.movement.table.features import ShapeIndex
from game.movement.table.shapes import Edge, Shape, Span

_MARGIN = 1e-6


class Contact(NamedTuple):
    """A place on a path where the base goes from clear of a shape to overlapping it."""

    shape: Shape
    leg: Edge
    leg_start: float
    """The length of the legs before this one."""
    along: float
    """How far along this leg the overlap begins."""
    clear_from: float
    """How far along this leg the base last came out of the same shape."""

    def touch_point(self, radius: float) -> tuple[Point, float]:
        """The point where the base touches the shape, and its distance along the path.

        Only this leg counts, so a base that slid along a hedge is stopped where it turned into the hedge.
        """
        starts = [start for start, _ in self.shape.spans(*self.leg, radius, slack=0) if start <= self.along]
        # The base must be left clear of the shape, or its next move would need no test.
        along = max(min(max([self.clear_from, *starts]), self.along - _MARGIN), 0.0)
        return between(*self.leg, along / math.dist(*self.leg)), self.leg_start + along


def contacts(path: Sequence[Point], radius: float, shapes: ShapeIndex) -> Iterator[Contact]:
    """The contacts along a path, in order. A shape that the base starts on counts only once it is left."""
    inside: list[Shape] | None = None
    leg_start = 0.0
    for leg in pairwise(path) if shapes.all else ():
        if not (length := math.dist(*leg)):
            continue
        if not (overlaps := _overlaps(leg, radius, shapes)):
            inside = []
        else:
            if inside is None:
                inside = [
                    shape for shape, spans in overlaps if not spans[0][0] and shape.overlaps(leg[0], radius)
                ]
            found = [
                Contact(shape, leg, leg_start, start, spans[n - 1][1] + _MARGIN if n else 0.0)
                for shape, spans in overlaps
                for n, (start, _) in enumerate(spans)
                if start or shape not in inside
            ]
            yield from sorted(found, key=lambda contact: round(contact.along, 9))
            inside = [shape for shape, spans in overlaps if spans[-1][1] == length]
        leg_start += length


@lru_cache(2048)
def _overlaps(leg: Edge, radius: float, shapes: ShapeIndex) -> list[tuple[Shape, list[Span]]]:
    """The shapes that a leg overlaps. Cached, since routes to nearby goals share all but their last legs."""
    return [(shape, spans) for shape in shapes.near(*leg, radius) if (spans := shape.spans(*leg, radius))]
