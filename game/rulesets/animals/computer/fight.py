"""The computer in combat. Scores are in expected hit points: those dealt, less some of those risked."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.core.actions import Attack, End
from game.core.dice import FACES
from game.core.events import Refusal
from game.core.schema import NEUTRAL
from game.geometry.grid import Cell
from game.movement.board.distances import distance_field
from game.movement.board.mover import Mover
from game.movement.board.scoring import EndingScores, reach_within_horizon
from game.rulesets.animals import attacks
from game.rulesets.animals.actions import Action, AnimalMove, Dodge
from game.rulesets.animals.computer.objectives import objective_cells
from game.rulesets.animals.context import AnimalContext
from game.rulesets.animals.move_grammar import RUN
from game.rulesets.animals.queries import openings, usable
from game.rulesets.animals.schema import Run, Tactic
from game.rulesets.animals.state import Animal, AnimalState

_KILL = 6.0
"""What putting an animal out is worth, besides the damage."""
_EAGERNESS = 3.0
"""What any attack is worth, so that a fight against the odds is still fought."""
_CAUTION = 0.3
_APPROACH = 0.6
_OBJECTIVE = 8.0
_PACE = 0.55
"""The share of its points that takes it nearer to a goal. The rest go on turning."""
_ENEMIES = 12
"""How many of the nearest enemies are considered."""
_ROUTES = 12
"""How many of the best endings have their routes checked for Attacks of Opportunity."""


class _PlannedAttack(NamedTuple):
    worth: float
    target: str
    tactic: str


def fight(context: AnimalContext, state: AnimalState, animal: Animal) -> Action:
    enemies = [unit for unit in state.animals if unit.hostile_to(animal)]
    enemies = sorted(enemies, key=lambda unit: context.grid.distance(animal.at, unit.at))[:_ENEMIES]
    blow = _blow_from_here(context, state, animal, enemies)
    if not state.turn.moved and animal.side != NEUTRAL:
        move, later = _best_move(context, state, animal, enemies)
        # Striking first leaves the move free for getting clear afterwards.
        if move.letters and not (blow and blow.worth >= later):
            ends_the_turn = move.letters.endswith("B")
            return (ends_the_turn and not blow and _guard(context, state, animal, enemies)) or move
    if blow:
        return Attack(animal.id, blow.target, blow.tactic)
    return _guard(context, state, animal, enemies) or End(animal.id)


def _worth(attacker: Animal, target: Animal, tactic: Tactic, run: Run | None = None) -> float:
    blows = [attacks.damage(attacker, tactic, die + 1) for die in range(FACES)]
    harm = sum(blow if blow < target.hp else target.hp + _KILL for blow in blows) / FACES
    # Of two equal targets, the weaker will be out of the fight sooner.
    return attacks.chance_to_hit(attacker, target, tactic, run) * harm * (1 + 1 / (target.hp + 1))


def _danger_from(context: AnimalContext, enemy: Animal, animal: Animal) -> float:
    return max((_worth(enemy, animal, it) for it in context.tactics(enemy).values() if it.arc), default=0)


def _blow_from_here(
    context: AnimalContext, state: AnimalState, animal: Animal, enemies: list[Animal]
) -> _PlannedAttack | None:
    blows = (
        _PlannedAttack(_worth(animal, enemy, context.setup.tactics[name]), enemy.id, name)
        for name in usable(context, state, animal)
        for enemy in enemies
        if enemy.at in context.struck(state, animal, context.setup.tactics[name])
    )
    return max(blows, key=lambda blow: blow.worth, default=None)


def _strike_range(context: AnimalContext, state: AnimalState, enemy: Animal) -> int:
    run_steps = (
        context.move_rules(state, enemy, attacked=False).run_steps if state.options.running_attack else 0
    )
    return max(context.budget(state, enemy), 1) + run_steps + 1


def _guard(context: AnimalContext, state: AnimalState, animal: Animal, enemies: list[Animal]) -> Dodge | None:
    """Return the animal's best defence, if an enemy is near enough to make that worth a line in the log."""
    tactics = context.setup.tactics
    guards = [
        name for name in usable(context, state, animal) if not tactics[name].arc and tactics[name].defense > 0
    ]
    if guards and any(
        context.grid.distance(animal.at, it.at) <= _strike_range(context, state, it) for it in enemies
    ):
        return Dodge(animal.id, max(guards, key=lambda name: tactics[name].defense))
    return None


def _best_move(
    context: AnimalContext, state: AnimalState, animal: Animal, enemies: list[Animal]
) -> tuple[AnimalMove, float]:
    """Return the best move, with the worth of the attack that it leads to."""
    mover = context.mover(state, animal)
    endings = EndingScores(reach_within_horizon(mover))
    blows = _blows_after_moving(context, state, animal, endings, enemies)
    for (cell, facing, kind), blow in blows.items():
        endings.scores[endings.kinds.index(kind), facing, endings.number(cell)] += blow.worth + _EAGERNESS
    for enemy in enemies:
        # Turning and rough ground eat into a move, so the edge of an enemy's range is fairly safe.
        slack = _strike_range(context, state, enemy) + 1 - endings.steps_from(enemy.at)
        exposure = np.clip(slack / 4, 0, 1)
        endings.scores -= (
            exposure
            * min(_CAUTION * _danger_from(context, enemy, animal), _APPROACH * 3)
            / len(enemies) ** 0.5
        )
    _set_course(context, state, animal, mover, endings, enemies)

    plans = []
    for score, cell, facing, kind in endings.best(_ROUTES if mover.watchers else 1):
        letters = endings.reach.move(cell, facing, kind)
        walk = mover.walk(letters)
        drawn = () if isinstance(walk, Refusal) else walk.provokes
        risk = _CAUTION * sum(_danger_from(context, state.unit(watcher), animal) for _, watcher in drawn)
        plans.append((score - risk, letters, blows.get((cell, facing, kind)), kind))
    _, letters, best, kind = max(plans, key=lambda plan: plan[0])
    charge = Attack(animal.id, best.target, best.tactic) if best and kind == RUN else None
    return AnimalMove(animal.id, letters, charge), best.worth if best else 0


def _blows_after_moving(
    context: AnimalContext, state: AnimalState, animal: Animal, endings: EndingScores, enemies: list[Animal]
) -> dict[tuple[Cell, int, str], _PlannedAttack]:
    """Return the best attack from each ending that has one."""
    steps = endings.reach.mover.max_steps
    near = [enemy for enemy in enemies if context.grid.distance(animal.at, enemy.at) <= steps + 1]
    blows: dict[tuple[Cell, int, str], _PlannedAttack] = {}
    for kind in endings.kinds if near else ():
        run = context.setup.profile(animal.stats).combat.run if kind == RUN else None
        for name in usable(context, state, animal, kind):
            tactic = context.setup.tactics[name]
            exposed = replace(animal, defense=tactic.defense + (run.defense if run else 0))
            for enemy in near if tactic.arc else ():
                worth = _worth(animal, enemy, tactic, run)
                if exposed.defense:
                    worth -= _CAUTION * (
                        _danger_from(context, enemy, exposed) - _danger_from(context, enemy, animal)
                    )
                for cell, facing in openings(context, endings.reach, enemy, name, kind):
                    rival = blows.get((cell, facing, kind))
                    if rival is None or worth > rival.worth:
                        blows[cell, facing, kind] = _PlannedAttack(worth, enemy.id, name)
    return blows


def _set_course(
    context: AnimalContext,
    state: AnimalState,
    animal: Animal,
    mover: Mover,
    endings: EndingScores,
    enemies: list[Animal],
) -> None:
    """Make for the enemy, but never so far that there is no time to get back to an objective."""
    limit = context.setup.round_limit
    # Having struck, it stays in touch, but no nearer than it need be.
    weight = _APPROACH / 6 if state.turn.attacked else _APPROACH
    flanks = [
        cell
        for enemy in enemies
        for direction, cell in enumerate(context.grid.neighbours(enemy.at))
        if not mover.board.crossing(enemy.at, direction).impassable
    ]
    has_prey = endings.head_for(distance_field(mover, flanks), weight)
    if limit and context.setup.objectives:
        leash = (limit - state.round) * max(mover.budget * _PACE, 1) if has_prey else 0
        endings.head_for(distance_field(mover, objective_cells(context, state, animal)), _OBJECTIVE, leash)
