"""Props along lines: hedges, walls, fences, wire, cliffs and lanes. Points are in the map's pixels."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from random import Random

from game.geometry.box_index import BoxIndex
from game.geometry.plane import Box, Point, bearing, between, length, towards
from game.geometry.tracing import segments_within
from game.render.map.scenery.brush import Prop

VERGES, LANES, DETAILS, RUNS, BUILDINGS, TREES = range(6)
"""The layers of props, from the bottom up."""
_PIECE_LENGTHS = {"hedge": 80, "tall_hedge": 80, "wire": 80, "wall": 64, "masonry": 64, "fence": 64}
_REACH = 110
"""Pixels of the art by which the props of a line or an area may stand out from it."""


class PropGroup:
    """The props of one stretch of a line, or of one area. They are placed when first seen."""

    def __init__(
        self, points: Sequence[Point], scale: float, place: Callable[[Random], Iterable[Prop]]
    ) -> None:
        self._place, self._reach = place, _REACH * scale
        self._seed = hash(tuple(points))
        self.box = Box.around(points).grown(self._reach)

    def meeting(self, box: Box) -> list[Prop]:
        props, boxes = self._placed
        return [props[index] for index in boxes.meeting(box)]

    @cached_property
    def _placed(self) -> tuple[list[Prop], BoxIndex]:
        props = list(self._place(Random(self._seed)))
        reaches = (
            self._reach * max(1, *map(abs, prop.stretch)) * (1.5 if prop.layer == BUILDINGS else 1)
            for prop in props
        )
        return props, BoxIndex(
            [Box(*prop.at, *prop.at).grown(reach) for prop, reach in zip(props, reaches, strict=True)]
        )


def paths_within(points: Sequence[Point], area: Box) -> list[list[Point]]:
    """The parts of a line that are inside an area, with no point repeated."""
    paths: list[list[Point]] = []
    for start, end in segments_within(points, area):
        if not paths or math.dist(paths[-1][-1], start) > 0.01:
            paths.append([start])
        if math.dist(paths[-1][-1], end) > 0.01:
            paths[-1].append(end)
    return [path for path in paths if len(path) > 1]


def rounded(points: Sequence[Point], radius: float) -> list[Point]:
    """The path with each corner replaced by a curve that starts at most `radius` before it."""
    curve = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        start, end = (
            between(corner, far, min(radius / math.dist(corner, far), 0.5)) for far in (before, after)
        )
        shares = (0, 0.25, 0.5, 0.75, 1)
        curve += [
            between(between(start, corner, share), between(corner, end, share), share) for share in shares
        ]
    return [*curve, points[-1]]


def paced(points: Sequence[Point], gap: float) -> list[Point]:
    """Evenly spaced points, about `gap` apart, from one end of a path to the other.

    >>> paced([(0, 0), (4, 0), (4, 2)], 3.1)
    [(0.0, 0.0), (3.0, 0.0), (4, 2)]
    """
    total = length(points)
    count, spots, travelled = max(round(total / gap), 1), list[Point](), 0.0
    for start, end in pairwise(points):
        leg = math.dist(start, end)
        while len(spots) < count and (ahead := len(spots) * total / count - travelled) < leg:
            spots.append(between(start, end, ahead / leg))
        travelled += leg
    return [*spots, points[-1]]


def run(family: str, start: Point, end: Point, scale: float, rng: Random) -> Iterator[Prop]:
    """A straight stretch of hedge, wall, fence, wire or cliff."""
    if family == "cliff":
        for spot in paced((start, end), 15 * scale):
            bulk, at = rng.choice((0.7, 0.9, 1.1, 1.3)), towards(spot, rng.uniform(0, math.tau), 4 * scale)
            yield Prop("crag", rng.randrange(60), at, 0, (bulk, bulk), RUNS)
        return
    piece = _PIECE_LENGTHS[family] * scale
    joints = paced((start, end), piece)
    stretch = max(math.dist(joints[0], joints[1]) / piece * 1.02, 0.3)
    # Shadows are painted on, so take the picture that needs the least rotation.
    slope = (math.degrees(bearing(start, end)) + 45) % 180 - 45
    way, degrees, size = (
        ("across", slope, (stretch, 1.0)) if slope < 45 else ("down", slope - 90, (1.0, stretch))
    )
    variant = rng.randrange(60)
    for first, second in pairwise(joints):
        variant += rng.choice((1, 2))
        yield Prop(f"{family}_{way}", variant, between(first, second, 0.5), degrees, size, RUNS)
    if family in ("wall", "masonry"):
        yield from (Prop("pillar", 0, corner, layer=BUILDINGS) for corner in (start, end))


def strewn(family: str, points: Sequence[Point], gap: float, layer: int, rng: Random) -> Iterator[Prop]:
    """Flat pieces that overlap along a curve, such as those of a lane."""
    for start, end in pairwise(paced(points, gap)):
        degrees = math.degrees(bearing(start, end)) + rng.choice((0, 180))
        yield Prop(family, rng.randrange(60), between(start, end, 0.5), degrees, layer=layer)
