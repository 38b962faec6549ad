"""Flat ground: turf, earth and water, and the soft washes that shade them."""

import math
from collections.abc import Callable

import numpy as np

from ..paint.canvas import Canvas
from ..paint.colour import Colour, mix, palette, rgb
from ..paint.fields import blur, fade
from ..paint.shapes import polar
from .grid import TileJob, X, Y, tile_noise
from .plants import tuft
from .stones import boulder, pebble

Painter = Callable[[Canvas, TileJob], None]

SUN, SHADE = rgb("#e6e07c"), rgb("#24603f")
WATER, SHALLOWS, FOAM = rgb("#488cb4"), rgb("#88c4c8"), rgb("#dcf0ec")
EARTH = palette("#a08458 #bca070 #c8ac7c #d8c090")
SOIL = palette("#5e432f #74553a #886444 #9c7850")
MUD = palette("#4c3c2c #5c4834 #6c583c #84704c")


def coat(canvas: Canvas, job: TileJob, dark: Colour, base: Colour, light: Colour) -> None:
    """An opaque coat with pools of darker and lighter paint, like gouache."""
    canvas.wash(base)
    grain = job.grid.mottle(job.rng, 1.6) * 0.45
    canvas.wash(dark, fade(job.grid.mottle(job.rng, 6) + grain, 0.6, 0.9))
    canvas.wash(light, fade(job.grid.mottle(job.rng, 5) + grain, 0.7, 1.0))


def plain(code: str) -> Painter:
    def paint(canvas: Canvas, job: TileJob) -> None:
        base = rgb(code)
        coat(canvas, job, mix(base, SHADE, 0.06), base, mix(base, SUN, 0.06))

    return paint


def grass(canvas: Canvas, job: TileJob) -> None:
    turf, rng = job.grid.turf, job.rng
    coat(canvas, job, mix(turf, SHADE, 0.06), turf, mix(turf, SUN, 0.07))
    with canvas.pen() as pen:
        for x, y in job.grid.scatter(rng, 9, 3, 60):
            colour = mix(turf, rng.choice((SUN, SHADE)), 0.2)
            pen.stroke((x, y + 3), (x + rng.uniform(-1, 3), y - rng.uniform(2, 5)), 1.7, colour, -0.6)
        tones = [mix(turf, SHADE, 0.45), mix(turf, SHADE, 0.3), mix(turf, SHADE, 0.2), mix(turf, SUN, 0.35)]
        for x, y in job.grid.scatter(rng, 24, 9, 1 + job.index % 4):
            tuft(pen, rng, x, y + 5, rng.uniform(9, 14), tones, 6)


def grit(canvas: Canvas, job: TileJob, count: int) -> None:
    with canvas.pen(0.75) as pen:
        for x, y in job.grid.scatter(job.rng, 6, 2, count * 9):
            pen.oval(x, y, job.rng.uniform(0.8, 2), 0.9, job.rng.choice((EARTH[0], rgb("#e4d4ac"))))
        for x, y in job.grid.scatter(job.rng, 18, 6, count):
            pebble(pen, job.rng, x, y, job.rng.uniform(1.8, 3.2))


def path(canvas: Canvas, job: TileJob) -> None:
    coat(canvas, job, mix(EARTH[2], EARTH[1], 0.5), EARTH[2], mix(EARTH[2], EARTH[3], 0.35))
    grit(canvas, job, 4)


def sand(canvas: Canvas, job: TileJob) -> None:
    with canvas.pen(0.8) as pen:
        for x, y in job.spots(23, 15, 8):
            half = job.rng.uniform(6, 12)
            pen.stroke((x - half, y + 2), (x + half, y - 1), 2, rgb("#bca470"), -2.5)
            pen.stroke((x - half, y), (x + half, y - 3), 1.6, rgb("#e4d4a4"), -2.5)
    grit(canvas, job, 3)


def furrow_pitch(job: TileJob) -> int:
    """Rows must repeat with the grid, or they would break at each edge."""
    return 28 if job.grid.stagger == "x" else 32


def soil(canvas: Canvas, job: TileJob) -> None:
    canvas.wash(SOIL[2])
    phase = (Y + job.grid.mottle(job.rng, 2.5) * 0.9) * math.tau / furrow_pitch(job) * 2
    canvas.wash(SOIL[1], fade(np.cos(phase), -0.1, -0.6))
    canvas.wash(SOIL[3], fade(np.sin(phase), -0.6, -0.95) * 0.6)
    with canvas.pen() as pen:
        for x, y in job.grid.scatter(job.rng, 12, 4, 14):
            pen.oval(x + 0.6, y + 1, 2.2, 1.5, SOIL[0])
            pen.oval(x, y, 2, 1.3, SOIL[3])


def puddles(canvas: Canvas, job: TileJob, rim: Colour, deep: Colour, light: Colour, size: float) -> None:
    """A winding pool: a chain of drops, run together."""
    rng, spread = job.rng, np.full_like(X, -12.0)
    for x, y in job.grid.scatter(rng, size * 2.1, size, 3):
        for _ in range(3):
            spread = np.maximum(spread, size * rng.uniform(0.55, 1) - np.hypot(X - x, (Y - y) * 1.7))
            x, y = x + rng.uniform(-1.2, 1.2) * size, y + rng.uniform(-0.6, 0.6) * size
    spread = blur(np.minimum(spread, job.grid.depth - (1 if job.loose else 7)), 3) + tile_noise(rng, 4) * 1.2
    canvas.wash(rim, fade(spread, -4, 0) * 0.6)
    wet = fade(spread, -0.6, 0.6)
    canvas.wash(deep, wet)
    canvas.wash(light, wet * fade(np.roll(spread, 3, axis=0), 0, 2))
    canvas.wash(FOAM, fade(spread, 4, 7) * fade(np.sin(Y * 0.9) + tile_noise(rng, 4) * 0.6, 1.1, 1.5) * 0.35)


def mud(canvas: Canvas, job: TileJob) -> None:
    rng = job.rng
    canvas.wash(MUD[1], fade(job.grid.depth, 4, 14) * fade(tile_noise(rng, 3), 0.4, 0.7) * 0.6)
    with canvas.pen(0.7) as pen:
        for x, y in job.grid.scatter(rng, 15, 12, 14):
            pen.stroke((x - 6, y), (x + 7, y), 2.6, MUD[0], 2)
            pen.stroke((x - 6, y + 2), (x + 7, y + 2), 1.6, MUD[3], 2)
    puddles(canvas, job, MUD[1], rgb("#4c5450"), rgb("#6c8488"), 17)


def bog(canvas: Canvas, job: TileJob) -> None:
    puddles(canvas, job, rgb("#3c5840"), rgb("#386464"), rgb("#5c9498"), 21)


def water(canvas: Canvas, job: TileJob) -> None:
    rng = job.rng
    coat(canvas, job, mix(WATER, rgb("#2c6498"), 0.1), WATER, mix(WATER, SHALLOWS, 0.06))
    with canvas.pen(0.55) as pen:
        for x, y in job.grid.scatter(rng, 26, 13, 3 + job.index % 3):
            half = rng.uniform(6, 12)
            pen.stroke((x - half, y), (x + half, y), 1.9, rgb("#a8d8e4"), 1.6)
            pen.stroke((x - half / 3, y + 5), (x + half, y + 5), 1.6, rgb("#78b4d0"), 1.2)


def shallows(canvas: Canvas, job: TileJob) -> None:
    """Gravel showing through the water."""
    rng = job.rng
    cover = fade(np.hypot(X, Y) + tile_noise(rng, 5) * 2, 72, 46) if job.loose else np.ones_like(X)
    canvas.wash(SHALLOWS, cover * 0.92)
    canvas.wash(rgb("#c0c8a4"), cover * fade(tile_noise(rng, 4), -0.6, 1.4) * 0.6)
    with canvas.pen(0.4) as pen:
        for x, y in job.grid.scatter(rng, 9, 6, 50):
            pen.oval(x, y, rng.uniform(2, 4), 2, rng.choice((rgb("#688c88"), FOAM)))


def stepping_stones(canvas: Canvas, job: TileJob) -> None:
    """A crossing along the axis given by the variant."""
    rng = job.rng
    dx, dy = job.grid.sides[job.index % len(job.grid.sides)]
    angle, half = math.atan2(dy, dx), math.hypot(dx, dy) / 2
    if job.loose:  # The track runs down over the banks.
        along, across = X * math.cos(angle) + Y * math.sin(angle), Y * math.cos(angle) - X * math.sin(angle)
        ramps = fade(abs(along), half - 24, half - 8) * fade(abs(along), half + 14, half + 4)
        canvas.wash(EARTH[2], ramps * fade(abs(across) + tile_noise(rng, 2), 26, 20))
    stones = [polar(0, i % 2 * 8 - 4, angle, half * 0.36 * i) for i in range(-2, 3)]
    with canvas.pen(0.7) as pen:
        for x, y in stones[1:-1]:
            pen.oval(x, y + 2, 13, 10, FOAM)
    with canvas.pen(height=2) as pen:
        for x, y in stones:
            boulder(pen, rng, x, y, rng.uniform(10, 12), tall=False)


def glaze(colour: Colour, strength: float) -> Painter:
    """A blurred cell of colour; neighbours add up to an even coat. Higher variants are stronger."""

    def paint(canvas: Canvas, job: TileJob) -> None:
        canvas.wash(colour, strength * (job.index + 1))
        canvas.share(blur(fade(job.grid.depth, -1, 1), 15))

    return paint


def litter(code: str, strength: float, spill: float = 40) -> Painter:
    """The ragged patch of floor under loose cover, kept off the cells in the mask: those off the board."""

    def paint(canvas: Canvas, job: TileJob) -> None:
        grid, base = job.grid, rgb(code)
        inside = blur(grid.depth, 14) + tile_noise(job.rng, 8) * 3.5 + tile_noise(job.rng, 1.8) * 2.2
        canvas.wash(base)
        canvas.wash(mix(base, SHADE, 0.08), fade(tile_noise(job.rng, 4), 0.5, 0.7))
        canvas.clip(np.round(fade(inside, -21, 1) * 5) / 5 * strength)
        canvas.clip(fade(grid.depth, -spill, -1))
        if off_board := [grid.depth_at(X - x, Y - y) for x, y in grid.chosen(job.mask)]:
            on_board = [grid.depth_at(X - x, Y - y) for x, y in [(0, 0), *grid.chosen(~job.mask)]]
            beside = np.maximum.reduce(off_board) > -2
            canvas.clip(np.where(beside, fade(np.maximum.reduce(on_board), -2, -0.8), 1.0))

    return paint
