"""What a game is played on: a board of cells, or a table with marked shapes."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.geometry.grid import Cell, Grid
from game.geometry.layout import Layout
from game.geometry.plane import Box, Point
from game.geometry.raster import Raster


@dataclass(frozen=True)
class Terrain:
    name: str = "normal ground"
    cost: int = 1
    impassable: bool = False
    refuge: bool = False
    colour: str | None = None

    @property
    def label(self) -> str:
        return self.name.replace("_", " ")


@dataclass(frozen=True, eq=False)
class Board:
    layout: Layout
    terrains: tuple[Terrain, ...]
    cells: Raster
    """0 off the board; otherwise 1 + the index of the cell's terrain."""

    @property
    def grid(self) -> Grid:
        return self.layout.grid

    @cached_property
    def bounds(self) -> tuple[range, range]:
        """The columns and rows that hold the board."""
        return self.cells.bounds()

    def terrain_at(self, cell: Cell) -> Terrain | None:
        """None off the board."""
        number = self.cells.at(cell)
        return self.terrains[number - 1] if number else None

    def pixel(self, at: Point) -> Point:
        """Where a unit's `at` lies in the map's pixels."""
        return self.layout.centre((round(at[0]), round(at[1])))

    def locate(self, pixel: Point) -> Cell:
        return self.layout.cell_at(pixel)


Mark = Literal["obstacle", "impassable", "blocks_sight", "soft_cover", "hard_cover"]


@dataclass(frozen=True)
class Outline:
    """A line, or a solid area if it is closed (the first point is not repeated). In centimetres."""

    points: tuple[Point, ...]
    closed: bool


@dataclass(frozen=True)
class Feature:
    """A marked object on a table. A tile object with several collision shapes is still one feature."""

    id: int
    """Its object id in Tiled, unique on the table."""
    name: str
    marks: frozenset[Mark]
    outlines: tuple[Outline, ...]
    bare: bool = False
    """It is in a visible layer and has no art of its own, so Hexside draws it."""

    @property
    def label(self) -> str:
        return self.name or f"{min(self.marks).replace('_', ' ')} {self.id}"

    @cached_property
    def box(self) -> Box:
        return Box.around(point for outline in self.outlines for point in outline.points)


@dataclass(frozen=True, eq=False)
class Table:
    """Measured in centimetres from its top left corner, which lies at the map's pixel `origin`."""

    width: float
    height: float
    pixels_per_cm: float
    features: tuple[Feature, ...]
    origin: Point = (0, 0)

    def pixel(self, at: Point) -> Point:
        """Where a unit's `at` lies in the map's pixels."""
        return self.origin[0] + at[0] * self.pixels_per_cm, self.origin[1] + at[1] * self.pixels_per_cm

    def locate(self, pixel: Point) -> Point:
        scale = self.pixels_per_cm
        return (pixel[0] - self.origin[0]) / scale, (pixel[1] - self.origin[1]) / scale


Ground = Board | Table
