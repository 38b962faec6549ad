"""What each place within a move is worth to a unit, in figures: those it may fell, less those it may lose."""

import math
from dataclasses import dataclass

import numpy as np

from game.geometry.plane import Point
from game.movement.table.barriers import point
from game.movement.table.sight import COVERS, Cover, TableSight
from game.rulesets.infantry import activation, shooting
from game.rulesets.infantry.computer.distance_field import DistanceField
from game.rulesets.infantry.schema import InfantrySetup, Mode
from game.rulesets.infantry.state import InfantryState, Squad

_ENEMIES_MINDED = 8
_MOST_POSTS = 400
_HEADINGS = np.exp(1j * np.arange(12) * math.tau / 12)
_PROGRESS = 0.035
"""The worth of coming one centimetre nearer to where the unit is wanted."""
_NEXT_SHOT = 0.4
"""The worth of a shot in the next turn, beside one now."""


@dataclass(frozen=True)
class Prospects:
    """For each place, in one mode."""

    worth: np.ndarray
    shot: np.ndarray
    """The worth of the best shot from there in this turn, which `worth` includes."""


class Evaluation:
    """Place 0 is where the unit stands."""

    def __init__(
        self,
        setup: InfantrySetup,
        sight: TableSight,
        field: DistanceField,
        state: InfantryState,
        squad: Squad,
    ) -> None:
        self.setup, self.squad = setup, squad
        enemies = sorted(state.enemies_of(squad), key=lambda enemy: math.dist(squad.at, enemy.at))
        enemies = enemies[:_ENEMIES_MINDED]
        objective = errand(setup, state, squad)

        self._stride = max(mode.distance_cm for mode in setup.modes.values())
        places = self._places(field, objective)
        self.places = [point(place) for place in places.tolist()]
        self.away = abs(places - places[0])
        self._covers = np.array([COVERS.index(cover) for cover in sight.cover(self.places)])

        spots = [enemy.at for enemy in enemies]
        gaps = abs(places[:, None] - [complex(*spot) for spot in spots]) - [
            e.radius + squad.radius for e in enemies
        ]
        seen = np.isinf(sight.blocked(self.places, spots))
        worths = [
            target_worth(setup, enemy, cover)
            for enemy, cover in zip(enemies, sight.cover(spots), strict=True)
        ]
        self._per_die = ((seen & (gaps <= squad.stats.range_cm)) * worths).max(axis=1, initial=0)

        # An enemy that has no shot yet may still step out and take one. Friends share the fire.
        ranges = np.array([enemy.stats.range_cm for enemy in enemies])
        full = [enemy.stats.moving_rof if enemy.broken else enemy.stats.rof for enemy in enemies]
        lurking = (gaps <= ranges + self._stride / 2) * [0.3 * enemy.stats.moving_rof for enemy in enemies]
        friends = sum(other.in_play and other.side == squad.side for other in state.units)
        caution = 0.8 / (1 + state.round / 10) / math.sqrt(friends)
        self._dice_faced = caution * np.where(seen & (gaps <= ranges), full, lurking).sum(axis=1)

        if objective:
            self._position = self._holding(field, places, objective, state.round)
        elif enemies:
            far = field.distances(places, enemies[0].at, roughly=3)
            self._position = -_PROGRESS * np.where(self._per_die > 0, np.minimum(far, far[0] - 5), far)
        else:
            self._position = -_PROGRESS * self.away

    def prospects(self, mode: Mode, may_shoot: bool) -> Prospects:
        numbers = self.setup.numbers
        saves = [shooting.save_in(numbers, cover) - mode.save_modifier for cover in COVERS]
        losses = (
            self._dice_faced * np.array([shooting.deadliness(numbers, save) for save in saves])[self._covers]
        )
        shot = self._per_die * (shooting.rate_of_fire(self.squad, mode) if may_shoot else 0)
        next_shot = _NEXT_SHOT * self._per_die * self.squad.stats.rof
        # It may fire before it moves, so it never does worse than the shot that it has now.
        return Prospects(self._position + next_shot + np.maximum(shot, shot[0]) - losses, shot)

    def _places(self, field: DistanceField, objective: Point | None) -> np.ndarray:
        here = complex(*self.squad.at)
        strides = sorted({mode.distance_cm for mode in self.setup.modes.values()} - {0})
        posts = field.posts_near(self.squad.at, self._stride)
        found = [posts[:: len(posts) // _MOST_POSTS + 1], *(here + stride * _HEADINGS for stride in strides)]
        if objective:
            near = self.setup.numbers.objective_cm + self.squad.radius
            found.append(complex(*objective) + max(near - 0.1, 0) * _HEADINGS)
        return np.concatenate([[here], np.concatenate(found).round(2)])

    def _holding(
        self, field: DistanceField, places: np.ndarray, objective: Point, this_round: int
    ) -> np.ndarray:
        """An objective pulls harder as time runs out."""
        rounds = max((self.setup.round_limit or 0) - this_round + 1, 1)
        near = self.setup.numbers.objective_cm + self.squad.radius
        there = abs(places - complex(*objective)) <= near
        far = field.distances(places, objective)
        # An objective in a building is held from outside it, so the way's last part does not count.
        far = np.where(there, 0, np.maximum(far - far[there].min(initial=far.min()), 0))
        left = max(abs(places[0] - complex(*objective)) - near, 0)
        hurry = min(left / (rounds * max(self._stride, 1) / 2), 1.5)
        worth: np.ndarray = there * (0.4 + 3 / rounds) - _PROGRESS * (1 + 3 * hurry**2) * far
        return worth


def target_worth(setup: InfantrySetup, target: Squad, cover: Cover) -> float:
    """What one die is worth against it. A big gun with a small crew is the best mark."""
    save = shooting.save_in(setup.numbers, cover) - shooting.save_modifier(setup, target)
    menace = min(target.stats.rof / target.figures, 3)
    return shooting.deadliness(setup.numbers, save) * (0.8 + 0.3 * menace) * (0.8 if target.broken else 1)


def errand(setup: InfantrySetup, state: InfantryState, squad: Squad) -> Point | None:
    """The objective that the unit makes for. Each gets the nearest free unit, and the rest help out."""
    if not (setup.round_limit and setup.objectives):
        return None
    team = [other for other in state.units if other.status == "active" and other.side == squad.side]
    pairs = sorted((math.dist(other.at, goal), other.id, goal) for other in team for goal in setup.objectives)
    sent: dict[str, Point] = {}
    for _, unit, goal in pairs:
        if unit not in sent and goal not in sent.values():
            sent[unit] = goal
    if squad.id in sent:
        return sent[squad.id]
    holders = activation.holders(setup, state)
    wanted = [goal for goal, side in zip(setup.objectives, holders, strict=True) if side != squad.side]
    return min(wanted, key=lambda goal: math.dist(squad.at, goal), default=None)
