"""The computer player for any custom game. It never looks at the dice.

Scores are in units: putting an unhurt enemy out is worth about 1.
"""

from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.actions import Attack, Declare, End
from game.core.cancellation import check_cancelled
from game.core.schema import NEUTRAL
from game.geometry.grid import Cell
from game.movement.board.distances import FAR, DistanceField, distance_field
from game.movement.board.move_grammar import WALK
from game.movement.board.rules import hostile
from game.movement.board.scoring import HORIZON, EndingScores, reach_within_horizon, share_objectives
from game.movement.board.window import BoardWindow, shifted
from game.rulesets.custom import attacks, turn_order
from game.rulesets.custom.actions import Action, CustomMove
from game.rulesets.custom.context import CustomContext
from game.rulesets.custom.doors import Doorway, first_shut_door, is_at_door
from game.rulesets.custom.execute import must_move
from game.rulesets.custom.odds import expected_harm
from game.rulesets.custom.state import CustomPiece, CustomState, TurnProgress
from game.rulesets.custom.targeting import firing_lines

_KILL = 0.5
"""What putting a unit out is worth, besides the damage."""
_EAGERNESS = 0.3
"""What any attack is worth, so that a fight against the odds is still fought."""
_READINESS = 0.3
"""The share of an attack's worth that counts if the attack has to wait for the next turn."""
_APPROACH = 0.3
"""What one turn less to go is worth."""
_OBJECTIVE = 3.0
_CAUTION, _MOST_CAUTION = 0.3, 0.1
"""The share of expected harm that it avoids, and a cap that keeps it from shying away for ever."""
_STUCK = 1.0
_PACE = 0.55
"""The share of its points that takes a unit nearer to a goal. The rest go on rotations and detours."""
_ENEMIES = 8
"""How many of the nearest enemies are considered."""
_LOOKS_AHEAD = 12
"""How many of the best endings are checked for leaving the unit stuck."""


class _Course(NamedTuple):
    field: DistanceField
    points_a_turn: float


class _Plan(NamedTuple):
    score: float
    mode: str
    move: str
    cell: Cell
    attack_worth: float


def choose(context: CustomContext, state: CustomState) -> Action:
    unit = _next_unit(context, state)
    planner = _Planner(context, state, unit)
    worth, strike = planner.best_attack()
    idle = unit.side == NEUTRAL and not must_move(context, state, unit)
    plan = None if idle else planner.best_plan()
    if plan and (plan.move or plan.mode != unit.mode) and not (strike and worth >= plan.attack_worth):
        return CustomMove(unit.id, plan.move) if plan.mode == unit.mode else Declare(unit.id, plan.mode)
    if strike:
        return strike
    if must_move(context, state, unit):
        # Every legal move lies beyond the horizon.
        return CustomMove(unit.id, context.mover(state, unit).any_move() or "")
    return End(unit.id)


def door_to_open(context: CustomContext, state: CustomState) -> int | None:
    """Return the id of a shut door that the next unit to act stands at, and has to pass."""
    unit = _next_unit(context, state)
    if unit.side == NEUTRAL or not is_at_door(context.board(state), context.cells(unit)):
        return None
    return next((door for door, at in _Planner(context, state, unit).doorways if at == unit.at), None)


def _next_unit(context: CustomContext, state: CustomState) -> CustomPiece:
    """Return a unit that has begun its turn, or else the foremost, which is in the others' way."""
    units = turn_order.to_act(context.setup, state)
    if begun := [unit for unit in units if unit.progress != TurnProgress()]:
        return begun[0]
    enemies = [other.at for other in state.on_board if hostile(units[0], other)]
    if len(units) == 1 or not enemies:
        return units[0]
    spots = np.array(enemies)
    return min(units, key=lambda unit: int(np.abs(spots - unit.at).max(axis=1).min()))


class _Planner:
    """One unit's choices in one state."""

    def __init__(self, context: CustomContext, state: CustomState, unit: CustomPiece) -> None:
        self.context, self.state, self.unit, self.board = context, state, unit, context.board(state)
        enemies = (other for other in state.on_board if hostile(unit, other))
        self.enemies = sorted(enemies, key=lambda enemy: context.grid.distance(unit.at, enemy.at))[:_ENEMIES]
        self.options = [
            (worth, enemy, name)
            for enemy in self.enemies
            for name in unit.stats.attacks
            if (worth := self._worth(name, enemy))
        ]

    def _worth(self, attack: str, target: CustomPiece) -> float:
        if target.health is None:
            return 0
        left = target.counters[target.health]
        harm, kill = expected_harm(self.context.setup.attacks[attack], left)
        # Of two equal targets, the more hurt will be out of the fight sooner.
        return harm * 2 / (left + max(target.stats.counters[target.health], left)) + _KILL * kill

    def best_attack(self) -> tuple[float, Attack | None]:
        """Return the best attack from where the unit stands, with its worth."""
        context, unit = self.context, self.unit
        strikes = (
            (self._worth(name, self.state.unit(target)), Attack(unit.id, target, name))
            for name in unit.stats.attacks
            for target in attacks.aim(context, self.state, unit, name).chances
        )
        return max((it for it in strikes if it[0]), key=lambda it: it[0], default=(0, None))

    def best_plan(self) -> _Plan | None:
        """Return the best move in any mode. The present mode wins a tie, so a declaration stands."""
        unit = self.unit
        if unit.progress.moved:
            # Only a door splits a move. The rest must lead elsewhere, so that the turn comes to an end.
            plan = self._best_in(unit.mode) if is_at_door(self.board, self.context.cells(unit)) else None
            return plan if plan and plan.cell != unit.at else None
        modes = dict.fromkeys((unit.mode, *unit.stats.modes))
        plans = [plan for mode in modes if (plan := self._best_in(mode))]
        return max(plans, key=lambda plan: plan.score, default=None)

    def _best_in(self, mode: str) -> _Plan | None:
        check_cancelled()
        endings = EndingScores(reach_within_horizon(self.context.mover(self.state, self.unit, mode)))
        if not len(endings.indices):
            return None
        window, attacked = endings.reach.window, self.unit.progress.attacked
        worths = self._attack_worths(window).take(endings.indices, axis=1)
        endings.scores += _READINESS * worths if attacked else np.where(worths > 0, worths + _EAGERNESS, 0)
        endings.scores -= np.minimum(_CAUTION * self._danger(endings), _MOST_CAUTION)
        self._set_course(endings)
        for _, cell in self.doorways:
            if cell in endings.reach.cells:
                # The last few steps to a door gain too little to outweigh caution by themselves.
                endings.scores[..., endings.number(cell)] += _MOST_CAUTION

        plans = []
        may_get_stuck = self.context.setup.modes[mode].min_steps or self.context.setup.modes[mode].straight
        for score, cell, facing, _ in endings.best(_LOOKS_AHEAD if may_get_stuck else 1):
            stuck = may_get_stuck and not self._can_go_on(mode, cell, facing)
            plans.append((score - _STUCK if stuck else score, cell, facing))
            if not stuck:
                break
        score, cell, facing = max(plans, key=lambda plan: plan[0])
        worth = 0 if attacked else worths.item(facing, endings.number(cell))
        return _Plan(score, mode, endings.reach.move(cell, facing, WALK), cell, worth)

    def _can_go_on(self, mode: str, cell: Cell, facing: int) -> bool:
        there = replace(self.unit, at=cell, facing=facing, mode=mode, progress=TurnProgress())
        return self.context.usual_mover(replace(self.state, units=(there,)), there, mode).can_move()

    def _attack_worths(self, window: BoardWindow) -> NDArray[np.float64]:
        """Return the worth of the best attack from each facing and cell of a window."""
        stats = self.unit.stats
        worths = np.zeros((len(window.offsets) if stats.faces else 1, window.size))
        for worth, enemy, name in self.options:
            for cell in self.context.cells(enemy):
                lines = firing_lines(
                    self.board, cell, self.context.setup.attacks[name], stats.sight, stats.faces
                )
                inside = window.holds(lines.xs, lines.ys)
                cells = window.index(lines.xs[inside], lines.ys[inside])
                worths[:, cells] = np.maximum(worths[:, cells], worth * lines.inward[:, inside])
        if not stats.footprint.extent:
            return worths
        offsets = stats.footprint.offsets(window.offsets)
        return np.array(
            [
                np.max([shifted(row, offset) for offset in offsets[facing % len(offsets)]], axis=0)
                for facing, row in enumerate(worths)
            ]
        )

    def _danger(self, endings: EndingScores) -> NDArray[np.float64]:
        """Return the harm to expect in each cell: all of it where an enemy need not move, and half nearby."""
        context, window = self.context, endings.reach.window
        danger = np.zeros(len(endings.indices))
        for enemy in self.enemies:
            harm, name = max(
                ((self._worth(it, self.unit), it) for it in enemy.stats.attacks), default=(0, "")
            )
            if harm:
                pace = max(context.budget(enemy, mode) for mode in enemy.stats.modes) * _PACE
                near = endings.steps_from(enemy.at) <= pace + context.setup.attacks[name].range
                covered = window.flags(attacks.cells_in_reach(context, self.state, enemy, name))
                danger += harm * np.where(covered.take(endings.indices), 1, near / 2)
        return danger

    def _set_course(self, endings: EndingScores) -> None:
        """Make for the enemy, but never so far that there is no time to get back to an objective."""
        limit, to_enemy = self.context.setup.round_limit, self._to_enemy
        if to_enemy:
            endings.head_for(to_enemy.field, _APPROACH / to_enemy.points_a_turn)
        if course := self._to_objective:
            leash = (limit - self.state.round) * course.points_a_turn * _PACE if limit and to_enemy else 0
            endings.head_for(course.field, _OBJECTIVE / course.points_a_turn, leash)

    @cached_property
    def doorways(self) -> list[Doorway]:
        """The first shut door on the way to the enemy, and the first on the way to an objective."""
        if self.board.door_ids.issubset(self.state.obstacles_off):
            return []
        at, footprint = self.unit.at, self.unit.stats.footprint
        courses = filter(None, (self._to_enemy, self._to_objective))
        paths = ((at, *islice(course.field.trail(at), HORIZON)) for course in courses)
        return [doorway for path in paths if (doorway := first_shut_door(self.board, footprint, path))]

    @cached_property
    def _to_enemy(self) -> _Course | None:
        """The way to the cells from which some enemy could be attacked."""
        stats, goals = self.unit.stats, set()
        for _, enemy, name in self.options:
            for cell in self.context.cells(enemy):
                lines = firing_lines(
                    self.board, cell, self.context.setup.attacks[name], stats.sight, stats.faces
                )
                goals.update(lines.cells(lines.inward))
        return self._course(goals)

    @cached_property
    def _to_objective(self) -> _Course | None:
        """The way to its objective. With no round limit, an enemy that can be got to matters more."""
        if self._to_enemy and not self.context.setup.round_limit:
            return None
        friends = [other for other in self.state.on_board if other.side == self.unit.side]
        own = next(number for number, friend in enumerate(friends) if friend.id == self.unit.id)
        grid = self.context.grid
        goals = share_objectives(grid, self.context.setup.objectives, [friend.at for friend in friends], own)
        return self._course({cell for goal in goals for cell in (goal, *grid.neighbours(goal))})

    def _course(self, goals: set[Cell]) -> _Course | None:
        """Return the way to some cells in the quickest mode that gets there, with every door open."""
        size = range(self.unit.stats.size)
        goals = {(x - dx, y - dy) for x, y in goals for dx in size for dy in size}
        off = tuple(sorted(self.board.door_ids.union(self.state.obstacles_off)))
        alone, courses = replace(self.state, units=(self.unit,), obstacles_off=off), []
        for mode in self.unit.stats.modes if goals else ():
            mover = self.context.usual_mover(alone, self.unit, mode)
            if mover.budget or self.context.setup.modes[mode].first_step:
                courses.append(
                    _Course(distance_field(mover, goals), float(min(max(mover.budget, 1), HORIZON)))
                )
        reachable = (course for course in courses if course.field.at(self.unit.at) < FAR)
        return min(reachable, key=lambda it: it.field.at(self.unit.at) / it.points_a_turn, default=None)
