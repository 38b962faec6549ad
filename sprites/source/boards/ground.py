"""Flat ground: turf, earth and water, and the soft washes that shade them."""

import math
from collections.abc import Callable

import numpy as np

from .canvas import Canvas, Colour, X, Y, blur, mix, noise, polar, ramp, rgb, step
from .grid import Job
from .plants import tuft
from .stones import pebble

Painter = Callable[[Canvas, Job], None]

SUN, SHADE = rgb("#e6e07c"), rgb("#24603f")
WATER, SHALLOWS, FOAM = rgb("#488cb4"), rgb("#88c4c8"), rgb("#dcf0ec")
EARTH = ramp("#a08458 #bca070 #c8ac7c #d8c090")
SOIL = ramp("#5e432f #74553a #886444 #9c7850")
MUD = ramp("#4c3c2c #5c4834 #6c583c #84704c")


def coat(canvas: Canvas, job: Job, dark: Colour, base: Colour, light: Colour) -> None:
    """An opaque coat with pools of darker and lighter paint, like gouache."""
    canvas.wash(base)
    grain = job.grid.mottle(job.rng, 1.6) * 0.45
    canvas.wash(dark, step(job.grid.mottle(job.rng, 6) + grain, 0.6, 0.9))
    canvas.wash(light, step(job.grid.mottle(job.rng, 5) + grain, 0.7, 1.0))


def plain(code: str) -> Painter:
    def paint(canvas: Canvas, job: Job) -> None:
        base = rgb(code)
        coat(canvas, job, mix(base, SHADE, 0.06), base, mix(base, SUN, 0.06))

    return paint


def grass(canvas: Canvas, job: Job) -> None:
    turf, rng = job.grid.turf, job.rng
    coat(canvas, job, mix(turf, SHADE, 0.045), turf, mix(turf, SUN, 0.05))
    with canvas.pen() as pen:
        for x, y in job.grid.scatter(rng, 9, 4, 46):
            colour = mix(turf, rng.choice((SUN, SHADE)), 0.17)
            pen.stroke((x, y + 3), (x + rng.uniform(-1, 3), y - rng.uniform(1, 4)), 1.5, colour, -0.6)
        tones = [mix(turf, SHADE, 0.36), mix(turf, SHADE, 0.22), mix(turf, SUN, 0.32)]
        for x, y in job.grid.scatter(rng, 26, 9, 1 + job.index % 4):
            tuft(pen, rng, x, y + 4, rng.uniform(7, 11), tones, 5)


def grit(canvas: Canvas, job: Job, count: int) -> None:
    with canvas.pen(0.75) as pen:
        for x, y in job.grid.scatter(job.rng, 6, 2, count * 9):
            pen.oval(x, y, job.rng.uniform(0.8, 2), 0.9, job.rng.choice((EARTH[0], rgb("#e4d4ac"))))
        for x, y in job.grid.scatter(job.rng, 18, 6, count):
            pebble(pen, job.rng, x, y, job.rng.uniform(1.8, 3.2))


def path(canvas: Canvas, job: Job) -> None:
    coat(canvas, job, mix(EARTH[2], EARTH[1], 0.5), EARTH[2], mix(EARTH[2], EARTH[3], 0.35))
    grit(canvas, job, 4)


def sand(canvas: Canvas, job: Job) -> None:
    rng = job.rng
    if job.loose:
        edge = np.hypot(X, Y) + noise(rng, 8) * 5 + noise(rng, 1.5) * 2
        canvas.wash(rgb("#c4bc7c"), step(edge, 72, 56) * 0.6)
        canvas.wash(rgb("#d8c490"), step(edge, 60, 54))
    else:
        coat(canvas, job, rgb("#d4c08c"), rgb("#d8c490"), rgb("#dccc98"))
    with canvas.pen() as pen:
        for x, y in job.grid.scatter(rng, 20, 15, 9):
            pen.stroke((x - 11, y + 2), (x + 12, y - 1), 2, rgb("#c4ac78"), -2.5)
            pen.stroke((x - 10, y), (x + 11, y - 3), 1.6, rgb("#e8d8ac"), -2.5)
    grit(canvas, job, 2)


def furrow_pitch(job: Job) -> int:
    """Rows must repeat with the grid, or they would break at each edge."""
    return 28 if job.grid.stagger == "x" else 32


def soil(canvas: Canvas, job: Job) -> None:
    canvas.wash(SOIL[2])
    phase = (Y + job.grid.mottle(job.rng, 2.5) * 0.9) * math.tau / furrow_pitch(job) * 2
    canvas.wash(SOIL[1], step(np.cos(phase), -0.1, -0.6))
    canvas.wash(SOIL[3], step(np.sin(phase), -0.6, -0.95) * 0.6)
    with canvas.pen() as pen:
        for x, y in job.grid.scatter(job.rng, 12, 4, 14):
            pen.oval(x + 0.6, y + 1, 2.2, 1.5, SOIL[0])
            pen.oval(x, y, 2, 1.3, SOIL[3])


def puddles(canvas: Canvas, job: Job, rim: Colour, deep: Colour, light: Colour, size: float) -> None:
    spread = np.full_like(X, -99.0)
    for x, y in job.grid.scatter(job.rng, size * 1.7, size * (0.6 if job.loose else 1.3), 4):
        spread = np.maximum(spread, size * job.rng.uniform(0.7, 1.15) - np.hypot(X - x, (Y - y) * 1.6))
    spread = blur(spread, 3) + noise(job.rng, 4) * size / 8
    canvas.wash(rim, step(spread, -5, -1) * 0.8)
    wet = step(spread, -0.8, 0.8)
    canvas.wash(deep, wet)
    canvas.wash(light, wet * step(np.roll(spread, 4, axis=0), 0, 3))
    canvas.wash(FOAM, step(spread, 4, 7) * step(np.sin(Y * 0.9) + noise(job.rng, 4) * 0.6, 1.1, 1.5) * 0.4)


def mud(canvas: Canvas, job: Job) -> None:
    rng = job.rng
    if job.loose:
        edge = np.hypot(X, Y) + noise(rng, 7) * 5 + noise(rng, 1.5) * 2
        canvas.wash(MUD[3], step(edge, 70, 56) * 0.6)
        canvas.wash(MUD[2], step(edge, 58, 54))
        canvas.wash(MUD[1], step(edge, 52, 44) * step(noise(rng, 3), 0.4, 0.7))
    else:
        coat(canvas, job, MUD[1], MUD[2], mix(MUD[2], MUD[3], 0.4))
    with canvas.pen() as pen:
        for x, y in job.grid.scatter(rng, 15, 12, 14):
            pen.stroke((x - 6, y), (x + 7, y), 2.6, MUD[0], 2)
            pen.stroke((x - 6, y + 2), (x + 7, y + 2), 1.6, MUD[3], 2)
    puddles(canvas, job, MUD[0], rgb("#585850"), rgb("#84908c"), 14)


def bog(canvas: Canvas, job: Job) -> None:
    puddles(canvas, job, rgb("#3c5844"), rgb("#3c6c70"), rgb("#649ca0"), 23)


def water(canvas: Canvas, job: Job) -> None:
    rng = job.rng
    coat(canvas, job, mix(WATER, rgb("#2c6498"), 0.1), WATER, mix(WATER, SHALLOWS, 0.06))
    with canvas.pen(0.55) as pen:
        for x, y in job.grid.scatter(rng, 26, 13, 3 + job.index % 3):
            half = rng.uniform(6, 12)
            pen.stroke((x - half, y), (x + half, y), 1.9, rgb("#a8d8e4"), 1.6)
            pen.stroke((x - half / 3, y + 5), (x + half, y + 5), 1.6, rgb("#78b4d0"), 1.2)


def shallows(canvas: Canvas, job: Job) -> None:
    """Gravel showing through the water, and stepping stones along the axis given by the variant."""
    rng = job.rng
    dx, dy = job.grid.sides[job.index % len(job.grid.sides)]
    angle = math.atan2(dy, dx)
    cover = step(np.hypot(X, Y) + noise(rng, 5) * 3, 66, 42) if job.loose else np.ones_like(X)
    canvas.wash(SHALLOWS, cover * 0.92)
    canvas.wash(rgb("#c0c8a4"), cover * step(noise(rng, 4), -0.3, 1.4) * 0.6)
    with canvas.pen(0.4) as pen:
        for x, y in job.grid.scatter(rng, 9, 10, 40):
            pen.oval(x, y, rng.uniform(2, 4), 2, rng.choice((rgb("#688c88"), FOAM)))
    reach = job.grid.width * 0.32
    stones = [polar(rng.uniform(-3, 3), rng.uniform(-3, 3), angle, reach * i / 2) for i in range(-2, 3)]
    with canvas.pen(0.7) as pen:
        for x, y in stones:
            pen.oval(x, y + 2, 12, 9.5, FOAM)
    with canvas.pen(height=2) as pen:
        for x, y in stones:
            pebble(pen, rng, x, y, rng.uniform(8.5, 10))


def glaze(colour: Colour, strength: float) -> Painter:
    """A blurred cell of colour; neighbours add up to an even coat. Higher variants are stronger."""

    def paint(canvas: Canvas, job: Job) -> None:
        canvas.wash(colour, strength * (job.index + 1))
        canvas.share(blur(step(job.grid.depth, -1, 1), 15))

    return paint


def litter(code: str, strength: float) -> Painter:
    """The ragged patch of floor under loose cover. Variant 0 stays in its cell, for the board's rim."""

    def paint(canvas: Canvas, job: Job) -> None:
        rough = noise(job.rng, 7) * 3.5 + noise(job.rng, 1.8) * 2
        if job.index:
            inside = blur(job.grid.depth, 12) + rough
            canvas.wash(rgb(code), np.round(step(inside, -19, 4) * 6) / 6 * strength)
        else:
            canvas.wash(rgb(code), step(job.grid.depth, -3, 7) * strength)

    return paint
