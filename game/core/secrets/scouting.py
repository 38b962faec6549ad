"""The computer's choice from one side's knowledge. When it knows of no enemy, it goes looking for one."""

import math
import random
from functools import lru_cache
from itertools import chain

from game.core import referee
from game.core.ending import nearest_claims
from game.core.ruleset import AnyRules
from game.core.schema import NEUTRAL
from game.core.secrets.known import knowledge_of, known_state
from game.core.secrets.support import PathPoint
from game.core.state import AnyState, Piece
from game.geometry.plane import Point

_TRAIL_ROUNDS = 8
"""For so many rounds, the place where an enemy was last seen is worth going to."""
_SWEEP_ROUNDS = 5
"""For so many rounds, a scout keeps to one goal."""
_CLOSING_ROUNDS = 3
"""In the last so many rounds of a game that is won by objectives, every unit makes for them."""


def computer_view(rules: AnyRules, state: AnyState) -> AnyState:
    """All that the computer is handed: the state as the side that is to act knows it."""
    known: AnyState = known_state(rules, state, state.unit(rules.to_act(state)[0]).side)
    return known


def choose(rules: AnyRules, known: AnyState) -> object:
    """The computer's next action, or the order that opens a door. `known` comes from `computer_view`."""
    unit = known.unit(rules.to_act(known)[0])
    goal = _goal(rules, known, unit)
    deadline = (known.round // _SWEEP_ROUNDS + 2) * _SWEEP_ROUNDS
    planner = rules if goal is None else _heading_for(rules, goal, deadline)
    door = planner.door_to_open(known)
    return planner.choose(known) if door is None else referee.order("obstacle", door, "off")


def _goal(rules: AnyRules, known: AnyState, unit: Piece) -> Point | None:
    """Where the unit should look for the enemy, or None if the rule set's own computer knows what to do."""
    friendly, support = (unit.side, NEUTRAL), rules.secret_support
    knows_one = any(other.side not in friendly and other.in_play for other in known.units)
    if unit.side == NEUTRAL or knows_one or not support.scouts(known, unit):
        return None
    if all(side in friendly for side in chain(known.sides, (it.side for it in rules.setup.units))):
        return None
    by_objectives = bool(rules.setup.objectives and rules.setup.round_limit)
    if by_objectives and not _can_be_spared(rules, known, unit):
        return None
    marks = knowledge_of(known, unit.side).last_seen
    fresh = [
        mark
        for mark in marks
        if mark.side not in friendly and not mark.searched and known.round - mark.round <= _TRAIL_ROUNDS
    ]
    if fresh:
        return min(fresh, key=lambda mark: (-mark.round, math.dist(mark.at, unit.at))).at
    if by_objectives and any(side != unit.side for side in rules.holders(known)):
        return None  # The enemy is most likely at an objective that the side lacks.
    return _sweep(rules, known, unit)


def _can_be_spared(rules: AnyRules, known: AnyState, unit: Piece) -> bool:
    """Whether there is time left to scout, and each objective has a nearer unit of the side to hold it."""
    has_time = known.round <= (rules.setup.round_limit or 0) - _CLOSING_ROUNDS
    return has_time and unit.id not in nearest_claims(rules.setup.objectives, known.units, unit.side)


def _sweep(rules: AnyRules, known: AnyState, unit: Piece) -> Point | None:
    """The first of this period's shuffled places that is out of the side's sight, or else not close to it."""
    support = rules.secret_support
    places = list(support.scouting_places(known, unit))
    random.Random(f"{unit.id}:{known.round // _SWEEP_ROUNDS}").shuffle(places)
    own = [other for other in known.units if other.side == unit.side and other.in_play]
    stand_ins = [support.placed(unit, PathPoint(at)) for at in places]
    seen = support.sees(known, own, stand_ins) if known.limits_sight else [True for _ in places]
    unseen = (there for there, is_seen in zip(stand_ins, seen, strict=True) if not is_seen)
    distant = (there for there in stand_ins if not support.is_close(known, unit, there))
    return next((there.at for there in chain(unseen, distant)), None)


@lru_cache(maxsize=8)
def _heading_for(rules: AnyRules, goal: Point, deadline: int) -> AnyRules:
    """The same rules in a game that is won by holding the goal, which any rule set's computer makes for."""
    setup = rules.setup.model_copy(update={"objectives": (goal,), "round_limit": deadline})
    return type(rules)(setup, rules.ground)
