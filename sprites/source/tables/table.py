"""A table being laid out, in centimetres. One call places both the art and its rules, so they agree."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from ..paint.fields import Point, depth_inside, distance_to_path, seeded
from ..paint.shapes import bearing, between, paced, rounded, strip
from .catalogue import RUN_VARIANTS, RUNS, Piece
from .dressing import LANE_LENGTH
from .fields import field

WIDTH_CM, HEIGHT_CM = 120, 80
PIXELS_PER_CM = 16
LAYERS = ("Shading", "Verges", "Fields", "Lanes", "Details", "Obstacles", "Buildings", "Trees")
COVER_REACH = 2.5  # a little more than a base's radius: a unit that touches a hedge is in its cover
COVER = {"hedge": ("soft_cover",), "tall_hedge": ("soft_cover",), "wall": ("hard_cover",)}


@dataclass(frozen=True)
class Placed:
    """A piece with its centre at a point."""

    piece: str
    at: Point
    turn: float = 0
    scale: Point = (1, 1)
    name: str = ""


@dataclass(frozen=True)
class Rule:
    """A shape in the hidden layer: a line if it is an obstacle, or else an area."""

    name: str
    marks: tuple[str, ...]
    points: Sequence[Point]


class Table:
    """The contents of one map."""

    def __init__(self, name: str, surface: str) -> None:
        self.name = name
        self.surface = surface
        self.rng = seeded(name)
        self.layers: dict[str, list[Placed]] = {layer: [] for layer in LAYERS}
        self.rules: list[Rule] = []
        self.fields: list[Piece] = []
        self._bare: list[Sequence[Point]] = []
        self._lanes: list[Sequence[Point]] = []
        self._last = ""

    def put(self, layer: str, piece: str, at: Point, turn: float = 0, name: str = "") -> None:
        """Place one piece at its own size."""
        self.layers[layer].append(Placed(piece, at, turn, name=name))

    def field(self, crop: str, outline: Sequence[Point], name: str = "") -> None:
        """Cut a field to fit. Giving it a name makes it soft cover."""
        xs, ys = zip(*outline, strict=True)
        centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        local = [((x - centre[0]) * PIXELS_PER_CM, (y - centre[1]) * PIXELS_PER_CM) for x, y in outline]
        piece = f"field_{crop}_{self.name}_{len(self.fields) + 1}"
        self.fields.append(Piece(piece, partial(field, crop=crop, outline=local)))
        self.put("Fields", piece, centre)
        if crop not in ("mown", "orchard"):
            self._bare.append(outline)
        if name:
            self.rules.append(Rule(name, ("soft_cover",), outline))

    def lane(self, *path: Point) -> None:
        """Lay lane pieces along a curve."""
        joints = paced(rounded(path), LANE_LENGTH / PIXELS_PER_CM * 0.9)
        self._lanes.append(joints)
        for start, end in pairwise(joints):
            turn = bearing(start, end) + 180 * int(self.rng.integers(2))
            self.put("Lanes", self._any("lane", 5), between(start, end, 0.5), turn)

    def footpath(self, *path: Point) -> None:
        """Tread a path along a curve."""
        for start, end in pairwise(paced(rounded(path), 4.2)):
            self.put("Verges", self._any("footpath", 3), between(start, end, 0.5), bearing(start, end))

    def obstacle(self, kind: str, name: str, *path: Point) -> None:
        """Run a hedge, wall or wire along a path, with its line and the cover that it gives."""
        self.rules.append(Rule(name, ("obstacle", *COVER.get(kind, ())), path))
        if kind in COVER:
            foliage = ("blocks_sight",) if kind == "tall_hedge" else ()
            marks = (*COVER[kind], *foliage, "cover_strip")
            self.rules.append(Rule(f"Cover of {name.lower()}", marks, strip(path, COVER_REACH)))
        length = RUNS[kind][1] / PIXELS_PER_CM
        for leg in pairwise(path):
            joints = paced(leg, length)
            stretch = math.dist(joints[0], joints[1]) / length
            # Shadows are painted on, so take the piece that needs the least turning.
            slope = (bearing(*leg) + 45) % 180 - 45
            way, turn = ("across", slope) if slope < 45 else ("down", slope - 90)
            scale = (stretch, 1.0) if way == "across" else (1.0, stretch)
            for start, end in pairwise(joints):
                piece = self._any(f"{kind}_{way}", RUN_VARIANTS)
                self.layers["Obstacles"].append(Placed(piece, between(start, end, 0.5), turn, scale))
        for start, end in pairwise(paced(path, 6)):
            self.put("Verges", self._any("verge", 3), between(start, end, 0.5), bearing(start, end))
        if kind == "wall":
            for corner in path:
                self.put("Buildings", "pillar", corner)

    def gateway(self, at: Point, gate: Point | None = None, turn: float = 0) -> None:
        """Wear the grass in a gap, and hang an open gate beside it."""
        self.put("Lanes", self._any("mud", 2), at, self.rng.uniform(0, 360))
        if gate:
            self.put("Details", "gate", gate, turn)

    def trees(self, kind: str, *spots: Point) -> None:
        """Plant trees, no two quite alike. They are only for show: a wood or an orchard gives the cover."""
        for at in spots:
            size = self.rng.uniform(0.88, 1.08)
            piece = self._any(kind, 2 if kind == "beech" else 3)
            self.layers["Trees"].append(Placed(piece, at, self.rng.uniform(-14, 14), (size, size)))

    def orchard(self, name: str, outline: Sequence[Point], spots: Sequence[Point]) -> None:
        """Apple trees on mown grass, all of it soft cover."""
        self.field("orchard", outline, name)
        self.trees("apple", *((x + self.rng.normal(0, 0.2), y + self.rng.normal(0, 0.2)) for x, y in spots))

    def wood(self, name: str, outline: Sequence[Point], oaks: Sequence[Point]) -> None:
        """Trees that give cover and block sight, with undergrowth to show where that ends."""
        self.rules.append(Rule(name, ("soft_cover", "blocks_sight"), outline))
        for index, at in enumerate(oaks):
            self.layers["Shading"].append(Placed("leaf_litter", at, index * 70, (0.58, 0.58)))
            self.trees("beech" if index % 3 == 1 else "oak", at)
        for x, y in paced([*outline, outline[0]], 2.3)[1:]:
            at = x + self.rng.normal(0, 0.3), y + self.rng.normal(0, 0.3)
            size = self.rng.uniform(0.6, 1.1)
            self.layers["Obstacles"].append(Placed(self._any("bush", 3), at, 0, (size, size)))

    def flock(self) -> None:
        """Finish the open grass with broad shading and small details."""
        rng = self.rng
        for column in range(6):
            for row in range(4):
                at = (column + rng.uniform(0.2, 0.8)) * 20, (row + rng.uniform(0.2, 0.8)) * 20
                piece = self._any("lush" if (column + row + (rng.random() < 0.25)) % 2 else "dry", 2)
                scale = rng.uniform(1.3, 2), rng.uniform(1, 1.5)
                self.layers["Shading"].append(Placed(piece, at, rng.uniform(0, 360), scale))
        details = ["tufts_1", "tufts_2", "tufts_3"] * 3 + ["daisies", "buttercups"] * 2
        details += ["stones_1", "stones_2"]
        x, y = rng.uniform(1, WIDTH_CM - 1, 210), rng.uniform(1, HEIGHT_CM - 1, 210)
        gaps = [-depth_inside(x, y, outline) - 2 for outline in self._bare]
        gaps += [distance_to_path(x, y, lane) - 3.8 for lane in self._lanes]
        gaps += [np.hypot(x - each.at[0], y - each.at[1]) - 7 for each in self.layers["Details"] if each.name]
        for index in np.flatnonzero(np.minimum.reduce(gaps) > 0):
            self.put("Details", details[int(rng.integers(len(details)))], (x[index], y[index]))

    def _any(self, family: str, count: int) -> str:
        """A variant other than the last one chosen."""
        names = [name for number in range(1, count + 1) if (name := f"{family}_{number}") != self._last]
        self._last = names[int(self.rng.integers(len(names)))]
        return self._last
