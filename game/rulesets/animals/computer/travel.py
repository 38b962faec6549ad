"""The computer in pursuit and exploration. Scores are in points of movement still to go."""

import zlib
from dataclasses import replace
from functools import lru_cache
from itertools import islice

import numpy as np

from game.core.actions import Declare, End
from game.core.ground import Board
from game.geometry.grid import Cell
from game.movement.board.distances import FAR, NEARBY, DistanceField, distance_field
from game.movement.board.scoring import HORIZON, EndingScores, reach_within_horizon
from game.rulesets.animals.actions import Action, AnimalMove
from game.rulesets.animals.computer.objectives import objective_cells
from game.rulesets.animals.context import AnimalContext
from game.rulesets.animals.queries import next_mover
from game.rulesets.animals.schema import NORMAL
from game.rulesets.animals.state import Animal, AnimalState
from game.rulesets.animals.validation import refuge_cells

_DECISIVE = 1e6
_IN_DANGER = 1e3
_BREATH = 0.9
"""What a speed that winds must gain to be worth it."""
_RIVALS = 8
"""How many of the nearest rivals are considered."""
_ROAM, _ROAM_ROUNDS = 12, 4


def travel(context: AnimalContext, state: AnimalState, animal: Animal) -> Action:
    if state.turn.moved:
        return End(animal.id)
    role, speeds = state.role_of(animal), context.speeds(state, animal)
    rivals = [unit for unit in state.animals if state.role_of(unit) != role]
    rivals = sorted(rivals, key=lambda unit: context.grid.distance(animal.at, unit.at))[:_RIVALS]
    plan = {"fugitive": _Flight, "pursuer": _Hunt, None: _Plan}[role](context, state, animal, rivals)

    allowed = [name for name in speeds if not context.speed_refusal(state, animal, name)]
    fastest = max(allowed, key=lambda name: context.budget(state, animal, name))
    present = state.turn.speed or NORMAL
    options = []
    for speed in dict.fromkeys((present, fastest)):
        endings = EndingScores(reach_within_horizon(context.mover(state, animal, speed)))
        plan.weigh(endings)
        score, cell, facing, kind = next(endings.best())
        options.append((score - _BREATH * speeds[speed].winds, speed, endings.reach.move(cell, facing, kind)))
    score, speed, letters = max(options, key=lambda option: option[0])
    if speed != present:
        return Declare(animal.id, speed)
    # Standing still is a move too, and the one that escapes or catches without leaving the cell.
    return AnimalMove(animal.id, letters) if letters or score > _DECISIVE / 2 else End(animal.id)


class _Plan:
    """Exploring: hold an objective, or else roam."""

    def __init__(
        self, context: AnimalContext, state: AnimalState, animal: Animal, rivals: list[Animal]
    ) -> None:
        self.context, self.state, self.animal, self.rivals = context, state, animal, rivals
        self.mover = context.mover(state, animal)
        self.course = self._course()

    def _course(self) -> DistanceField:
        animal = self.animal
        to_post = distance_field(self.mover, objective_cells(self.context, self.state, animal))
        if to_post.at(animal.at) < FAR:
            return to_post
        # A whim that lasts a few rounds, and owes nothing to the dice.
        whim = zlib.crc32(f"{animal.id} {self.state.round // _ROAM_ROUNDS}".encode())
        around = distance_field(self.mover, [animal.at])
        xs, ys = (range(middle - _ROAM, middle + _ROAM + 1) for middle in animal.at)
        sights = [(x, y) for x in xs for y in ys if around.at((x, y)) < FAR]
        return distance_field(self.mover, [min(sights, key=lambda cell: zlib.crc32(b"%d %d" % cell) ^ whim)])

    def weigh(self, endings: EndingScores) -> None:
        endings.head_for(self.course, 1)


class _Flight(_Plan):
    """Make for a refuge, and never stop where a pursuer can get to."""

    def __init__(
        self, context: AnimalContext, state: AnimalState, animal: Animal, rivals: list[Animal]
    ) -> None:
        super().__init__(context, state, animal, rivals)
        # It will have left its cell by then, so it must not count on being in the way there.
        gone = state.with_unit(replace(animal, status="escaped"))
        hunters = (next_mover(context, gone, rival)[1] for rival in rivals)
        self._reaches = [reach_within_horizon(hunter) for hunter in hunters]

    def _course(self) -> DistanceField:
        return distance_field(self.mover, _refuges(self.context.board(self.state)))

    def weigh(self, endings: EndingScores) -> None:
        has_a_goal = endings.head_for(self.course, 1)
        cells = endings.reach.window.cells(endings.indices)
        safe = np.array([self.course.at(cell) == 0 for cell in cells])
        danger = np.zeros(len(cells))
        for reach in self._reaches:
            danger += _IN_DANGER * np.array([cell in reach.cells for cell in cells])
            lead = endings.steps_from(reach.mover.start.cell)
            danger += np.maximum(2 * int(reach.budget) - lead, 0) / 2 if has_a_goal else HORIZON / (lead + 1)
        endings.scores += np.where(safe, _DECISIVE, -danger)


class _Hunt(_Plan):
    """Catch a fugitive if it can, and otherwise get across the way to the refuge."""

    def _course(self) -> DistanceField:
        around = distance_field(self.mover, [self.animal.at])
        return distance_field(self.mover, [self._meeting(fugitive, around) for fugitive in self.rivals])

    def _meeting(self, fugitive: Animal, around: DistanceField) -> Cell:
        """Return the first cell of the fugitive's way that the pursuer can reach in time, or nearly."""
        if around.at(fugitive.at) >= FAR:
            return fugitive.at
        quarry = self.context.mover(self.state, fugitive)
        course = distance_field(quarry, _refuges(self.context.board(self.state)))
        best, least_delay = fugitive.at, float(FAR)
        for cell in (fugitive.at, *islice(course.trail(fugitive.at), NEARBY)):
            theirs = (course.at(fugitive.at) - course.at(cell)) / max(quarry.budget, 1)
            delay = around.at(cell) / max(self.mover.budget, 1) - theirs
            if around.at(cell) < FAR and delay < least_delay:
                best, least_delay = cell, delay
            if delay <= 1:
                break
        return best

    def weigh(self, endings: EndingScores) -> None:
        endings.head_for(self.course, 1)
        for fugitive in self.rivals:
            if fugitive.at in endings.reach.cells:
                endings.scores[:, :, endings.number(fugitive.at)] += _DECISIVE


@lru_cache(maxsize=4)
def _refuges(board: Board) -> list[Cell]:
    return refuge_cells(board)
