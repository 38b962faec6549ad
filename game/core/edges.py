"""The lines on a board, such as walls, rivers, doors and roads, and what they put on each step."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.core.costs import Cost
from game.geometry.grid import Cell
from game.geometry.layout import Layout
from game.geometry.plane import Box, Point
from game.geometry.tracing import (
    Integers,
    Segment,
    cells_run_through,
    neighbours_of,
    segments_within,
    steps_crossed,
)

_LINE, _COLUMN, _ROW, _DIRECTION = range(4)


@dataclass(frozen=True)
class EdgeKind:
    """A kind of line, from the YAML section `edges`."""

    name: str
    cost: Cost = 0
    impassable: bool = False
    blocks_sight: bool = False
    along: bool = False
    """It is a road: it joins the cells that it runs through, and lies between none."""
    opens: bool = False
    """It is a door: while it is off, it clears the other edges between the same cells."""
    colour: str | None = None

    @property
    def label(self) -> str:
        return self.name.replace("_", " ")


@dataclass(frozen=True)
class EdgeLine:
    """One line on a board."""

    id: int
    """Its object id in Tiled, by which `@obstacle` switches it. Unique on the board."""
    name: str
    kind: EdgeKind
    points: tuple[Point, ...]
    """In the map's pixels. A closed shape ends with its first point again."""
    bare: bool = True
    """The map has no art for it, so Hexside draws it."""
    scenery: str = ""
    """The kind of scenery that the map shows for it, if any, which needs no plain line on top."""

    @property
    def label(self) -> str:
        return self.name or f"{self.kind.label} {self.id}"

    @cached_property
    def box(self) -> Box:
        return Box.around(self.points)


@dataclass(frozen=True)
class Crossing:
    """The kinds of line on one step, each once. Lines that are off, or cleared by a door, are left out."""

    edges: tuple[EdgeKind, ...] = ()
    """The kinds that lie between the two cells."""
    roads: tuple[EdgeKind, ...] = ()
    """The kinds that join the two cells."""

    @property
    def impassable(self) -> bool:
        """Whether an edge stops bites and zones here, which no road changes."""
        return any(kind.impassable for kind in self.edges)

    @property
    def blocks_sight(self) -> bool:
        return any(kind.blocks_sight for kind in self.edges)


@dataclass(frozen=True, eq=False)
class LineSteps:
    """The steps that a board's lines lie on. Tracing is slow, so all boards with these lines share this."""

    lines: tuple[EdgeLine, ...] = ()
    rows: Integers = field(default_factory=lambda: np.empty((0, 4), np.int64))
    """(line's index, column, row, direction), for both ways over each step, sorted by row and then step."""

    def cells_beside(self, line_id: int) -> set[Cell]:
        """Return the cells from which a step crosses a line."""
        indices = [index for index, line in enumerate(self.lines) if line.id == line_id]
        steps = self.rows[np.isin(self.rows[:, _LINE], indices)]
        return {(column, row) for column, row in steps[:, [_COLUMN, _ROW]].tolist()}

    def changed(
        self, layout: Layout, area: Box, add: Sequence[EdgeLine], remove: Collection[int]
    ) -> "LineSteps":
        """Return a copy without the lines of some ids and with others added, which count inside `area`."""
        gone = {*remove, *(line.id for line in add)}
        stays = np.array([line.id not in gone for line in self.lines], bool)
        kept = self.rows[stays[self.rows[:, _LINE]]]
        kept[:, _LINE] = (np.cumsum(stays) - 1)[kept[:, _LINE]]
        added = _trace(layout, area, add)
        added[:, _LINE] += stays.sum()
        rows = np.concatenate((kept, added))
        rows = rows[np.lexsort(rows.T[[_LINE, _DIRECTION, _COLUMN, _ROW]])]
        lines = (*(line for line in self.lines if line.id not in gone), *add)
        return LineSteps(lines, rows[_first_of_each(rows)])

    @cached_property
    def starts(self) -> NDArray[np.intp]:
        """For each distinct step, the index of its first entry in `rows`."""
        return _first_of_each(self.rows[:, _COLUMN:])

    @cached_property
    def steps(self) -> Integers:
        """The distinct steps, as three arrays: their columns, rows and directions."""
        return np.ascontiguousarray(self.rows[self.starts, _COLUMN:].T)

    @cached_property
    def index(self) -> dict[tuple[int, ...], int]:
        """The place in `steps` of each (column, row, direction)."""
        return {step: place for place, step in enumerate(zip(*self.steps.tolist(), strict=True))}

    def lines_on(self, cell: Cell, direction: int) -> tuple[EdgeLine, ...]:
        """Return the lines on a step, on or off."""
        place = self.index.get((*cell, direction))
        if place is None:
            return ()
        stop = self.starts[place + 1] if place + 1 < len(self.starts) else None
        return tuple(self.lines[line] for line in self.rows[self.starts[place] : stop, _LINE])


@dataclass(frozen=True, eq=False)
class Edges:
    """What lies on each step of a board while some of its lines are switched off."""

    traced: LineSteps = field(default_factory=LineSteps)
    squares: bool = False
    """Odd directions are diagonals, which an open door does not clear."""
    off: frozenset[int] = frozenset()

    def changed(self, layout: Layout, area: Box, add: Sequence[EdgeLine], remove: Collection[int]) -> "Edges":
        traced = self.traced.changed(layout, area, add, remove)
        return replace(self, traced=traced, squares=layout.grid.shape == "square")

    @property
    def crossings(self) -> tuple[Crossing, ...]:
        """Each distinct crossing on the board. The first is the empty one."""
        return self._numbered[0]

    def at(self, cell: Cell, direction: int) -> Crossing:
        crossings, numbers = self._numbered
        place = self.traced.index.get((*cell, direction))
        return crossings[0 if place is None else numbers.item(place)]

    def window(self, columns: range, rows: range, directions: int) -> NDArray[np.int32]:
        """Return the index in `crossings` of each step, by direction, row and column."""
        found = np.zeros((directions, len(rows), len(columns)), np.int32)
        band = slice(*np.searchsorted(self.traced.steps[1], (rows.start, rows.stop)))
        (xs, ys, ways), numbers = self.traced.steps[:, band], self._numbered[1][band]
        inside = (xs >= columns.start) & (xs < columns.stop)
        found[ways[inside], ys[inside] - rows.start, xs[inside] - columns.start] = numbers[inside]
        return found

    @cached_property
    def _numbered(self) -> tuple[tuple[Crossing, ...], NDArray[np.int32]]:
        """The distinct crossings, and the index among them of each of the traced steps."""
        lines, rows, starts = self.traced.lines, self.traced.rows, self.traced.starts
        if not len(rows):
            return (Crossing(),), np.empty(0, np.int32)
        # A set of kinds is a bit mask. Python's integers hold the masks that numpy's are too short for.
        kinds = list(dict.fromkeys(line.kind for line in lines))
        bit_of = {kind: 1 << place for place, kind in enumerate(kinds)}
        masks = [0 if line.id in self.off else bit_of[line.kind] for line in lines]
        line_masks = np.array(masks, np.int64 if len(kinds) < 63 else object)
        step_masks = np.bitwise_or.reduceat(line_masks[rows[:, _LINE]], starts)

        is_open = np.array([line.id in self.off and line.kind.opens for line in lines])
        cleared = np.logical_or.reduceat(is_open[rows[:, _LINE]], starts)
        if self.squares:
            cleared &= self.traced.steps[2] % 2 == 0
        step_masks[cleared] &= sum(bit for kind, bit in bit_of.items() if kind.along)

        distinct, numbers = np.unique(np.append(step_masks, 0), return_inverse=True)
        present = ([kind for kind in kinds if mask & bit_of[kind]] for mask in distinct.tolist())
        return tuple(map(_crossing_of, present)), numbers[:-1].astype(np.int32)


def _crossing_of(kinds: list[EdgeKind]) -> Crossing:
    return Crossing(
        tuple(kind for kind in kinds if not kind.along), tuple(kind for kind in kinds if kind.along)
    )


def _first_of_each(rows: Integers) -> NDArray[np.intp]:
    """Return the index of the first row in each run of equal rows."""
    differs = np.ones(len(rows), bool)
    differs[1:] = (rows[1:] != rows[:-1]).any(axis=1)
    return np.flatnonzero(differs)


def _trace(layout: Layout, area: Box, lines: Sequence[EdgeLine]) -> Integers:
    """Return the entries of `LineSteps.rows` for some lines, unsorted and perhaps repeated."""
    segments: list[Segment] = []
    owners: list[int] = []
    joins: list[tuple[int, ...]] = []
    for index, line in enumerate(lines):
        inside = list(segments_within(line.points, area))
        if line.kind.along:
            joins += [(index, *step) for step in _joins(layout, inside)]
        else:
            segments += inside
            owners += [index] * len(inside)
    crossed = steps_crossed(layout, segments)
    crossed[:, _LINE] = np.array(owners, np.int64)[crossed[:, _LINE]]
    there = np.concatenate((crossed, np.array(joins, np.int64).reshape(-1, 4)))
    back, count = there.copy(), len(layout.grid.facings)
    back[:, _COLUMN:_DIRECTION] = neighbours_of(layout, there[:, _COLUMN:_DIRECTION], there[:, _DIRECTION])
    back[:, _DIRECTION] = (there[:, _DIRECTION] + count // 2) % count
    return np.concatenate((there, back))


def _joins(layout: Layout, road: Sequence[Segment]) -> Iterator[tuple[int, int, int]]:
    """Yield the column, row and direction of each step along a road."""
    for cell, following in pairwise(cells_run_through(layout, road)):
        if following in (neighbours := layout.grid.neighbours(cell)):
            yield *cell, neighbours.index(following)
