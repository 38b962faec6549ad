"""Masks that join cells to their neighbours: winding paths, and streams that run corner to corner."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np
import pygame

from game.geometry.plane import Point
from game.render.map.scenery.cells import Cells
from game.render.map.scenery.lattice import Field, Mask, coverage
from game.render.svg_shapes import SvgShapes, circle, polygon, polyline

_PATH_WIDTH, _STREAM_WIDTH = 50, 62
"""Pixels of the art."""


def path_mask(cells: Cells, paths: Mask, joined: Mask) -> Field:
    """The paths through some cells, which lead to each neighbour that is `joined`."""
    links = cells.around(joined)
    if len(links) == 8:
        sides = links[0::2]
        following = np.roll(sides, -1, axis=0)
        # A diagonal is needed where there is no way round by a side, and inside a block of four.
        links[1::2] &= sides == following
    off_board, dead_end = cells.around(cells.looks == 0), links.sum(axis=0) == 1
    for turn in (0, -1, 1):
        onwards = np.roll(links, len(links) // 2 + turn, axis=0) & off_board & dead_end
        links |= onwards
        dead_end &= ~onwards.any(axis=0)
    return _stamped(cells, paths, links, _PATH_WIDTH)


def diagonal_mask(cells: Cells, wet: Mask) -> Field:
    """On squares, the channels between cells of water that touch only at a corner."""
    links = cells.around(wet)
    sides = links[0::2].copy()
    links[1::2] &= ~(sides | np.roll(sides, -1, axis=0))
    links[0::2] = False
    return _stamped(cells, wet & links.any(axis=0), links, _STREAM_WIDTH)


def _stamped(cells: Cells, chosen: Mask, links: Mask, width: float) -> Field:
    lattice = cells.lattice
    patterns = np.tensordot(1 << np.arange(len(links)), links, 1)[chosen].tolist()
    offsets = tuple((x / lattice.spacing[0], y / lattice.spacing[1]) for x, y in cells.offsets)
    width *= 2 * lattice.scale / sum(lattice.spacing)
    xs, ys = (
        (pixels[chosen] / gap - first).tolist()
        for pixels, gap, first in zip((cells.xs, cells.ys), lattice.spacing, lattice.first, strict=True)
    )
    surface, blits = pygame.Surface(lattice.shape[::-1], pygame.SRCALPHA), []
    for pattern, x, y in zip(patterns, xs, ys, strict=True):
        stamp = _stamp(offsets, pattern, width, (round(x % 1, 2), round(y % 1, 2)))
        blits.append((stamp, (x // 1 - stamp.width // 2, y // 1 - stamp.height // 2)))
    surface.fblits(blits, pygame.BLEND_RGBA_MAX)
    return coverage(surface)


@lru_cache(maxsize=1024)
def _stamp(offsets: Sequence[Point], pattern: int, width: float, phase: Point) -> pygame.Surface:
    """One cell's curves between the neighbours whose bits are set, round the point `phase`."""
    half = int(max(max(map(abs, offset)) for offset in offsets) + width)
    svg = SvgShapes((2 * half, 2 * half), (half + phase[0], half + phase[1]))
    linked = [facing for facing in range(len(offsets)) if pattern >> facing & 1]
    ends = [(offsets[facing][0] / 2, offsets[facing][1] / 2) for facing in linked]
    for (ax, ay), (bx, by) in combinations(ends, 2):
        svg.stroke(f"M{ax:.2f} {ay:.2f}Q0 0 {bx:.2f} {by:.2f}", "#ffffff", width)
    if len(ends) < 2:
        svg.stroke(polyline([(0, 0), *ends]), "#ffffff", width).fill(circle((0, 0), width * 0.6), "#ffffff")
    for facing in linked:
        if (following := (facing + 1) % len(offsets)) in linked:  # No grass shows amid a wide path.
            svg.fill(polygon([(0, 0), offsets[facing], offsets[following]]), "#ffffff")
    return svg.surface()
