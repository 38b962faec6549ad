"""Scores each place within a move, in figures: those that the squad may kill, less those it may lose."""

import math
from dataclasses import dataclass

import numpy as np

from game.core.ending import nearest_claims
from game.geometry.plane import Point
from game.movement.table.cover import COVERS, Cover, TableCover
from game.movement.table.shapes import SLACK, as_complex, as_point
from game.movement.table.sight import TableSight
from game.rulesets.infantry import activation, shooting
from game.rulesets.infantry.computer.steering_lattice import SteeringLattice
from game.rulesets.infantry.schema import InfantrySetup, Mode
from game.rulesets.infantry.state import InfantryState, Squad
from game.rulesets.infantry.validation import overlap

_NEAREST_ENEMIES = 5
"""Only this many enemies count towards a place's score."""
_MOST_LATTICE_PLACES = 400
_HEADINGS = np.exp(1j * np.arange(12) * math.tau / 12)
_PROGRESS = 0.035
"""The score for coming one centimetre nearer to the squad's goal."""
_NEXT_SHOT = 0.4
"""The score for a shot in the next turn, as a share of that for a shot now."""


@dataclass(frozen=True)
class Scores:
    """The scores of all places, in one mode."""

    total: np.ndarray
    shot: np.ndarray
    """The score of the best shot from each place in this turn, which `total` includes."""


class Evaluation:
    """The places that one squad could move to, and their scores. Place 0 is where the squad stands."""

    def __init__(
        self,
        setup: InfantrySetup,
        sight: TableSight,
        covers: TableCover,
        lattice: SteeringLattice,
        state: InfantryState,
        squad: Squad,
    ) -> None:
        self.setup, self.squad = setup, squad
        enemies = sorted(state.enemies_of(squad), key=lambda enemy: math.dist(squad.at, enemy.at))
        enemies = enemies[:_NEAREST_ENEMIES]
        objective = objective_for(setup, state, squad)

        self._move_lengths = sorted({mode.distance_cm for mode in setup.modes_of(squad.stats).values()})
        self._longest_move = max(self._move_lengths, default=0)
        self._places = self._candidate_places(lattice, objective, state)
        self.distances = abs(self._places - self._places[0])
        """The straight distance to each place."""

        # These arrays have a row for each enemy and a column for each place.
        centres = as_complex([enemy.at for enemy in enemies])
        gaps = abs(self._places - centres[:, None]) - _column([e.radius + squad.radius for e in enemies])
        seen = np.isinf(sight.blocked(centres, self._places))
        self._own_cover, enemy_cover = self._cover_grades(covers, enemies)
        scores = np.array([[target_score(setup, enemy, cover) for cover in COVERS] for enemy in enemies])
        die_scores = np.take_along_axis(scores.reshape(-1, len(COVERS)), enemy_cover, axis=1)
        self._best_die = np.where(seen & (gaps <= squad.stats.range_cm), die_scores, 0).max(axis=0, initial=0)
        self._dice_faced = self._incoming_dice(state, enemies, gaps, seen)

        if objective:
            self._progress = self._objective_scores(lattice, objective, state.round)
        elif enemies:
            away = lattice.distances(self._places, enemies[0].at, roughly=3)
            self._progress = -_PROGRESS * np.where(self._best_die > 0, np.minimum(away, away[0] - 5), away)
        else:
            self._progress = -_PROGRESS * self.distances

    def place(self, number: int) -> Point:
        return as_point(self._places[number])

    def scores(self, mode: Mode, may_shoot: bool) -> Scores:
        """The score of ending a move at each place, in a mode."""
        numbers = self.setup.numbers
        saves = [shooting.save_in(numbers, cover) - mode.save_modifier for cover in COVERS]
        casualty_chances = np.array([shooting.casualty_chance(numbers, save) for save in saves])
        losses = (self._dice_faced * casualty_chances[self._own_cover]).sum(axis=0)
        shot = self._best_die * (shooting.rate_of_fire(self.squad, mode) if may_shoot else 0)
        next_shot = _NEXT_SHOT * self._best_die * self.squad.stats.rof
        # The squad may fire before it moves, so it never does worse than the shot that it has now.
        return Scores(self._progress + next_shot + np.maximum(shot, shot[0]) - losses, shot)

    def _candidate_places(
        self, lattice: SteeringLattice, objective: Point | None, state: InfantryState
    ) -> np.ndarray:
        """The free places among the lattice's, the ends of straight moves, and a ring round the objective."""
        here = complex(*self.squad.at)
        in_range = lattice.places_near(self.squad.at, self._longest_move)
        found = [in_range[:: len(in_range) // _MOST_LATTICE_PLACES + 1]]
        found += [here + length * _HEADINGS for length in self._move_lengths if length]
        if objective:
            near = self.setup.numbers.objective_cm + self.squad.radius
            found.append(complex(*objective) + max(near - 0.1, 0) * _HEADINGS)
        places = np.concatenate(found).round(2)
        return np.concatenate([[here], places[~self._taken(places, state)]])

    def _taken(self, places: np.ndarray, state: InfantryState) -> np.ndarray:
        """Whether the squad would overlap another at each place. One that it overlaps now does not count."""
        squad = self.squad
        near = [other for other in state.units if shooting.gap(squad, other) <= self._longest_move]
        near = [other for other in near if other.in_play and not overlap(squad, other)]
        apart = abs(places - as_complex([other.at for other in near])[:, None])
        return np.asarray((apart < _column([squad.radius + it.radius - SLACK for it in near])).any(axis=0))

    def _cover_grades(self, covers: TableCover, enemies: list[Squad]) -> tuple[np.ndarray, np.ndarray]:
        """For each enemy and place: the squad's cover from the enemy, and the enemy's from the squad."""
        numbers, centres = self.setup.numbers, as_complex([enemy.at for enemy in enemies])
        reaches = [shooting.cover_reach(numbers, enemy) for enemy in enemies]
        own_reach = [shooting.cover_reach(numbers, self.squad)] * len(self._places)
        theirs, own = covers.grades_crossed(centres, self._places, reaches, own_reach)
        return np.maximum(own, covers.grades_at(self._places)), np.maximum(
            theirs, covers.grades_at(centres)[:, None]
        )

    def _incoming_dice(
        self, state: InfantryState, enemies: list[Squad], gaps: np.ndarray, seen: np.ndarray
    ) -> np.ndarray:
        """The dice to expect from each enemy at each place. Friends share the fire, and caution wanes."""
        ranges = _column([enemy.stats.range_cm for enemy in enemies])
        standing = _column([enemy.stats.moving_rof if enemy.broken else enemy.stats.rof for enemy in enemies])
        # An enemy that has no shot yet may still step out and take one.
        moving = _column([0.3 * enemy.stats.moving_rof for enemy in enemies])
        after_a_move = np.where(gaps <= ranges + self._longest_move / 2, moving, 0)
        friends = sum(other.side == self.squad.side and other.in_play for other in state.units)
        caution = 0.8 / (1 + state.round / 10) / math.sqrt(friends)
        return caution * np.where(seen & (gaps <= ranges), standing, after_a_move)

    def _objective_scores(self, lattice: SteeringLattice, objective: Point, this_round: int) -> np.ndarray:
        """The score for holding or nearing the objective, which grows as time runs out."""
        rounds = max((self.setup.round_limit or 0) - this_round + 1, 1)
        near = self.setup.numbers.objective_cm + self.squad.radius
        holds = abs(self._places - complex(*objective)) <= near
        away = lattice.distances(self._places, objective)
        # An objective in a building is held from outside it, so the last part of the way does not count.
        away = np.where(holds, 0, np.maximum(away - away[holds].min(initial=away.min()), 0))
        left = max(math.dist(self.squad.at, objective) - near, 0)
        hurry = min(left / (rounds * max(self._longest_move, 1) / 2), 1.5)
        return np.where(holds, 0.4 + 3 / rounds, -_PROGRESS * (1 + 3 * hurry**2) * away)


def target_score(setup: InfantrySetup, target: Squad, cover: Cover) -> float:
    """The score of one die against a target. A big gun with a small crew scores most."""
    save = shooting.save_in(setup.numbers, cover) - shooting.save_modifier(setup, target)
    threat = min(target.stats.rof / target.figures, 3)
    return (
        shooting.casualty_chance(setup.numbers, save) * (0.8 + 0.3 * threat) * (0.8 if target.broken else 1)
    )


def objective_for(setup: InfantrySetup, state: InfantryState, squad: Squad) -> Point | None:
    """The objective that a squad makes for.

    Each objective gets the nearest free squad. The other squads go to the nearest that their side lacks.
    """
    if not (setup.round_limit and setup.objectives):
        return None
    if claimed := nearest_claims(setup.objectives, state.units, squad.side).get(squad.id):
        return claimed
    holders = activation.holders(setup, state)
    wanted = [goal for goal, side in zip(setup.objectives, holders, strict=True) if side != squad.side]
    return min(wanted, key=lambda goal: math.dist(squad.at, goal), default=None)


def _column(values: list[float]) -> np.ndarray:
    return np.array(values, dtype=float).reshape(-1, 1)
