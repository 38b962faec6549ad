"""The doors on a unit's way, for the computer."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from game.core.ground import Board
from game.geometry.grid import Cell
from game.movement.board.footprint import Footprint


class Doorway(NamedTuple):
    """A shut door, and where a unit stands to open it."""

    door: int
    at: Cell


def is_at_door(board: Board, cells: Iterable[Cell]) -> bool:
    """Return whether a door, open or shut, lies on a step out of one of some cells."""
    ways = range(len(board.grid.facings))
    return any(line.kind.opens for cell in cells for way in ways for line in board.lines_on(cell, way))


def first_shut_door(board: Board, footprint: Footprint, path: Iterable[Cell]) -> Doorway | None:
    for at, ahead in pairwise(path):
        way = board.grid.neighbours(at).index(ahead)
        for cell in footprint.stepping_cells(at):
            for line in board.lines_on(cell, way):
                if line.kind.opens and line.id not in board.edges.off:
                    return Doorway(line.id, at)
    return None
