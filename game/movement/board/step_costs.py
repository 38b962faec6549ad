"""The cost of each step for one unit, built from layers."""

import math
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.core.cancellation import check_cancelled
from game.core.costs import Cost
from game.core.events import Refusal
from game.core.ground import Board
from game.geometry.grid import Cell
from game.geometry.raster import PAGE, page_overlaps
from game.movement.board.cost_array import BARRED, BoardStep, CostArray, CostLayer, Motion, Ticks
from game.movement.board.footprint import ONE_CELL, Footprint
from game.movement.board.ground_layers import TerrainCosts
from game.movement.board.points import Charge, scale_for, to_points
from game.movement.board.window import BoardWindow, Flags, shifted

_MOST_CACHED_CELLS = 16 * PAGE * PAGE
"""A larger window is priced in one go, so that it does not push every other page out of the cache."""


@cache
def steps_ahead(directions: int) -> tuple[Motion, ...]:
    """Return one motion for each direction. They serve every unit whose cells do not depend on its facing."""
    return tuple(Motion(direction, direction, direction) for direction in range(directions))


@dataclass(frozen=True)
class GroundCosts:
    """The cost of each step of one cell over the empty board. Units that move alike have equal ones."""

    board: Board
    terrain: TerrainCosts
    layers: tuple[CostLayer, ...] = ()
    """Those that follow the terrain, in order."""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.board, self.terrain, self.layers))

    @cached_property
    def scale(self) -> int:
        return scale_for(cost for layer in (self.terrain, *self.layers) for cost in layer.amounts())

    @cached_property
    def cheapest(self) -> Cost:
        """The least that any step can cost."""
        least: Cost = 0
        for layer in (self.terrain, *self.layers):
            least = layer.cheapest(least)
        return least

    def most_steps(self, budget: Cost) -> int:
        """Return how many steps some points can pay for, or 1, since a first step may cost more."""
        return max(budget // self.cheapest, 1)

    def priced(self, window: BoardWindow, scale: int) -> CostArray:
        """Return the window's costs straight from the layers, with what each contributed."""
        motions = steps_ahead(len(window.offsets))
        costs = CostArray(window, scale, motions, ONE_CELL, np.zeros((len(motions), window.size), np.int32))
        costs.apply((self.terrain, *self.layers))
        return costs

    def over(self, window: BoardWindow, scale: int) -> tuple[Ticks, Flags | None]:
        """Return the ticks and the halts of a `CostArray`, put together from cached pages."""
        if window.size > _MOST_CACHED_CELLS:
            costs = self.priced(window, scale)
            return costs.ticks, costs.halts
        shape = len(window.offsets), len(window.rows), len(window.columns)
        ticks, halts = np.empty(shape, np.int32), None
        for (x, y), in_page, in_window in page_overlaps(window.columns, window.rows):
            page_ticks, page_halts = _priced_page(self, scale, x, y)
            ticks[:, *in_window] = page_ticks[:, *in_page]
            if page_halts is not None:
                halts = np.zeros(shape, bool) if halts is None else halts
                halts[:, *in_window] = page_halts[:, *in_page]
        return window.lay_out(ticks, BARRED), None if halts is None else window.lay_out(halts)


@lru_cache(maxsize=128)
def _priced_page(ground: GroundCosts, scale: int, x: int, y: int) -> tuple[Ticks, Flags | None]:
    """Cached, because pricing the ground takes longer than a small search, and every hover asks again."""
    check_cancelled()
    columns, rows = range(x * PAGE, (x + 1) * PAGE), range(y * PAGE, (y + 1) * PAGE)
    window = BoardWindow.around(ground.board, [(columns[0], rows[0]), (columns[-1], rows[-1])], 1)
    costs = ground.priced(window, scale)
    halts = None if costs.halts is None else window.rectangle(costs.halts, columns, rows)
    return window.rectangle(costs.ticks, columns, rows), halts


def _on_empty_board(
    ground: GroundCosts,
    footprint: Footprint,
    fit: tuple[CostLayer, ...],
    window: BoardWindow,
    scale: int,
    motions: tuple[Motion, ...],
    sealed: bool = False,
) -> CostArray:
    """Return the ground's costs spread over a footprint, under the layers that say where it fits."""
    ticks, halts = ground.over(window, scale)
    if sealed and (window.columns, window.rows) != ground.board.bounds:
        _bar_steps_onto_rim(window, ticks)
    if footprint.size > 1:
        (offsets,) = footprint.offsets(window.offsets)
        ticks = np.maximum.reduce([shifted(ticks, offset) for offset in offsets])
        halts = None if halts is None else np.logical_or.reduce([shifted(halts, it) for it in offsets])
    if footprint.depends_on_facing:
        rows = [len(window.offsets) if it.direction is None else it.direction for it in motions]
        ticks = np.vstack((ticks, np.zeros_like(ticks[0]))).take(rows, axis=0)
        halts = None if halts is None else np.vstack((halts, np.zeros_like(halts[0]))).take(rows, axis=0)
    costs = CostArray(window, scale, motions, footprint, ticks, halts)
    costs.apply(fit, 1 + len(ground.layers))
    return costs


_on_empty_blocks = lru_cache(maxsize=64)(_on_empty_board)


def _bar_steps_onto_rim(window: BoardWindow, ticks: Ticks) -> None:
    rim = np.flatnonzero(window.lay_out(np.zeros((len(window.rows), len(window.columns)), bool), True))
    sources = (rim - np.array(window.offsets)[:, None]) % window.size
    directions = np.arange(len(ticks))[:, None]
    ticks[directions, sources] = np.maximum(ticks[directions, sources], BARRED)


@dataclass(frozen=True)
class StepCosts:
    """The ground's costs, spread over a unit's footprint, under the layers that concern the whole unit."""

    ground: GroundCosts
    footprint: Footprint = ONE_CELL
    fit: tuple[CostLayer, ...] = ()
    """The layers that say where the footprint fits on the empty board."""
    others: tuple[CostLayer, ...] = ()
    """The layers that come from other units, or from what the unit's side knows."""

    @property
    def board(self) -> Board:
        return self.ground.board

    @property
    def terrain_costs(self) -> tuple[Cost | None, ...]:
        """The cost of each terrain by its number in `board.cells`, and None where it is impassable."""
        return self.ground.terrain.costs

    @cached_property
    def layers(self) -> tuple[CostLayer, ...]:
        return self.ground.terrain, *self.ground.layers, *self.fit, *self.others

    @property
    def scale(self) -> int:
        scale = self.ground.scale
        for layer in self.others:
            if amounts := layer.amounts():
                scale = math.lcm(scale, scale_for(amounts))
        return scale

    def among(self, others: tuple[CostLayer, ...]) -> "StepCosts":
        """Return the costs with these layers as the `others`."""
        return self if others == self.others else StepCosts(self.ground, self.footprint, self.fit, others)

    def alone(self) -> "StepCosts":
        """Return the costs with no other unit on the board. Those of units that move alike are equal."""
        return self.among(())

    def without(self, layer: CostLayer) -> "StepCosts":
        def rest(layers: tuple[CostLayer, ...]) -> tuple[CostLayer, ...]:
            return tuple(it for it in layers if it is not layer)

        ground = replace(self.ground, layers=rest(self.ground.layers))
        return StepCosts(ground, self.footprint, rest(self.fit), rest(self.others))

    def over(
        self, window: BoardWindow, scale: int = 0, motions: tuple[Motion, ...] = (), sealed: bool = True
    ) -> CostArray:
        """Return the array for a window. By default it has a step ahead in each direction.

        `sealed` bars the steps out of the window, which a move that cannot get that far has no need of.
        """
        scale, motions = scale or self.scale, motions or steps_ahead(len(window.offsets))
        costs = _on_empty_board(self.ground, self.footprint, self.fit, window, scale, motions, sealed)
        return self._with_others(costs)

    def over_blocks(self, window: BoardWindow, scale: int, motions: tuple[Motion, ...]) -> CostArray:
        """Return the unsealed array for a window from `BoardWindow.blocks_around`.

        Its empty board is priced once. The array may be shared, so it must not be written into.
        """
        costs = _on_empty_blocks(self.ground, self.footprint, self.fit, window, scale, motions)
        return self._with_others(costs.copy()) if self.others else costs

    def _with_others(self, costs: CostArray) -> CostArray:
        costs.apply(self.others, 1 + len(self.ground.layers) + len(self.fit))
        return costs

    def entry_costs(self, columns: range, rows: range) -> NDArray[np.float64]:
        """Return the points of the cheapest step into each cell, by row and column, or infinity."""
        corners = (columns[0], rows[0]), (columns[-1], rows[-1])
        window = BoardWindow.around(self.board, corners, 1 + self.footprint.extent)
        if not window.columns or not window.rows:
            return np.full((len(rows), len(columns)), np.inf)
        ticks = self.over(window).arriving().min(axis=0)
        return window.rectangle(np.where(ticks < BARRED, ticks / self.scale, np.inf), columns, rows)

    def can_enter(self, cell: Cell) -> bool:
        """Return whether some step leads into a cell."""
        x, y = cell
        return bool(self.entry_costs(range(x, x + 1), range(y, y + 1)) < np.inf)

    def can_stand(self, cell: Cell) -> bool:
        """Return whether the terrain is passable, or a road leads onto it."""
        number = self.board.cells.at(cell)
        return self.terrain_costs[number] is not None or (number > 0 and self.alone().can_enter(cell))

    # Explaining one step

    def refusal(self, at: Cell, motion: Motion, barred: int) -> Refusal:
        """Return the reason for a value in the array that is `BARRED` or more."""
        layer = self.layers[barred - BARRED]
        if barred - BARRED > len(self.ground.layers):
            return layer.refusal(self._whole_step(at, motion))
        return layer.refusal(self._dearest_step(at, motion))

    def charges(self, at: Cell, motion: Motion, scale: int) -> list[Charge]:
        """Return the parts of a step's price."""
        window = BoardWindow.around(self.board, [at], 1 + self.footprint.extent)
        one, whole = self._dearest_step(at, motion), self._whole_step(at, motion)
        ground = self.ground.priced(window, scale).parts(motion.direction or 0, window.index(*one.before[0]))
        by_facing = self.footprint.depends_on_facing
        costs = self.over(window, scale, (motion,) if by_facing else ())
        rest = costs.parts(0 if by_facing else motion.direction or 0, window.index(*at))
        return [
            Charge(layer.label(step), to_points(ticks, scale))
            for step, parts in ((one, ground), (whole, rest))
            for layer, ticks in parts
        ]

    def _whole_step(self, at: Cell, motion: Motion) -> BoardStep:
        grid = self.board.grid
        end = at if motion.direction is None else grid.neighbour(at, motion.direction)
        before, after = (
            self.footprint.cells(grid, *it) for it in ((at, motion.facing), (end, motion.facing_after))
        )
        return BoardStep(self.board, motion.direction, before, after)

    def _dearest_step(self, at: Cell, motion: Motion) -> BoardStep:
        """Return the step of the one cell that sets the ground's price for the whole unit."""
        direction, (start, *others) = motion.direction or 0, self.footprint.stepping_cells(at)
        if others:
            prices = {
                cell: _priced_page(self.ground, self.scale, cell[0] // PAGE, cell[1] // PAGE)[0]
                for cell in (start, *others)
            }
            start = max(prices, key=lambda cell: prices[cell].item(direction, cell[1] % PAGE, cell[0] % PAGE))
        return BoardStep(self.board, direction, [start], [self.board.grid.neighbour(start, direction)])
