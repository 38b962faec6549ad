"""Fields and yards, each cut to an outline."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image

from ..paint.colour import ramp, rgb
from ..paint.fields import Array, Point, Rng, blur, depth_inside, fade
from ..paint.relief import Relief
from ..paint.shapes import bearing, box, turned

MARGIN = 16


def field(rng: Rng, crop: str, outline: Sequence[Point]) -> Image.Image:
    """A field round the origin. Its rows run parallel to the outline's first side."""
    width, height = (2 * math.ceil(max(abs(point[axis]) for point in outline) + MARGIN) for axis in (0, 1))
    relief = Relief(rng, width, height, fine=2)
    depth = (
        blur(depth_inside(relief.x, relief.y, outline), 8, wrap=True)
        + 1.1 * relief.noise(7)
        + 0.7 * relief.noise(1.3)
    )
    CROPS[crop](relief, depth, bearing(outline[0], outline[1]))
    return relief.render(shadow=0.35)


def _across(relief: Relief, heading: float) -> Array:
    """The distance across the rows, which wander a little, as a horse would."""
    x, y = turned((0, 1), heading)
    return relief.x * x + relief.y * y + 1.1 * relief.noise(34)


def _streaks(relief: Relief, heading: float, short: float, long: float) -> Array:
    upright = abs(math.sin(math.radians(heading))) > 0.7
    return relief.noise(long, short) if upright else relief.noise(short, long)


def _soil(relief: Relief, depth: Array, heading: float, pitch: float) -> None:
    furrows = np.sin(_across(relief, heading) * math.tau / pitch) * fade(depth, 3, 14)
    tone = 0.5 + 0.07 * relief.noise(26) + 0.07 * furrows + 0.06 * relief.noise(0.7)
    relief.wash(rgb("#7d7747"), 0.5 * fade(depth, -10, 0))
    relief.wash(ramp(tone, "#554432", "#786248", "#9c8664"), fade(depth, -2, 4))
    relief.z += (0.6 + 0.5 * furrows + 0.17 * relief.noise(1.1)) * fade(depth, 0, 5)


def _ploughed(relief: Relief, depth: Array, heading: float) -> None:
    _soil(relief, depth, heading, 10)
    relief.wash(rgb("#6d7d3e"), 0.6 * fade(relief.noise(1.1) + 0.6 * relief.noise(18) - depth / 30, 1.2, 2.2))


def _cabbages(relief: Relief, depth: Array, heading: float) -> None:
    _soil(relief, depth, heading, 15)
    rng, vigour = relief.rng, relief.noise(22)
    reach = math.hypot(relief.x.max(), relief.y.max())
    for row in range(-int(reach / 15), int(reach / 15) + 1):
        for along in np.arange(-reach, reach, 9.5):
            x, y = turned((along + rng.normal(0, 0.8), row * 15 + 3.75 + rng.normal(0, 0.5)), heading)
            cell = int((y - relief.y[0, 0]) * relief.fine), int((x - relief.x[0, 0]) * relief.fine)
            if min(cell) < 0 or cell[0] >= depth.shape[0] or cell[1] >= depth.shape[1]:
                continue
            if depth[cell] < 9 or rng.random() < 0.04:
                continue
            size = 2.3 + 0.25 * float(vigour[cell]) + rng.normal(0, 0.15)
            for leaf in range(5):
                at = turned((size, 0), leaf * 72 + rng.uniform(0, 50), (x, y))
                relief.ball(at, size, 1.4, ramp(rng.random(), "#587a45", "#73944f"), 0.4)
            relief.ball((x, y), size * 0.85, 2.2, rgb("#8fab69"), 0.5)


def _wheat(relief: Relief, depth: Array, heading: float) -> None:
    rows = np.sin(_across(relief, heading) * math.tau / 7)
    ears = _streaks(relief, heading, 0.5, 1.2)
    wind = 0.06 * relief.noise(24) + 0.04 * _streaks(relief, heading, 5, 36)
    relief.wash(rgb("#7b6c40"), 0.7 * fade(depth, -9, -1))
    standing = fade(depth + 1.5 * ears, -1, 7)
    relief.wash(ramp(0.55 + wind + 0.07 * ears + 0.035 * rows, "#857340", "#b39e5e", "#d6c68e"), standing)
    relief.z += standing * (5.5 + 0.08 * rows + 0.1 * relief.noise(0.9))
    poppies = fade(relief.noise(0.8) + 0.55 * relief.noise(20) - np.minimum(depth, 70) / 70, 2.2, 2.6)
    relief.wash(rgb("#b8442e"), poppies * standing)


def _stubble(relief: Relief, depth: Array, heading: float) -> None:
    across = _across(relief, heading)
    swathes = 0.06 * np.sin(across * math.tau / 30) + 0.05 * np.sin(across * math.tau / 5)
    tone = 0.5 + swathes * fade(depth, 2, 16) + 0.08 * _streaks(relief, heading, 0.5, 1.8)
    relief.wash(
        ramp(tone + 0.05 * relief.noise(20), "#7b7843", "#a39c5c", "#c9bd7e"), 0.9 * fade(depth, -5, 6)
    )


def _mown(relief: Relief, depth: Array, heading: float) -> None:
    # Only a glaze: the flock underneath gives the grain.
    stripes = fade(np.sin(_across(relief, heading) * math.tau / 44), -0.5, 0.5)
    relief.wash(rgb("#a9bd62"), (0.15 + 0.1 * stripes) * fade(depth, -6, 14))


def _orchard(relief: Relief, depth: Array, heading: float) -> None:
    # It is cover, so it needs an edge that players can see: a border of long grass.
    _mown(relief, depth, heading)
    blades = relief.noise(0.7)
    border = fade(abs(depth - 3) + 2.2 * blades + relief.noise(4), 8, 1)
    relief.wash(ramp(0.5 + 0.2 * blades, "#6c873f", "#bcc072"), 0.75 * border)
    relief.z += border * (1.5 + 0.3 * blades)


def _yard(relief: Relief, depth: Array, heading: float) -> None:
    rng = relief.rng
    tone = 0.5 + 0.08 * relief.noise(14) + 0.07 * relief.noise(0.6)
    earth = ramp(tone, "#7a6647", "#9d8863", "#b9a780")
    cover = fade(depth + 3 * relief.noise(9) + 2 * relief.noise(1), -4, 12)
    relief.wash(earth * 0.84, cover)
    for row, y in enumerate(np.arange(relief.y.min(), relief.y.max(), 7)):
        for x in np.arange(relief.x.min() + row % 2 * 4.5, relief.x.max(), 9):
            sett = box(turned((x, y), heading), rng.uniform(7, 8.4), rng.uniform(5.4, 6.3), rng.normal(0, 5))
            relief.block(sett, 0.8, ramp(rng.random(), "#8d8574", "#a09682", "#aca590"), 0.8)
    paved = fade(np.minimum(depth / 22, 2.4) + 0.7 * relief.noise(18) + 0.2 * relief.noise(2), 0.9, 2.6)
    relief.wash(earth, 1 - 0.8 * paved)
    weeds = relief.noise(1.2) + 0.7 * relief.noise(10) - np.minimum(depth / 30, 1.5)
    relief.wash(rgb("#6f7d42"), 0.6 * fade(weeds, 0.4, 1.6))
    relief.z *= paved * 0.8
    relief.clip(cover)


CROPS: dict[str, Callable[[Relief, Array, float], None]] = {
    "ploughed": _ploughed,
    "cabbages": _cabbages,
    "wheat": _wheat,
    "stubble": _stubble,
    "mown": _mown,
    "orchard": _orchard,
    "yard": _yard,
}
