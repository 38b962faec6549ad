"""What a base runs into along a path, and where it first touches each thing."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.geometry.plane import Point, between
from game.rulesets.infantry.scenery import Shapes
from game.rulesets.infantry.shapes import Edge, Shape, Span

_HAIR = 1e-6


class Entry(NamedTuple):
    """The base goes from clear of a shape to overlapping it."""

    shape: Shape
    leg: Edge
    gone: float
    """The length of the legs before this one."""
    along: float
    """How far along this leg the overlap begins."""
    clear_from: float
    """How far along this leg the base last came out of the same shape."""

    def contact(self, radius: float) -> tuple[Point, float]:
        """Where the base touched the shape, and how far along the path that is.

        Only this leg counts, so a base that slid along a hedge is stopped where it turned into it.
        """
        starts = [start for start, _ in self.shape.spans(*self.leg, radius, slack=0) if start <= self.along]
        # It must be left clear of the shape, or its next move would need no test.
        along = max(min(max([self.clear_from, *starts]), self.along - _HAIR), 0.0)
        return between(*self.leg, along / math.dist(*self.leg)), self.gone + along


def entries(path: Sequence[Point], radius: float, shapes: Shapes) -> Iterator[Entry]:
    """In the order of the path. What the base overlaps at the start is not entered until it has been left."""
    inside: list[Shape] | None = None
    gone = 0.0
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
                Entry(shape, leg, gone, start, spans[n - 1][1] + _HAIR if n else 0.0)
                for shape, spans in overlaps
                for n, (start, _) in enumerate(spans)
                if start or shape not in inside
            ]
            yield from sorted(found, key=lambda entry: round(entry.along, 9))
            inside = [shape for shape, spans in overlaps if spans[-1][1] == length]
        gone += length


@lru_cache(2048)
def _overlaps(leg: Edge, radius: float, shapes: Shapes) -> list[tuple[Shape, list[Span]]]:
    """Remembered, because routes to neighbouring places share all but their last legs."""
    return [(shape, spans) for shape in shapes.near(*leg, radius) if (spans := shape.spans(*leg, radius))]
