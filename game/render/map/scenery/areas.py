"""Props in a table's areas: woods, orchards, rocks and buildings. Points are in the map's pixels."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

import numpy as np
import shapely

from game.geometry.plane import Box, Point, bearing, between, towards
from game.render.map.scenery.brush import Prop
from game.render.map.scenery.cell_props import crossing_prop
from game.render.map.scenery.runs import BUILDINGS, DETAILS, RUNS, TREES, paced

_MOST_PROPS = 6000
"""In one area. In a larger one they are spaced out."""
_FOOTPRINTS = {
    "building": {"cottage": (168, 104), "farmhouse": (224, 120)},
    "barn": {"shed": (96, 64), "thatched_barn": (176, 104), "barn": (240, 128)},
    "ruin": {"ruin": (176, 128)},
    "crater": {"crater": (84, 84)},
}
"""For each kind that is one picture, the pictures and the size of what stands in each."""
_MOST_STRETCH = 4


def longest_side(outline: Sequence[Point]) -> float:
    """The direction of an outline's longest side, in degrees from -45 to 135."""
    start, end = max(pairwise([*outline, outline[0]]), key=lambda side: math.dist(*side))
    return (math.degrees(bearing(start, end)) + 45) % 180 - 45


def single_prop(kind: str, outline: Sequence[Point], scale: float) -> Prop | None:
    """The one picture that fills an area, if its kind has one and its shape is near enough a rectangle."""
    shape = shapely.make_valid(shapely.Polygon(outline))
    frame = shapely.oriented_envelope(shape)
    if (
        kind not in _FOOTPRINTS
        or not frame.area
        or shape.area < (0.7 if kind == "crater" else 0.9) * frame.area
    ):
        return None
    corners = [(x, y) for x, y in shapely.get_coordinates(frame).tolist()[:4]]
    short, long = sorted(math.dist(corners[0], corners[side]) / scale for side in (1, 3))
    family, (width, depth) = min(_FOOTPRINTS[kind].items(), key=lambda entry: abs(entry[1][0] - long))
    if long / width > _MOST_STRETCH or short / depth > _MOST_STRETCH:
        return None
    degrees = longest_side(corners)
    if kind == "crater" and long < 1.1 * short:
        degrees = 0
    if degrees > 45:  # Mirrored too, so that the painted shadow still falls away from the sun.
        depth = -depth
    return Prop(
        family, 0, between(corners[0], corners[2], 0.5), degrees, (long / width, short / depth), BUILDINGS
    )


def area_props(kind: str, outline: Sequence[Point], scale: float, rng: Random) -> Iterator[Prop]:
    """The props that are scattered over an area of this kind, and round its edge."""

    def plant(
        families: Sequence[str], spots: Sequence[Point], layer: int, sizes: Sequence[float]
    ) -> Iterator[Prop]:
        for spot in spots:
            size = rng.choice(sizes)
            yield Prop(rng.choice(families), rng.randrange(60), spot, 0, (size, size), layer)

    def inside(gap: float, margin: float, jitter: float = 0.25) -> list[Point]:
        return _scattered(outline, gap * scale, margin * scale, jitter, rng)

    def edge(gap: float) -> list[Point]:
        ring = [*outline, outline[0]]
        gap = max(gap * scale, shapely.LineString(ring).length / _MOST_PROPS)
        return [towards(spot, rng.uniform(0, math.tau), 5 * scale) for spot in paced(ring, gap)[1:]]

    match kind:
        case "wood":
            yield from plant(["bush"], edge(28), RUNS, (0.7, 0.9, 1.1))
            yield from plant(["oak", "oak", "beech"], inside(52, 12), TREES, (0.88, 1, 1.08))
        case "orchard":
            yield from plant(["apple"], inside(70, 16, 0.04), TREES, (0.92, 1, 1.08))
        case "scrub":
            yield from plant(["bush", "bush", "tufts"], inside(30, 8, 0.4), RUNS, (0.7, 1, 1.3))
        case "rocks":
            yield from plant(["crag", "crag", "stones"], inside(24, 8, 0.4), RUNS, (0.6, 0.9, 1.3))
        case "marsh":
            yield from plant(["tufts"], inside(60, 16, 0.5), DETAILS, (1, 1.2))
        case "pond":
            yield from plant(["tufts", "tufts", "stones"], edge(90), DETAILS, (0.7,))
        case "bridge":
            box, degrees = Box.around(outline), longest_side(outline)
            size = min(max(box.width, box.height) / scale / 124, _MOST_STRETCH)
            prop = crossing_prop("bridge", box.centre, degrees, size)
            yield Prop(prop.family, 0, prop.at, prop.degrees, prop.stretch, DETAILS)


def _scattered(
    outline: Sequence[Point], gap: float, margin: float, jitter: float, rng: Random
) -> list[Point]:
    """Places in rows along the outline's longest side, at least `margin` inside it; or else its middle."""
    shape, box = shapely.make_valid(shapely.Polygon(outline)), Box.around(outline)
    radius = math.hypot(box.width, box.height) / 2
    gap = max(gap, 2 * radius / math.sqrt(2 * _MOST_PROPS))
    steps = np.arange(-math.ceil(radius / gap), math.ceil(radius / gap) + 1)
    grid = steps + 1j * steps[:, None]
    noise = np.random.default_rng(rng.getrandbits(32)).uniform(-jitter, jitter, (2, *grid.shape))
    if jitter > 0.1:  # Only an orchard stands in straight columns.
        grid = grid + steps[:, None] % 2 / 2
    spots = (grid + noise[0] + 1j * noise[1]) * gap * np.exp(1j * math.radians(longest_side(outline)))
    spots += complex(*box.centre)
    kept = spots[shapely.contains_xy(shape.buffer(-margin), spots.real, spots.imag)]
    middle = shape.representative_point()
    return [(spot.real, spot.imag) for spot in kept.tolist()] or [(middle.x, middle.y)]
