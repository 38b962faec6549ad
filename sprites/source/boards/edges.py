"""Pieces that fit their neighbours and hide the grid: banks, verges and winding tracks."""

import math
from functools import cache
from itertools import combinations

import numpy as np

from ..paint.canvas import Canvas
from ..paint.colour import mix, rgb
from ..paint.fields import Array, Point, blur, fade
from .grid import SIZE, Cell, Grid, TileJob, X, Y, sample
from .ground import EARTH, FOAM, SHADE, SHALLOWS, SUN
from .plants import reed, tuft
from .stones import pebble


@cache
def _blurred_cell(grid: Grid, offset: Cell, sigma: float) -> Array:
    axis = np.arange(2 * SIZE) - SIZE + 0.5
    x, y = np.meshgrid(axis - offset[0], axis - offset[1])
    return blur(fade(grid.depth_at(x, y), -0.5, 0.5), sigma)[SIZE // 2 : -SIZE // 2, SIZE // 2 : -SIZE // 2]


def _outline(job: TileJob, sigma: float, level: float) -> Array:
    """Roughly, pixels inside the rounded outline of the region that holds this cell and those in the mask.

    Blurring the cells outside the region rounds its corners. Only touching cells are near enough to
    count, so two neighbouring pieces compute the same curve where they meet.
    """
    outside = np.full_like(X, 1e-4)
    for offset in job.grid.chosen(~job.mask):
        outside += _blurred_cell(job.grid, offset, sigma)
    outside = np.minimum(outside, 0.999)
    return np.asarray((math.log(level / (1 - level)) - np.log(outside / (1 - outside))) * sigma / 1.7)


def _region(job: TileJob) -> Array:
    """Pixels inside the cells of the region, unrounded."""
    cells = [(0, 0), *job.grid.chosen(job.mask)]
    return np.asarray(np.maximum.reduce([job.grid.depth_at(X - x, Y - y) for x, y in cells]))


def _along(job: TileJob, inside: Array, low: float, high: float, spacing: float) -> list[Point]:
    return [p for p in job.grid.scatter(job.rng, spacing, 2) if low < sample(inside, *p) < high]


def _fringe(canvas: Canvas, job: TileJob, inside: Array) -> None:
    turf = job.grid.turf
    tones = [mix(turf, SHADE, 0.4), mix(turf, SHADE, 0.15), mix(turf, SUN, 0.3)]
    with canvas.pen() as pen:
        for x, y in _along(job, inside, -4, 1, 8):
            tuft(pen, job.rng, x, y + 2, job.rng.uniform(6, 11), tones, 4)


def bank(canvas: Canvas, job: TileJob) -> None:
    """Laid over water: turf, a lip of earth and the shallows, on each side that is not in the mask."""
    grid, rng = job.grid, job.rng
    wet = (_outline(job, 25, 0.37) if grid.stagger else _outline(job, 32, 0.28)) + grid.mottle(rng, 9) * 1.6
    lip = wet + grid.mottle(rng, 2.5) * 0.9
    canvas.wash(SHALLOWS, fade(wet, 30, 2) * 0.5)
    canvas.wash(SHALLOWS, fade(wet + grid.mottle(rng, 5) * 1.5, 11, 9.5) * 0.4)
    canvas.wash(FOAM, fade(wet, 4.2, 3) * 0.6)
    land = fade(_region(job), -15, -2)
    canvas.clip(land)
    canvas.wash(rgb("#bca878"), fade(wet, 2.2, 1) * land)
    # The bank shows its face where it looks south, towards the viewer.
    facing = np.clip(np.gradient(wet, axis=0), 0, 1)
    canvas.wash(rgb("#705c3c"), fade(lip - facing * 4, -1.5, -2.7) * land)
    canvas.clip(fade(lip, -7, -5))
    canvas.wash(grid.turf, fade(lip, -2.6, -3.8) * land)
    canvas.wash(SHADE, fade(lip, -2.6, -3.8) * fade(lip, -16, -3) * land * 0.2)
    canvas.share(grid.weight(job.mask))
    _fringe(canvas, job, lip + 5)
    with canvas.pen(height=1.5, shade=0.3) as pen:
        for x, y in _along(job, wet, -2, 5, 17):
            if rng.random() < 0.4:
                reed(pen, rng, x, y)
            else:
                pebble(pen, rng, x, y, rng.uniform(2.5, 6))


def verge(canvas: Canvas, job: TileJob) -> None:
    """Laid over a full tile of path: turf creeping in from each side that is not in the mask."""
    inside = _outline(job, 16, 0.25) + job.grid.mottle(job.rng, 3) * 1.5
    near = fade(_region(job), -16, -2)
    canvas.wash(EARTH[0], fade(inside, 9, 0) * fade(inside, -3, -1) * 0.6)
    canvas.wash(job.grid.turf, fade(inside, 0.7, -0.7) * near)
    canvas.share(job.grid.weight(job.mask))
    _fringe(canvas, job, inside)


def track(canvas: Canvas, job: TileJob) -> None:
    """A worn path that curves between the sides in the mask."""
    grid, rng = job.grid, job.rng
    ends = [np.array(offset) / 2 for offset in grid.chosen(job.mask)]
    pairs = list(combinations(ends, 2)) or [(ends[0], -0.15 * ends[0])]
    # Variants swerve to either side, but all cross the cell's edge at its middle.
    swerve = np.array([-ends[0][1], ends[0][0]]) * (0, 0.13, -0.13)[job.index % 3]
    spine = [
        a * (1 - t) ** 2 + b * t**2 + swerve * math.sin(math.pi * t) ** 2
        for a, b in pairs
        for t in np.linspace(0, 1, 40)
    ]
    spine += [end * t for end in ends for t in np.linspace(1, 1.6, 12)]
    away = np.minimum.reduce([np.hypot(X - x, Y - y) for x, y in spine])
    inside = 27 - away + grid.mottle(rng, 7) * 1.8 + grid.mottle(rng, 1.6) * 1.1
    canvas.wash(rgb("#b4b468"), fade(inside, -13, 0) * 0.55)
    canvas.wash(mix(EARTH[0], EARTH[1], 0.55), fade(inside, -1, 1))
    canvas.wash(EARTH[2], fade(inside, 2, 6))
    canvas.wash(EARTH[3], fade(inside + grid.mottle(rng, 4) * 4, 15, 19) * 0.55)
    canvas.share(grid.weight(job.mask))
    _fringe(canvas, job, inside - 1)
    with canvas.pen(0.85) as pen:
        for x, y in _along(job, inside, 4, 40, 13):
            if rng.random() < 0.2:
                pebble(pen, rng, x, y, rng.uniform(1.8, 3.4))
            else:
                pen.oval(x, y, rng.uniform(0.8, 2.2), 0.9, EARTH[0])


def ruts(canvas: Canvas, job: TileJob) -> None:
    """A tractor's tread across a square cell: eastwards in even variants, southwards in odd ones."""
    along, across = (Y, X) if job.index % 2 else (X, Y)
    across = abs(across - (14 if job.index & 2 else -14))
    band = fade(across, 10, 8) * fade(job.grid.mottle(job.rng, 9), -1.6, 0.6)
    canvas.wash(EARTH[0], band * (0.14 + 0.3 * fade(np.sin((along + across) * math.tau / 12), 0, 0.5)))
    canvas.clip(fade(abs(along), 49, 47))
