"""The grammar of a move in one mode: which step or rotation may come next, and what it adds to the cost."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from game.core.costs import Cost
from game.core.events import Refusal
from game.core.phrases import counted
from game.geometry.grid import Grid
from game.movement.board.move_grammar import LEFT, RIGHT, WALK, MoveRules, StepKind, Transition
from game.movement.board.points import Charge, scale_for
from game.rulesets.custom import rule_ids
from game.rulesets.custom.schema import Bearing, Mode

BEARINGS: dict[int, tuple[Bearing, ...]] = {
    6: ("ahead", "ahead_side", "behind_side", "behind"),
    8: ("ahead", "ahead_side", "side", "behind_side", "behind"),
}
"""By the number of directions, and then by the rotations between the facing and the step."""

BEARING_WORDS: dict[Bearing, str] = {
    "ahead": "straight ahead",
    "ahead_side": "ahead to one side",
    "side": "sideways",
    "behind_side": "back to one side",
    "behind": "straight back",
}


class CustomMoveState(NamedTuple):
    """What the rules remember of a turn's moves so far. Counts stop rising where they stop mattering."""

    begun: bool = False
    steps: int = 0
    straight: int = 0
    """The steps since the last rotation."""
    rotations: int = 0
    diagonals: int = 0
    """The place in the mode's list of the next diagonal step."""
    halted: bool = False
    """Terrain or a zone allows no further step."""
    over: Literal["", "overdrawn", "stuck", "ambushed"] = ""
    """Why nothing at all may follow."""

    @property
    def kind(self) -> str:
        return WALK


class OpenStep(NamedTuple):
    extra: Cost = 0
    turns: bool = False


Verdict = Transition[CustomMoveState] | Refusal

_OVER = {
    "overdrawn": Refusal(rule_ids.POINTS, "That one step took all the points, so nothing may follow it."),
    "stuck": Refusal(rule_ids.ROTATE, "A unit that is stuck makes one rotation as its whole move."),
    "ambushed": Refusal("game.ambush", "The ambush has ended this unit's moving for the turn."),
}


@dataclass(frozen=True)
class CustomMoveRules(MoveRules[CustomMoveState]):
    grid: Grid
    directions: int
    open_steps: tuple[OpenStep | None, ...] | None
    """By the rotations between the facing and the step. None for a unit with no facing."""
    rotation_cost: Cost
    straight: int
    max_rotations: int | None
    min_steps: int
    diagonal: tuple[Cost, ...]
    first_step: bool
    halt_reason: str
    """What can halt a move in this mode; empty if nothing can."""
    stuck: bool = False
    """The unit has no legal move, and may make one rotation instead."""

    @classmethod
    def of(cls, grid: Grid, mode: Mode, faces: bool) -> "CustomMoveRules":
        directions = len(grid.facings)
        options = (mode.steps.get(bearing) for bearing in BEARINGS[directions])
        halts = [name.replace("_", " ") for name in mode.stop_in]
        if mode.zones.stop:
            halts.append("an enemy's zone of control")
        return cls(
            grid,
            directions,
            tuple(OpenStep(it.extra, it.turns) if it else None for it in options) if faces else None,
            mode.rotation_cost,
            mode.straight if faces else 0,
            mode.max_rotations if faces else None,
            mode.min_steps,
            mode.diagonal if grid.shape == "square" else (0,),
            mode.first_step,
            "" if mode.flies else " or ".join(halts),
        )

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Cached, because fractions are slow to hash and every search looks its table up."""
        return hash(
            (self.grid, self.open_steps, self.rotation_cost, self.straight, self.min_steps, self.stuck)
        )

    @property
    def most_states(self) -> int:
        """A bound on how many states the automaton has, known without compiling it."""
        counts = (self.min_steps + 1) * (self.straight + 1) * ((self.max_rotations or 0) + 1)
        return counts * max(len(self.diagonal), 1) * (2 if self.halt_reason else 1)

    @property
    def start(self) -> CustomMoveState:
        return CustomMoveState()

    @property
    def points_rule(self) -> str:
        return rule_ids.POINTS

    @property
    def faces(self) -> bool:
        return self.open_steps is not None

    @cached_property
    def scale(self) -> int:
        extras = (step.extra for step in self.open_steps or () if step)
        return scale_for((self.rotation_cost, *extras, *self.diagonal))

    @cached_property
    def _kinds(self) -> dict[str, StepKind]:
        steps = (StepKind(name, f"Step {name}", direction=way) for way, name in enumerate(self.grid.facings))
        return {kind.symbol: kind for kind in (LEFT, RIGHT, *steps)}

    @cached_property
    def steps(self) -> Sequence[StepKind]:
        return [kind for kind in self._kinds.values() if self.faces or not kind.rotation]

    def step_kind(self, symbol: str) -> StepKind:
        return self._kinds[symbol]

    def unfinished(self, state: CustomMoveState) -> Refusal | None:
        if state.steps >= self.min_steps or state.over in ("stuck", "ambushed"):
            return None
        return Refusal(
            rule_ids.DISTANCE, f"A move in this mode needs at least {counted(self.min_steps, 'step')}."
        )

    def loosened(self) -> Iterator["CustomMoveRules"]:
        lifted = (
            replace(self, halt_reason=""),
            replace(self, min_steps=0),
            replace(self, straight=0),
            replace(self, max_rotations=None),
            replace(self, diagonal=self.diagonal or (0,)),
            replace(self, halt_reason="", min_steps=0, straight=0, max_rotations=None),
        )
        return (rules for rules in dict.fromkeys(lifted) if rules != self)

    def follow(self, state: CustomMoveState, facing: int, symbol: str) -> Verdict:
        if state.over:
            return _OVER[state.over]
        direction = self._kinds[symbol].direction
        return self._rotation(state) if direction is None else self._step(state, facing, direction)

    def _rotation(self, state: CustomMoveState) -> Verdict:
        if not self.faces:
            return Refusal(rule_ids.ROTATE, "This unit has no facing, so it never rotates.")
        if self.stuck and not state.begun:
            after = CustomMoveState(begun=True, over="stuck")
            return Transition(after, extras=(Charge("rotation", self.rotation_cost),), overdrawn=after)
        if self.max_rotations == 0:
            return Refusal(rule_ids.ROTATE, "There are no rotations in this mode.")
        if self.max_rotations is not None and state.rotations >= self.max_rotations:
            return Refusal(rule_ids.ROTATE, f"A turn has at most {counted(self.max_rotations, 'rotation')}.")
        if state.straight < self.straight:
            return Refusal(
                rule_ids.ROTATE, f"Each rotation needs {counted(self.straight, 'step')} before it."
            )
        rotations = 0 if self.max_rotations is None else state.rotations + 1
        return Transition(state._replace(begun=True, straight=0, rotations=rotations), self.rotation_cost)

    def _step(self, state: CustomMoveState, facing: int, direction: int) -> Verdict:
        if state.halted:
            return Refusal(rule_ids.STEP, f"No step follows one into {self.halt_reason or 'that cell'}.")
        apart = min((direction - facing) % self.directions, (facing - direction) % self.directions)
        step = OpenStep() if self.open_steps is None else self.open_steps[apart]
        if step is None:
            way, names = BEARING_WORDS[BEARINGS[self.directions][apart]], self.grid.facings
            text = (
                f"Facing {names[facing]}, a step {names[direction]} is {way}, which this mode does not allow."
            )
            return Refusal(rule_ids.STEP, text)
        extras = [Charge(BEARING_WORDS[BEARINGS[self.directions][apart]], step.extra)] if step.extra else []
        diagonals = state.diagonals
        if self.grid.shape == "square" and direction % 2:
            if not self.diagonal:
                return Refusal(rule_ids.STEP, "There are no diagonal steps in this mode.")
            if extra := self.diagonal[diagonals % len(self.diagonal)]:
                extras.append(Charge("diagonal", extra))
            diagonals = (diagonals + 1) % len(self.diagonal)
        steps = min(state.steps + 1, self.min_steps)
        after = CustomMoveState(
            True, steps, min(state.straight + 1, self.straight), state.rotations, diagonals
        )
        return Transition(
            after,
            extras=tuple(extras),
            turns=step.turns,
            halted=after._replace(halted=True) if self.halt_reason else None,
            overdrawn=CustomMoveState(True, steps, over="overdrawn")
            if self.first_step and not state.begun
            else None,
        )
