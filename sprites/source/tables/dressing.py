"""What lies flat on the grass: lanes, patches of another shade, flowers, stones and water."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from ..paint.colour import ramp, rgb
from ..paint.fields import Point, Rng, distance_to_path, fade
from ..paint.relief import Relief
from ..paint.shapes import oval, turned

LANE_LENGTH = 80  # between joints; each end fades out beyond that, over its neighbour
POND = oval(70, 48)


def lane(rng: Rng, width: int, height: int, paths: Sequence[Sequence[Point]]) -> Image.Image:
    """A rutted cart track along each path, fading out at the picture's edges."""
    relief = Relief(rng, width, height, fine=2)
    offsets = [distance_to_path(relief.x, relief.y, path) for path in paths]
    offset = np.minimum.reduce(offsets)
    ragged = offset + 1.5 * relief.noise(5) + 1.3 * relief.noise(1)
    ruts = np.maximum.reduce([fade(abs(each - 14 + 0.6 * relief.noise(5)), 5, 0.5) for each in offsets])
    tone = 0.6 + 0.035 * relief.noise(7) + 0.06 * relief.noise(0.6) - ruts * (0.2 + 0.04 * relief.noise(6))
    relief.wash(rgb("#7e7847"), 0.55 * fade(ragged, 42, 28))
    relief.wash(ramp(tone, "#6b573c", "#998360", "#bdab84"), fade(ragged, 31, 25))
    crown = fade(offset + 2.2 * relief.noise(1) + 2 * relief.noise(7), 6, -1) * (1 - ruts)
    relief.wash(rgb("#788446"), 0.7 * crown)
    relief.z += 0.8 * (1 - ruts)
    for _ in range(width * height // 420):
        at = rng.uniform(-width, width) / 2, rng.uniform(-height, height) / 2
        if min(distance_to_path(np.array(at[:1]), np.array(at[1:]), path)[0] for path in paths) < 28:
            relief.ball(at, rng.uniform(0.7, 1.5), 0.8, ramp(rng.random(), "#8e8672", "#c9bfa4"))
    ends = fade(abs(relief.x), width / 2, width / 2 - 20) * fade(abs(relief.y), height / 2, height / 2 - 20)
    relief.clip(ends)
    return relief.render(shadow=0)


def patch(rng: Rng, code: str, strength: float) -> Image.Image:
    """A cloud of colour that breaks up the even flock."""
    relief = Relief(rng, 320, 320, fine=1)
    radius = np.hypot(relief.x, relief.y) / 160
    cloud = 1 - radius + 0.14 * relief.noise(20) + 0.08 * relief.noise(6) + 0.06 * relief.noise(1.5)
    relief.wash(rgb(code), strength * fade(cloud, 0.1, 0.85) * fade(radius, 1, 0.7))
    return relief.render(shadow=0)


def mud(rng: Rng) -> Image.Image:
    """Trodden earth, for gateways."""
    relief = Relief(rng, 128, 128, fine=2)
    radius = np.hypot(relief.x, relief.y) / 64
    worn = 1 - radius + 0.11 * relief.noise(7) + 0.09 * relief.noise(1)
    tone = 0.5 + 0.1 * relief.noise(5) + 0.08 * relief.noise(0.6)
    amount = 0.85 * fade(worn, 0.2, 0.7) * fade(radius, 1, 0.8)
    relief.wash(ramp(tone, "#6b573c", "#917c58", "#b19e78"), amount)
    return relief.render(shadow=0)


def verge(rng: Rng) -> Image.Image:
    """The rank grass that the scythe misses, along the foot of a hedge or wall."""
    relief = Relief(rng, 160, 104, fine=2)
    radius = np.hypot(relief.x / 80, relief.y / 52)
    blades = relief.noise(0.6)
    growth = fade(1 - radius + 0.13 * relief.noise(6) + 0.12 * blades, 0.15, 0.6) * fade(radius, 1, 0.8)
    tone = 0.5 + 0.18 * blades + 0.13 * relief.noise(5)
    relief.wash(ramp(tone, "#43602f", "#768c45", "#b3b56a"), 0.8 * growth)
    relief.z += growth * (1.2 + 0.3 * relief.noise(1.2))
    return relief.render(shadow=0.15)


def footpath(rng: Rng) -> Image.Image:
    """A length of trodden grass."""
    relief = Relief(rng, 112, 48, fine=2)
    offset = abs(relief.y) + 1.3 * relief.noise(5) + 1.8 * relief.noise(0.8)
    ends = fade(abs(relief.x), 56, 24)
    relief.wash(rgb("#9a9a58"), 0.4 * fade(offset, 17, 5) * ends)
    relief.wash(ramp(0.5 + 0.2 * relief.noise(0.7), "#857148", "#a8956a"), 0.7 * fade(offset, 8, 1) * ends)
    return relief.render(shadow=0)


def tuft(relief: Relief, at: Point, size: float, *codes: str) -> None:
    """A clump of long grass or rushes."""
    rng = relief.rng
    for _ in range(22):
        tip = turned((size * rng.uniform(0.5, 1), 0), rng.uniform(0, 360), at)
        relief.rod([at, tip], 0.55, rng.uniform(1, 2), ramp(rng.random(), *codes))


def tufts(rng: Rng, petals: str | None = None) -> Image.Image:
    """A few clumps of grass, in flower if `petals` gives a colour."""
    relief = Relief(rng, 80, 80)
    for _ in range(6):
        at = turned((rng.uniform(4, 28), 0), rng.uniform(0, 360))
        tuft(relief, at, rng.uniform(3.5, 7), "#5f8039", "#a0b05e")
        for _ in range(5 if petals else 0):
            bloom = turned((rng.uniform(1, 9), 0), rng.uniform(0, 360), at)
            relief.ball(bloom, rng.uniform(0.7, 1.2), 3, rgb(petals or ""), 0.3)
    return relief.render(shadow=0.22, hollows=0)


def stones(rng: Rng) -> Image.Image:
    """A few field stones."""
    relief = Relief(rng, 56, 56)
    for size in (5.0, 3.6, 2.8, 2.2, 1.8):
        at = turned((rng.uniform(2, 17), 0), rng.uniform(0, 360))
        outline = [turned((size * rng.uniform(0.8, 1.25), 0), 60 * side, at) for side in range(6)]
        relief.block(outline, size, ramp(rng.random(), "#8b8a7c", "#aeaa98"), size * 0.6)
    return relief.render(shadow=0.4)


def pond(rng: Rng) -> Image.Image:
    """A cattle pond with rushes and lilies."""
    relief = Relief(rng, 200, 156)
    depth = (1 - np.hypot(relief.x / 70, relief.y / 48)) * 55 + 2 * relief.noise(12)
    bank = ramp(0.5 + 0.15 * relief.noise(0.8) - depth / 40, "#4f4630", "#6f6242", "#8d8054")
    relief.wash(bank, fade(depth + 1.6 * relief.noise(1.4), -12, -4))
    ripples = 0.03 * relief.noise(0.9, 6) + (relief.x + relief.y) / 500
    relief.wash(ramp(depth / 60 + 0.2 + ripples, "#46583f", "#4a7069", "#6b979c"), fade(depth, -0.5, 1.5))
    relief.z += 2.5 * fade(depth, 2, -3) * fade(depth, -12, -4)
    for _ in range(11):
        pad = rng.normal(26, 11), rng.normal(12, 7)
        relief.ball(pad, rng.uniform(2.4, 3.8), 0.3, ramp(rng.random(), "#628a47", "#8cab5a"), 0.1)
    for angle in (*rng.normal(200, 24, 16), *rng.normal(40, 12, 6)):
        x, y = turned((rng.uniform(0.92, 1.12), 0), angle)
        tuft(relief, (x * 70, y * 48), rng.uniform(6, 11), "#55793a", "#b0b663")
    return relief.render(shadow=0.3)
