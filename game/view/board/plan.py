"""A move that is being planned. It only asks the rules, so what it offers is exactly what is legal."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from game.core.events import Refusal
from game.core.phrases import capitalised
from game.core.state import AnyState
from game.geometry.grid import Cell
from game.geometry.plane import Point
from game.movement.board.mover import Mover, Walk
from game.movement.board.reach import Reach
from game.movement.board.rules import AnyBoardRules
from game.view.board.token_shape import TokenShape


@dataclass(frozen=True)
class PlannedMove:
    """One legal way to finish a plan."""

    move: str
    walk: Walk

    @property
    def facing(self) -> int:
        return self.walk.facings[-1]


@dataclass(frozen=True, eq=False)
class Plan:
    rules: AnyBoardRules
    state: AnyState
    unit: str
    mode: str | None = None
    """A mode that will be declared with the move. None is the unit's present mode."""
    fixed: str = ""
    """The beginning of the move, which steps and waypoints have settled."""

    @cached_property
    def mover(self) -> Mover:
        return self.rules.mover(self.state, self.unit, self.mode)

    @cached_property
    def reach(self) -> Reach:
        return self.rules.reach(self.state, self.unit, self.mode, self.fixed)

    @cached_property
    def shape(self) -> TokenShape:
        return TokenShape.of(self.rules, self.state.unit(self.unit))

    @cached_property
    def own_cells(self) -> list[Cell]:
        """The cells that the unit covers now."""
        return self.rules.cells_of(self.state.unit(self.unit))

    @cached_property
    def so_far(self) -> Walk | Refusal:
        return self.rules.preview(self.state, self.unit, self.fixed, self.mode, finished=False)

    @cached_property
    def can_move(self) -> bool:
        """Whether the unit has any legal move but standing still."""
        return not self.mover.held and self.mover.can_move()

    def step(self, symbol: str) -> "Plan | Refusal":
        """This plan with one more step or rotation."""
        longer = replace(self, fixed=self.mover.rules.extend(self.fixed, symbol))
        return longer.so_far if isinstance(longer.so_far, Refusal) else longer

    def shortened(self) -> "Plan":
        """This plan without its last step or rotation."""
        grammar = self.mover.rules
        return replace(self, fixed=grammar.join(grammar.split(self.fixed)[:-1]))

    def through(self, cell: Cell) -> "Plan | Refusal":
        """This plan, extended to a waypoint."""
        fixed = self.rules.via(self.state, self.unit, self.fixed, cell, self.mode)
        return (self.why_not(cell) or self) if fixed is None else replace(self, fixed=fixed)

    def destination(self, pixel: Point) -> Cell:
        """The cell that a move to a pixel ends on. A wide unit is centred there as nearly as it can stop."""
        layout, shape = self.rules.ground.layout, self.shape
        corner = shape.held_at(pixel)
        within_reach = (cell for cell in shape.covering(layout.cell_at(pixel)) if cell in self.reach.cells)
        return min(
            within_reach,
            key=lambda cell: math.dist(layout.centre(cell), corner),
            default=layout.cell_at(corner),
        )

    @cached_property
    def _moves_by_cell(self) -> dict[Cell, list[PlannedMove]]:
        return {}

    def moves_to(self, cell: Cell) -> list[PlannedMove]:
        """A move for each facing and kind that the cell can be reached with. The first is the quick move."""
        if cell not in self._moves_by_cell:
            found = []
            for facing, kind in self.reach.ends(cell):
                move = self.reach.move(cell, facing, kind)
                if isinstance(walk := self.rules.preview(self.state, self.unit, move, self.mode), Walk):
                    found.append(PlannedMove(move, walk))
            self._moves_by_cell[cell] = sorted(found, key=self._rank)
        return self._moves_by_cell[cell]

    def kind_rank(self, planned: PlannedMove) -> int:
        """The place of the move's kind in the order in which the rules offer them."""
        return list(self.mover.rules.kinds).index(planned.walk.kind)

    def _rank(self, planned: PlannedMove) -> tuple[int, bool, float, int, int]:
        walk = planned.walk
        rotates_on_arrival = planned.move != self.fixed and walk.path[-1] == walk.path[-2]
        return (
            self.kind_rank(planned),
            rotates_on_arrival,
            float(walk.cost),
            len(walk.provokes),
            len(walk.path),
        )

    def why_not(self, cell: Cell, facing: int | None = None) -> Refusal | None:
        """Why no move ends in a cell, or in it with a facing. None if one does."""
        reason = self.rules.why_not(self.state, self.unit, cell, facing, self.mode, self.fixed)
        return reason and replace(reason, text=capitalised(reason.text))

    def actions(self, move: str) -> list[str]:
        """The actions that make a move in this plan's mode."""
        return self.rules.move_actions(self.state, self.unit, move, self.mode)
