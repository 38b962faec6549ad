"""Overlays of an animal's two arcs, Ahead and Behind."""

import math
from collections.abc import Collection
from functools import lru_cache
from itertools import groupby

from game.core.ground import Board
from game.geometry.grid import Cell
from game.geometry.layout import Layout
from game.geometry.plane import Box, Point, towards
from game.geometry.tracing import distance_to_path
from game.view import palette
from game.view.board import highlights
from game.view.overlay import Item, Line, Tag

_EDGE_CLEARANCE = 0.13
"""The share of a cell's width by which a curve keeps off a wall, hedge or door."""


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
def brackets(board: Board, cell: Cell, facing: int) -> list[Item]:
    """The two arcs as curves round a token: solid Ahead, dashed Behind. They break off at walls and doors."""
    layout, across = board.layout, min(board.layout.size)
    centre, half = layout.centre(cell), 1.15 * math.tau / len(layout.grid.facings)
    near = Box(*centre, *centre).grown(across)
    edges = [line.points for line in board.lines if not line.kind.along and line.box.meets(near)]

    def is_clear(point: Point) -> bool:
        return all(distance_to_path(point, edge) > _EDGE_CLEARANCE * across for edge in edges)

    def curves(way: int) -> list[tuple[Point, ...]]:
        points = (towards(centre, layout.heading(way) + half * n / 10, 0.6 * across) for n in range(-10, 11))
        stretches = (tuple(stretch) for clear, stretch in groupby(points, is_clear) if clear)
        return [stretch for stretch in stretches if len(stretch) > 1]

    return [
        *(Line(curve, palette.COOL, 3) for curve in curves(facing)),
        *(Line(curve, palette.TEXT, 1.5, dashed=True) for curve in curves(layout.grid.opposite(facing))),
    ]
