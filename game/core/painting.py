"""Rules data that is painted over a map, in the previewer or by the referee, and the strokes that make it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from game.core import limits
from game.core.ground import Board, Ground, Mark
from game.core.place_text import TOO_MANY_CELLS, cells_text, parse_cells, parse_points
from game.geometry.grid import Cell

T = TypeVar("T", str, int)

FIRST_ID = 100_001
"""Painted shapes are numbered from here, so that objects added later in Tiled do not get the same ids."""


@dataclass(frozen=True)
class TerrainStroke:
    terrain: str | None
    """None takes painted terrain away."""
    cells: frozenset[Cell]


@dataclass(frozen=True)
class HeightStroke:
    elevation: int | None
    """None takes painted elevations away."""
    cells: frozenset[Cell]


@dataclass(frozen=True)
class PaintedShape:
    """An edge or road on a board, or a marked line or area on a table."""

    kind: str
    points: str
    """As `points_as_text` writes them: in the map's pixels on a board, and in centimetres on a table."""
    marks: tuple[Mark, ...] = ()
    closed: bool = False

    def __post_init__(self) -> None:
        parse_points(self.points)


@dataclass(frozen=True)
class ShapeErasure:
    ids: frozenset[int]


Stroke = TerrainStroke | HeightStroke | PaintedShape | ShapeErasure


@dataclass(frozen=True)
class Painting:
    """All that is painted on a map. Cells are kept as `cells_text`, which is quick to compare and to save.

    Making one that is past a limit raises `ValueError`.
    """

    terrain: tuple[tuple[str, str], ...] = ()
    """Each terrain's name and cells. Where two have the same cell, the later one counts."""
    heights: tuple[tuple[int, str], ...] = ()
    """Each elevation and its cells."""
    shapes: tuple[tuple[int, PaintedShape], ...] = ()
    """Each shape, after its id."""

    def __post_init__(self) -> None:
        for layer in (self.terrain, self.heights):
            parse_cells(" ".join(cells for _, cells in layer))
        if any(abs(level) > limits.RATING for level, _ in self.heights):
            raise ValueError(f"an elevation is a whole number from -{limits.RATING} to {limits.RATING}")
        if len(self.shapes) > limits.PAINTED_SHAPES:
            raise ValueError(f"more shapes are painted than the limit of {limits.PAINTED_SHAPES:,}")

    def after(self, stroke: Stroke, ground: Ground) -> "Painting":
        """Return the painting with one more stroke. A new shape gets an id that nothing on the ground has."""
        match stroke:
            case TerrainStroke(name, cells):
                return replace(self, terrain=_repainted(self.terrain, dict.fromkeys(cells, name)))
            case HeightStroke(level, cells):
                return replace(self, heights=_repainted(self.heights, dict.fromkeys(cells, level)))
            case ShapeErasure(ids):
                return replace(self, shapes=tuple(entry for entry in self.shapes if entry[0] not in ids))
            case PaintedShape():
                on_ground = ground.lines if isinstance(ground, Board) else ground.features
                taken = (FIRST_ID - 1, *dict(self.shapes), *(shape.id for shape in on_ground))
                return replace(self, shapes=(*self.shapes, (max(taken) + 1, stroke)))

    def under(self, later: "Painting") -> "Painting":
        """Return this painting with another laid over it."""
        return Painting(
            _repainted(self.terrain, by_cell(later.terrain)),
            _repainted(self.heights, by_cell(later.heights)),
            tuple(dict((*self.shapes, *later.shapes)).items()),
        )


def by_cell(layer: Iterable[tuple[T, str]]) -> dict[Cell, T]:
    """Return a painting's terrain or heights by cell."""
    return {cell: value for value, cells in layer for cell in parse_cells(cells)}


def _repainted(layer: Iterable[tuple[T, str]], changes: Mapping[Cell, T | None]) -> tuple[tuple[T, str], ...]:
    groups = defaultdict[T, list[Cell]](list)
    for cell, value in {**by_cell(layer), **changes}.items():
        if value is not None:
            groups[value].append(cell)
    if sum(map(len, groups.values())) > limits.PAINTED_CELLS:
        raise ValueError(TOO_MANY_CELLS)
    return tuple((value, cells_text(groups[value])) for value in sorted(groups))
