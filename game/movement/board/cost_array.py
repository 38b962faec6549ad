"""The array of step costs, and the layers that fill it in. The judge and every search read this array."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.costs import Cost
from game.core.events import Refusal
from game.core.ground import Board
from game.geometry.grid import Cell
from game.movement.board.footprint import Footprint
from game.movement.board.points import to_ticks
from game.movement.board.window import BoardWindow, Flags, Indices, T, shifted

Ticks = NDArray[np.int32]
Pricing = Literal["paid", "free", "unless halted", "if halted"]
"""How a link of a search reads the array."""

BARRED = 1 << 30
"""A step that a layer refuses costs this plus the layer's number."""
DEAREST = 1 << 26
"""More than any budget. No layer adds more to a step, so that a sum never looks like `BARRED`."""


class Motion(NamedTuple):
    """What one row of the array prices: a step in a direction, or a rotation if that is None."""

    direction: int | None
    facing: int
    facing_after: int


class BoardStep(NamedTuple):
    """One step or rotation, for a layer to describe."""

    board: Board
    direction: int | None
    before: Sequence[Cell]
    after: Sequence[Cell]
    """The unit's cells. A ground layer is given only the one cell whose step counts."""


class CostLayer(ABC):
    """One rule about steps, such as walls or zones of control.

    A ground layer is a frozen dataclass that compares by value, because its results are cached.
    """

    takes_precedence: ClassVar[bool] = False
    """Its refusal is given even where an earlier layer refuses the step too."""
    is_obstacle: ClassVar[bool] = True
    """To explain an unlit cell, it makes sense to ask whether a move would get there without this layer."""

    @abstractmethod
    def apply(self, costs: "CostArray") -> None:
        """Write the rule into the array."""

    def amounts(self) -> Iterable[Cost | None]:
        """Return every cost that the layer may add, from which the scale is chosen."""
        return ()

    def cheapest(self, so_far: Cost) -> Cost:
        """Return the least that a step can cost after this layer, given the least before it."""
        return so_far

    def label(self, step: BoardStep) -> str:
        """Return the word for what the layer adds to a step's price."""
        return "ground"

    def refusal(self, step: BoardStep) -> Refusal:
        """Return the reason why the layer bars a step."""
        return Refusal("board.edge", "That step is not allowed.")


class Contribution(NamedTuple):
    layer: CostLayer
    ticks: NDArray[Any]
    replaces: Flags | None = None
    """Where these ticks stand in place of all earlier ones."""


class CostArray:
    """The cost of each motion out of each cell of a window, indexed `[motion, index]`.

    A layer may pass any array that broadcasts to that shape.
    """

    def __init__(
        self,
        window: BoardWindow,
        scale: int,
        motions: tuple[Motion, ...],
        footprint: Footprint,
        ticks: Ticks,
        halts: Flags | None = None,
    ) -> None:
        self.window, self.scale, self.motions, self.footprint = window, scale, motions, footprint
        self.ticks = ticks
        self.halts = halts
        """Where no further step may follow this one; None if nowhere."""
        self.contributions: list[Contribution] = []
        self._number = 0
        self._prices: dict[tuple[Pricing, ...], Ticks] = {}

    def copy(self) -> "CostArray":
        """Return an array with the same costs, for further layers to write into."""
        return CostArray(self.window, self.scale, self.motions, self.footprint, self.ticks.copy(), self.halts)

    @property
    def _offsets(self) -> list[int]:
        """What each motion adds to a cell's index."""
        return [0 if it.direction is None else self.window.offsets[it.direction] for it in self.motions]

    def apply(self, layers: Iterable[CostLayer], first_number: int = 0) -> None:
        for self._number, self._layer in enumerate(layers, first_number):
            self._layer.apply(self)

    # What a layer reads

    @property
    def steps(self) -> Flags:
        """Which motions are steps and not rotations."""
        return np.array([[motion.direction is not None] for motion in self.motions])

    def before(self, values: NDArray[T]) -> NDArray[T]:
        """Return the values where each motion starts. They are indexed `[index]` or `[facing, index]`."""
        if values.ndim == 1 or len(values) == 1:
            return values
        return values.take([motion.facing for motion in self.motions], axis=0)

    def after(self, values: NDArray[T]) -> NDArray[T]:
        """Return the values where each motion ends. They are indexed `[index]` or `[facing, index]`."""
        by_facing = values.reshape(-1, self.window.size)
        facings = (motion.facing_after % len(by_facing) for motion in self.motions)
        return np.array(
            [shifted(by_facing[it], offset) for it, offset in zip(facings, self._offsets, strict=True)]
        )

    def lookup(self, costs: Sequence[Cost | None]) -> tuple[Ticks, Flags]:
        """Return a list of costs as ticks, and as flags for the impassable ones, which are None."""
        ticks = [min(to_ticks(cost or 0, self.scale), DEAREST) for cost in costs]
        return np.array(ticks, np.int32), np.array([cost is None for cost in costs])

    # What a layer writes

    def add(self, ticks: NDArray[Any]) -> None:
        self.ticks += np.where(self.ticks < BARRED, ticks, 0)
        self.contributions.append(Contribution(self._layer, ticks))

    def bar(self, where: Flags) -> None:
        if not self._layer.takes_precedence:
            where = where & (self.ticks < BARRED)
        np.copyto(self.ticks, BARRED + self._number, where=where)

    def bar_entering(self, cells: Iterable[Cell]) -> None:
        """Bar each motion after which the unit would cover one of a few cells."""
        if not (indices := self.window.indices(cells)):
            return
        behind, row_starts = _ways_onto_cell(
            self.window.offsets, self.window.size, self.motions, self.footprint
        )
        places = (np.array(indices)[:, None] - behind) % self.window.size + row_starts
        self.ticks.put(places[self.ticks.take(places) < BARRED], BARRED + self._number)

    def halt(self, where: Flags) -> None:
        """Let no further step follow these ones."""
        self.halts = np.broadcast_to(where, self.ticks.shape) if self.halts is None else self.halts | where

    def replace(self, where: Flags, ticks: Ticks) -> None:
        """Price some steps afresh, whatever the earlier layers added, barred or halted."""
        np.copyto(self.ticks, ticks, where=where)
        if self.halts is not None:
            self.halts = self.halts & ~where
        self.contributions.append(Contribution(self._layer, ticks, where))

    # What is read afterwards

    def parts(self, motion: int, index: int) -> list[tuple[CostLayer, int]]:
        """Return the ticks that each layer added to one step, leaving out those that added none."""
        parts: list[tuple[CostLayer, int]] = []
        for layer, ticks, replaces in self.contributions:
            if replaces is not None:
                if not replaces[motion, index]:
                    continue
                parts.clear()
            if amount := int(np.broadcast_to(ticks, self.ticks.shape)[motion, index]):
                parts.append((layer, amount))
        return parts

    def prices(self, pricings: tuple[Pricing, ...]) -> Ticks:
        """Return a row of zeros, and then the rows of the finished array under each pricing."""
        if pricings not in self._prices:
            zeros = np.zeros((1, self.window.size), np.int32)
            self._prices[pricings] = np.concatenate((zeros, *map(self._priced, pricings)))
        return self._prices[pricings]

    def _priced(self, pricing: Pricing) -> Ticks:
        halts = np.False_ if self.halts is None else self.halts
        match pricing:
            case "paid":
                return self.ticks
            case "free":
                return self.ticks & BARRED
            case "unless halted":
                return np.where(halts, BARRED, self.ticks)
            case "if halted":
                return np.where(halts, self.ticks, BARRED)

    def arriving(self) -> Ticks:
        """Return the same costs by the cell where each motion ends."""
        return np.array(
            [shifted(row, -offset) for row, offset in zip(self.ticks, self._offsets, strict=True)]
        )


@lru_cache(maxsize=256)
def _ways_onto_cell(
    steps: tuple[int, ...], size: int, motions: tuple[Motion, ...], footprint: Footprint
) -> tuple[Indices, Indices]:
    """Return, for each motion and each of a unit's cells, where that cell ends less where the motion starts.

    The second array has the place in the flattened costs at which each of those motions' rows begins.
    """
    by_facing = footprint.offsets(steps)
    ways = [
        ((0 if direction is None else steps[direction]) + offset, row * size)
        for row, (direction, _, facing) in enumerate(motions)
        for offset in by_facing[facing % len(by_facing)]
    ]
    behind, row_starts = zip(*ways, strict=True)
    return np.array(behind), np.array(row_starts)
