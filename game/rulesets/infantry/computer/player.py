"""The computer player. It asks the same planner and the same shots as the window does."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from game.core.dice import Dice
from game.movement.table.judge import Route
from game.movement.table.shapes import EPSILON
from game.rulesets.infantry import activation, shooting
from game.rulesets.infantry.actions import Action, Declare, End, Fire, Move, Rally
from game.rulesets.infantry.computer.distance_field import DistanceField
from game.rulesets.infantry.computer.evaluation import Evaluation, Prospects, target_worth
from game.rulesets.infantry.state import InfantryState, Squad

if TYPE_CHECKING:
    from game.rulesets.infantry.rules import Infantry

_ROUTES_TRIED = 25
_WORTH_MOVING = 0.02


@dataclass(frozen=True)
class Plan:
    worth: float
    route: Route | None = None
    shoots_after: bool = False


class InfantryComputer:
    """Its choice depends on the position alone. What it remembers only saves time."""

    def __init__(self, rules: "Infantry") -> None:
        self.rules = rules
        self._compass = lru_cache(16)(self._new_compass)
        self._appraisal = lru_cache(2)(self._new_appraisal)

    def choose(self, state: InfantryState) -> Action:
        state = replace(state, dice=Dice())
        if not state.active:
            squad = min(map(state.unit, activation.to_act(state)), key=lambda one: _urgency(state, one))
            return Declare(squad.id, self._best_mode(state, squad))
        squad = state.unit(state.active)
        if squad.broken and not state.fired:
            return Rally(squad.id)
        plan = Plan(0)
        if squad.mode and not activation.why_not_move(self.rules.setup, state, squad, squad.mode):
            plan = self._plan(state, squad, squad.mode)
        if not state.fired and not plan.shoots_after and (target := self._best_target(state, squad)):
            return Fire(squad.id, target.id)
        return Move(squad.id, plan.route.path[1:]) if plan.route else End(squad.id)

    def _best_mode(self, state: InfantryState, squad: Squad) -> str:
        modes = self.rules.setup.modes
        allowed = [
            mode for mode in modes if not activation.why_not_mode(self.rules.setup, state, squad, mode)
        ]
        if len(allowed) == 1:
            return allowed[0]
        evaluation = self._appraise(state, squad)
        hopes = {
            name: evaluation.prospects(modes[name], True)
            .worth[evaluation.away <= modes[name].distance_cm + 0.01]
            .max()
            for name in allowed
        }
        best, worth = allowed[0], -math.inf
        # Routes are only planned for a mode that could still be the best. Of equals, the slower is taken.
        for name in sorted(allowed, key=lambda name: (-hopes[name], modes[name].distance_cm)):
            if hopes[name] > worth and (plan := self._plan(state, squad, name)).worth > worth:
                best, worth = name, plan.worth
        return best

    def _plan(self, state: InfantryState, squad: Squad, mode: str) -> Plan:
        """Tries the places from the most promising down, until none could beat the best real route."""
        evaluation, planner = self._appraise(state, squad), self.rules.planner(state, squad.id, mode)
        prospects = evaluation.prospects(self.rules.setup.modes[mode], may_shoot=not state.fired)
        best, tried = Plan(prospects.worth[0]), 0
        in_range = (evaluation.away <= planner.budget + 0.01).nonzero()[0]
        for place in in_range[(-prospects.worth[in_range]).argsort(kind="stable")].tolist():
            if prospects.worth[place] <= best.worth + _WORTH_MOVING or tried == _ROUTES_TRIED:
                break
            if not planner.judge.why_not_stop(evaluation.places[place]):
                tried += 1
                for route in planner.routes(evaluation.places[place]):
                    best = max(best, _gamble(prospects, place, route), key=lambda plan: plan.worth)
        return best

    def _best_target(self, state: InfantryState, squad: Squad) -> Squad | None:
        enemies = sorted(state.enemies_of(squad), key=lambda enemy: math.dist(squad.at, enemy.at))
        covers = self.rules.sight.cover([enemy.at for enemy in enemies])
        marks = sorted(
            zip(enemies, covers, strict=True), key=lambda mark: -target_worth(self.rules.setup, *mark)
        )
        for enemy, _ in marks:
            near = shooting.gap(squad, enemy) <= squad.stats.range_cm + EPSILON
            if near and self.rules.shot(state, squad.id, enemy.id).chance:
                return enemy
        return None

    def _appraise(self, state: InfantryState, squad: Squad) -> Evaluation:
        """The same before and after the unit declares."""
        undeclared = replace(
            state.with_unit(replace(squad, mode=None)), active=None, picked=None, fired=False
        )
        return self._appraisal(undeclared, squad.id)

    def _new_appraisal(self, state: InfantryState, unit_id: str) -> Evaluation:
        squad = state.unit(unit_id)
        field = self._compass(squad.radius, state.obstacles_off)
        return Evaluation(self.rules.setup, self.rules.sight, field, state, squad)

    def _new_compass(self, radius: float, obstacles_off: tuple[int, ...]) -> DistanceField:
        features = self.rules.features
        return DistanceField(features, self.rules.sight, features.obstacles(obstacles_off), radius)


def _gamble(prospects: Prospects, place: int, route: Route) -> Plan:
    """A failed test leaves the unit part of the way there."""
    here, there = prospects.worth[0], prospects.worth[place]
    share, still_going = 0.0, 1.0
    for test in route.tests:
        share += still_going * (1 - test.chance) * test.distance / route.length / 2
        still_going *= test.chance
    worth = here + (there - here) * (share + still_going)
    return Plan(worth, route, shoots_after=prospects.shot[place] * route.chance > prospects.shot[0])


def _urgency(state: InfantryState, squad: Squad) -> tuple[bool, float]:
    """Those nearest to the enemy go first, to shoot before they are shot. The broken go last."""
    gaps = (math.dist(squad.at, enemy.at) - squad.stats.range_cm for enemy in state.enemies_of(squad))
    return squad.broken, min(gaps, default=0)
