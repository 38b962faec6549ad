"""Stone and dug earth: pebbles, scree, crags and burrows."""

import math
from random import Random

import numpy as np

from ..paint.canvas import Canvas
from ..paint.colour import mix, palette, rgb, tone
from ..paint.fields import fade
from ..paint.pen import Pen
from ..paint.shapes import polar
from .grid import TileJob, X, Y, tile_noise
from .plants import tuft

PALE = palette("#6c6c6c #84847c #9c988c #b0ac9c #c8c4b0")
GRANITE = palette("#3c4048 #4c5058 #606268 #767678 #8c8a88 #a4a098 #bcb8a8")
MOSS = palette("#586c40 #748848 #94a058")


def pebble(pen: Pen, rng: Random, x: float, y: float, radius: float) -> None:
    angle = rng.uniform(-0.5, 0.5)
    pen.oval(x, y + radius * 0.12, radius, radius * 0.8, PALE[0], angle)
    pen.oval(
        x - radius * 0.07, y - radius * 0.08, radius * 0.9, radius * 0.66, PALE[rng.randint(2, 3)], angle
    )
    pen.oval(x - radius * 0.25, y - radius * 0.25, radius * 0.5, radius * 0.3, PALE[4], angle)


def boulder(pen: Pen, rng: Random, x: float, y: float, radius: float, tall: bool, mossy: bool = True) -> None:
    """Facets that climb from a rough outline to a flat top, each lit by the way it faces."""
    tones, count = (GRANITE, 9) if tall else (PALE, 6)
    turn = rng.uniform(0, math.tau)
    angles = [turn + math.tau * (i + rng.uniform(-0.3, 0.3)) / count for i in range(count)]
    foot = [polar(x, y, angle, radius * rng.uniform(0.82, 1.08)) for angle in angles]
    pen.polygon([(u + 0.4, v + 1) for u, v in foot], tones[0])
    for level, shrink in enumerate((0.76, 0.48) if tall else (0.6,)):
        peak = x - radius * 0.05 * (level + 1), y - radius * 0.17 * (level + 1)
        top = [
            polar(*peak, a + rng.uniform(-0.2, 0.2), radius * shrink * rng.uniform(0.8, 1.1)) for a in angles
        ]
        for i in range(count):
            j = (i + 1) % count
            light = 0.4 + level * 0.14 - 0.32 * math.sin(angles[i] + 1.0)
            pen.polygon([foot[i], foot[j], top[j], top[i]], tone(tones, light))
            pen.polygon([foot[i], top[j], top[i]], tone(tones, light + rng.uniform(-0.1, 0.14)))
        foot = top
    pen.polygon(foot, tones[-2] if tall else rng.choice(tones[-2:]))
    if tall:
        pen.stroke(foot[0], (x, y - radius * 0.25), 1.3, tones[3], 2)
        patch = polar(x, y - radius * 0.15, rng.uniform(0, math.tau), radius * 0.45)
        for _ in range(int(radius / 2) if mossy else 0):
            at = polar(*patch, rng.uniform(0, math.tau), rng.uniform(0, radius / 4))
            pen.oval(*at, rng.uniform(1.2, 3), 1.5, rng.choice(MOSS))


def scree(canvas: Canvas, job: TileJob) -> None:
    rng = job.rng
    with canvas.pen(0.8) as pen:
        for x, y in job.spots(9, 2, 60):
            pen.oval(x, y, rng.uniform(1, 2.6), 1.3, rng.choice(PALE))
    with canvas.pen(height=1.5, shade=0.3) as pen:
        for x, y in job.spots(16, 8):
            boulder(pen, rng, x, y, 3.5 + (11 if job.loose else 7) * rng.random() ** 2.4, tall=False)


def rock(canvas: Canvas, job: TileJob) -> None:
    rng = job.rng
    size = min(job.grid.width, job.grid.height) * (0.5 if job.loose else 0.42)
    rocks = [(*polar(0, 0, rng.uniform(0, math.tau), size * 0.12), size * rng.uniform(0.75, 0.98))]
    turn = rng.uniform(0, math.tau)
    rocks += [
        (*polar(0, 0, turn + i * 1.3, size * 0.78), size * rng.uniform(0.26, 0.48))
        for i in range(3 + job.index % 3)
    ]
    for x, y, radius in sorted(rocks, key=lambda r: r[1] + r[2] / 2):
        with canvas.pen(height=radius / 5, shade=0.5) as pen:
            boulder(pen, rng, x, y, radius, tall=True)


def pebbles(canvas: Canvas, job: TileJob) -> None:
    x, y = polar(0, 0, job.index * 2.1 + 1, job.grid.width / 4)
    with canvas.pen(height=1.5, shade=0.3) as pen:
        for i, radius in enumerate((6, 3.6, 2.6)):
            pebble(pen, job.rng, *polar(x, y, job.rng.uniform(0, math.tau), i * 6), radius)


def burrow(canvas: Canvas, job: TileJob) -> None:
    """A turfed mound with a dark mouth, and the spoil kicked out in front."""
    rng, turf = job.rng, job.grid.turf
    k = min(job.grid.width, job.grid.height) / (104 if job.loose else 116)
    x, y = (X + Y * 0.12 * (job.index - 1)) / k, Y / k
    rough = tile_noise(rng, 4) * 1.6 + tile_noise(rng, 1.2) * 0.9
    mound = np.hypot(x, (y + 7) * 1.2) + rough
    canvas.wash(rgb("#24482c"), fade(np.hypot(x - 4, (y + 1) * 1.2), 54, 38) * 0.45)
    canvas.wash(mix(turf, rgb("#3c6c38"), 0.35), fade(mound, 46, 44))
    canvas.wash(mix(turf, rgb("#d4dc78"), 0.5), fade(mound, 46, 43) * fade(x * 0.6 + y + rough * 3, 6, -42))
    spoil = np.hypot(x, (y - 19) * 1.35) + rough * 1.8
    canvas.wash(rgb("#c0ac74"), fade(spoil, 50, 36) * 0.7)
    canvas.wash(rgb("#b09060"), fade(spoil, 37, 33))
    canvas.wash(rgb("#c8a470"), fade(spoil, 31, 27))
    arch = np.hypot(x, np.where(y < 4, (y - 4) * 0.98, (y - 4) * 1.9)) + rough * 0.4
    canvas.wash(rgb("#4c6c34"), fade(arch, 33, 30) * fade(y, 8, 0))
    canvas.wash(rgb("#80593a"), fade(arch, 29, 27.5))
    canvas.wash(rgb("#4c3222"), fade(arch, 23, 21.5))
    canvas.wash(rgb("#1a120e"), fade(arch, 22, 19) * fade(y, 15, 0))
    tones = [mix(turf, rgb("#24603f"), 0.45), turf, mix(turf, rgb("#e6e07c"), 0.5)]
    with canvas.pen(height=1, shade=0.25) as pen:
        for i in range(9):
            at = polar(0, 5, math.pi * (1 + i / 8), 31 * k)
            tuft(pen, rng, *at, rng.uniform(8, 14), tones, 5)
        for _ in range(5):
            pebble(pen, rng, rng.uniform(-26, 26) * k, rng.uniform(24, 39) * k, rng.uniform(1.6, 3.4))
