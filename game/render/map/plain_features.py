"""Simple drawings of a table's marked shapes, chosen by name and marks. Lengths are centimetres."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from random import Random

import shapely

from game.core import progress
from game.core.ground import Feature, Outline, Table
from game.geometry.plane import Box, Point, bearing, between, length, spots_along, towards
from game.render.map.figures import Figure

_NAMES = {
    "wire": "wire|barbed|entanglement",
    "fence": "fence|gate|paling|railing",
    "hedge": "hedge|hedgerow|bocage|bush|bushe",
    "wall": "wall|barricade|sandbag|rampart",
    "water": "water|pond|lake|river|stream|brook|canal|ditch|ditche|marsh|moat",
    "wood": "wood|woodland|forest|tree|copse|orchard|grove|thicket",
    "building": "building|house|farmhouse|barn|church|cottage|shed|hut|bunker|mill|tower",
    "rubble": "rubble|ruin|rock|boulder|crater|cliff|crag",
    "crops": "crop|field|wheat|corn|cornfield|scrub",
}
_SHADOW = "#10160c"
_LOOP = [(0.075 * n + 0.35 * math.sin(n * math.tau / 8), 0.5 * math.cos(n * math.tau / 8)) for n in range(9)]
"""One turn of a coil of wire, ahead and aside."""
_LOOPS = 12
"""The loops of wire in one figure."""
_MOST_PARTS = 40_000
"""Bushes, stones and trees in one layer. On a larger table they are spaced out."""


def kind_of(feature: Feature, outline: Outline) -> str:
    """The look of a feature: by the last known word of its name ("Orchard wall"), or else by its marks."""
    for word in reversed(re.findall(r"[a-z]+", feature.name.lower())):
        for kind, pattern in _NAMES.items():
            if re.fullmatch(f"({pattern})s?", word) and (outline.closed or kind in _ALONG):
                return kind
    marks = feature.marks
    if not outline.closed:
        if marks & {"impassable", "hard_cover"}:
            return "wall"
        return "hedge" if marks & {"soft_cover", "blocks_sight"} or feature.name else "wire"
    if "impassable" in marks:
        return "building" if marks & {"blocks_sight", "hard_cover"} else "rubble"
    if "hard_cover" in marks:
        return "rubble"
    return "wood" if "blocks_sight" in marks else "hedge" if "obstacle" in marks else "crops"


def plain_figures(features: Sequence[Feature], table: Table) -> Iterator[Figure]:
    """The figures that draw these features, in the map's pixels, with areas under lines."""
    shapes = [(feature, outline) for feature in features for outline in feature.outlines]
    for feature, outline in progress.counted(sorted(shapes, key=lambda pair: not pair[1].closed)):
        kind, shape = (
            kind_of(feature, outline),
            _Shape(outline, feature.id, max(_MOST_PARTS // len(shapes), 8)),
        )
        for figure in (_OVER if outline.closed else _ALONG)[kind](shape):
            points = [table.pixel(point) for point in figure.points]
            yield figure._replace(points=points, width=figure.width * table.pixels_per_cm)


class _Shape:
    """One outline of a feature, with helpers that scatter at most `most` parts along or inside it."""

    def __init__(self, outline: Outline, seed: int, most: int) -> None:
        self.points, self.closed, self.most = outline.points, outline.closed, most
        self.path = (*self.points, self.points[0]) if self.closed else self.points
        self.random = Random(seed)

    def line(self, colour: str, width: float, opacity: float = 1, shift: float = 0) -> Figure:
        """The outline, moved down and to the right by `shift`. With no width, the area inside it."""
        points = [(x + shift, y + shift) for x, y in self.points]
        return Figure(points, colour, opacity, width, 0.8 if width else 0, self.closed)

    def along(self, gap: float) -> list[tuple[Point, float]]:
        """Spots on the outline, with its bearing there."""
        gap = max(gap, length(self.path) / self.most)
        spots = list(spots_along(self.path, gap))
        spots = spots[:: math.ceil(len(spots) * gap / (length(self.path) + gap) / 1.5)]
        return spots if self.closed else [*spots, (self.path[-1], bearing(*self.path[-2:]))]

    def within(self, gap: float, margin: float) -> list[Point]:
        """Spots scattered evenly inside the outline, at least `margin` from it."""
        box = Box.around(self.points)
        gap = max(gap, math.sqrt(box.width * box.height / self.most), max(box.width, box.height) / self.most)
        inner = shapely.make_valid(shapely.Polygon(self.points)).buffer(-margin)
        spots = (
            self.near((box.left + (column + row % 2 / 2) * gap, box.top + row * gap * 0.87), gap / 4)
            for row in range(math.ceil(box.height / gap / 0.87) + 1)
            for column in range(math.ceil(box.width / gap) + 1)
        )
        return [spot for spot in spots if shapely.contains_xy(inner, *spot)]

    def near(self, point: Point, reach: float) -> Point:
        return point[0] + self.random.uniform(-reach, reach), point[1] + self.random.uniform(-reach, reach)

    def mounds(self, spots: Sequence[Point], width: float, colours: tuple[str, str, str]) -> Iterator[Figure]:
        """Bushes, crowns or stones, lit from the top left."""
        sized = [(spot, width * self.random.uniform(0.8, 1.15)) for spot in spots]
        for (x, y), size in sized:
            yield Figure([(x + size / 7, y + size / 7)], _SHADOW, 0.25, size)
        for (x, y), size in sized:
            for colour, share in zip(colours, (1, 0.78, 0.4), strict=True):
                lift = size * (1 - share) / 4
                yield Figure([(x - lift, y - lift)], colour, 1, size * share)


_LEAVES, _CROWNS, _STONES = (
    ("#27491f", "#3c6a2c", "#568a3a"),
    ("#244521", "#37652f", "#4d7f3a"),
    ("#5d5a54", "#8f8b81", "#aba79b"),
)


def _hedge(shape: _Shape) -> Iterator[Figure]:
    spots = [shape.near(spot, 0.1) for spot, _ in shape.along(0.7)]
    if shape.closed:
        yield shape.line(_LEAVES[0], 0)
        spots += shape.within(0.9, 0.4)
    yield shape.line(_LEAVES[0], 0.8)
    yield from shape.mounds(spots, 1.25, _LEAVES)


def _wall(shape: _Shape) -> Iterator[Figure]:
    yield shape.line(_SHADOW, 0.9, 0.3, 0.18)
    if shape.closed:
        yield shape.line("#8f8b81", 0)
    yield shape.line("#57534c", 0.85)
    yield shape.line("#a7a195", 0.62)
    for spot, heading in shape.along(0.8):
        skew = heading + math.pi / 2 + shape.random.uniform(-0.2, 0.2)
        yield Figure([towards(spot, skew, 0.33), towards(spot, skew, -0.33)], "#57534c", 0.8, 0.07)


def _wire(shape: _Shape) -> Iterator[Figure]:
    if shape.closed:
        yield shape.line("#4a4034", 0, 0.35)
    yield shape.line("#3a2f22", 1.2, 0.22)
    spots = shape.along(0.6)
    for start in range(0, len(spots), _LOOPS):
        coil = []
        for (x, y), heading in spots[start : start + _LOOPS]:
            cos, sin = math.cos(heading), math.sin(heading)
            coil += [(x + ahead * cos - aside * sin, y + ahead * sin + aside * cos) for ahead, aside in _LOOP]
        yield Figure(coil, "#22252a", 0.6, 0.12, 1.2)
        yield Figure(coil, "#cfd4d8", 1, 0.05, 0.6)
    yield from _posts(shape, 4)


def _fence(shape: _Shape) -> Iterator[Figure]:
    if shape.closed:
        yield shape.line("#6b4c2c", 0, 0.35)
    yield shape.line(_SHADOW, 0.35, 0.3, 0.18)
    yield shape.line("#4d361f", 0.34)
    yield shape.line("#b08a58", 0.18)
    yield from _posts(shape, 2)


def _posts(shape: _Shape, gap: float) -> Iterator[Figure]:
    return shape.mounds([spot for spot, _ in shape.along(gap)], 0.55, ("#3f2c19", "#7d5a34", "#a57f4f"))


def _water(shape: _Shape) -> Iterator[Figure]:
    yield shape.line("#6f6544", 0.7 if shape.closed else 1.5, 0.8)
    yield shape.line("#4a86a8", 0 if shape.closed else 1)
    yield shape.line("#8dbccb", 0.2, 0.7)
    for x, y in shape.within(2.6, 1) if shape.closed else ():
        yield Figure(
            [(x - 0.6, y), (x - 0.2, y - 0.1), (x + 0.2, y + 0.1), (x + 0.6, y)], "#bfdde6", 0.55, 0.08
        )


def _wood(shape: _Shape) -> Iterator[Figure]:
    yield shape.line("#2f4a26", 0, 0.75)
    yield shape.line("#22381c", 0.2, 0.9)
    yield from shape.mounds(shape.within(2.5, 0.9), 2.9, _CROWNS)


def _crops(shape: _Shape) -> Iterator[Figure]:
    yield shape.line("#c2aa55", 0, 0.85)
    yield shape.line("#7c6a30", 0.18)
    for x, y in shape.within(1.2, 0.45):
        tuft = [(x - 0.25, y - 0.2), (x, y + 0.25), (x, y - 0.3), (x, y + 0.25), (x + 0.25, y - 0.2)]
        yield Figure(tuft, "#8a7531", 0.9, 0.08)


def _rubble(shape: _Shape) -> Iterator[Figure]:
    yield shape.line("#6f6b62", 0, 0.9)
    yield shape.line("#45423c", 0.2)
    yield from shape.mounds(shape.within(1.2, 0.45), 1.15, _STONES)


def _building(shape: _Shape) -> Iterator[Figure]:
    yield shape.line(_SHADOW, 0, 0.35, 0.45)
    yield shape.line("#a2553d", 0)
    if len(shape.points) == 4:
        a, b, c, d = shape.points
        if math.dist(a, b) < math.dist(b, c):
            a, b, c, d = b, c, d, a
        if sum(a) + sum(b) > sum(c) + sum(d):
            a, b, c, d = c, d, a, b
        # The ridge runs along its length, and the slope towards the light is the paler.
        ridge = [between(a, d, 0.5), between(b, c, 0.5)]
        yield Figure([b, a, *ridge], "#c4734f")
        courses = min(2 * math.ceil(math.dist(a, d) / 1.1), 60)
        for n in range(1, courses):
            yield Figure([between(a, d, n / courses), between(b, c, n / courses)], "#5e2c1f", 0.35, 0.06)
        yield Figure(ridge, "#6e3424", 1, 0.26)
    yield shape.line("#4b251a", 0.2)


_Style = Callable[[_Shape], Iterator[Figure]]
_ALONG: dict[str, _Style] = {"hedge": _hedge, "wall": _wall, "wire": _wire, "fence": _fence, "water": _water}
_OVER: dict[str, _Style] = _ALONG | {"wood": _wood, "crops": _crops, "rubble": _rubble, "building": _building}
