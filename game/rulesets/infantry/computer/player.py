"""Chooses the computer's actions, with the same planner and the same shots as the window uses."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from game.core.actions import Declare, End
from game.core.cancellation import check_cancelled
from game.movement.table.cover import COVERS
from game.movement.table.judge import Route
from game.movement.table.shapes import TOLERANCE, as_complex
from game.rulesets.infantry import activation
from game.rulesets.infantry.actions import Action, Fire, Rally, SquadMove
from game.rulesets.infantry.computer.evaluation import Evaluation, Scores, target_score
from game.rulesets.infantry.computer.steering_lattice import SteeringLattice
from game.rulesets.infantry.shooting import cover_reach, rate_of_fire
from game.rulesets.infantry.state import InfantryState, Squad

if TYPE_CHECKING:
    from game.rulesets.infantry.rules import Infantry

_ROUTES_TRIED = 25
_LEAST_GAIN = 0.02
"""A place must score this much more than the best so far, or its route is not planned."""


@dataclass(frozen=True)
class ScoredMove:
    """A route, or standing still, with its expected score."""

    score: float
    route: Route | None = None
    shoots_after: bool = False


class InfantryComputer:
    """The computer player. Its choice depends on the state alone: its caches only save time."""

    def __init__(self, rules: "Infantry") -> None:
        self.rules = rules
        self._lattice = lru_cache(16)(self._new_lattice)
        self._last_evaluation: tuple[object, Evaluation] | None = None

    def choose(self, state: InfantryState) -> Action:
        if not state.active:
            squad = _next_to_activate(state)
            return Declare(squad.id, self._best_mode(state, squad))
        squad = state.unit(state.active)
        if squad.broken and not state.fired:
            return Rally(squad.id)
        move = ScoredMove(0)
        if squad.mode and not activation.why_not_move(self.rules.setup, state, squad, squad.mode):
            move = self._best_move(state, squad, squad.mode)
        if not state.fired and not move.shoots_after and (target := self._best_target(state, squad)):
            return Fire(squad.id, target.id)
        return SquadMove(squad.id, move.route.path[1:]) if move.route else End(squad.id)

    def _best_mode(self, state: InfantryState, squad: Squad) -> str:
        modes, allowed = self.rules.setup.modes, activation.open_modes(self.rules.setup, state, squad)
        if len(allowed) == 1:
            return allowed[0]
        evaluation = self._evaluation(state, squad)
        upper_bounds = {}
        for name in allowed:
            in_range = evaluation.distances <= modes[name].distance_cm + TOLERANCE
            upper_bounds[name] = evaluation.scores(modes[name], may_shoot=True).total[in_range].max()
        best, score = allowed[0], -math.inf
        # Routes are only planned for a mode that could still be the best. Of equals, the slower is taken.
        for name in sorted(allowed, key=lambda name: (-upper_bounds[name], modes[name].distance_cm)):
            if upper_bounds[name] > score and (move := self._best_move(state, squad, name)).score > score:
                best, score = name, move.score
        return best

    def _best_move(self, state: InfantryState, squad: Squad, mode: str) -> ScoredMove:
        """Tries the places from the highest score down, until none could beat the best real route."""
        evaluation, planner = self._evaluation(state, squad), self.rules.planner(state, squad.id, mode)
        scores = evaluation.scores(self.rules.setup.modes[mode], may_shoot=not state.fired)
        best, tried = ScoredMove(scores.total[0]), 0
        in_range = (evaluation.distances <= planner.budget + TOLERANCE).nonzero()[0]
        for place in in_range[(-scores.total[in_range]).argsort(kind="stable")].tolist():
            check_cancelled()
            if scores.total[place] <= best.score + _LEAST_GAIN or tried == _ROUTES_TRIED:
                break
            if not planner.judge.why_not_stop(evaluation.place(place)):
                tried += 1
                for route in planner.routes(evaluation.place(place)):
                    best = max(best, _scored(scores, place, route), key=lambda move: move.score)
        return best

    def _best_target(self, state: InfantryState, squad: Squad) -> Squad | None:
        """The enemy in range and in sight against which a die scores most; of equals, the nearest."""
        rules, setup = self.rules, self.rules.setup
        if not rate_of_fire(squad, setup.modes[rules.mode_for(state, squad, None)]):
            return None
        enemies = rules.enemies_in_sight(state, squad)
        if not enemies:
            return None
        centres, reaches = (
            as_complex([e.at for e in enemies]),
            [cover_reach(setup.numbers, e) for e in enemies],
        )
        _, (crossed,) = rules.cover.grades_crossed(as_complex([squad.at]), centres, [0], reaches)
        grades = np.maximum(crossed, rules.cover.grades_at(centres)).tolist()
        scores = [
            target_score(setup, enemy, COVERS[grade]) for enemy, grade in zip(enemies, grades, strict=True)
        ]
        best = enemies[scores.index(max(scores))]
        return best if rules.shot(state, squad.id, best.id).chance else None

    def _evaluation(self, state: InfantryState, squad: Squad) -> Evaluation:
        """The squad's evaluation, which is kept since declaring a mode does not change it."""
        key = squad.id, state.with_unit(replace(squad, mode=None)).units, state.round, state.obstacles_off
        last = self._last_evaluation
        if last is None or last[0] != key:
            rules = self.rules
            lattice = self._lattice(squad.radius, state.obstacles_off, _enters_rough(rules, squad))
            evaluation = Evaluation(rules.setup, rules.sight, rules.cover, lattice, state, squad)
            last = self._last_evaluation = key, evaluation
        return last[1]

    def _new_lattice(
        self, radius: float, obstacles_off: tuple[int, ...], enters_rough: bool
    ) -> SteeringLattice:
        features = self.rules.features
        obstacles, closed = features.obstacles(obstacles_off), features.closed_ground(enters_rough)
        return SteeringLattice(features, self.rules.cover, obstacles, closed, radius)


def _enters_rough(rules: "Infantry", squad: Squad) -> bool:
    return any(mode.distance_cm and mode.enters_rough for mode in rules.setup.modes_of(squad.stats).values())


def _scored(scores: Scores, place: int, route: Route) -> ScoredMove:
    """A route with its expected score, given that a failed test leaves the squad part of the way there."""
    here, there = scores.total[0], scores.total[place]
    share, still_going = 0.0, 1.0
    for test in route.tests:
        share += still_going * (1 - test.chance) * test.distance / route.length / 2
        still_going *= test.chance
    score = here + (there - here) * (share + still_going)
    return ScoredMove(score, route, shoots_after=scores.shot[place] * route.chance > scores.shot[0])


def _next_to_activate(state: InfantryState) -> Squad:
    """The squad that has an enemy deepest in its range, to shoot before it is shot. The broken go last."""
    ready = activation.ready_squads(state)
    squads = [squad for squad in ready if not squad.broken] or ready
    enemies = as_complex([enemy.at for enemy in state.enemies_of(squads[0])])
    if not len(enemies):
        return squads[0]
    nearest = abs(as_complex([squad.at for squad in squads])[:, None] - enemies).min(axis=1)
    return squads[int(np.argmin(nearest - [squad.stats.range_cm for squad in squads]))]
