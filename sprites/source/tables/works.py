"""Walls, gates and the marks of war: wire, sandbags and craters."""

import math
from itertools import pairwise

import numpy as np
from PIL import Image

from .buildings import STONE, TIMBER
from .model import Model
from .paint import Point, Rng, distance_to_path, fade, ramp, rgb
from .shapes import box, turned

WALL_LENGTH = 64
WIRE_LENGTH = 80
PIT_RADIUS = 52


def wall(rng: Rng) -> Model:
    """A length of dry stone wall, not yet lit: two rough faces under a row of coping stones."""
    model = Model(rng, WALL_LENGTH + 32, 48)
    half = WALL_LENGTH / 2
    offset = distance_to_path(model.x, model.y, [(6 - half, 0), (half - 6, 0)]) + 1.5 * model.noise(1)
    model.wash(rgb("#49532c"), 0.45 * fade(offset, 16, 7))
    model.block(box((0, 0), WALL_LENGTH, 13), 7, rgb("#514d43"))
    for y, depth, z, count in ((-5, 6.5, 11, 6), (5, 6.5, 11, 7), (0, 9, 15, 9)):
        joints = np.linspace(-half, half, count + 1)
        joints[1:-1] += rng.uniform(-2, 2, count - 1)
        for left, right in pairwise(joints):
            at = (left + right) / 2, y + rng.normal(0, 0.5)
            stone = box(at, right - left - 0.3, depth * rng.uniform(0.9, 1.2), rng.normal(0, 5))
            model.block(stone, z + rng.uniform(-1, 1), ramp(rng.uniform(0, 0.6) + z / 50, *STONE), 1.8)
    model.wash(rgb("#78864a"), 0.55 * fade(model.noise(3) + 0.6 * model.noise(0.7), 0.9, 2) * (model.z > 1))
    return model


def pillar(rng: Rng) -> Image.Image:
    """The capped post at the end or corner of a wall."""
    model = Model(rng, 48, 48)
    inside = 10 - np.maximum(abs(model.x), abs(model.y))
    model.solid(inside, 17 + 0.45 * inside, ramp(0.7 + 0.1 * model.noise(1), *STONE))
    return model.render(shadow=0.4)


def gate(rng: Rng) -> Image.Image:
    """A field gate, swung open."""
    model = Model(rng, 84, 40)
    for y in (-2.6, 0.0, 2.6):
        model.rod([(-26, y), (26, y)], 0.95, 7 - y, ramp(rng.random(), "#a89671", "#c8b994"))
    model.rod([(-26, 3), (0, -3), (26, 3)], 0.9, 10, rgb("#a89671"))
    for x in (-27, 27):
        model.block(box((x, 0), 4.5, 8), 12, ramp(0.8, *TIMBER))
    return model.render(shadow=0.4)


def wire(rng: Rng) -> Model:
    """A length of concertina wire on crossed stakes, not yet lit. Dark earth sets off the thin steel."""
    model = Model(rng, WIRE_LENGTH + 48, 64)
    half = WIRE_LENGTH / 2
    offset = distance_to_path(model.x, model.y, [(4 - half, 0), (half - 4, 0)])
    earth = ramp(0.5 + 0.2 * model.noise(0.9), "#40382a", "#66573c")
    model.wash(earth, 0.75 * fade(offset + 1.8 * model.noise(4) + 1.5 * model.noise(0.9), 21, 10))
    for x in np.linspace(-half, half, 10)[:-1] + 4.5:
        across, down, lean = rng.uniform(6, 8), rng.uniform(10.5, 13), rng.normal(10, 8)
        angles = np.linspace(0, math.tau, 21)
        loop = [turned((across * math.cos(a), down * math.sin(a)), lean, (x, 0)) for a in angles]
        steel = ramp(rng.random(), "#b4aba0", "#e2e6e8")
        model.rod(loop, 0.62, 6, steel)
        for index in rng.integers(0, 20, 5):
            spin = rng.uniform(0, 180)
            model.rod([turned((end, 0), spin, loop[index]) for end in (-2, 2)], 0.42, 6, steel)
    model.rod([(-half, 0), (0, rng.normal(0, 1)), (half, 0)], 0.5, 8, rgb("#a7a8a4"))
    for x in (-half / 2, half / 2):
        for lean, z in ((66, 9), (114, 11)):
            stake = box((x, 0), 33, 3.4, lean + rng.normal(0, 4))
            model.block(stake, z, ramp(rng.uniform(0.75, 1), *TIMBER))
    return model


def crater(rng: Rng, radius: float) -> Image.Image:
    """A shell hole whose lip has the given radius, in a splash of thrown earth."""
    side = 2 * int(radius * 1.9)
    model = Model(rng, side, side)
    out = np.hypot(model.x, model.y) / radius + 0.035 * model.noise(5)
    angle = np.arctan2(model.y, model.x)
    rays = sum(np.sin(angle * count + rng.uniform(0, math.tau)) for count in (5, 8, 13, 21))
    splash = fade(out + 0.06 * rays + 0.1 * model.noise(0.9), 1.65, 1.05) * fade(out, 1.85, 1.6)
    tone = np.interp(out, (0, 0.5, 0.95, 1.4), (0.1, 0.35, 0.8, 0.42)) + 0.08 * model.noise(0.8)
    model.wash(ramp(tone, "#3b3127", "#6c573d", "#9f8862"), splash)
    profile = np.interp(out, (0, 0.3, 0.6, 0.88, 1, 1.25, 1.5), (0, 0.02, 0.1, 0.29, 0.27, 0.06, 0))
    model.z += radius * profile + 0.25 * model.noise(1.2) * splash
    for _ in range(int(radius * 1.5)):
        at = turned((radius * rng.uniform(0.85, 1.6), 0), rng.uniform(0, 360))
        model.ball(at, rng.uniform(0.8, 2), model.height_at(at), ramp(rng.random(), "#5d4b35", "#9a8866"))
    return model.render(shadow=0.3, hollows=0.03)


def _bag(model: Model, at: Point, heading: float, z: float) -> None:
    heading += model.rng.normal(0, 6)
    ends = [turned((end, 0), heading, at) for end in (-3.6, 3.6)]
    model.rod(ends, 4.6, z, ramp(model.rng.random(), "#a6956a", "#cfc092"))


def sandbag_pit(rng: Rng) -> Image.Image:
    """A ring of sandbags round duckboards, open to the south."""
    model = Model(rng, 164, 164)
    out = np.hypot(model.x, model.y) + 2 * model.noise(4) + 2 * model.noise(0.9)
    earth = ramp(0.25 + out / 150 + 0.09 * model.noise(0.8), "#4f402e", "#98825c")
    model.wash(earth, fade(out, PIT_RADIUS + 22, PIT_RADIUS + 4))
    for y in range(-16, 58, 7):
        plank = box((rng.normal(0, 1), y), 44 if y < 20 else 22, 5.6, rng.normal(0, 2))
        model.block(plank, 1.5, ramp(rng.uniform(0.4, 0.9), *TIMBER), 0.7)
    for radius, z, count in ((PIT_RADIUS + 2, 2, 19), (PIT_RADIUS - 10, 2, 15), (PIT_RADIUS - 4, 7, 18)):
        for angle in np.linspace(118, 422, count):
            _bag(model, turned((radius, 0), angle), angle + 90, z)
    model.block(box((-22, -22), 15, 9, -42), 6, rgb("#5b6639"))
    return model.render(shadow=0.45)


def sandbags(rng: Rng) -> Image.Image:
    """A straight breastwork."""
    model = Model(rng, 124, 56)
    for y, z, count in ((-5, 2, 6), (5, 2, 6), (0, 7, 5)):
        for index in range(count):
            _bag(model, ((index - (count - 1) / 2) * 15, y), 0, z)
    return model.render(shadow=0.45)
