"""Hands a squad's move to the table's movement engine."""

import math
from collections.abc import Collection
from dataclasses import replace

from game.movement.table.explored import ExploredGround, square_cm
from game.movement.table.features import TableFeatures
from game.movement.table.judge import Base, PathJudge
from game.rulesets.infantry import rule_ids
from game.rulesets.infantry.schema import Mode
from game.rulesets.infantry.state import InfantryState, Squad


def judge_for(features: TableFeatures, state: InfantryState, squad: Squad, mode: Mode) -> PathJudge:
    """The judge of a squad's move in a mode, among the other units in range and under any shroud."""
    enemies: list[Base] = []
    friends: list[Base] = []
    reach = mode.distance_cm + squad.radius
    for other in state.units:
        if math.dist(squad.at, other.at) <= reach + other.radius and other.in_play and other.id != squad.id:
            group = enemies if other.is_enemy_of(squad) else friends
            group.append((other.name, other.at, other.radius))
    alone = judge_alone(features, state.obstacles_off, squad, mode)
    squares = state.explored_by(squad.side)
    explored = None if squares is None else ExploredGround(squares, square_cm(features.table))
    return replace(alone, enemies=tuple(enemies), friends=tuple(friends), explored=explored)


def judge_alone(
    features: TableFeatures, obstacles_off: Collection[int], squad: Squad, mode: Mode
) -> PathJudge:
    """The judge of a squad's move in a mode, as if no other unit were on the table."""
    obstacles = features.obstacles(obstacles_off)
    return PathJudge(features, obstacles, squad.at, squad.radius, mode.limits, rule_ids.MOVEMENT)
