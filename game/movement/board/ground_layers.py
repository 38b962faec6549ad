"""The layers of step costs that depend only on the board: terrain, edges, heights, roads and wind.

Each prices the step of one cell. Costs that are listed by terrain follow the numbers in `board.cells`, so
the first is for off the board. Those listed by crossing follow `board.crossings`. None is impassable.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from game.core.costs import Cost
from game.core.edges import EdgeKind
from game.core.events import Refusal
from game.core.ground import Board, Terrain
from game.geometry.grid import Cell
from game.movement.board.cost_array import DEAREST, BoardStep, CostArray, CostLayer
from game.movement.board.window import BoardWindow

EDGE_RULE = "board.edge"

OwnCosts = tuple[tuple[str, Cost | None], ...]
"""A unit's own costs for kinds of edge and road, by name, in place of the map's."""


@dataclass(frozen=True)
class TerrainCosts(CostLayer):
    """A step costs the terrain that it enters. This is always the first layer."""

    costs: tuple[Cost | None, ...]
    rule: str
    stops: tuple[bool, ...] = ()
    """By terrain: no step may follow the one that enters it."""
    word: str = ""
    """Stands for every terrain's name in a price."""

    is_obstacle: ClassVar[bool] = False

    def apply(self, costs: CostArray) -> None:
        ticks, impassable = costs.lookup(self.costs)
        numbers = costs.window.terrain_numbers
        costs.add(costs.after(ticks.take(numbers)))
        costs.bar(costs.after(impassable.take(numbers)) | (numbers == 0))
        if any(self.stops):
            costs.halt(costs.after(np.array(self.stops).take(numbers)))

    def amounts(self) -> Iterable[Cost | None]:
        return self.costs

    def cheapest(self, so_far: Cost) -> Cost:
        return so_far + min((cost for cost in self.costs if cost), default=1)

    def label(self, step: BoardStep) -> str:
        terrain = step.board.terrain_at(step.after[0])
        return self.word or (terrain.label if terrain and terrain.name != Terrain.name else "ground")

    def refusal(self, step: BoardStep) -> Refusal:
        return self.refusal_at(step.board, step.after[0])

    def refusal_at(self, board: Board, cell: Cell) -> Refusal:
        terrain = board.terrain_at(cell)
        if terrain is None:
            return Refusal(self.rule, "That is off the board.")
        named = "" if terrain.name == Terrain.name else f" ({terrain.label})"
        return Refusal(self.rule, f"The ground there is impassable{named}.")


@dataclass(frozen=True)
class ForbiddenTerrain(CostLayer):
    """Terrain that this unit may not enter for some other reason than its cost, even by road."""

    forbidden: tuple[bool, ...]
    reason: Refusal

    takes_precedence: ClassVar[bool] = True
    is_obstacle: ClassVar[bool] = False

    def apply(self, costs: CostArray) -> None:
        costs.bar(costs.after(np.array(self.forbidden).take(costs.window.terrain_numbers)))

    def refusal(self, step: BoardStep) -> Refusal:
        return self.reason


@dataclass(frozen=True)
class Corners(CostLayer):
    """On squares, a diagonal step may not pass between two blocked squares, or past even one."""

    blocked: tuple[bool, ...]
    rule: str
    may_cut: bool = True

    is_obstacle: ClassVar[bool] = False

    def apply(self, costs: CostArray) -> None:
        ahead = costs.after(np.array(self.blocked).take(costs.window.terrain_numbers))
        # The odd directions are the diagonals, and each passes between the directions beside it.
        left, right = ahead[::2], ahead[[2, 4, 6, 0]]
        barred = np.zeros_like(ahead)
        barred[1::2] = left & right if self.may_cut else left | right
        costs.bar(barred)

    def refusal(self, step: BoardStep) -> Refusal:
        if self.may_cut:
            return Refusal(self.rule, "There is no gap between those two blocked squares.")
        return Refusal(self.rule, "A diagonal step may not cut the corner of a blocked square.")


def crossing_numbers(window: BoardWindow) -> NDArray[np.int32]:
    """Return the index in `board.crossings` of each step, by direction and index."""
    return window.lay_out(window.board.crossing_window(window.columns, window.rows))


def _cost_of(kind: EdgeKind, own: OwnCosts) -> Cost | None:
    return dict(own).get(kind.name, None if kind.impassable else kind.cost)


def _kinds_on(step: BoardStep) -> tuple[tuple[EdgeKind, ...], tuple[EdgeKind, ...]]:
    crossing = step.board.crossing(step.before[0], step.direction or 0)
    return crossing.edges, crossing.roads


@dataclass(frozen=True)
class EdgeCosts(CostLayer):
    """A step pays once for each kind of edge that it crosses."""

    costs: tuple[Cost | None, ...]
    own: OwnCosts = ()

    @classmethod
    def of(cls, board: Board, own: OwnCosts = ()) -> "EdgeCosts":
        def total(costs: list[Cost | None]) -> Cost | None:
            return None if None in costs else sum(cost or 0 for cost in costs)

        return cls(tuple(total([_cost_of(kind, own) for kind in it.edges]) for it in board.crossings), own)

    def apply(self, costs: CostArray) -> None:
        ticks, impassable = costs.lookup(self.costs)
        numbers = crossing_numbers(costs.window)
        costs.add(ticks.take(numbers))
        costs.bar(impassable.take(numbers))

    def amounts(self) -> Iterable[Cost | None]:
        return self.costs

    def label(self, step: BoardStep) -> str:
        edges, _ = _kinds_on(step)
        return " and ".join(kind.label for kind in edges if _cost_of(kind, self.own))

    def refusal(self, step: BoardStep) -> Refusal:
        edges, _ = _kinds_on(step)
        barring = [kind for kind in edges if _cost_of(kind, self.own) is None]
        # Where a door stands in a wall, the door is the one that a player can do something about.
        kind = next((kind for kind in barring if kind.opens), barring[0])
        return Refusal(EDGE_RULE, f"The {kind.label} is {'shut' if kind.opens else 'in the way'}.")


@dataclass(frozen=True)
class Climb(CostLayer):
    """A step pays for each level of elevation that it gains or loses."""

    up: Cost
    down: Cost
    most: int | None
    rule: str

    def apply(self, costs: CostArray) -> None:
        window = costs.window
        heights = window.lay_out(window.board.elevation_window(window.columns, window.rows)).astype(np.int64)
        rise = costs.after(heights) - heights
        (up, down), _ = costs.lookup((self.up, self.down))
        costs.add(np.minimum(np.maximum(rise * up, -rise * down), DEAREST))
        if self.most is not None:
            costs.bar(np.abs(rise) > self.most)

    def amounts(self) -> Iterable[Cost | None]:
        return self.up, self.down

    def label(self, step: BoardStep) -> str:
        return "climb" if self._rise(step) > 0 else "descent"

    def refusal(self, step: BoardStep) -> Refusal:
        rise = self._rise(step)
        levels = "1 level" if abs(rise) == 1 else f"{abs(rise)} levels"
        allowed = f"at most {self.most}" if self.most else "none"
        way = "up" if rise > 0 else "down"
        return Refusal(self.rule, f"The slope is too steep: {levels} {way}, and a step may take {allowed}.")

    @staticmethod
    def _rise(step: BoardStep) -> int:
        return step.board.elevation_at(step.after[0]) - step.board.elevation_at(step.before[0])


@dataclass(frozen=True)
class Roads(CostLayer):
    """A step along a road costs the cheapest road there, in place of all that earlier layers said."""

    costs: tuple[Cost | None, ...]
    """None where there is no road that this unit uses."""
    own: OwnCosts = ()

    is_obstacle: ClassVar[bool] = False

    @classmethod
    def of(cls, board: Board, own: OwnCosts = ()) -> "Roads":
        usable = ([cost for kind in it.roads if (cost := _cost_of(kind, own))] for it in board.crossings)
        return cls(tuple(min(costs, default=None) for costs in usable), own)

    def apply(self, costs: CostArray) -> None:
        ticks, roadless = costs.lookup(self.costs)
        numbers, on_board = crossing_numbers(costs.window), costs.window.terrain_numbers > 0
        costs.replace(~roadless.take(numbers) & on_board & costs.after(on_board), ticks.take(numbers))

    def amounts(self) -> Iterable[Cost | None]:
        return self.costs

    def cheapest(self, so_far: Cost) -> Cost:
        return min([so_far, *(cost for cost in self.costs if cost)])

    def label(self, step: BoardStep) -> str:
        _, roads = _kinds_on(step)
        return min(roads, key=lambda kind: _cost_of(kind, self.own) or math.inf).label


def kind_as_paid(kind: EdgeKind, layers: Iterable[CostLayer]) -> EdgeKind | None:
    """Return a kind of line with the cost that these layers give it, or None if they ignore it."""
    for layer in layers:
        if isinstance(layer, EdgeCosts | Roads) and kind.along == isinstance(layer, Roads):
            cost = _cost_of(kind, layer.own)
            if kind.along and not cost:
                return None
            return replace(kind, cost=cost or 0, impassable=cost is None)
    return None


@dataclass(frozen=True)
class Headings(CostLayer):
    """A step pays by its compass direction, as in a wind or a current."""

    costs: tuple[Cost | None, ...]
    rule: str

    def apply(self, costs: CostArray) -> None:
        ticks, impassable = costs.lookup(self.costs)
        costs.add(ticks[:, None])
        costs.bar(impassable[:, None])

    def amounts(self) -> Iterable[Cost | None]:
        return self.costs

    def label(self, step: BoardStep) -> str:
        return f"heading {step.board.grid.facings[step.direction or 0]}"

    def refusal(self, step: BoardStep) -> Refusal:
        return Refusal(self.rule, f"No step may head {step.board.grid.facings[step.direction or 0]}.")


@dataclass(frozen=True)
class RoundUp(CostLayer):
    """Each step's cost so far is rounded up to whole points."""

    is_obstacle: ClassVar[bool] = False

    def apply(self, costs: CostArray) -> None:
        if costs.scale > 1:
            costs.add(-costs.ticks % costs.scale)

    def cheapest(self, so_far: Cost) -> Cost:
        return math.ceil(so_far)

    def label(self, step: BoardStep) -> str:
        return "rounding"
