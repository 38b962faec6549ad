"""Overlays of an animal's two arcs, Ahead and Behind."""

import math
from collections.abc import Collection
from functools import lru_cache

from game.geometry.grid import Cell
from game.geometry.layout import Layout
from game.geometry.plane import Point, towards
from game.view import palette
from game.view.board import highlights
from game.view.overlay import Item, Line, Tag


def areas(layout: Layout, ahead: Collection[Cell], behind: Collection[Cell]) -> list[Item]:
    """The two arcs as shaded cells."""
    return [
        highlights.cells(layout, ahead, palette.COOL, 0.45),
        highlights.cells(layout, behind, palette.INK, 0.3, hatched=True),
    ]


def names(layout: Layout, cell: Cell, facing: int) -> list[Item]:
    """The arcs' names, in the cells Directly Ahead and Directly Behind."""
    grid = layout.grid
    return [
        Tag(layout.centre(grid.neighbour(cell, facing)), "Ahead", colour=palette.COOL, size=11),
        Tag(layout.centre(grid.neighbour(cell, grid.opposite(facing))), "Behind", size=11),
    ]


@lru_cache(maxsize=8)
def brackets(layout: Layout, cell: Cell, facing: int) -> list[Item]:
    """The two arcs as curves round a token: solid Ahead, dashed Behind."""
    centre, radius = layout.centre(cell), 0.6 * min(layout.size)
    half = 1.15 * math.tau / len(layout.grid.facings)

    def curve(way: int) -> tuple[Point, ...]:
        return tuple(towards(centre, layout.heading(way) + half * n / 10, radius) for n in range(-10, 11))

    return [
        Line(curve(facing), palette.COOL, 3),
        Line(curve(layout.grid.opposite(facing)), palette.TEXT, 1.5, dashed=True),
    ]
