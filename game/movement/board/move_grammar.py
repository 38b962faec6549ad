"""The grammar of a move: a small automaton that says what may follow what. It knows nothing of the board.

A move is a string of *symbols*, each a step or a rotation.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from game.core.costs import Cost
from game.core.events import Refusal
from game.movement.board.points import Charge

WALK = "walk"
"""The kind of an ordinary move, and of standing still."""


@dataclass(frozen=True)
class StepKind:
    """What one symbol does: it rotates, or steps at a bearing from the facing or in a compass direction."""

    symbol: str
    description: str
    rotation: int = 0
    """1 to the right, or -1 to the left."""
    bearing: int | None = None
    """Rotations clockwise from the facing: 0 is ahead."""
    direction: int | None = None

    def direction_from(self, facing: int, directions: int) -> int | None:
        """Return the direction of the step, or None for a rotation."""
        return self.direction if self.bearing is None else (facing + self.bearing) % directions


LEFT = StepKind("L", "Rotate left", rotation=-1)
RIGHT = StepKind("R", "Rotate right", rotation=1)


@dataclass(frozen=True)
class MoveKind:
    """A sort of whole move, such as a walk or a Run. A reach lists each sort apart."""

    label: str
    ends_turn: bool = False


class MoveState(Hashable, Protocol):
    """What the rules remember of a move so far. It is hashable, and takes only a few hundred values."""

    @property
    def kind(self) -> str:
        """The key in `MoveRules.kinds` of a move that ends now."""


S = TypeVar("S", bound=MoveState)


class Transition(NamedTuple, Generic[S]):
    """A symbol that may come next: the state after it, and its price besides the step costs."""

    state: S
    rotation_cost: Cost = 0
    """What is paid for rotations now, which may be for earlier ones."""
    extras: tuple[Charge, ...] = ()
    """What is added to the step's cost."""
    free: bool = False
    """The step's cost is not paid, though a barred step is still refused."""
    turns: bool = False
    """The unit turns to face the way that it steps."""
    halted: S | None = None
    """The state after a step that the step costs mark as the last."""
    overdrawn: S | None = None
    """If given, the step may cost more than is left. It then takes all the points, and this is the state."""
    rule: str = ""
    """The rule under which too high a price is refused, if that is not the usual one."""


class MoveRules(ABC, Generic[S]):
    """How one unit may move in one turn. A subclass is a frozen dataclass, because its table is cached."""

    separator: ClassVar[str] = " "
    """What stands between the symbols of a move."""
    kinds: ClassVar[Mapping[str, MoveKind]] = {WALK: MoveKind("Move")}
    """In the order in which they are offered."""

    directions: int
    """How many neighbours a cell has."""

    @property
    @abstractmethod
    def start(self) -> S: ...

    @property
    @abstractmethod
    def steps(self) -> Sequence[StepKind]:
        """The symbols that are worth offering to a player. No other is ever accepted."""

    @property
    @abstractmethod
    def points_rule(self) -> str:
        """The rule under which a move that costs too much is refused."""

    @abstractmethod
    def step_kind(self, symbol: str) -> StepKind:
        """Return what any well-formed symbol does, even one that is not in `steps`."""

    @abstractmethod
    def follow(self, state: S, facing: int, symbol: str) -> Transition[S] | Refusal: ...

    @property
    def faces(self) -> bool:
        """False for a unit that has no facing. The engine then keeps its facing at 0."""
        return True

    @property
    def free_steps(self) -> int:
        """The most steps of a move that may cost less than the cheapest ground."""
        return 0

    @property
    def scale(self) -> int:
        """The smallest scale at which every cost in a transition is whole."""
        return 1

    def unfinished(self, state: S) -> Refusal | None:
        """Return the reason why a move may not end in this state."""
        return None

    def worth_searching(self, state: S, start: S) -> bool:
        """Return False for states that no cheapest move passes, where those would have no bound."""
        return True

    def needs_own_table(self, state: S) -> bool:
        """Return True if `worth_searching` allows more from this state than from the usual start."""
        return False

    def no_better_than_start(self, state: S) -> bool:
        """Return True only if a fresh move from the same pose could do all that this one still can."""
        return False

    def loosened(self) -> Iterator["MoveRules[S]"]:
        """Yield these rules with one restriction lifted at a time, to find which keeps a cell unlit."""
        return iter(())

    def split(self, move: str) -> list[str]:
        return move.split() if self.separator else list(move)

    def join(self, symbols: Iterable[str]) -> str:
        return self.separator.join(symbols)

    def extend(self, move: str, more: str) -> str:
        return self.join(part for part in (move, more) if part)


AnyMoveRules = MoveRules[Any]
