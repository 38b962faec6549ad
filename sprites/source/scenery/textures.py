"""Textures that repeat without a seam, for the surfaces of boards and tables."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import numpy as np
from PIL import Image

from ..boards.catalogue import FLOORS
from ..boards.garden import COPING, WHEAT
from ..boards.grid import FLAT
from ..boards.ground import EARTH, FOAM, SHADE, SHALLOWS, SOIL, SUN, WATER
from ..boards.plants import tuft
from ..boards.stones import GRANITE, boulder, pebble
from ..paint.canvas import Canvas
from ..paint.colour import Colour, mix, palette, ramp, rgb
from ..paint.fields import Array, Rng, fade, noise
from ..paint.pen import Pen
from ..paint.relief import Relief
from ..paint.sheet import to_image
from ..tables.fields import CROPS
from ..tables.ground import SURFACES, flock

SIZE = 384
"""Four square cells, so that flagstones and courses of masonry lie on the grid."""
FIELD_SIZE = 420
"""A multiple of the distance between the rows of each crop."""
TURF = FLAT.turf
FLAGSTONE = palette("#7f7a72 #88837a #8f897e #969085 #8a847f")


class Texture(Canvas):
    """A square canvas whose noise and scattered marks run on across its edges."""

    def __init__(self, rng: Rng) -> None:
        super().__init__(SIZE, SIZE)
        self.rng = rng

    def noise(self, down: float, across: float | None = None) -> Array:
        return noise(self.rng, self.alpha.shape, down, across)

    def coat(self, base: Colour, dark: Colour = SHADE, light: Colour = SUN, strength: float = 0.06) -> None:
        """Covers the canvas, with pools of darker and lighter paint, like gouache."""
        self.wash(base)
        grain = self.noise(1.6) * 0.45
        self.wash(mix(base, dark, strength), fade(self.noise(6) + grain, 0.6, 0.9))
        self.wash(mix(base, light, strength), fade(self.noise(5) + grain, 0.7, 1.0))

    def copies(self, x: float, y: float, reach: float = 30) -> Iterator[tuple[float, float, Random]]:
        """A place, and its repeats beyond the opposite edges, all with equal random generators."""
        seed = int(self.rng.integers(2**31))
        for u in (x - SIZE, x, x + SIZE):
            for v in (y - SIZE, y, y + SIZE):
                if max(abs(u), abs(v)) < SIZE / 2 + reach:
                    yield u, v, Random(seed)

    def scatter(self, across: int, jitter: float = 0.5) -> Iterator[tuple[float, float, Random]]:
        """`across` squared evenly spread places, as `copies` gives them."""
        for row, column in np.ndindex(across, across):
            x, y = (np.array([column + row % 2 / 2, row]) + self.rng.uniform(-jitter, jitter, 2)) / across
            yield from self.copies((x - 0.5) * SIZE, (y - 0.5) * SIZE)


def _grass(texture: Texture) -> None:
    texture.coat(TURF)
    tones = [mix(TURF, SHADE, 0.45), mix(TURF, SHADE, 0.3), mix(TURF, SHADE, 0.2), mix(TURF, SUN, 0.35)]
    with texture.pen() as pen:
        for x, y, rng in texture.scatter(28):
            colour = mix(TURF, rng.choice((SUN, SHADE)), 0.2)
            pen.stroke((x, y + 3), (x + rng.uniform(-1, 3), y - rng.uniform(2, 5)), 1.7, colour, -0.6)
        for x, y, rng in texture.scatter(6):
            tuft(pen, rng, x, y, rng.uniform(9, 14), tones, 6)


def _floor(texture: Texture, terrain: str) -> None:
    code, strength = FLOORS[terrain]
    texture.coat(mix(TURF, rgb(code), min(strength + 0.08, 1)))


def _grit(texture: Texture, across: int) -> None:
    with texture.pen(0.75) as pen:
        for x, y, rng in texture.scatter(across * 3):
            pen.oval(x, y, rng.uniform(0.8, 2), 0.9, rng.choice((EARTH[0], rgb("#e4d4ac"))))
        for x, y, rng in texture.scatter(across):
            pebble(pen, rng, x, y, rng.uniform(1.6, 3.2))


def _path(texture: Texture) -> None:
    texture.coat(EARTH[2], EARTH[1], EARTH[3], 0.4)
    _grit(texture, 8)


def _street(texture: Texture) -> None:
    texture.coat(rgb("#b5a888"), rgb("#8c8068"), rgb("#d8ccac"), 0.25)
    _grit(texture, 7)


def _sand(texture: Texture) -> None:
    texture.coat(rgb("#d8c490"), rgb("#b89c64"), rgb("#f0e4b8"), 0.14)
    with texture.pen(0.7) as pen:
        for x, y, rng in texture.scatter(9):
            half = rng.uniform(6, 13)
            pen.stroke((x - half, y + 2), (x + half, y - 1), 2, rgb("#c0a874"), -2.5)
            pen.stroke((x - half, y), (x + half, y - 3), 1.6, rgb("#e8d8a8"), -2.5)
    _grit(texture, 4)


def _soil(texture: Texture) -> None:
    texture.wash(SOIL[2])
    phase = (texture.y + texture.noise(2.5) * 0.9) * math.tau / 16
    texture.wash(SOIL[1], fade(np.cos(phase), -0.1, -0.6))
    texture.wash(SOIL[3], fade(np.sin(phase), -0.6, -0.95) * 0.6)
    with texture.pen() as pen:
        for x, y, _ in texture.scatter(14):
            pen.oval(x + 0.6, y + 1, 2.2, 1.5, SOIL[0])
            pen.oval(x, y, 2, 1.3, SOIL[3])


def _crops(texture: Texture) -> None:
    _soil(texture)
    with texture.pen(height=2) as pen:
        for row, column in np.ndindex(SIZE // 24, SIZE // 12):
            for x, y, rng in texture.copies(column * 12 - SIZE / 2, row * 24 - SIZE / 2):
                tuft(pen, rng, x, y + 12, 23, WHEAT, 8)
                for _ in range(4):
                    at = x + rng.uniform(-5, 5), y - rng.uniform(0, 11)
                    pen.oval(*at, 4.2, 1.7, rng.choice(WHEAT[2:]), rng.uniform(-1.7, -1.1))


def _water(texture: Texture, base: Colour, ripples: int, length: float) -> None:
    texture.coat(base, rgb("#1c4c80"), SHALLOWS, 0.06)
    with texture.pen(0.55) as pen:
        for x, y, rng in texture.scatter(ripples):
            half = rng.uniform(0.5, 1) * length
            pen.stroke((x - half, y), (x + half, y), 1.9, mix(base, FOAM, 0.65), half / 6)
            pen.stroke((x - half / 3, y + 5), (x + half, y + 5), 1.6, mix(base, FOAM, 0.35), 1.2)


def _sea(texture: Texture) -> None:
    base = rgb("#33739f")
    _water(texture, base, 5, 15)
    swell = texture.noise(3.5, 16)
    texture.wash(rgb("#1f5688"), fade(swell, 0.5, 1.3) * 0.22)
    texture.wash(SHALLOWS, fade(np.roll(swell, 4, axis=0) - swell, 0.8, 1.3) * 0.13)


def _shallows(texture: Texture) -> None:
    texture.coat(SHALLOWS, WATER, FOAM, 0.15)
    texture.wash(rgb("#c0c8a4"), fade(texture.noise(5), -0.4, 1.6) * 0.55)
    with texture.pen(0.3) as pen:
        for x, y, rng in texture.scatter(20):
            pen.oval(x, y, rng.uniform(2, 4), 2, rng.choice((rgb("#688c88"), FOAM)))


def _shoals(texture: Texture) -> None:
    texture.coat(rgb("#6cbcc0"), WATER, FOAM, 0.08)
    texture.wash(rgb("#c8d4ac"), fade(texture.noise(9, 16) + 0.2 * texture.noise(2), 0, 1.8) * 0.6)
    texture.wash(FOAM, fade(abs(texture.noise(6, 11)), 0.1, 0) * 0.3)


def _slab(pen: Pen, x: float, y: float, width: float, height: float, face: Colour) -> None:
    """A dressed stone with its top left at (x, y), lit along its upper edges."""
    pen.box(x + 1, y + 1, x + width - 1, y + height - 1, mix(face, rgb("#d8d0bc"), 0.3))
    pen.box(x + 2.5, y + 2.5, x + width - 1, y + height - 1, face)


def _masonry(texture: Texture) -> None:
    texture.wash(rgb("#585048"))
    with texture.pen() as pen:
        for row, column in np.ndindex(SIZE // 24, SIZE // 48):
            for x, y, rng in texture.copies((column + row % 2 / 2) * 48 - SIZE / 2, row * 24 - SIZE / 2, 50):
                _slab(pen, x, y, 48, 24, rng.choice(COPING))
    texture.wash(rgb("#4c4840"), fade(texture.noise(9) + 0.5 * texture.noise(1), 0.4, 2) * 0.2)


def _flagstones(texture: Texture) -> None:
    """Each cell is paved by itself, in one of a few patterns, so that the joints show the grid."""
    patterns: list[list[tuple[float, ...]]] = [
        [(0, 0, 2, 2), (2, 0, 1, 1), (2, 1, 1, 2), (0, 2, 2, 1)],
        [(0, 0, 1, 2), (1, 0, 2, 1), (1, 1, 2, 2), (0, 2, 1, 1)],
        [(0, 0, 2, 1), (2, 0, 1, 2), (1, 2, 2, 1), (0, 1, 1, 2), (1, 1, 1, 1)],
        [(0, 0, 1.5, 1.5), (1.5, 0, 1.5, 1.5), (0, 1.5, 1.5, 1.5), (1.5, 1.5, 1.5, 1.5)],
    ]
    rng = Random(int(texture.rng.integers(2**31)))
    texture.wash(rgb("#5c5750"))
    with texture.pen() as pen:
        for row, column in np.ndindex(4, 4):
            for left, top, width, height in rng.choice(patterns):
                x, y = column * 96 + left * 32 - SIZE / 2, row * 96 + top * 32 - SIZE / 2
                _slab(pen, x, y, width * 32, height * 32, rng.choice(FLAGSTONE))
    cracks = fade(abs(texture.noise(9) + 0.15 * texture.noise(1.5)), 0.05, 0) * fade(
        texture.noise(12), 0.7, 1.2
    )
    texture.wash(rgb("#48443e"), cracks * 0.7)
    texture.wash(rgb("#4c4840"), fade(texture.noise(12) + 0.5 * texture.noise(1), 0.2, 2.2) * 0.22)
    texture.wash(rgb("#c4bca8"), fade(texture.noise(7) + 0.7 * texture.noise(0.8), 0.6, 2.2) * 0.16)


def _bedrock(texture: Texture) -> None:
    texture.wash(GRANITE[0])
    with texture.pen() as pen:
        for across, radius in ((11, 24), (7, 26)):
            for x, y, rng in texture.scatter(across):
                boulder(pen, rng, x, y, radius * rng.uniform(0.7, 1.1), tall=True, mossy=False)
    texture.wash(rgb("#26262e"), 0.55)


def _river(texture: Texture) -> None:
    ripples = 0.05 * texture.noise(0.9, 5) + 0.06 * texture.noise(14)
    texture.wash(ramp(0.6 + ripples, "#3c5c5c", "#4c7c84", "#7ca8b0"))


def _fen(texture: Texture) -> None:
    texture.wash(
        ramp(0.5 + 0.16 * texture.noise(0.7) + 0.1 * texture.noise(6), "#3a4c2c", "#566a3a", "#8c9458")
    )
    pools = texture.noise(7, 10) + 0.2 * texture.noise(1.2)
    texture.wash(rgb("#3c3c2c"), fade(pools, 0.4, 0.8) * 0.7)
    texture.wash(ramp(pools / 2.5, "#3c5448", "#4a7069", "#6b979c"), fade(pools, 0.75, 0.9))


def _roughness(texture: Texture) -> None:
    """Not a surface: the grey noise that makes the edges of the others uneven."""
    texture.wash(ramp(0.5 + 0.16 * texture.noise(11) + 0.09 * texture.noise(1.8), "#000000", "#ffffff"))


def _painted(paint: Callable[[Texture], None], rng: Rng) -> Image.Image:
    paint(texture := Texture(rng))
    return Image.fromarray(texture.pixels())


def _cloth(rng: Rng) -> Image.Image:
    colour = ramp(0.5 + flock(rng, SIZE), *SURFACES["grass"])
    return to_image(colour, np.ones(colour.shape[:2]))


def _field(crop: str, rng: Rng) -> Image.Image:
    """The middle of an endless field, with its rows running east."""
    relief = Relief(rng, FIELD_SIZE, FIELD_SIZE, fine=2)
    relief.wash(rgb(SURFACES["grass"][1]))
    CROPS[crop](relief, np.full(relief.x.shape, 60.0), 0)
    return relief.render(shadow=0.35)


_PAINTERS: dict[str, Callable[[Texture], None]] = {
    "grass": _grass,
    **{
        terrain: partial(_floor, terrain=terrain)
        for terrain in FLOORS
        if terrain not in ("sand", "hedge", "rock")
    },
    "path": _path,
    "street": _street,
    "sand": _sand,
    "soil": _soil,
    "crops": _crops,
    "water": partial(_water, base=WATER, ripples=7, length=12),
    "sea": _sea,
    "shallows": _shallows,
    "shoals": _shoals,
    "masonry": _masonry,
    "flagstones": _flagstones,
    "bedrock": _bedrock,
    "river": _river,
    "fen": _fen,
    "roughness": _roughness,
}
TEXTURES: dict[str, Callable[[Rng], Image.Image]] = {
    **{name: partial(_painted, paint) for name, paint in _PAINTERS.items()},
    "cloth": _cloth,
    **{crop: partial(_field, crop) for crop in ("wheat", "ploughed", "cabbages", "stubble", "yard")},
}
