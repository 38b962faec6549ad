"""Hedges and trees, built as a modeller would: big clumps, then smaller ones, then loose leaves."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from ..paint.colour import ramp, rgb
from ..paint.fields import Point, Rng, distance_to_path, fade
from ..paint.relief import Relief
from ..paint.shapes import turned

HEDGE_LENGTH = 80
HAWTHORN = ("#2b4324", "#507235", "#98ae58")
BOCAGE = ("#1d3720", "#38602f", "#759c4a")
OAK = ("#263f22", "#4f7235", "#9fb55e")
BEECH = ("#34481e", "#688434", "#bac562")
APPLE = ("#2e4f28", "#5b8a3f", "#a9c66d")

Clump = tuple[Point, float, float]  # centre, radius, height of the rim


def _foliage(relief: Relief, clumps: Sequence[Clump], greens: Sequence[str]) -> None:
    rng = relief.rng
    for at, radius, z in clumps:
        relief.ball(at, radius * 0.9, z, ramp(0.12, *greens))
        tint = rng.normal(0, 0.08)
        for _ in range(int(radius * radius * 1.15)):
            out = radius * np.sqrt(rng.random())
            x, y = turned((out, 0), rng.uniform(0, 360))
            rise = np.sqrt(radius**2 - out**2)
            # A dry-brushed highlight on the sunny side keeps each clump readable from afar.
            tone = 0.36 + tint + (0.26 * rise - 0.17 * (x + y)) / radius + rng.normal(0, 0.07)
            leaf = at[0] + x, at[1] + y
            relief.ball(leaf, rng.uniform(1.1, 2.1), z + rise + rng.normal(0, 0.6), ramp(tone, *greens), 0.5)


def _speckle(relief: Relief, spots: Sequence[Point], radius: float, code: str) -> None:
    for at in spots:
        if (z := relief.height_at(at)) > 8:
            relief.ball(at, radius, z, rgb(code), 0.5)


def hedge(rng: Rng, tall: bool) -> Relief:
    """A length of hedge on its bank, not yet lit. A tall one is the kind that hides what is behind it."""
    relief = Relief(rng, HEDGE_LENGTH + 88, 112 if tall else 88)
    half, girth = HEDGE_LENGTH / 2, 15.5 if tall else 11.0
    offset = distance_to_path(relief.x, relief.y, [(8 - half, 0), (half - 8, 0)]) + 1.6 * relief.noise(1.2)
    relief.wash(rgb("#414626"), 0.5 * fade(offset, girth + 15, girth + 2))
    clumps: list[Clump] = []
    for x in np.linspace(6 - half, half - 6, 7):
        size = girth * rng.uniform(0.75, 1.3)
        clumps.append(((x + rng.normal(0, 1.5), rng.normal(0, 2.6)), size, girth * rng.uniform(0.7, 1.3)))
        for side in (-1, 1):
            at = x + rng.uniform(-5, 5), side * girth * rng.uniform(0.5, 1.15)
            clumps.append((at, girth * rng.uniform(0.45, 0.72), girth * rng.uniform(0.3, 0.8)))
    _foliage(relief, clumps, BOCAGE if tall else HAWTHORN)
    if not tall and rng.random() < 0.5:
        x = rng.uniform(-25, 25)
        _speckle(relief, [(rng.normal(x, 7), rng.normal(0, 5)) for _ in range(14)], 0.9, "#e6e4c4")
    return relief


def tree(rng: Rng, radius: float, greens: Sequence[str], fruit: str | None = None) -> Image.Image:
    """A round crown. The smallest serve as bushes."""
    side = 2 * int(radius * 1.75 + 12)
    relief = Relief(rng, side, side)
    clumps: list[Clump] = []
    for ring, count, height in ((0.72, 11, 0.55), (0.42, 7, 0.8), (0.12, 2, 0.98)):
        for index in range(count):
            angle = 360 * (index + rng.uniform(-0.3, 0.3)) / count
            at = turned((radius * ring * rng.uniform(0.85, 1.12), 0), angle)
            clumps.append((at, radius * rng.uniform(0.25, 0.36), radius * height * rng.uniform(0.92, 1.08)))
    relief.ball((0, 0), radius * 0.72, radius * 0.4, ramp(0.05, *greens), 0.4)
    _foliage(relief, clumps, greens)
    if fruit:
        spots = [turned((radius * np.sqrt(rng.random()), 0), rng.uniform(0, 360)) for _ in range(22)]
        _speckle(relief, spots, 1.4, fruit)
    return relief.render(shadow=0.46, hollows=0.04)
