"""Turns the rules' answers about a board into overlay items."""

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.ground import Board
from game.geometry.grid import Cell
from game.geometry.layout import Layout
from game.geometry.plane import Point, shifted
from game.geometry.raster import Raster
from game.movement.board.move_grammar import WALK
from game.movement.board.mover import Walk
from game.movement.board.points import points_text
from game.movement.board.window import Indices
from game.view import palette
from game.view.board.plan import Plan
from game.view.overlay import Area, CellNumbers, CellTint, Item, Line, Shade, Tag, Token, outline

MOST_OUTLINED = 2500
"""Cells. A larger area is tinted from an array, because an outline and labels would take too long."""


def tint(board: Board, shade: Shade, xs: Indices, ys: Indices, numbers: NDArray[Any] | int = 0) -> CellTint:
    tones = Raster.scattered(xs, ys, 1)
    return CellTint(board, tones, (shade,), Raster.scattered(xs, ys, numbers))


def cells(
    layout: Layout,
    lit: Collection[Cell],
    colour: str,
    fill: float = 0.2,
    dashed: bool = False,
    hatched: bool = False,
) -> Area:
    return Area(outline(layout, lit), colour, fill, 2, dashed, hatched)


def reach(plan: Plan, icons: Mapping[Cell, tuple[str, ...]]) -> list[Item]:
    """The cells where a plan can end, with their costs. Those that need a special kind of move are dashed."""
    layout, shape, costs = plan.rules.ground.layout, plan.shape, dict(plan.reach.cells)
    walked = shape.covered(cell for cell, kinds in costs.items() if WALK in kinds)
    hidden = plan.own_cells if shape.width == 1 else [plan.mover.start.cell]
    numbers = frozenset(
        (cell, points_text(kinds.get(WALK, min(kinds.values()))), icons.get(cell, ()))
        for cell, kinds in costs.items()
        if cell not in hidden
    )
    return [
        cells(layout, shape.covered(costs) - walked, palette.ACCENT, 0.2, dashed=True),
        cells(layout, walked, palette.WHITE, 0.26),
        CellNumbers(layout, numbers, shift=shape.shift),
    ]


def threat(board: Board, moves: Collection[Cell], attacks: Collection[Cell], colour: str) -> list[Item]:
    """Where a unit can move, shaded, and where it can attack, hatched."""
    if max(len(moves), len(attacks)) > MOST_OUTLINED:
        shades = (attacks, Shade(colour, 0.08, hatched=True)), (moves, Shade(colour, 0.2))
        return [tint(board, shade, *np.array(list(lit)).T) for lit, shade in shades if lit]
    edge = outline(board.layout, moves)
    return [
        Area(outline(board.layout, attacks), colour, 0.08, 1.5, dashed=True, hatched=True),
        # Darker too, because red on green is no change of tone.
        Area(edge, palette.INK, 0.26, 0),
        Area(edge, colour, 0.2, 2.5),
    ]


def threat_outline(
    board: Board, moves: Collection[Cell], attacks: Collection[Cell], colour: str
) -> list[Item]:
    """The same as lines, which cover nothing: solid round the moves, and dashed round the attacks."""
    if max(len(moves), len(attacks)) > MOST_OUTLINED:
        return threat(board, moves, (), colour)
    # The unit's own cells are left in, or the dashes would ring each of them.
    reached = {*attacks, *moves} if attacks else set()
    return [
        Area(outline(board.layout, reached), colour, 0, 1.5, dashed=True),
        Area(outline(board.layout, moves), colour, 0, 2.5),
    ]


def zones(layout: Layout, zone: Collection[Cell]) -> list[Item]:
    """The enemies' zones of control."""
    return [Area(outline(layout, zone), palette.DANGER, 0.24, 1.2)] if zone else []


def route(layout: Layout, walk: Walk, token: Token, dashed: bool = False) -> list[Item]:
    """The path of a unit's move, with a warning wherever it draws an attack."""

    def centre(cell: Cell) -> Point:
        return shifted(layout.centre(cell), token.shift)

    points, aside = tuple(map(centre, walk.path)), 0.8 * token.radius
    items: list[Item] = [Line(points, dashed=dashed)] if len(set(points)) > 1 else []
    for cell in dict(walk.provokes):
        corner = shifted(centre(cell), (aside, -aside))
        items.append(Tag(corner, icon="alert", colour=palette.DANGER, solid=True))
    return items
