"""What the rules answer about a board, as overlay items."""

import math
from collections.abc import Collection
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.costs import Cost
from game.core.ground import Board
from game.geometry.grid import Cell
from game.geometry.layout import Layout
from game.geometry.plane import towards
from game.geometry.raster import Raster
from game.movement.board.mover import Walk
from game.movement.board.window import Indices
from game.view import palette
from game.view.overlay import Area, CellTint, Item, Line, Numbers, Shade, Tag, outline

SPEED_COLOURS = palette.COOL, palette.WHITE, palette.ACCENT
"""From the slowest."""
VAST = 2500
"""Cells. More than that are washed from an array, because an outline and labels would take too long."""


def wash(board: Board, shade: Shade, xs: Indices, ys: Indices, numbers: NDArray[Any] | int = 0) -> CellTint:
    return CellTint(board, Raster.scattered(xs, ys, 1), (shade,), Raster.scattered(xs, ys, numbers))


def cells(layout: Layout, lit: Collection[Cell], colour: str, fill: float = 0.2, **style: bool) -> Area:
    return Area(outline(layout, lit), colour, fill, 2, **style)


def reach(
    layout: Layout, costs: dict[Cell, dict[str, Cost]], starred: Collection[Cell], taken: Collection[Cell]
) -> list[Item]:
    """`costs` has each cell's lowest cost by kind of move. Cells that are `taken` get no number."""
    walked = {cell for cell, kinds in costs.items() if "walk" in kinds}
    numbers = set()
    for cell, kinds in costs.items():
        marks = (
            ["star"] * (cell in starred)
            + ["back"] * (kinds.get("back", math.inf) < kinds.get("walk", math.inf))
            + ["run"] * ("run" in kinds)
        )
        if cell not in taken:
            numbers.add((cell, str(kinds.get("walk", min(kinds.values()))), tuple(marks)))
    return [
        cells(layout, costs.keys() - walked, palette.ACCENT, 0.2, dashed=True),
        cells(layout, walked, palette.WHITE, 0.26),
        Numbers(layout, frozenset(numbers)),
    ]


def band(layout: Layout, lit: Collection[Cell], name: str, rank: int) -> list[Item]:
    """The range of one speed, named at its edge. `rank` counts from the slowest."""
    colour = SPEED_COLOURS[rank % 3]
    if not 1 < len(lit) <= VAST:
        return []
    # Each band takes another side for its name, so that bands that share an edge do not share a spot.
    side = (1, -1)[rank % 2]
    x, y = max(
        map(layout.centre, lit), key=lambda centre: (side * centre[1], -centre[0] if rank else centre[0])
    )
    label = Tag((x, y + side * layout.size[1] / 2), name, colour=colour, size=11, low=True)
    return [Area(outline(layout, lit), colour, (0.4, 0, 0.22)[rank % 3], 2.5, dashed=rank != 1), label]


def threat(board: Board, moves: Collection[Cell], attacks: Collection[Cell], colour: str) -> list[Item]:
    if len(moves) > VAST:
        shades = (attacks, Shade(colour, 0.08, hatched=True)), (moves, Shade(colour, 0.2))
        return [wash(board, shade, *np.array(list(lit)).T) for lit, shade in shades if lit]
    edge = outline(board.layout, moves)
    return [
        Area(outline(board.layout, attacks), colour, 0.08, 1.5, dashed=True, hatched=True),
        # Darker too, because red on green is no change of tone.
        Area(edge, palette.INK, 0.26, 0),
        Area(edge, colour, 0.2, 2.5),
    ]


def route(layout: Layout, walk: Walk, radius: float) -> list[Item]:
    """The way that a move goes, with a warning wherever it draws an attack."""
    points = tuple(map(layout.centre, walk.path))
    items: list[Item] = [Line(points, dashed=walk.kind == "back")] if len(set(points)) > 1 else []
    for cell in dict(walk.provokes):
        x, y = layout.centre(cell)
        items.append(
            Tag((x + radius * 0.8, y - radius * 0.8), icon="alert", colour=palette.DANGER, solid=True)
        )
    return items


def arcs(
    layout: Layout, ahead: Collection[Cell], behind: Collection[Cell], cell: Cell, facing: int
) -> list[Item]:
    """The two arcs as cells, named."""
    grid = layout.grid
    return [
        cells(layout, ahead, palette.COOL, 0.45),
        cells(layout, behind, palette.INK, 0.3, hatched=True),
        Tag(layout.centre(grid.neighbour(cell, facing)), "Ahead", colour=palette.COOL, size=11),
        Tag(layout.centre(grid.neighbour(cell, grid.opposite(facing))), "Behind", size=11),
    ]


@lru_cache(maxsize=8)
def brackets(layout: Layout, cell: Cell, facing: int) -> list[Item]:
    """The two arcs as curves round a token: solid Ahead, dashed Behind."""
    centre, radius = layout.centre(cell), 0.6 * min(layout.size)
    half = 1.15 * math.tau / len(layout.grid.facings)

    def curve(way: int) -> tuple[tuple[float, float], ...]:
        return tuple(towards(centre, layout.heading(way) + half * n / 10, radius) for n in range(-10, 11))

    return [
        Line(curve(facing), palette.COOL, 3),
        Line(curve(layout.grid.opposite(facing)), palette.TEXT, 1.5, dashed=True),
    ]
