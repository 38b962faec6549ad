"""Why a cell is not lit, found by asking what would light it."""

import math
from dataclasses import replace
from typing import NamedTuple

from game.core.costs import Cost
from game.core.events import Refusal
from game.geometry.grid import Cell
from game.movement.board.ground_layers import ForbiddenTerrain
from game.movement.board.mover import Mover
from game.movement.board.points import points_text, price_text
from game.movement.board.reach import Reach

SPARE_POINTS = 40
"""How far past the budget to look for the price of a cell."""
_MOST_SPARE_NODES = 2_000_000
"""Cheap steps or intricate rules make that less, so that the answer still comes at once."""


class PricedMove(NamedTuple):
    cost: Cost
    move: str


class UnlitCell:
    """The questions to ask about a cell, or a facing in it, that no move may be able to end in.

    Each answer is a short phrase. A rule set may override `by_suppositions` to ask in another order.
    """

    def __init__(self, mover: Mover, cell: Cell, facing: int | None = None, prefix: str = "") -> None:
        self.mover, self.cell, self.facing, self.prefix = mover, cell, facing, prefix
        self.has = f"{mover.points_name}, has {points_text(mover.budget)}"
        steps = math.isqrt(_MOST_SPARE_NODES // mover.table(mover.start.state).planes) // 2
        spare = min(SPARE_POINTS, max(int(min(steps, 60) * mover.costs.ground.cheapest), 1))
        self.rich = replace(mover, budget=mover.budget + spare)
        """The mover with points to spare."""

    def reason(self) -> Refusal | None:
        """Return the reason why no move ends there, or None if one does."""
        mover = self.mover
        if self.route(mover):
            return None
        poses = mover.held or mover.poses(self.prefix)
        if isinstance(poses, Refusal):
            return self.phrase(poses)
        end = poses[-1]
        if self.cell != end.cell and (refusal := self._no_entry() or self._no_room()):
            return self.phrase(refusal)
        if refusal := self.already_ended(end.state.kind):
            return refusal
        distance = mover.board.grid.distance(end.cell, self.cell)
        if distance > mover.max_steps + SPARE_POINTS // 2:
            return Refusal(mover.rules.points_rule, f"{distance} cells away: needs more {self.has}")
        nowhere = f"no way there within {points_text(self.rich.budget)} {self.has}"
        return self.by_suppositions() or Refusal(mover.costs.ground.terrain.rule, nowhere)

    def already_ended(self, kind: str) -> Refusal | None:
        """Return a reason if nothing may follow a prefix of this kind."""
        if self.mover.rules.kinds[kind].ends_turn:
            return Refusal(self.mover.rules.points_rule, "the move has already ended")
        return None

    def by_suppositions(self) -> Refusal | None:
        return (
            self.obstacle(self.mover)
            or self.restriction(self.mover)
            or self.price()
            or self.obstacle(self.rich)
            or self.restriction(self.rich)
            or self.all_obstacles()
        )

    def route(self, supposed: Mover) -> PricedMove | None:
        """Return the cheapest way there for a mover, if it has one."""
        reach = Reach(supposed, self.prefix)
        ends = {end: cost for end, cost in reach.ends(self.cell).items() if self.facing in (None, end[0])}
        end = min(ends, key=ends.__getitem__, default=None)
        return end and PricedMove(ends[end], reach.move(self.cell, *end))

    def price(self) -> Refusal | None:
        """Return the cell's price, if points are all that is lacking. More than plain ground is itemised."""
        if not (route := self.route(self.rich)):
            return None
        text = f"needs {points_text(route.cost)} {self.has}"
        charges, board = self.rich.price(route.move), self.mover.board
        plain = {"rotation", "backing", "ground", "flight", *(terrain.label for terrain in board.terrains)}
        if any(charge.label not in plain for charge in charges):
            text += f": {price_text(charges)}"
        return Refusal(self.mover.rules.points_rule, text)

    def obstacle(self, mover: Mover) -> Refusal | None:
        """Return the refusal of a unit, zone, wall or slope without which the mover would get there."""
        for layer in reversed(mover.costs.layers):
            if layer.is_obstacle and (
                refusal := self._met_by(replace(mover, costs=mover.costs.without(layer)))
            ):
                return refusal
        return None

    def restriction(self, mover: Mover) -> Refusal | None:
        """Return the refusal of a part of the grammar without which the mover would get there."""
        for rules in mover.rules.loosened():
            if refusal := self._met_by(replace(mover, rules=rules)):
                return refusal
        return None

    def all_obstacles(self) -> Refusal | None:
        """Return the first obstacle on the way that the mover would take if there were none at all."""
        costs = self.rich.costs
        for layer in costs.layers:
            costs = costs.without(layer) if layer.is_obstacle else costs
        return None if costs is self.rich.costs else self._met_by(replace(self.rich, costs=costs))

    def _met_by(self, supposed: Mover) -> Refusal | None:
        """Return what, other than its price, would stop the move that a supposed mover would make."""
        route = self.route(supposed)
        verdict = route and self.rich.walk(route.move)
        if isinstance(verdict, Refusal) and verdict.rule != self.mover.rules.points_rule:
            return self.phrase(verdict)
        return None

    def _no_entry(self) -> Refusal | None:
        """Return the reason why the cell's own terrain keeps the unit out."""
        costs, board = self.mover.costs, self.mover.board
        if not costs.can_stand(self.cell):
            return costs.ground.terrain.refusal_at(board, self.cell)
        forbidding = (layer for layer in costs.layers if isinstance(layer, ForbiddenTerrain))
        return next((it.reason for it in forbidding if it.forbidden[board.cells.at(self.cell)]), None)

    def _no_room(self) -> Refusal | None:
        facings = range(self.mover.rules.directions if self.mover.costs.footprint.depends_on_facing else 1)
        refusals = [
            self.mover.no_room(self.cell, it) for it in (facings if self.facing is None else [self.facing])
        ]
        return refusals[0] if all(refusals) else None

    def phrase(self, refusal: Refusal) -> Refusal:
        """Return a refusal's sentence as a phrase. A name at its start keeps its capital."""
        text = refusal.text.removesuffix(".")
        named = refusal.rule.endswith(".occupied") or (
            refusal is self.mover.held and text.startswith(self.mover.name)
        )
        return Refusal(refusal.rule, text if named else text[0].lower() + text[1:])
