"""The grammar of an animal's move: which letter may come next, and what it costs besides the ground."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple

from game.core.events import Refusal
from game.core.phrases import counted
from game.movement.board.move_grammar import LEFT, RIGHT, WALK, MoveKind, MoveRules, StepKind, Transition
from game.movement.board.points import Charge
from game.rulesets.animals.schema import CombatMovement, Movement, Options

RUN, BACK = "run", "back"


class AnimalMoveState(NamedTuple):
    """What the rules remember of a move so far. Counts stop rising where they stop mattering."""

    steps: int = 0
    rotations: int = 0
    """Since the last step."""
    pivoted: bool = False
    had_free_rotation: bool = False
    owed: int = 0
    """The price of rotations that are free only if no step follows."""
    free_steps: int = 0
    backed: bool = False

    @property
    def kind(self) -> str:
        return RUN if self.free_steps else BACK if self.backed else WALK


Verdict = Transition[AnimalMoveState] | Refusal


@dataclass(frozen=True)
class AnimalMoveRules(MoveRules[AnimalMoveState]):
    """How an animal may move in one turn: its profile, with the options applied."""

    separator: ClassVar[str] = ""
    kinds: ClassVar[Mapping[str, MoveKind]] = {
        WALK: MoveKind("Move"),
        BACK: MoveKind("Back up", ends_turn=True),
        RUN: MoveKind("Run", ends_turn=True),
    }

    directions: int
    combat: bool
    rotation_cost: int
    rotations: str
    first_step: bool
    backing_cost: int | None
    """None if the animal cannot back."""
    free_rotation: bool = False
    pivot: int = 0
    run_after: int = 1
    run_steps: int = 0
    attacked: bool = False

    @classmethod
    def travelling(cls, directions: int, movement: Movement) -> "AnimalMoveRules":
        backing_cost = movement.backing_cost if movement.backing else None
        return cls(
            directions, False, movement.rotation_cost, movement.rotations, movement.first_step, backing_cost
        )

    @classmethod
    def fighting(
        cls, directions: int, movement: CombatMovement, options: Options, attacked: bool
    ) -> "AnimalMoveRules":
        rules = replace(
            cls.travelling(directions, movement),
            combat=True,
            free_rotation=options.free_rotation,
            pivot=movement.pivot if options.pivot else 0,
        )
        if options.paid_backing and movement.backing:
            rules = replace(rules, backing_cost=max(movement.backing_cost, 0))
        if options.run and (run := movement.run):
            rules = replace(rules, run_after=run.after, run_steps=run.steps, attacked=attacked)
        return rules

    def rule(self, in_combat: str) -> str:
        """Return the id of a combat rule; out of combat, one rule covers the shape and price of a move."""
        return in_combat if self.combat else "animals.allowance"

    @property
    def start(self) -> AnimalMoveState:
        return AnimalMoveState()

    @property
    def points_rule(self) -> str:
        return self.rule("animals.budget")

    @property
    def free_steps(self) -> int:
        """Those of a Run, or else one of Backing."""
        return max(self.run_steps, 1)

    @cached_property
    def _kinds(self) -> dict[str, StepKind]:
        kinds = (
            LEFT,
            StepKind("F", "Step ahead", bearing=0),
            RIGHT,
            StepKind("B", "Back one cell, which ends the turn", bearing=self.directions // 2),
            StepKind("+", "A free step of a Run", bearing=0),
        )
        return {kind.symbol: kind for kind in kinds}

    @property
    def steps(self) -> Sequence[StepKind]:
        offered = {"B": self.combat or self.backing_cost is not None, "+": self.run_steps > 0}
        return [kind for symbol, kind in self._kinds.items() if offered.get(symbol, True)]

    def step_kind(self, symbol: str) -> StepKind:
        return self._kinds[symbol]

    def worth_searching(self, state: AnimalMoveState, start: AnimalMoveState) -> bool:
        """Spinning in place could run up any debt, but more than half a circle gains nothing."""
        return state.owed <= start.owed + self.directions // 2 * self.rotation_cost

    def needs_own_table(self, state: AnimalMoveState) -> bool:
        return state.owed > 0

    def no_better_than_start(self, state: AnimalMoveState) -> bool:
        """Only a move that can still earn a Run's free steps has anything that a fresh one lacks."""
        rotated_after_stepping = state.steps > 0 and state.rotations > 0
        spoilt = state.pivoted or state.backed or rotated_after_stepping
        return spoilt or self.attacked or state.free_steps == self.run_steps

    def follow(self, state: AnimalMoveState, facing: int, symbol: str) -> Verdict:
        if state.backed:
            return Refusal(self.rule("animals.back"), "Backing ends the move: nothing may follow it.")
        if symbol == "+":
            return self._free_step(state)
        if state.free_steps:
            return Refusal("animals.run", "A Run's free steps end the move: nothing may follow them.")
        return self._rotation(state) if self._kinds[symbol].rotation else self._step(state, symbol)

    def _rotation(self, state: AnimalMoveState) -> Verdict:
        if self.rotations == "start" and state.steps:
            return Refusal(self.rule("animals.rotate"), "This unit rotates only before its first step.")
        price = self.rotation_cost
        after = state._replace(rotations=min(state.rotations, self.pivot) + 1)
        if self.free_rotation and not state.had_free_rotation:
            may_be_pivot = state.steps > 0 and self.rotations != "anywhere"
            return Transition(after._replace(had_free_rotation=True, owed=price if may_be_pivot else 0))
        if self.free_rotation and not state.steps:
            return Transition(after._replace(owed=state.owed + price))
        return Transition(after, price)

    def _step(self, state: AnimalMoveState, symbol: str) -> Verdict:
        if symbol == "B" and self.backing_cost is None:
            text = "This unit cannot back." if self.combat else "Backing belongs to combat."
            return Refusal(self.rule("animals.back"), text)
        after = state._replace(steps=min(state.steps + 1, self.run_after), rotations=0, owed=0)
        if state.steps and state.rotations:
            if refusal := self._pivot_refusal(state):
                return refusal
            # A pivot is always paid for, so a free rotation that began it is there to be had again.
            after = after._replace(pivoted=True, had_free_rotation=state.had_free_rotation and not state.owed)
        if symbol == "B":
            extras = (Charge("backing", self.backing_cost or 0),)
            return Transition(after._replace(backed=True), state.owed, extras, rule=self.rule("animals.back"))
        return Transition(after, state.owed, overdrawn=after if self.first_step and not state.steps else None)

    def _pivot_refusal(self, state: AnimalMoveState) -> Refusal | None:
        if self.rotations == "anywhere":
            return None
        if not self.pivot:
            text = "Rotations come at the start or the end of a move, not between two steps."
            return Refusal(self.rule("animals.rotate"), text)
        if state.pivoted:
            return Refusal("animals.pivot", "A move has only one pivot.")
        if state.rotations > self.pivot:
            return Refusal("animals.pivot", f"A pivot is at most {counted(self.pivot, 'rotation')}.")
        return None

    def _free_step(self, state: AnimalMoveState) -> Verdict:
        if not self.combat:
            return Refusal("animals.allowance", "A Run's free steps belong to combat.")
        if not self.run_steps:
            text = "Free steps need the Run option, and a unit that can run."
        elif self.attacked:
            text = "There is no Run after an attack or a Dodge."
        elif state.pivoted:
            text = "There is no Run after a pivot."
        elif state.steps < self.run_after:
            text = f"A Run needs {counted(self.run_after, 'step')} ahead first."
        elif state.rotations:
            text = "A Run's free steps follow the last step directly, with no rotation between."
        elif state.free_steps == self.run_steps:
            text = f"A Run has at most {counted(self.run_steps, 'free step')}."
        else:
            return Transition(state._replace(free_steps=state.free_steps + 1), free=True)
        return Refusal("animals.run", text)
