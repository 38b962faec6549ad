"""Which steps a line on the map lies across, and which cells it runs through.

A step is a cell and a direction. Lines are given in the map's pixels.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.geometry.grid import Cell
from game.geometry.layout import Layout
from game.geometry.plane import Box, Point, between, shares_within

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Segment = tuple[Point, Point]

TOUCH = 0.5
"""A line touches a step when it comes within this many pixels."""
_BATCH = 4096
"""The pieces of line that are tested at once, which bounds the memory in use."""
_NEARBY = np.array([(column, row) for column in range(-2, 3) for row in range(-2, 3)])


def segments_within(points: Sequence[Point], area: Box) -> Iterator[Segment]:
    """Yield the parts of a polyline's segments that are inside an area.

    >>> list(segments_within([(-10, 0), (10, 0), (10, 9)], Box(0, -1, 5, 1)))
    [((0.0, 0.0), (5.0, 0.0))]
    """
    for start, end in pairwise(points):
        if area.holds(start) and area.holds(end):
            yield start, end
        elif shares := shares_within(start, end, area):
            yield between(start, end, shares[0]), between(start, end, shares[1])


def distance_to_path(point: Point, path: Sequence[Point]) -> float:
    """Return the distance from a point to a polyline.

    >>> distance_to_path((5, 3), [(0, 0), (10, 0), (10, 10)])
    3.0
    """
    corners = np.array(path, np.float64)
    return float(_distance(np.array(point, np.float64), corners[:-1], corners[1:]).min())


def steps_crossed(layout: Layout, segments: Sequence[Segment]) -> Integers:
    """Return a row (segment's index, column, row, direction) for each step that a segment crosses or touches.

    A step is the straight line between two centres. It is listed from one of its ends, perhaps repeatedly.
    """
    if not segments:
        return np.empty((0, 4), np.int64)
    owners, starts, ends = _cut_into_pieces(np.array(segments, np.float64), layout.pitch)
    found = []
    for first in range(0, len(owners), _BATCH):
        batch = slice(first, first + _BATCH)
        steps = _steps_near(layout, starts[batch], ends[batch])
        steps[:, 0] = owners[batch][steps[:, 0]]
        found.append(steps)
    return np.concatenate(found)


def neighbours_of(layout: Layout, cells: Integers, directions: Integers | int) -> Integers:
    """Return the neighbour of each cell, where a cell is a (column, row) along the last axis."""
    return np.asarray(cells + np.array(layout.grid.steps, np.int64)[_shifted(layout, cells), directions])


def cells_run_through(layout: Layout, segments: Sequence[Segment]) -> list[Cell]:
    """Return in order the cells where a line runs for at least a quarter of the distance between centres."""
    centre = layout.centre((0, 0))
    enough = min(math.dist(centre, layout.centre(cell)) for cell in layout.grid.neighbours((0, 0))) / 4
    cells: list[Cell] = []
    lengths: dict[Cell, float] = {}
    for segment in segments:
        for cell, length in _stretches(layout, *segment):
            if cells and cell == cells[-1]:
                continue
            lengths[cell] = lengths.get(cell, 0) + length
            if lengths[cell] >= enough - 1e-9:
                cells.append(cell)
                lengths = {}
    return cells


def _stretches(layout: Layout, start: Point, end: Point) -> Iterator[tuple[Cell, float]]:
    """Yield each cell under a segment, with the segment's length in that cell."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length, cell, done = math.hypot(dx, dy), layout.cell_at(start), 0.0
    # The bound matters only for tile sizes whose outlines do not fit together.
    for _ in range(4 * math.ceil(abs(dx) / layout.pitch[0] + abs(dy) / layout.pitch[1]) + 8):
        leaves, following = 1.0, None
        for neighbour, (ax, ay), (bx, by) in layout.edges(cell):
            outward_x, outward_y = by - ay, ax - bx
            if (speed := dx * outward_x + dy * outward_y) > 1e-9:
                share = ((ax - start[0]) * outward_x + (ay - start[1]) * outward_y) / speed
                if share < leaves:
                    leaves, following = share, neighbour
        yield cell, max(leaves - done, 0) * length
        if following is None:
            return
        cell, done = following, max(leaves, done)


def _cut_into_pieces(segments: Floats, pitch: tuple[int, int]) -> tuple[Integers, Floats, Floats]:
    """Cut segments into pieces no longer than a cell. Return each piece's segment, start and end."""
    starts, changes = segments[:, 0], segments[:, 1] - segments[:, 0]
    counts = np.maximum(np.ceil(np.abs(changes / pitch).max(axis=1)), 1).astype(np.int64)
    owners = np.repeat(np.arange(len(segments)), counts)
    places = np.arange(len(owners)) - np.repeat(np.cumsum(counts) - counts, counts)
    strides = (changes / counts[:, None])[owners]
    piece_starts = starts[owners] + strides * places[:, None]
    return owners, piece_starts, piece_starts + strides


def _steps_near(layout: Layout, starts: Floats, ends: Floats) -> Integers:
    """Return the rows of `steps_crossed` for pieces that are no longer than a cell."""
    first_centre = (np.array(layout.size) + layout.shift) / 2
    nearest = np.rint(((starts + ends) / 2 - first_centre) / layout.pitch).astype(np.int64)
    cells = nearest[:, None] + _NEARBY
    centres = _centres(layout, cells)
    low, high = np.minimum(starts, ends)[:, None] - TOUCH, np.maximum(starts, ends)[:, None] + TOUCH
    found = []
    for direction in range(len(layout.grid.facings) // 2):
        goals = _centres(layout, neighbours_of(layout, cells, direction))
        boxes_meet = (np.minimum(centres, goals) <= high) & (np.maximum(centres, goals) >= low)
        piece, place = np.nonzero(boxes_meet[..., 0] & boxes_meet[..., 1])
        met = _segments_touch(starts[piece], ends[piece], centres[piece, place], goals[piece, place])
        piece, place = piece[met], place[met]
        found.append(np.column_stack((piece, cells[piece, place], np.full(len(piece), direction))))
    return np.concatenate(found)


def _shifted(layout: Layout, cells: Integers) -> Integers:
    """Return 1 for each cell in a shifted column or row, and 0 for the others."""
    grid = layout.grid
    if grid.shape == "square":
        return np.zeros(cells.shape[:-1], np.int64)
    return (cells[..., 1 if grid.shape == "pointy" else 0] & 1) ^ int(grid.even)


def _centres(layout: Layout, cells: Integers) -> Floats:
    corners = cells * layout.pitch + _shifted(layout, cells)[..., None] * layout.shift
    return np.asarray(corners + np.array(layout.size) / 2)


def _segments_touch(a: Floats, b: Floats, c: Floats, d: Floats) -> NDArray[np.bool_]:
    """Return whether each segment ab crosses its segment cd, or comes within `TOUCH` of it."""
    cross = (_side(a, b, c) * _side(a, b, d) < 0) & (_side(c, d, a) * _side(c, d, b) < 0)
    gaps = _distance(a, c, d), _distance(b, c, d), _distance(c, a, b), _distance(d, a, b)
    return np.asarray(cross | (np.minimum.reduce(gaps) <= TOUCH + 1e-9))


def _side(start: Floats, end: Floats, point: Floats) -> Floats:
    """Return 1 or -1 for the side of a line that each point is on, and 0 for a point on the line."""
    along, to_point = end - start, point - start
    area = along[:, 0] * to_point[:, 1] - along[:, 1] * to_point[:, 0]
    return np.sign(np.round(area, 6))


def _distance(point: Floats, start: Floats, end: Floats) -> Floats:
    """Return the distance from each point to its segment."""
    along, to_point = end - start, point - start
    share = (along * to_point).sum(axis=1) / np.maximum((along * along).sum(axis=1), 1e-18)
    gap = to_point - along * share.clip(0, 1)[:, None]
    return np.asarray(np.hypot(gap[:, 0], gap[:, 1]))
