"""What a game is played on: a board of cells, or a table with marked shapes."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from game.core.edges import Crossing, EdgeLine, Edges
from game.geometry.box_index import BoxIndex
from game.geometry.grid import Cell, Grid
from game.geometry.layout import Layout
from game.geometry.plane import Box, Point
from game.geometry.raster import Raster
from game.geometry.tracing import segments_within

CLEAR, BLOCKED = 1, 2
"""The values in `Board.sight_overrides`, besides 0."""
_SWITCHED_KEPT = 16

MapZones = tuple[tuple[str, tuple[Point, ...]], ...]
"""The side, and the outline in the map's pixels, of each deployment zone that is drawn on a map."""


@dataclass(frozen=True)
class Terrain:
    name: str = "normal ground"
    cost: int = 1
    impassable: bool = False
    refuge: bool = False
    colour: str | None = None
    blocks_sight: bool = False

    @property
    def label(self) -> str:
        return self.name.replace("_", " ")


@dataclass(frozen=True, eq=False)
class Board:
    """Cells with terrain and elevation, and the lines between them.

    A board never changes. `switched` and the `with_` methods return one that shares most of its data.
    """

    layout: Layout
    terrains: tuple[Terrain, ...]
    cells: Raster
    """0 off the board; otherwise 1 + the index of the cell's terrain."""
    elevations: Raster = field(default_factory=Raster)
    """Signed numbers, stored in a raster's unsigned ones. Read them with `elevation_at`."""
    sight_overrides: Raster = field(default_factory=Raster)
    """`CLEAR` or `BLOCKED` where a tile's `blocks_sight` overrules the terrain; otherwise 0."""
    edges: Edges = field(default_factory=Edges)
    deployment: MapZones = field(default=(), kw_only=True)
    scenery: bool = False
    """Whether the map is drawn with scenery, which shows its hills."""
    painted: Raster = field(default_factory=Raster)
    """As `cells` where the terrain was painted over the map's own; otherwise 0."""

    @property
    def grid(self) -> Grid:
        return self.layout.grid

    @cached_property
    def bounds(self) -> tuple[range, range]:
        """The columns and rows that hold the board."""
        return self.cells.bounds()

    def pixel(self, at: Point) -> Point:
        """Where a unit's `at` lies in the map's pixels."""
        return self.layout.centre((round(at[0]), round(at[1])))

    def locate(self, pixel: Point) -> Cell:
        return self.layout.cell_at(pixel)

    # Cells

    def terrain_at(self, cell: Cell) -> Terrain | None:
        """Return the cell's terrain, or None off the board."""
        number = self.cells.at(cell)
        return self.terrains[number - 1] if number else None

    @cached_property
    def numbers_in_use(self) -> frozenset[int]:
        """The numbers that occur in `cells`. Normal ground is among the `terrains` even if no cell has it."""
        counts = (np.bincount(page.ravel()) for page in self.cells.pages.values())
        return frozenset(number for count in counts for number in np.flatnonzero(count).tolist())

    def elevation_at(self, cell: Cell) -> int:
        stored = self.elevations.at(cell)
        return stored if stored < 1 << 31 else stored - (1 << 32)

    def elevation_window(self, columns: range, rows: range) -> NDArray[np.int32]:
        """Return the elevations by row and column."""
        return self.elevations.window(columns, rows).view(np.int32)

    def blocks_sight_at(self, cell: Cell) -> bool:
        if override := self.sight_overrides.at(cell):
            return override == BLOCKED
        terrain = self.terrain_at(cell)
        return terrain is not None and terrain.blocks_sight

    def blocks_sight_window(self, columns: range, rows: range) -> NDArray[np.bool_]:
        """Return whether each cell blocks sight, by row and column."""
        by_terrain = np.array([False, *(terrain.blocks_sight for terrain in self.terrains)])
        blocks = by_terrain.take(self.cells.window(columns, rows))
        if not self.sight_overrides.pages:
            return blocks
        overrides = self.sight_overrides.window(columns, rows)
        return np.where(overrides, overrides == BLOCKED, blocks)

    # Edges and roads

    @property
    def lines(self) -> tuple[EdgeLine, ...]:
        """Every edge and road, on or off."""
        return self.edges.traced.lines

    @cached_property
    def door_ids(self) -> frozenset[int]:
        return frozenset(line.id for line in self.lines if line.kind.opens)

    @property
    def crossings(self) -> tuple[Crossing, ...]:
        """Each distinct set of lines that lies on some step. The first is the empty one."""
        return self.edges.crossings

    def crossing(self, cell: Cell, direction: int) -> Crossing:
        """Return what lies on the step out of a cell."""
        return self.edges.at(cell, direction)

    def crossing_window(self, columns: range, rows: range) -> NDArray[np.int32]:
        """Return the index in `crossings` of the step out of each cell, by direction, row and column."""
        return self.edges.window(columns, rows, len(self.grid.facings))

    def lines_on(self, cell: Cell, direction: int) -> tuple[EdgeLine, ...]:
        """Return the lines that lie across or along the step out of a cell, on or off."""
        return self.edges.traced.lines_on(cell, direction)

    @cached_property
    def line_area(self) -> Box:
        """The part of the map where lines count: the board, with a margin."""
        return self.layout.extent(*self.bounds).grown(2 * max(self.layout.size))

    def length_in_cells(self, points: Sequence[Point]) -> float:
        """Return about how many cells tracing a line must look at: every segment counts for one at least."""
        across, down = self.layout.pitch
        return sum(
            max(abs(end[0] - start[0]) / across, abs(end[1] - start[1]) / down, 1)
            for start, end in segments_within(points, self.line_area)
        )

    # Derived boards

    def switched(self, off: Iterable[int]) -> "Board":
        """Return the board with the lines of these ids off, and the others on. Recent answers are reused."""
        ids = frozenset(off)
        if ids == self.edges.off or not self.lines:
            return self
        board = self._switched.get(ids)
        if board is None:
            if len(self._switched) >= _SWITCHED_KEPT:
                self._switched.clear()
            board = self._switched[ids] = self._derived(edges=replace(self.edges, off=ids))
        return board

    def with_lines(self, add: Sequence[EdgeLine] = (), remove: Collection[int] = ()) -> "Board":
        """Return the board less the lines whose ids are in `remove`. An added line replaces one of its id."""
        if not add and not remove:
            return self
        return self._derived(edges=self.edges.changed(self.layout, self.line_area, add, remove))

    def with_terrain(self, painted: Mapping[Cell, Terrain]) -> "Board":
        """Return the board with other terrain in some cells. A cell that was off the board comes onto it."""
        terrains = tuple(dict.fromkeys(kind for kind in painted.values() if kind not in self.terrains))
        numbers = {kind: number for number, kind in enumerate((*self.terrains, *terrains), 1)}
        cells = self.cells.with_numbers({cell: numbers[kind] for cell, kind in painted.items()})
        return replace(self, terrains=(*self.terrains, *terrains), cells=cells)

    def with_elevation(self, painted: Mapping[Cell, int]) -> "Board":
        """Return the board with other elevations in some cells."""
        stored = {cell: level % (1 << 32) for cell, level in painted.items()}
        return replace(self, elevations=self.elevations.with_numbers(stored))

    @cached_property
    def _switched(self) -> "dict[frozenset[int], Board]":
        return {}

    def _derived(self, edges: Edges) -> "Board":
        board = replace(self, edges=edges)
        # The cells are the same, and finding their bounds again takes milliseconds on a large board.
        vars(board)["bounds"] = self.bounds
        return board


Mark = Literal["obstacle", "impassable", "blocks_sight", "soft_cover", "hard_cover", "rough"]


@dataclass(frozen=True)
class Outline:
    """A line, or a solid area if it is closed (the first point is not repeated). In centimetres."""

    points: tuple[Point, ...]
    closed: bool

    @classmethod
    def of(cls, points: Sequence[Point], closed: bool) -> "Outline | None":
        """Return a shape's outline: a line if the shape has no area, and None if it has no length."""
        kept = [point for point, _ in groupby((round(x, 9) + 0.0, round(y, 9) + 0.0) for x, y in points)]
        if closed and len(kept) > 1 and kept[0] == kept[-1]:
            kept.pop()
        if len(kept) < 2:
            return None
        if closed and _in_line(kept):
            return cls((min(kept), max(kept)), False)
        return cls(tuple(kept), closed)


def _in_line(points: list[Point]) -> bool:
    (ax, ay), (bx, by) = min(points), max(points)
    return all(abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) < 1e-7 for x, y in points)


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
    painted: bool = False
    """It comes from the terrain file, and is in none of the map's layers."""
    cover_strip: bool = False
    """It is the cover along a wall or hedge, for rules under which lines give no cover themselves."""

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
    deployment: MapZones = ()

    def pixel(self, at: Point) -> Point:
        """Where a unit's `at` lies in the map's pixels."""
        return self.origin[0] + at[0] * self.pixels_per_cm, self.origin[1] + at[1] * self.pixels_per_cm

    def locate(self, pixel: Point) -> Point:
        scale = self.pixels_per_cm
        return (pixel[0] - self.origin[0]) / scale, (pixel[1] - self.origin[1]) / scale

    def features_meeting(self, box: Box) -> list[Feature]:
        """The features whose own boxes meet a box."""
        return [self.features[index] for index in self._boxes.meeting(box)]

    @cached_property
    def _boxes(self) -> BoxIndex:
        return BoxIndex([feature.box for feature in self.features])


Ground = Board | Table
