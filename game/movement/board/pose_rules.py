"""Rules about where a unit may be: they bar steps through `MustFit`, and stops through `Mover.stop_rules`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.core.events import Refusal
from game.core.ground import Board
from game.geometry.grid import Cell, Grid
from game.movement.board.cost_array import BoardStep
from game.movement.board.footprint import Footprint
from game.movement.board.ground_layers import EdgeCosts, TerrainCosts, crossing_numbers
from game.movement.board.window import BoardWindow, Flags, shifted


class PoseRule(ABC):
    @abstractmethod
    def broken(self, window: BoardWindow, footprint: Footprint) -> Flags:
        """Return where a unit would break the rule, by facing (as in `Footprint.offsets`) and index."""

    @abstractmethod
    def refusal(self, board: Board, cells: Sequence[Cell]) -> Refusal:
        """Return the reason why a unit that covers these cells breaks the rule."""


@dataclass(frozen=True, eq=False)
class NotOnUnits(PoseRule):
    """A unit may not cover the cells of certain others."""

    names: Mapping[Cell, str]
    """Each such cell, with the name of the unit that is the reason."""
    rule: str
    wording: str
    """The refusal, with `{}` for the name."""

    def broken(self, window: BoardWindow, footprint: Footprint) -> Flags:
        return footprint.covers_cells(window, self.names)

    def refusal(self, board: Board, cells: Sequence[Cell]) -> Refusal:
        name = next(self.names[cell] for cell in cells if cell in self.names)
        return Refusal(self.rule, self.wording.format(name))


@dataclass(frozen=True)
class OnPassableGround(PoseRule):
    """None of a unit's cells may be off the board or impassable to it."""

    terrain: TerrainCosts

    def broken(self, window: BoardWindow, footprint: Footprint) -> Flags:
        impassable = np.array([cost is None for cost in self.terrain.costs])
        return footprint.covers(window, impassable.take(window.terrain_numbers))

    def refusal(self, board: Board, cells: Sequence[Cell]) -> Refusal:
        cell = next(cell for cell in cells if self.terrain.costs[board.cells.at(cell)] is None)
        refusal = self.terrain.refusal_at(board, cell)
        if len(cells) == 1:
            return refusal
        terrain = board.terrain_at(cell)
        where = f"on impassable ground ({terrain.label})" if terrain else "off the board"
        return Refusal(refusal.rule, f"There is no room: part of the unit would be {where}.")


@dataclass(frozen=True)
class NotAcrossEdges(PoseRule):
    """No edge that is impassable to a unit may lie between two of its cells."""

    edges: EdgeCosts

    def broken(self, window: BoardWindow, footprint: Footprint) -> Flags:
        walls = np.array([cost is None for cost in self.edges.costs]).take(crossing_numbers(window))
        by_facing = footprint.offsets(window.offsets)
        broken = np.zeros((len(by_facing), window.size), bool)
        for facing, offsets in enumerate(by_facing):
            for number, direction in _inner_steps(footprint, window.board.grid, facing):
                broken[facing] |= shifted(walls[direction], offsets[number])
        return broken

    def refusal(self, board: Board, cells: Sequence[Cell]) -> Refusal:
        step = next(
            BoardStep(board, direction, [cell], [other])
            for cell in cells
            for direction, other in enumerate(board.grid.neighbours(cell))
            if other in cells
            and self.edges.costs[board.crossings.index(board.crossing(cell, direction))] is None
        )
        return self.edges.refusal(step)


@lru_cache(maxsize=64)
def _inner_steps(footprint: Footprint, grid: Grid, facing: int) -> list[tuple[int, int]]:
    """Return each pair of neighbours in a footprint once, as the first one's number and the direction."""
    cells = footprint.cells(grid, (0, 0), facing)
    return [
        (number, direction)
        for number, cell in enumerate(cells)
        for direction, other in enumerate(grid.neighbours(cell))
        if other in cells[number:]
    ]
