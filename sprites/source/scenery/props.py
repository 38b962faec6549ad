"""The props that stand on a finished map, beside the tables' pieces. Each is centred in its picture."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from ..boards import plants, stones
from ..boards.catalogue import Tile, paint
from ..boards.grid import FLAT, POINTY, SIZE, Grid
from ..paint.canvas import Canvas
from ..paint.colour import ramp, rgb
from ..paint.fields import Rng, fade
from ..paint.pen import Pen
from ..paint.relief import Relief
from ..paint.shapes import box, turned
from ..paint.sheet import flattened
from ..tables.buildings import STONE, TIMBER
from ..tables.catalogue import lit

Draw = Callable[[Rng], Image.Image]
_DARK_STONE = ("#6c675e", "#948e80", "#bab3a0")
_CELL_COVER = {"meadow": 4, "tall_grass": 3, "heather": 4, "woods": 5, "scree": 4, "brambles": 3}
_CELL_COVER |= {"mud": 3, "marsh": 5, "rock": 4, "hedge": 3, "burrow": 3}
_CELL_DECOR = {"tussocks": 5, "posy": 8, "pebbles": 3, "lilies": 4}


def _tile(grid: Grid, tile: Tile, _: Rng) -> Image.Image:
    """One of the bundled boards' loose tiles, which has its own seed."""
    return Image.fromarray(flattened(paint(grid, tile).pixels()))


def _drawn(draw: Callable[[Pen, Random], None], height: float, rng: Rng) -> Image.Image:
    canvas = Canvas(SIZE, SIZE)
    with canvas.pen(height=height) as pen:
        draw(pen, Random(int(rng.integers(2**31))))
    return Image.fromarray(flattened(canvas.pixels()))


def _whitecap(pen: Pen, rng: Random) -> None:
    x, y = rng.uniform(-25, 25), rng.uniform(-25, 25)
    for half in (rng.uniform(13, 19), rng.uniform(6, 10)):
        pen.stroke((x - half, y + 2.5), (x + half, y + 2.5), 3.4, rgb("#2c6898"), 1.5)
        pen.stroke((x - half, y), (x + half, y), 2.2, rgb("#9cc8dc"), 2)
        x, y = x + rng.uniform(-20, 20), y + rng.uniform(8, 13)


def _column(rng: Rng) -> Image.Image:
    """A fluted column on a square plinth."""
    relief = Relief(rng, 150, 150, fine=2)
    relief.block(box((0, 0), 72, 72), 7, ramp(0.4, *STONE), 2.5)
    radius, grain = np.hypot(relief.x, relief.y), 0.06 * relief.noise(1) + 0.06 * relief.noise(7)
    flutes = 1.1 * np.cos(np.arctan2(relief.y, relief.x) * 18)
    relief.solid(33 - radius, 13 - np.maximum(radius - 29, 0), ramp(0.6 + grain, *STONE))
    dome = 52 - np.maximum(radius - 19 - flutes, 0) * 1.1 - 1.5 * fade(abs(radius - 13), 1.6, 0)
    relief.solid(27 + flutes - radius, dome, ramp(0.9 + grain, *STONE))
    return relief.render(shadow=0.42, hollows=0.02)


def _rubble(rng: Rng) -> Image.Image:
    relief = Relief(rng, 128, 128, fine=2)
    radius = np.hypot(relief.x, relief.y) + 4 * relief.noise(5) + 3 * relief.noise(1)
    relief.wash(rgb("#5c564c"), 0.5 * fade(radius, 50, 20))
    for size in sorted(3 + 17 * rng.random(64) ** 3.5):
        at = turned(((46 - size * 0.7) * math.sqrt(rng.random()), 0), rng.uniform(0, 360))
        stone = box(at, size * 1.3, size * rng.uniform(0.7, 1), rng.uniform(0, 180))
        relief.block(stone, size * 0.7 + rng.random(), ramp(rng.random(), *STONE), size / 7)
    return relief.render(shadow=0.5)


def _masonry(rng: Rng) -> Relief:
    """A length of dressed stone wall, not yet lit."""
    relief = Relief(rng, 96, 56)
    relief.block(box((0, 0), 64, 22), 12, rgb("#34302c"))
    joints = np.linspace(-32, 32, 4) + np.array([0, *rng.uniform(-4, 4, 2), 0])
    for left, right in pairwise(joints):
        stone = box(((left + right) / 2, 0), right - left - 1, 18)
        relief.block(stone, 17 + rng.uniform(-0.5, 0.5), ramp(rng.uniform(0.55, 1), *STONE), 2.2)
    relief.wash(
        rgb(_DARK_STONE[0]), 0.3 * fade(relief.noise(3) + 0.7 * relief.noise(0.7), 0, 2) * (relief.z > 1)
    )
    return relief


def _fence(rng: Rng) -> Relief:
    """A length of post and rail fence, not yet lit."""
    relief = Relief(rng, 96, 40)
    for y, z in ((2.2, 6), (-1.6, 10)):
        rail = [(-32, y + rng.normal(0, 0.4)), (32, y + rng.normal(0, 0.4))]
        relief.rod(rail, 1.6, z, ramp(rng.random(), "#96774c", "#c4a674"))
    for x in (-16, 16):
        relief.block(box((x, 0), 6, 7.5, rng.normal(0, 6)), 14, ramp(rng.uniform(0.5, 0.9), *TIMBER))
    return relief


def props() -> Iterator[tuple[str, Draw]]:
    """Each prop's name, which is its family's and a number, and the function that draws it."""
    for style, counts in (("cover", _CELL_COVER), ("decor", _CELL_DECOR)):
        for name, count in counts.items():
            family = "thicket" if name == "hedge" else name
            yield from (
                (f"{family}_{n + 1}", partial(_tile, FLAT, Tile(style, name, n))) for n in range(count)
            )
    yield from ((f"pines_{n + 1}", partial(_tile, POINTY, Tile("cover", "woods", n))) for n in range(4))
    # A bridge's shadow is painted on, so there is one for every 30 degrees clockwise from east.
    for degrees, grid, side in (
        (0, POINTY, 1),
        (30, FLAT, 2),
        (60, POINTY, 2),
        (90, FLAT, 0),
        (120, POINTY, 0),
        (150, FLAT, 1),
    ):
        for name in ("bridge", "ford"):
            yield f"{name}_at{degrees}deg", partial(_tile, grid, Tile("cover", name, side))
    families: dict[str, tuple[int, Draw]] = {
        "tree": (4, partial(_drawn, lambda pen, rng: plants.crown(pen, rng, 0, 0, 27, plants.OAK), 5)),
        "pine": (3, partial(_drawn, lambda pen, rng: plants.conifer(pen, rng, 0, 0, 27), 5)),
        "crag": (5, partial(_drawn, lambda pen, rng: stones.boulder(pen, rng, 0, 0, 15, True, False), 5)),
        "reed": (3, partial(_drawn, lambda pen, rng: plants.reed(pen, rng, 0, 6), 1.5)),
        "pebble": (
            3,
            partial(_drawn, lambda pen, rng: stones.pebble(pen, rng, 0, 0, rng.uniform(3, 6)), 1.5),
        ),
        "whitecap": (5, partial(_drawn, _whitecap, 0)),
        "column": (1, _column),
        "rubble": (4, _rubble),
    }
    for name, build in (("masonry", _masonry), ("fence", _fence)):
        families[f"{name}_across"] = 3, partial(lit, build, False)
        families[f"{name}_down"] = 3, partial(lit, build, True)
    for family, (count, draw) in families.items():
        yield from ((f"{family}_{n + 1}", draw) for n in range(count))
