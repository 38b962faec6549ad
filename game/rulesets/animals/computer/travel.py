"""Pursuit and exploration. Scores are in points of movement still to go."""

import zlib
from dataclasses import replace
from functools import lru_cache
from itertools import islice

import numpy as np

from game.core.ground import Board
from game.geometry.grid import Cell
from game.rulesets.animals.actions import Action, Declare, End, Move
from game.rulesets.animals.arena import Arena
from game.rulesets.animals.computer.bearings import HORIZON, NEARBY, Bearing, bearing, posts, within_horizon
from game.rulesets.animals.computer.choices import Choices
from game.rulesets.animals.mover import Mover
from game.rulesets.animals.queries import next_mover
from game.rulesets.animals.schema import NORMAL
from game.rulesets.animals.search.distances import FAR
from game.rulesets.animals.state import Animal, AnimalState
from game.rulesets.animals.validation import refuge_cells

_DECISIVE = 1e6
_IN_DANGER = 1e3
_BREATH = 0.9
"""What a speed that winds must gain to be worth it."""
_RIVALS = 8
"""Only the nearest are considered."""
_ROAM, _ROAM_ROUNDS = 12, 4


def travel(arena: Arena, state: AnimalState, animal: Animal) -> Action:
    if state.turn.moved:
        return End(animal.id)
    role, speeds = state.role_of(animal), arena.speeds(state, animal)
    rivals = [unit for unit in state.animals if state.role_of(unit) != role]
    rivals = sorted(rivals, key=lambda unit: arena.grid.distance(animal.at, unit.at))[:_RIVALS]
    usual = arena.mover(state, animal)
    plan = {"fugitive": _Flight, "pursuer": _Hunt, None: _Plan}[role](arena, state, usual, rivals)

    allowed = [name for name in speeds if not arena.bar_to_speed(state, animal, name)]
    fastest = max(allowed, key=lambda name: arena.budget(state, animal, name))
    present = state.turn.speed or NORMAL
    options = []
    for speed in dict.fromkeys((present, fastest)):
        choices = Choices(within_horizon(arena.mover(state, animal, speed)))
        plan.weigh(choices)
        score, cell, facing, kind = next(choices.best())
        options.append((score - _BREATH * speeds[speed].winds, speed, choices.reach.move(cell, facing, kind)))
    score, speed, letters = max(options, key=lambda option: option[0])
    if speed != present:
        return Declare(animal.id, speed)
    # Standing still is a move too, and the one that escapes or catches without leaving the cell.
    return Move(animal.id, letters) if letters or score > _DECISIVE / 2 else End(animal.id)


class _Plan:
    """Exploring: hold an objective, or else roam."""

    def __init__(self, arena: Arena, state: AnimalState, mover: Mover, rivals: list[Animal]) -> None:
        self.arena, self.state, self.mover, self.rivals = arena, state, mover, rivals
        self.course = self._course()

    def _course(self) -> Bearing:
        animal = self.mover.animal
        to_post = bearing(self.mover, posts(self.arena, self.state, animal))
        if to_post.at(animal.at) < FAR:
            return to_post
        # A whim that lasts a few rounds, and owes nothing to the dice.
        whim = zlib.crc32(f"{animal.id} {self.state.round // _ROAM_ROUNDS}".encode())
        around = bearing(self.mover, [animal.at])
        xs, ys = (range(middle - _ROAM, middle + _ROAM + 1) for middle in animal.at)
        sights = [(x, y) for x in xs for y in ys if around.at((x, y)) < FAR]
        return bearing(self.mover, [min(sights, key=lambda cell: zlib.crc32(b"%d %d" % cell) ^ whim)])

    def weigh(self, choices: Choices) -> None:
        choices.head_for(self.course, 1)


class _Flight(_Plan):
    """Make for a refuge, and never stop where a pursuer can get to."""

    def __init__(self, arena: Arena, state: AnimalState, mover: Mover, rivals: list[Animal]) -> None:
        super().__init__(arena, state, mover, rivals)
        # It will have left its cell by then, so it must not count on being in the way there.
        gone = state.with_unit(replace(mover.animal, status="escaped"))
        hunters = (next_mover(arena, gone, rival)[1] for rival in rivals)
        self._reaches = [within_horizon(hunter) for hunter in hunters]

    def _course(self) -> Bearing:
        return bearing(self.mover, _refuges(self.arena.board))

    def weigh(self, choices: Choices) -> None:
        has_a_goal = choices.head_for(self.course, 1)
        cells = choices.reach.window.cells(choices.indices)
        safe = np.array([self.course.at(cell) == 0 for cell in cells])
        danger = np.zeros(len(cells))
        for reach in self._reaches:
            danger += _IN_DANGER * np.array([cell in reach.cells for cell in cells])
            lead = choices.steps_from(reach.mover.animal.at)
            danger += np.maximum(2 * reach.budget - lead, 0) / 2 if has_a_goal else HORIZON / (lead + 1)
        choices.scores += np.where(safe, _DECISIVE, -danger)


class _Hunt(_Plan):
    """Catch a fugitive if it can, and otherwise get across the way to the refuge."""

    def _course(self) -> Bearing:
        around = bearing(self.mover, [self.mover.animal.at])
        return bearing(self.mover, [self._meeting(fugitive, around) for fugitive in self.rivals])

    def _meeting(self, fugitive: Animal, around: Bearing) -> Cell:
        """The first cell of the fugitive's way that the pursuer can be at in time; else its best hope."""
        if around.at(fugitive.at) >= FAR:
            return fugitive.at
        quarry = self.arena.mover(self.state, fugitive)
        course = bearing(quarry, _refuges(self.arena.board))
        best, least_delay = fugitive.at, float(FAR)
        for cell in (fugitive.at, *islice(course.trail(fugitive.at), NEARBY)):
            theirs = (course.at(fugitive.at) - course.at(cell)) / max(quarry.budget, 1)
            delay = around.at(cell) / max(self.mover.budget, 1) - theirs
            if around.at(cell) < FAR and delay < least_delay:
                best, least_delay = cell, delay
            if delay <= 1:
                break
        return best

    def weigh(self, choices: Choices) -> None:
        choices.head_for(self.course, 1)
        for fugitive in self.rivals:
            if fugitive.at in choices.reach.cells:
                choices.scores[:, :, choices.number(fugitive.at)] += _DECISIVE


@lru_cache(maxsize=4)
def _refuges(board: Board) -> list[Cell]:
    return refuge_cells(board)
