"""Cuts lines and rings down to the part that a tile shows, and lines into dashes."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from game.geometry.plane import Box, Point, bearing, shares_within, towards


def visible_stretches(line: Sequence[Point], period: float, frame: Box) -> Iterator[list[Point]]:
    """The stretches of a line within the frame. Dashes count from its start, so that tiles agree."""
    piece: list[Point] = []
    travelled = 0.0
    for start, end in pairwise(line):
        leg = math.dist(start, end)
        if not _misses(start, end, frame) and (shares := shares_within(start, end, frame)):
            heading, (low, high) = bearing(start, end), shares
            for first, last in _dashes(travelled + low * leg, travelled + high * leg, period):
                a, b = (towards(start, heading, distance - travelled) for distance in (first, last))
                if piece and math.dist(piece[-1], a) > 0.01:
                    yield piece
                    piece = []
                piece += [b] if piece else [a, b]
        travelled += leg
    if piece:
        yield piece


def _dashes(start: float, end: float, period: float) -> list[tuple[float, float]]:
    spans = [(start, end)]
    if period:
        counts = range(math.floor(start / period), math.floor(end / period) + 1)
        spans = [(max(n * period, start), min((n + 0.45) * period, end)) for n in counts]
    return [(first, last) for first, last in spans if first < last]


def _misses(start: Point, end: Point, frame: Box) -> bool:
    """True if both ends of a segment lie beyond the same side of the frame."""
    (ax, ay), (bx, by), (left, top, right, bottom) = start, end, frame
    return ax < left > bx or ax > right < bx or ay < top > by or ay > bottom < by


def clamped_ring(ring: list[Point], frame: Box) -> list[Point]:
    """A ring that fills the same part of the frame, without far corners that overflow the rasteriser."""
    clamped: list[Point] = []
    zones = [(x < frame.left, x > frame.right, y < frame.top, y > frame.bottom) for x, y in ring]
    # Of a run of corners in one zone outside the frame, only the ends matter.
    runs = (
        (any(zone), [point for _, point in run])
        for zone, run in groupby(zip(zones, ring, strict=True), itemgetter(0))
    )
    ring = [point for outside, run in runs for point in ((run[0], run[-1]) if outside else run)]
    for start, end in pairwise([*ring, ring[0]]):
        shares = {0.0}
        for axis, edge in ((0, frame.left), (0, frame.right), (1, frame.top), (1, frame.bottom)):
            if (start[axis] < edge) != (end[axis] < edge):
                shares.add((edge - start[axis]) / (end[axis] - start[axis]))
        for share in sorted(shares):
            x, y = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            point = min(max(x, frame.left), frame.right), min(max(y, frame.top), frame.bottom)
            if point not in clamped[-1:]:
                clamped.append(point)
    return clamped
