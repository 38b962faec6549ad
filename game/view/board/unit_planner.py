"""Plans one unit's part in a group's move on a board."""

import math
from dataclasses import replace
from typing import Any

from game.core.state import AnyState
from game.geometry.plane import Point
from game.movement.board.points import points_text
from game.movement.board.rules import AnyBoardRules
from game.view.board.plan import Plan
from game.view.board.presenter import AnyBoardPresenter
from game.view.board.strikes import standing_strikes
from game.view.group.planner import Leg, UnitPlanner


class BoardUnitPlanner(UnitPlanner):
    def __init__(self, presenter: AnyBoardPresenter) -> None:
        self._presenter = presenter

    @property
    def _rules(self) -> AnyBoardRules:
        """The present rules, which change when a tactic is made in play."""
        rules: AnyBoardRules = self._presenter.rules
        return rules

    def modes(self, state: AnyState, unit_id: str) -> dict[str, str]:
        options = sorted(self._rules.modes(state, unit_id), key=lambda mode: mode.budget)
        points = self._rules.mover(state, unit_id).points_name
        return {name: f"{points_text(budget)} {points}" for name, budget, refusal in options if not refusal}

    def mode_label(self, mode: str) -> str:
        return self._presenter.mode_label(mode)

    def can_join(self, state: AnyState, unit_id: str) -> bool:
        acting = self._rules.to_act(state)
        return len(acting) == 1 or unit_id in acting

    def plan(self, state: AnyState, unit_id: str, mode: str | None) -> Plan:
        """A unit's plan in a mode, or in its present one if it may not declare that."""
        return Plan(self._rules, state, unit_id, mode if mode in self.modes(state, unit_id) else None)

    def leg(self, state: AnyState, unit_id: str, goal: Point, mode: str | None) -> Leg:
        plan, unit = self.plan(state, unit_id, mode), state.unit(unit_id)
        wanted, centre = (round(goal[0]), round(goal[1])), self._rules.ground.layout.centre
        cell = (
            wanted
            if wanted in plan.reach.cells
            else min(plan.reach.cells, key=lambda cell: math.dist(centre(cell), centre(wanted)), default=None)
        )
        shortfall = None if cell == wanted else plan.why_not(wanted)
        if cell is None or not (moves := plan.moves_to(cell)) or not moves[0].move:
            return Leg(unit, shortfall=shortfall)
        pose: dict[str, Any] = {"at": cell, "facing": moves[0].facing} if plan.mover.faces else {"at": cell}
        return Leg(replace(unit, **pose), tuple(plan.actions(moves[0].move)), moves[0].walk.path, shortfall)

    def best_attack(self, state: AnyState, unit_id: str) -> str | None:
        return next((strike.action for strike in standing_strikes(Plan(self._rules, state, unit_id))), None)

    def has_options(self, state: AnyState, unit_id: str) -> bool:
        rules = self._rules
        untargeted = (attack.name for attack in rules.attacks(state, unit_id) if not attack.targeted)
        return (
            any(Plan(rules, state, unit_id, mode).can_move for mode in (None, *self.modes(state, unit_id)))
            or any(not rules.aim(state, unit_id, name).refusal for name in untargeted)
            or self.best_attack(state, unit_id) is not None
        )
