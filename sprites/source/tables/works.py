"""Walls, gates and the marks of war: wire, sandbags and craters."""

import math
from itertools import pairwise

import numpy as np
from PIL import Image

from ..paint.colour import ramp, rgb
from ..paint.fields import Point, Rng, distance_to_path, fade
from ..paint.relief import Relief
from ..paint.shapes import box, turned
from .buildings import STONE, TIMBER

WALL_LENGTH = 64
WIRE_LENGTH = 80
PIT_RADIUS = 52


def wall(rng: Rng) -> Relief:
    """A length of dry stone wall, not yet lit: two rough faces under a row of coping stones."""
    relief = Relief(rng, WALL_LENGTH + 32, 48)
    half = WALL_LENGTH / 2
    offset = distance_to_path(relief.x, relief.y, [(6 - half, 0), (half - 6, 0)]) + 1.5 * relief.noise(1)
    relief.wash(rgb("#49532c"), 0.45 * fade(offset, 16, 7))
    relief.block(box((0, 0), WALL_LENGTH, 13), 7, rgb("#514d43"))
    for y, depth, z, count in ((-5, 6.5, 11, 6), (5, 6.5, 11, 7), (0, 9, 15, 9)):
        joints = np.linspace(-half, half, count + 1)
        joints[1:-1] += rng.uniform(-2, 2, count - 1)
        for left, right in pairwise(joints):
            at = (left + right) / 2, y + rng.normal(0, 0.5)
            stone = box(at, right - left - 0.3, depth * rng.uniform(0.9, 1.2), rng.normal(0, 5))
            relief.block(stone, z + rng.uniform(-1, 1), ramp(rng.uniform(0, 0.6) + z / 50, *STONE), 1.8)
    relief.wash(
        rgb("#78864a"), 0.55 * fade(relief.noise(3) + 0.6 * relief.noise(0.7), 0.9, 2) * (relief.z > 1)
    )
    return relief


def pillar(rng: Rng) -> Image.Image:
    """The capped post at the end or corner of a wall."""
    relief = Relief(rng, 48, 48)
    inside = 10 - np.maximum(abs(relief.x), abs(relief.y))
    relief.solid(inside, 17 + 0.45 * inside, ramp(0.7 + 0.1 * relief.noise(1), *STONE))
    return relief.render(shadow=0.4)


def gate(rng: Rng) -> Image.Image:
    """A field gate, swung open."""
    relief = Relief(rng, 84, 40)
    for y in (-2.6, 0.0, 2.6):
        relief.rod([(-26, y), (26, y)], 0.95, 7 - y, ramp(rng.random(), "#a89671", "#c8b994"))
    relief.rod([(-26, 3), (0, -3), (26, 3)], 0.9, 10, rgb("#a89671"))
    for x in (-27, 27):
        relief.block(box((x, 0), 4.5, 8), 12, ramp(0.8, *TIMBER))
    return relief.render(shadow=0.4)


def wire(rng: Rng) -> Relief:
    """A length of concertina wire on crossed stakes, not yet lit. Dark earth sets off the thin steel."""
    relief = Relief(rng, WIRE_LENGTH + 48, 64)
    half = WIRE_LENGTH / 2
    offset = distance_to_path(relief.x, relief.y, [(4 - half, 0), (half - 4, 0)])
    earth = ramp(0.5 + 0.2 * relief.noise(0.9), "#40382a", "#66573c")
    relief.wash(earth, 0.75 * fade(offset + 1.8 * relief.noise(4) + 1.5 * relief.noise(0.9), 21, 10))
    for x in np.linspace(-half, half, 10)[:-1] + 4.5:
        across, down, lean = rng.uniform(6, 8), rng.uniform(10.5, 13), rng.normal(10, 8)
        angles = np.linspace(0, math.tau, 21)
        loop = [turned((across * math.cos(a), down * math.sin(a)), lean, (x, 0)) for a in angles]
        steel = ramp(rng.random(), "#b4aba0", "#e2e6e8")
        relief.rod(loop, 0.62, 6, steel)
        for index in rng.integers(0, 20, 5):
            spin = rng.uniform(0, 180)
            relief.rod([turned((end, 0), spin, loop[index]) for end in (-2, 2)], 0.42, 6, steel)
    relief.rod([(-half, 0), (0, rng.normal(0, 1)), (half, 0)], 0.5, 8, rgb("#a7a8a4"))
    for x in (-half / 2, half / 2):
        for lean, z in ((66, 9), (114, 11)):
            stake = box((x, 0), 33, 3.4, lean + rng.normal(0, 4))
            relief.block(stake, z, ramp(rng.uniform(0.75, 1), *TIMBER))
    return relief


def crater(rng: Rng, radius: float) -> Image.Image:
    """A shell hole whose lip has the given radius, in a splash of thrown earth."""
    side = 2 * int(radius * 1.9)
    relief = Relief(rng, side, side)
    out = np.hypot(relief.x, relief.y) / radius + 0.035 * relief.noise(5)
    angle = np.arctan2(relief.y, relief.x)
    rays = sum(np.sin(angle * count + rng.uniform(0, math.tau)) for count in (5, 8, 13, 21))
    splash = fade(out + 0.06 * rays + 0.1 * relief.noise(0.9), 1.65, 1.05) * fade(out, 1.85, 1.6)
    tone = np.interp(out, (0, 0.5, 0.95, 1.4), (0.1, 0.35, 0.8, 0.42)) + 0.08 * relief.noise(0.8)
    relief.wash(ramp(tone, "#3b3127", "#6c573d", "#9f8862"), splash)
    profile = np.interp(out, (0, 0.3, 0.6, 0.88, 1, 1.25, 1.5), (0, 0.02, 0.1, 0.29, 0.27, 0.06, 0))
    relief.z += radius * profile + 0.25 * relief.noise(1.2) * splash
    for _ in range(int(radius * 1.5)):
        at = turned((radius * rng.uniform(0.85, 1.6), 0), rng.uniform(0, 360))
        relief.ball(at, rng.uniform(0.8, 2), relief.height_at(at), ramp(rng.random(), "#5d4b35", "#9a8866"))
    return relief.render(shadow=0.3, hollows=0.03)


def _bag(relief: Relief, at: Point, heading: float, z: float) -> None:
    heading += relief.rng.normal(0, 6)
    ends = [turned((end, 0), heading, at) for end in (-3.6, 3.6)]
    relief.rod(ends, 4.6, z, ramp(relief.rng.random(), "#a6956a", "#cfc092"))


def sandbag_pit(rng: Rng) -> Image.Image:
    """A ring of sandbags round duckboards, open to the south."""
    relief = Relief(rng, 164, 164)
    out = np.hypot(relief.x, relief.y) + 2 * relief.noise(4) + 2 * relief.noise(0.9)
    earth = ramp(0.25 + out / 150 + 0.09 * relief.noise(0.8), "#4f402e", "#98825c")
    relief.wash(earth, fade(out, PIT_RADIUS + 22, PIT_RADIUS + 4))
    for y in range(-16, 58, 7):
        plank = box((rng.normal(0, 1), y), 44 if y < 20 else 22, 5.6, rng.normal(0, 2))
        relief.block(plank, 1.5, ramp(rng.uniform(0.4, 0.9), *TIMBER), 0.7)
    for radius, z, count in ((PIT_RADIUS + 2, 2, 19), (PIT_RADIUS - 10, 2, 15), (PIT_RADIUS - 4, 7, 18)):
        for angle in np.linspace(118, 422, count):
            _bag(relief, turned((radius, 0), angle), angle + 90, z)
    relief.block(box((-22, -22), 15, 9, -42), 6, rgb("#5b6639"))
    return relief.render(shadow=0.45)


def sandbags(rng: Rng) -> Image.Image:
    """A straight breastwork."""
    relief = Relief(rng, 124, 56)
    for y, z, count in ((-5, 2, 6), (5, 2, 6), (0, 7, 5)):
        for index in range(count):
            _bag(relief, ((index - (count - 1) / 2) * 15, y), 0, z)
    return relief.render(shadow=0.45)
