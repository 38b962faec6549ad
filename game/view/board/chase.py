"""A journey in a pursuit, in which every turn counts."""

import numpy as np

from game.core.state import AnyState
from game.movement.board.distances import Distances
from game.movement.board.window import Indices
from game.view.board.journey import Journey
from game.view.board.plan import Plan
from game.view.panel import Choice
from game.view.tool import Tip


class Chase(Journey):
    """Each unit goes as fast as it may, and waits for nobody. Other units take their turns as usual."""

    others_stand_still = False
    last_steps = 0

    def _plan(self, state: AnyState, unit_id: str) -> Plan:
        """The unit's plan in the slowest mode that gets to the goal, or else in its fastest."""
        plans = [self._planner.plan(state, unit_id, mode) for mode in self._planner.modes(state, unit_id)]
        arriving = (plan for plan in plans if self._goal in plan.reach.cells)
        return next(arriving, plans[-1]) if plans else super()._plan(state, unit_id)

    def _best_move(self, plan: Plan) -> str | None:
        """A unit that already stands on the refuge rotates there, since only a move ends in an escape."""
        terrain = self._rules.board(plan.state).terrain_at(self._goal)
        if plan.mover.start.cell == self._goal and plan.can_move and terrain and terrain.refuge:
            return next((planned.move for planned in plan.moves_to(self._goal) if planned.move), None)
        return super()._best_move(plan)

    def _straying(self, plan: Plan, xs: Indices, ys: Indices) -> Distances:
        return np.zeros(len(xs))

    def _furthest_ahead(self, state: AnyState, unit_id: str) -> float:
        return 0

    def _enemies_seen(self, state: AnyState) -> list[tuple[str, str]]:
        """An enemy in sight is no reason to stop."""
        return []

    def status(self) -> tuple[str, list[Choice]]:
        stop = Choice("Stop the run", self.stop, f"{self._who} waits for your orders again.", icon="pause")
        return f"{self._who} is running" if set(self._client.acting) <= set(self._party) else "", [stop]

    def tip(self) -> Tip:
        return Tip("Click to run here", (f"{self._who} goes at full speed, turn after turn.",), clearance=30)
