"""Combat. Scores are in expected hit points: those dealt, less some of those risked."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.core.dice import FACES
from game.core.events import Refusal
from game.core.schema import NEUTRAL
from game.geometry.grid import Cell
from game.rulesets.animals import attacks
from game.rulesets.animals.actions import Action, Attack, Dodge, End, Move
from game.rulesets.animals.arena import Arena
from game.rulesets.animals.computer.bearings import bearing, posts, within_horizon
from game.rulesets.animals.computer.choices import Choices
from game.rulesets.animals.manner import Kind
from game.rulesets.animals.mover import Mover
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
"""Only the nearest are considered."""
_ROUTES = 12
"""How many of the best endings have their routes checked for Attacks of Opportunity."""


class _Blow(NamedTuple):
    worth: float
    target: str
    tactic: str


def fight(arena: Arena, state: AnimalState, animal: Animal) -> Action:
    enemies = [unit for unit in state.animals if unit.hostile_to(animal)]
    enemies = sorted(enemies, key=lambda unit: arena.grid.distance(animal.at, unit.at))[:_ENEMIES]
    blow = _blow_from_here(arena, state, animal, enemies)
    if not state.turn.moved and animal.side != NEUTRAL:
        move, later = _best_move(arena, state, animal, enemies)
        # Striking first leaves the move free for getting clear afterwards.
        if move.letters and not (blow and blow.worth >= later):
            ends_the_turn = move.letters.endswith("B")
            return (ends_the_turn and not blow and _guard(arena, state, animal, enemies)) or move
    if blow:
        return Attack(animal.id, blow.target, blow.tactic)
    return _guard(arena, state, animal, enemies) or End(animal.id)


def _worth(attacker: Animal, target: Animal, tactic: Tactic, run: Run | None = None) -> float:
    blows = [attacks.damage(attacker, tactic, die + 1) for die in range(FACES)]
    harm = sum(blow if blow < target.hp else target.hp + _KILL for blow in blows) / FACES
    # Of two equal targets, the weaker will be out of the fight sooner.
    return attacks.chance_to_hit(attacker, target, tactic, run) * harm * (1 + 1 / (target.hp + 1))


def _menace(arena: Arena, enemy: Animal, animal: Animal) -> float:
    return max((_worth(enemy, animal, it) for it in arena.tactics(enemy).values() if it.arc), default=0)


def _blow_from_here(arena: Arena, state: AnimalState, animal: Animal, enemies: list[Animal]) -> _Blow | None:
    blows = (
        _Blow(_worth(animal, enemy, arena.setup.tactics[name]), enemy.id, name)
        for name in usable(arena, state, animal)
        for enemy in enemies
        if enemy.at in arena.struck(animal.at, animal.facing, arena.setup.tactics[name])
    )
    return max(blows, key=lambda blow: blow.worth, default=None)


def _strike_range(arena: Arena, state: AnimalState, enemy: Animal) -> int:
    run_steps = arena.manner(state, enemy, attacked=False).run_steps * state.options.running_attack
    return max(arena.budget(state, enemy), 1) + run_steps + 1


def _guard(arena: Arena, state: AnimalState, animal: Animal, enemies: list[Animal]) -> Dodge | None:
    """Its best defence, if an enemy is near enough to make that worth a line in the log."""
    tactics = arena.setup.tactics
    guards = [
        name for name in usable(arena, state, animal) if not tactics[name].arc and tactics[name].defense > 0
    ]
    if guards and any(
        arena.grid.distance(animal.at, it.at) <= _strike_range(arena, state, it) for it in enemies
    ):
        return Dodge(animal.id, max(guards, key=lambda name: tactics[name].defense))
    return None


def _best_move(arena: Arena, state: AnimalState, animal: Animal, enemies: list[Animal]) -> tuple[Move, float]:
    """With the worth of the attack that it leads to."""
    mover = arena.mover(state, animal)
    choices = Choices(within_horizon(mover))
    blows = _blows_after_moving(arena, state, choices, enemies)
    for (cell, facing, kind), blow in blows.items():
        choices.scores[choices.kinds.index(kind), facing, choices.number(cell)] += blow.worth + _EAGERNESS
    for enemy in enemies:
        # Turning and rough ground eat into a move, so the edge of an enemy's range is fairly safe.
        slack = _strike_range(arena, state, enemy) + 1 - choices.steps_from(enemy.at)
        exposure = np.clip(slack / 4, 0, 1)
        choices.scores -= (
            exposure * min(_CAUTION * _menace(arena, enemy, animal), _APPROACH * 3) / len(enemies) ** 0.5
        )
    _set_course(arena, state, mover, choices, enemies)

    plans = []
    for score, cell, facing, kind in choices.best(_ROUTES if mover.watchers else 1):
        letters = choices.reach.move(cell, facing, kind)
        walk = mover.walk(letters)
        drawn = () if isinstance(walk, Refusal) else walk.provokes
        risk = _CAUTION * sum(_menace(arena, state.unit(watcher), animal) for _, watcher in drawn)
        plans.append((score - risk, letters, blows.get((cell, facing, kind)), kind))
    _, letters, best, kind = max(plans, key=lambda plan: plan[0])
    charge = Attack(animal.id, best.target, best.tactic) if best and kind == "run" else None
    return Move(animal.id, letters, charge), best.worth if best else 0


def _blows_after_moving(
    arena: Arena, state: AnimalState, choices: Choices, enemies: list[Animal]
) -> dict[tuple[Cell, int, Kind], _Blow]:
    """The best attack from each ending that has one."""
    animal, stride = choices.reach.mover.animal, choices.reach.mover.stride
    near = [enemy for enemy in enemies if arena.grid.distance(animal.at, enemy.at) <= stride + 1]
    blows: dict[tuple[Cell, int, Kind], _Blow] = {}
    for kind in choices.kinds if near else ():
        run = arena.setup.profile(animal.stats).combat.run if kind == "run" else None
        for name in usable(arena, state, animal, kind):
            tactic = arena.setup.tactics[name]
            exposed = replace(animal, defense=tactic.defense + (run.defense if run else 0))
            for enemy in near if tactic.arc else ():
                worth = _worth(animal, enemy, tactic, run)
                if exposed.defense:
                    worth -= _CAUTION * (_menace(arena, enemy, exposed) - _menace(arena, enemy, animal))
                for cell, facing in openings(arena, choices.reach, enemy, name, kind):
                    rival = blows.get((cell, facing, kind))
                    if rival is None or worth > rival.worth:
                        blows[cell, facing, kind] = _Blow(worth, enemy.id, name)
    return blows


def _set_course(
    arena: Arena, state: AnimalState, mover: Mover, choices: Choices, enemies: list[Animal]
) -> None:
    """Make for the enemy, but never so far that there is no time to get back to an objective."""
    limit, animal = arena.setup.round_limit, mover.animal
    # Having struck, it stays in touch, but no nearer than it need be.
    weight = _APPROACH / 6 if state.turn.attacked else _APPROACH
    flanks = [cell for enemy in enemies for cell in arena.grid.neighbours(enemy.at)]
    has_prey = choices.head_for(bearing(mover, flanks), weight)
    if limit and arena.setup.objectives:
        leash = (limit - state.round) * max(mover.budget * _PACE, 1) if has_prey else 0
        choices.head_for(bearing(mover, posts(arena, state, animal)), _OBJECTIVE, leash)
