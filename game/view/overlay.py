"""What is drawn over the map, as plain values. Places are in the map's pixels, line widths in points.

Equal values are drawn once and cached, so building the same overlay each frame is cheap.
"""

import math
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar

from game.core.ground import Board
from game.core.schema import Condition
from game.geometry.grid import Cell
from game.geometry.layout import Layout
from game.geometry.plane import Box, Point, towards
from game.geometry.raster import Raster
from game.view import palette

Rings = tuple[tuple[Point, ...], ...]


@dataclass(frozen=True)
class Item:
    layer: ClassVar[int]
    """Lower layers are drawn first."""


@dataclass(frozen=True)
class GridLines(Item):
    layer = 0
    board: Board
    strong: bool = False
    """Dark enough to count cells by in a small picture with few colours."""


@dataclass(frozen=True)
class Coordinates(Item):
    layer = 2
    board: Board


@dataclass(frozen=True)
class Shade:
    colour: str
    fill: float
    hatched: bool = False


@dataclass(frozen=True)
class CellTint(Item):
    """Shades and numbers over a board of any size. Zero in either raster is nothing."""

    layer = 1
    board: Board
    tones: Raster
    """1 + the index of each cell's shade."""
    shades: tuple[Shade, ...]
    numbers: Raster
    denominator: int = 1
    """Each number is shown divided by this, for costs such as 1½."""


@dataclass(frozen=True)
class PaintedTerrain(Item):
    """The terrain that was painted over a map, wherever the map's scenery does not show it."""

    layer = 0
    board: Board


@dataclass(frozen=True)
class Heights(Item):
    """A board's elevations, with the tint that shows them."""

    layer = 0
    tint: CellTint


@dataclass(frozen=True)
class BoardLines(Item):
    """A board's edges and roads, walls and doors apart. `off` has the ids of those that are switched off."""

    layer = 0
    board: Board
    off: frozenset[int]
    bare: bool = True
    """True for the lines that the map has no art for, and False for the others."""


@dataclass(frozen=True)
class Walls(BoardLines):
    """The impassable lines, which lie over the highlights because those end at the same sides of cells."""

    layer = 2


@dataclass(frozen=True)
class Doors(Item):
    """A board's doors. `off` has the ids of those that are open."""

    layer = 2
    board: Board
    off: frozenset[int]


@dataclass(frozen=True)
class Area(Item):
    """Closed rings; one inside another is a hole."""

    layer = 1
    rings: Rings
    colour: str = palette.WHITE
    fill: float = 0.2
    width: float = 2
    dashed: bool = False
    hatched: bool = False


@dataclass(frozen=True)
class CellNumbers(Item):
    """A few characters in each of some cells, with the names of small icons beside them.

    An icon may have a number of its own, written after its name and a space.
    """

    layer = 4
    layout: Layout
    entries: frozenset[tuple[Cell, str, tuple[str, ...]]]
    colour: str = palette.WHITE
    shift: Point = (0, 0)
    """How far from each cell's centre its entry stands."""


@dataclass(frozen=True)
class Circle(Item):
    layer = 2
    centre: Point
    radius: float
    colour: str = palette.WHITE
    fill: float = 0
    width: float = 2
    dashed: bool = False


@dataclass(frozen=True)
class Line(Item):
    layer = 3
    points: tuple[Point, ...]
    colour: str = palette.ACCENT
    width: float = 4
    dashed: bool = False
    arrow: bool = False


@dataclass(frozen=True)
class Burrow(Item):
    """A refuge that a scenario adds, in a cell of this width. From afar it is a sign."""

    layer = 4
    at: Point
    width: float
    pictured: bool = True
    """False if the map's scenery already has its picture."""


@dataclass(frozen=True)
class Token(Item):
    """A unit: a portrait that points along `heading`, or a base with figures on it."""

    layer = 5
    id: str
    at: Point
    radius: float
    art: str
    colour: str
    pattern: int = 0
    """Which side's rim it has; rims differ in more than colour."""
    heading: float | None = None
    crew: tuple[str, ...] | None = None
    """The art of the other figures on a base; None for a portrait."""
    name: str = ""
    health: tuple[int, int] | None = None
    badges: tuple[str, ...] = ()
    """Icon names, or a few characters."""
    conditions: tuple[Condition, ...] = ()
    attack_modifier: int = 0
    halo: str | None = None
    spent: bool = False
    ghost: bool = False
    hidden: bool = False
    """No other side knows the unit."""
    opacity: float = 1
    lift: float = 0
    """Height above the ground in mid-hop, in radii."""
    gait: str = "walk"
    tail: float = 0
    """For a unit several cells long: how far behind `at` its last cell's centre is, in radii."""
    shift: Point = (0, 0)
    """For a unit several cells wide: how far `at` is from the centre of the cell that the rules name."""
    group: str = ""
    """The name of the unit's group, which stands for its members' names where those find no room."""

    @property
    def tail_end(self) -> Point:
        """The centre of a long unit's last cell. For any other unit, `at`."""
        return towards(self.at, (self.heading or 0) + math.pi, self.tail * self.radius)


@dataclass(frozen=True)
class Nameplates(Item):
    """Has the tokens drawn with their names."""

    layer = 5
    keep_clear: tuple[CellNumbers, ...] = ()
    """The numbers in cells that no name should cover."""
    tags: tuple["Tag", ...] = ()
    """The signs on the map, such as pins and objectives, that no name should cover."""
    within: Box | None = None
    """The whole of a picture that is drawn in parts, so that every part puts the names in the same places."""

    @classmethod
    def among(cls, items: Collection[Item]) -> "Nameplates":
        """Nameplates that keep off the numbers and signs among some items."""
        numbers = tuple(item for item in items if isinstance(item, CellNumbers))
        return cls(numbers, tuple(item for item in items if isinstance(item, Tag) and item.low))


@dataclass(frozen=True)
class RangeLabel(Item):
    """The name of a range, written on its outline wherever no token or other label is in the way."""

    layer = 4
    text: str
    colour: str
    spots: tuple[Point, ...]
    """The places to try, best first."""


@dataclass(frozen=True)
class Ticks(Item):
    """Small pointers round a place."""

    layer = 6
    at: Point
    radius: float
    headings: tuple[float, ...]


@dataclass(frozen=True)
class Tag(Item):
    """A pill of fixed size on screen, moved from its place by `offset` points."""

    layer = 7
    at: Point
    text: str = ""
    icon: str = ""
    colour: str = palette.TEXT
    offset: Point = (0, 0)
    solid: bool = False
    size: float = 13
    opacity: float = 1
    low: bool = False
    """Under the tokens, not over them."""
    gives_way: bool = False
    """Whether it stands on another side of its place when a token or a low tag is in the way."""


@dataclass(frozen=True)
class Wedge:
    """A part of the facing ring. Tier 0 is the ring itself, and later tiers stand outside it."""

    heading: float
    tier: int
    text: str
    icon: str = ""
    legal: bool = True
    risky: bool = False
    pointed: bool = False


@dataclass(frozen=True)
class Ring(Item):
    """The facing ring, of fixed size on screen."""

    layer = 8
    at: Point
    facings: int
    wedges: tuple[Wedge, ...]

    RADII: ClassVar[tuple[int, ...]] = (33, 73, 100, 127)
    """In points: the centre ends at the first, and each tier at the next."""


def outline(layout: Layout, cells: Collection[Cell]) -> Rings:
    """The boundary of a set of cells."""
    onward: dict[Point, list[Point]] = defaultdict(list)
    for cell in cells:
        if not all(neighbour in cells for neighbour in layout.grid.neighbours(cell)):
            for across, start, end in layout.edges(cell):
                if across not in cells:
                    onward[start].append(end)
    rings = []
    for first in list(onward):
        ring, corner = [], first
        while onward[corner]:
            ring.append(corner)
            corner = onward[corner].pop()
        if ring:
            rings.append(tuple(ring))
    return tuple(rings)
