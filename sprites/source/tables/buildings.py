"""Houses, barns and the clutter of a farmyard."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from ..paint.colour import ramp, rgb
from ..paint.fields import Point, Rng, fade
from ..paint.relief import Relief
from ..paint.shapes import box, turned

SLATE = ("#535b64", "#737c86", "#979ea5")
CLAY = ("#7d4a37", "#a46a4c", "#c4916c")
THATCH = ("#76623c", "#a58c58", "#cbb57c")
STONE = ("#868172", "#aaa490", "#cbc4ad")
TIMBER = ("#55402b", "#7d6141", "#a1855d")
EAVES = 34
HAYSTACK_RADIUS = 28
RUIN_SIZE = (176, 128)


def _roof(relief: Relief, centre: Point, size: Point, colours: Sequence[str], hipped: bool = False) -> None:
    """A pitched roof with its ridge along the longer side."""
    along, across = relief.x - centre[0], relief.y - centre[1]
    if size[1] > size[0]:
        along, across = across, along
    from_end, from_side = max(size) / 2 - abs(along), min(size) / 2 - abs(across)
    inside = np.minimum(from_end, from_side)
    up = inside if hipped else from_side
    if colours == THATCH:
        straw = np.where(up == from_side, relief.noise(3, 0.4), relief.noise(0.4, 3))
        lap = 1 - up / 13 % 1
        tone = 0.52 + 0.11 * straw + 0.12 * lap
        lap = lap * 1.3 + 0.1 * straw
    else:
        course = np.floor(up / 6.5).astype(int)
        run = np.where(up == from_side, along, across) / 7.5 + course * 0.5
        shades = relief.rng.normal(0, 0.1, (64, 64))[course % 64, np.floor(run).astype(int) % 64]
        lap = 1 - up / 6.5 % 1
        tone = 0.48 + shades + 0.2 * lap - 0.28 * (run % 1 < 0.13) - 0.25 * (lap < 0.16)
        lap = lap * 0.7
    colour = ramp(tone + 0.06 * relief.noise(9) - 0.3 * (inside < 1.3), *colours)
    moss = 0.5 * fade(relief.noise(8) + 0.6 * relief.noise(1) - up / 30, 0.6, 1.8)
    colour += (rgb("#7f8648") - colour) * moss[..., None]
    relief.solid(inside, EAVES + 0.62 * up + lap, colour)
    half = min(size) / 2
    reach = max(size) / 2 - (half if hipped else 4)
    heading = 90 if size[1] > size[0] else 0
    for step in np.linspace(-reach, reach, int(reach / 4)):
        cap = box(turned((step, 0), heading, centre), 8.6, 6, heading)
        relief.block(cap, EAVES + 0.62 * half + 2, ramp(relief.rng.uniform(0.6, 0.9), *colours), 2)


def _chimney(relief: Relief, at: Point) -> None:
    top = relief.height_at(at) + 14
    relief.block(box(at, 13, 22), top, ramp(0.6, *STONE), 1.5)
    for side in (-5, 5):
        relief.ball((at[0], at[1] + side), 3.8, top + 2, ramp(0.7, *CLAY), 0.2)
        relief.ball((at[0], at[1] + side), 2.2, top + 3, rgb("#241f1c"), 0)


def house(rng: Rng, size: Point, colours: Sequence[str], dormers: int) -> Image.Image:
    """A gabled house with a chimney at each end, and dormers on both slopes."""
    width, depth = size
    relief = Relief(rng, int(width) + 88, int(depth) + 88)
    _roof(relief, (0, 0), size, colours)
    for x in np.linspace(-width / 2, width / 2, dormers + 2)[1:-1]:
        for side in (-1, 1):
            out = side * relief.y
            half = 12 - abs(relief.x - x)
            tone = 0.55 + 0.07 * relief.noise(1.2) - 0.25 * (half % 4 < 0.8) + 0.3 * (half > 10.6)
            inside = np.minimum(half, np.minimum(out, depth / 2 - 11 - out))
            relief.solid(inside, EAVES + 15 + 0.7 * half, ramp(tone, *colours))
            relief.block(box((x, side * (depth / 2 - 10)), 21, 2.6), EAVES + 14, rgb("#ddd6c2"), 0.5)
    for side in (-1, 1):
        _chimney(relief, (side * (width / 2 - 12), 0))
    return relief.render(hollows=0.03)


def barn(rng: Rng, size: Point, colours: Sequence[str]) -> Image.Image:
    """A hipped roof with nothing on it."""
    relief = Relief(rng, int(size[0]) + 72, int(size[1]) + 72)
    _roof(relief, (0, 0), size, colours, hipped=True)
    return relief.render(hollows=0.03)


def ruin(rng: Rng) -> Image.Image:
    """A shelled house that troops can hold: stumps of wall round boards, rubble and burnt rafters."""
    width, depth = RUIN_SIZE
    relief = Relief(rng, width + 64, depth + 64)
    inside = np.minimum(width / 2 - abs(relief.x), depth / 2 - abs(relief.y))
    relief.wash(rgb("#8c8268"), 0.7 * fade(inside + 4 * relief.noise(5) + 2 * relief.noise(1), -18, 0))
    boards = rng.normal(0, 0.1, 64)[(relief.y // 8).astype(int)] - 0.4 * (relief.y % 8 < 0.9)
    relief.solid(inside - 4, 1, ramp(0.65 + boards + 0.07 * relief.noise(0.5, 6), *TIMBER))
    relief.wash(rgb("#a59c86"), 0.7 * fade(relief.noise(10) + 0.4 * relief.noise(1), 0, 1.4) * (inside > 4))
    relief.wash(
        rgb("#2b2622"), 0.6 * fade(np.hypot(relief.x - 40, relief.y - 22) + 6 * relief.noise(4), 50, 5)
    )
    corners = box((0, 0), width - 10, depth - 10)
    for side, corner in enumerate(corners):
        length = (depth if side % 2 else width) - 10
        for step in range(0, length, 8):
            standing = abs(2 * step / length - 1) * (0.6 if side == 2 else 1) + rng.normal(0, 0.08)
            for face in (-3, 3) if standing > 0.2 else ():
                at = turned((step + rng.normal(0, 1.5), face), 90 * side, corner)
                stone = box(at, rng.uniform(8, 12), 6.5, 90 * side + rng.normal(0, 7))
                relief.block(stone, 4 + 26 * standing + rng.normal(0, 1), ramp(rng.random(), *STONE), 1.6)
    for x, y, spread in ((62, 42, 13), (-58, -36, 11), (8, 62, 10), (84, -6, 9), (-84, 10, 7)):
        for _ in range(spread * 6):
            dx, dy = rng.normal(0, spread * 0.8, 2).clip(-22, 22)
            chunk = box((x + dx, y + dy), rng.uniform(3, 7), rng.uniform(2, 5), rng.uniform(0, 180))
            z = max(2.0, 9 - np.hypot(dx, dy) / 2.5) + rng.random()
            relief.block(chunk, z, ramp(rng.random(), *(CLAY if rng.random() < 0.3 else STONE)))
    for x, y, length, angle in ((-56, -28, 66, 70), (-36, -36, 52, 96), (52, 30, 70, -38), (56, -38, 44, 60)):
        relief.block(box((x, y), length, 4.5, angle), 12, ramp(rng.uniform(0, 0.3), *TIMBER))
    return relief.render()


def haystack(rng: Rng) -> Image.Image:
    """A round rick, combed from the top down."""
    relief = Relief(rng, 104, 104)
    radius = np.hypot(relief.x, relief.y)
    relief.wash(rgb("#bda65e"), 0.6 * fade(radius + 3 * relief.noise(0.8), 40, 26))
    relief.solid(HAYSTACK_RADIUS - 1 - radius, 36 - 0.8 * radius, rgb("#a68c48"))
    for _ in range(900):
        out, angle = (HAYSTACK_RADIUS - 5) * np.sqrt(rng.random()), rng.uniform(0, 360)
        straw = [turned((out, 0), angle), turned((out + 6, rng.normal(0, 1)), angle)]
        relief.rod(straw, 0.5, 34.6 - 0.8 * out, ramp(rng.random(), "#a88c45", "#e6d085"))
    relief.ball((0, 0), 2.2, 39, ramp(0.4, *TIMBER))
    return relief.render(hollows=0.02)


def cart(rng: Rng) -> Image.Image:
    """A two-wheeled cart with sacks aboard."""
    relief = Relief(rng, 100, 64)
    for y in range(-10, 11, 5):
        relief.block(box((-8, y), 44, 4.7), 8, ramp(rng.uniform(0.5, 1), *TIMBER), 0.7)
    for side in (-1, 1):
        relief.rod([(-30, side * 12), (14, side * 12), (38, side * 8)], 1.5, 10, ramp(0.6, *TIMBER))
        relief.block(box((-8, side * 17), 26, 3.4), 12, rgb("#3f3b37"))
    for x, y in ((-23, -5), (-21, 5), (-8, -3)):
        relief.rod([(x - 3, y), (x + 3, y + rng.normal(0, 1.5))], 4.2, 9, rgb("#c7b688"))
    return relief.render(shadow=0.45)


def barrels(rng: Rng) -> Image.Image:
    """Cider barrels and a crate."""
    relief = Relief(rng, 60, 60)
    for at in ((-9, -6), (4, -9), (-4, 7)):
        relief.ball(at, 6.5, 11, rgb("#47423c"), 0.1)
        relief.ball(at, 5, 12, ramp(rng.uniform(0.6, 1), *TIMBER), 0.1)
    for plank in (-4, 0, 4):
        relief.block(box(turned((0, plank), 14, (11, 6)), 13, 3.9, 14), 9, ramp(0.95, *TIMBER), 0.7)
    return relief.render(shadow=0.45)
