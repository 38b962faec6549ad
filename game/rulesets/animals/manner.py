"""The grammar of a move: which letter may come next, and what it costs. Knows nothing of the board."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.core.events import Refusal
from game.rulesets.animals.schema import CombatMovement, Movement, Options

LETTERS = "FLRB+"
ROTATIONS = {"L": -1, "R": 1}

Kind = Literal["walk", "back", "run"]
KINDS: tuple[Kind, ...] = ("walk", "back", "run")


class Manner(NamedTuple):
    """How an animal may move in one turn: its profile, with the options applied."""

    combat: bool
    rotation_cost: int
    rotations: str
    first_step: bool
    backing_cost: int | None
    """None if it cannot back."""
    free_rotation: bool = False
    pivot: int = 0
    run_after: int = 1
    run_steps: int = 0
    attacked: bool = False

    @classmethod
    def travelling(cls, movement: Movement) -> "Manner":
        backing_cost = movement.backing_cost if movement.backing else None
        return cls(False, movement.rotation_cost, movement.rotations, movement.first_step, backing_cost)

    @classmethod
    def fighting(cls, movement: CombatMovement, options: Options, attacked: bool) -> "Manner":
        manner = cls.travelling(movement)._replace(
            combat=True, free_rotation=options.free_rotation, pivot=movement.pivot * options.pivot
        )
        if options.paid_backing and movement.backing:
            manner = manner._replace(backing_cost=max(movement.backing_cost, 0))
        if options.run and movement.run:
            run = movement.run
            manner = manner._replace(run_after=run.after, run_steps=run.steps, attacked=attacked)
        return manner

    def stride(self, budget: int) -> int:
        """No move has more steps: one for each point, and those that can be free."""
        return max(budget, 1) + max(self.run_steps, 1)

    def rule(self, in_combat: str) -> str:
        """Out of combat, one rule covers the shape and the price of a move."""
        return in_combat if self.combat else "animals.allowance"


class Memory(NamedTuple):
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
    def kind(self) -> Kind:
        return "run" if self.free_steps else "back" if self.backed else "walk"


class Toll(NamedTuple):
    """A letter that may come next: what is remembered after it, and its price."""

    memory: Memory
    fixed: int
    ground: bool = False
    """The terrain's cost is paid as well."""
    guaranteed: bool = False
    """The terrain's cost cannot be too much."""


@lru_cache(maxsize=8192)
def follow(manner: Manner, memory: Memory, letter: str) -> Toll | Refusal:
    if memory.backed:
        return Refusal(manner.rule("animals.back"), "Backing ends the move: nothing may follow it.")
    if letter == "+":
        return _free_step(manner, memory)
    if memory.free_steps:
        return Refusal("animals.run", "A Run's free steps end the move: nothing may follow them.")
    return _rotation(manner, memory) if letter in ROTATIONS else _step(manner, memory, letter)


def _rotation(manner: Manner, memory: Memory) -> Toll | Refusal:
    if manner.rotations == "start" and memory.steps:
        return Refusal(manner.rule("animals.rotate"), "This unit rotates only before its first step.")
    price = manner.rotation_cost
    after = memory._replace(rotations=min(memory.rotations, manner.pivot) + 1)
    if manner.free_rotation and not memory.had_free_rotation:
        may_be_pivot = memory.steps > 0 and manner.rotations != "anywhere"
        return Toll(after._replace(had_free_rotation=True, owed=price * may_be_pivot), 0)
    if manner.free_rotation and not memory.steps:
        return Toll(after._replace(owed=memory.owed + price), 0)
    return Toll(after, price)


def _step(manner: Manner, memory: Memory, letter: str) -> Toll | Refusal:
    if letter == "B" and manner.backing_cost is None:
        text = "This unit cannot back." if manner.combat else "Backing belongs to combat."
        return Refusal(manner.rule("animals.back"), text)
    after = memory._replace(steps=min(memory.steps + 1, manner.run_after), rotations=0, owed=0)
    if memory.steps and memory.rotations:
        if refusal := _bad_pivot(manner, memory):
            return refusal
        # A pivot is always paid for, so a free rotation that began it is there to be had again.
        after = after._replace(pivoted=True, had_free_rotation=memory.had_free_rotation and not memory.owed)
    if letter == "B":
        return Toll(after._replace(backed=True), memory.owed + (manner.backing_cost or 0), ground=True)
    return Toll(after, memory.owed, ground=True, guaranteed=manner.first_step and not memory.steps)


def _bad_pivot(manner: Manner, memory: Memory) -> Refusal | None:
    if manner.rotations == "anywhere":
        return None
    if not manner.pivot:
        text = "Rotations come at the start or the end of a move, not between two steps."
        return Refusal(manner.rule("animals.rotate"), text)
    if memory.pivoted:
        return Refusal("animals.pivot", "A move has only one pivot.")
    if memory.rotations > manner.pivot:
        return Refusal("animals.pivot", f"A pivot is at most {_count(manner.pivot, 'rotation')}.")
    return None


def _free_step(manner: Manner, memory: Memory) -> Toll | Refusal:
    if not manner.combat:
        return Refusal("animals.allowance", "A Run's free steps belong to combat.")
    if not manner.run_steps:
        text = "Free steps need the Run option, and a unit that can run."
    elif manner.attacked:
        text = "There is no Run after an attack or a Dodge."
    elif memory.pivoted:
        text = "There is no Run after a pivot."
    elif memory.steps < manner.run_after:
        text = f"A Run needs {_count(manner.run_after, 'step')} ahead first."
    elif memory.rotations:
        text = "A Run's free steps follow the last step directly, with no rotation between."
    elif memory.free_steps == manner.run_steps:
        text = f"A Run has at most {_count(manner.run_steps, 'free step')}."
    else:
        return Toll(memory._replace(free_steps=memory.free_steps + 1), 0)
    return Refusal("animals.run", text)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
