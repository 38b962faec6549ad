"""The layers of step costs that depend on the whole of a unit, or on other units."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from game.core.area import CellSet
from game.core.costs import Cost
from game.core.events import Refusal
from game.core.secrets.support import UNEXPLORED
from game.core.state import AnyState, Piece
from game.geometry.grid import Cell
from game.movement.board.cost_array import BoardStep, CostArray, CostLayer
from game.movement.board.pose_rules import PoseRule


@dataclass(frozen=True)
class MustFit(CostLayer):
    """A pose rule that holds after every step and rotation."""

    rule: PoseRule

    def apply(self, costs: CostArray) -> None:
        broken = self.rule.broken(costs.window, costs.footprint)
        if broken.any():
            costs.bar(costs.after(broken))

    def refusal(self, step: BoardStep) -> Refusal:
        return self.rule.refusal(step.board, step.after)


@dataclass(frozen=True, eq=False)
class NoWayInto(CostLayer):
    """No step or rotation may end with the unit on the cell of certain others."""

    names: Mapping[Cell, str]
    """Each such cell, with the name of the unit that is the reason."""
    rule: str

    def apply(self, costs: CostArray) -> None:
        costs.bar_entering(self.names)

    def refusal(self, step: BoardStep) -> Refusal:
        name = next(self.names[cell] for cell in step.after if cell in self.names)
        return Refusal(self.rule, f"{name} is in the way.")


@dataclass(frozen=True, eq=False)
class NoWayThrough(CostLayer):
    """A unit that has entered the cell of certain others may not step out again."""

    names: Mapping[Cell, str]
    """Each such cell, with the name of the unit that is the reason."""
    rule: str

    takes_precedence: ClassVar[bool] = True

    def apply(self, costs: CostArray) -> None:
        costs.bar(costs.window.flags(self.names))

    def refusal(self, step: BoardStep) -> Refusal:
        return Refusal(self.rule, f"{self.names[step.before[0]]} bars the way.")


@dataclass(frozen=True, eq=False)
class Zones(CostLayer):
    """Enemies' zones of control. A unit is in a zone when any of its cells is."""

    owners: Mapping[Cell, str]
    """Each cell that is in a zone, with the name of an enemy whose zone that is."""
    rule: str
    enter: Cost | None = 0
    leave: Cost | None = 0
    """Added to a step that ends, or starts, in a zone. None forbids the step."""
    stop: bool = False
    between: bool = True
    """A step may both start and end in a zone."""

    def apply(self, costs: CostArray) -> None:
        if not any(cell in costs.window for cell in self.owners):
            return
        in_zone = costs.footprint.covers_cells(costs.window, self.owners)
        steps = costs.steps
        leaves, enters = costs.before(in_zone) & steps, costs.after(in_zone) & steps
        (enter, leave), _ = costs.lookup((self.enter, self.leave))
        if enter or leave:
            costs.add(np.where(enters, enter, 0) + np.where(leaves, leave, 0))
        if self.enter is None:
            costs.bar(enters)
        if self.leave is None:
            costs.bar(leaves)
        if not self.between:
            costs.bar(leaves & enters)
        if self.stop:
            costs.halt(enters)

    def amounts(self) -> Iterable[Cost | None]:
        return self.enter, self.leave

    def label(self, step: BoardStep) -> str:
        return "zone"

    def refusal(self, step: BoardStep) -> Refusal:
        left, entered = (
            next((self.owners[cell] for cell in cells if cell in self.owners), None)
            for cells in (step.before, step.after)
        )
        if entered and self.enter is None:
            return Refusal(self.rule, f"No step may enter {entered}'s zone of control.")
        if self.leave is None:
            return Refusal(self.rule, f"No step may start in {left}'s zone of control.")
        return Refusal(self.rule, f"No step may go from {left}'s zone of control straight into a zone.")


@dataclass(frozen=True)
class OnlyExplored(CostLayer):
    """No step or rotation may end on ground that the unit's side has never seen."""

    explored: CellSet

    def apply(self, costs: CostArray) -> None:
        window = costs.window
        dark = window.lay_out(~self.explored.window(window.columns, window.rows))
        costs.bar(costs.after(costs.footprint.covers(window, dark)))

    def refusal(self, step: BoardStep) -> Refusal:
        return UNEXPLORED


def shroud_layers(state: AnyState, unit: Piece) -> tuple[CostLayer, ...]:
    """Return the layer that keeps a unit to explored ground, if there is a shroud."""
    explored = state.explored_by(unit.side)
    return () if explored is None else (OnlyExplored(explored),)
