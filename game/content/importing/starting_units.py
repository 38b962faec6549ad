"""Puts a starter kit's units on a new map, so that it can be played at once."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from game.core.cancellation import check_cancelled
from game.core.ground import Board
from game.core.schema import Placement
from game.geometry.grid import Cell

Unit = dict[str, object]

_APART = 3
"""Cells from the middle of the ground to each side's start."""
_PER_SIDE = 2


@dataclass(frozen=True, eq=False)
class _Region:
    """Cells that can be walked between once the doors are open."""

    cells: list[Cell]
    doorways: int
    enclosed: bool


def units_on_board(kit_units: Sequence[Placement], board: Board) -> list[Unit]:
    """Return the units of two sides, facing each other near the middle of the board's main region."""
    free = list(
        max(_regions(board), key=lambda region: (region.doorways, region.enclosed, len(region.cells))).cells
    )
    middle_x, middle_y = (sum(part) / len(free) for part in zip(*free, strict=True))
    facings = board.grid.facings
    placed = []
    for side, _, unit in _two_sides(kit_units):
        if not free:
            break
        start = middle_x + (_APART if side else -_APART), middle_y
        free.remove(cell := min(free, key=lambda cell: math.dist(cell, start)))
        facing = next(name for name in (("W", "NW") if side else ("E", "SE")) if name in facings)
        placed.append(_entry(unit, cell) | {"facing": facing})
    return placed


def units_on_table(kit_units: Sequence[Placement], width: float, depth: float) -> list[Unit]:
    """Return the units of two sides, near the table's left and right edges."""
    return [
        _entry(unit, (round(width * (0.8 if side else 0.2)), round(depth * (rank + 1) / (_PER_SIDE + 1))))
        for side, rank, unit in _two_sides(kit_units)
    ]


def _two_sides(units: Sequence[Placement]) -> Iterator[tuple[int, int, Placement]]:
    """Yield the first units of two sides by turns, each with its side's number and its rank in the side."""
    names = list(dict.fromkeys(unit.side for unit in units))[:2]
    sides = [[unit for unit in units if unit.side == name] for name in names]
    for rank, (number, side) in product(range(_PER_SIDE), enumerate(sides)):
        if rank < len(side):
            yield number, rank, side[rank]


def _entry(unit: Placement, at: tuple[int, int]) -> Unit:
    return {"id": unit.id, "type": unit.type, "side": unit.side, "at": at}


def _regions(board: Board) -> Iterator[_Region]:
    """Yield the board's regions. In a dungeon, the one with the most doors is the rooms and not the rock."""
    opened = board.switched(line.id for line in board.lines if line.kind.opens)
    cells = [cell for cell in product(*board.bounds) if board.cells.at(cell)]
    if not board.lines:
        yield _Region(cells, 0, enclosed=False)
        return
    on_board, reached = set(cells), set[Cell]()
    for first in (cell for cell in cells if cell not in reached):
        reached.add(first)
        region, doorways, enclosed = [first], 0, True
        for cell in region:
            check_cancelled()
            for direction, neighbour in enumerate(board.grid.neighbours(cell)):
                if opened.crossing(cell, direction).impassable:
                    continue
                if board.crossing(cell, direction).impassable:
                    doorways += 1
                if neighbour not in on_board:
                    enclosed = False
                elif neighbour not in reached:
                    reached.add(neighbour)
                    region.append(neighbour)
        # A pillar is enclosed too.
        yield _Region(region, doorways, enclosed and len(region) >= 3 * _PER_SIDE)
