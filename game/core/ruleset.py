"""What a rule set provides. Undo, saves, demos, the command line and simulations are built on this alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import TypeAdapter

from game.core import ending
from game.core.demo_support import DemoSupport
from game.core.dice import FACES, Dice
from game.core.events import Event, Refusal
from game.core.game_page import GamePage
from game.core.ground import Ground
from game.core.problems import BadCall
from game.core.schema import Flaw, Placement, Setup
from game.core.secrets.support import SecretSupport
from game.core.state import Piece, State
from game.geometry.plane import Point

S = TypeVar("S", bound=State[Any])
A = TypeVar("A")


@dataclass(frozen=True)
class Accepted(Generic[S]):
    """An accepted action: the new state, and what happened on the way."""

    state: S
    events: tuple[Event, ...]
    told: tuple[tuple[str, tuple[Event, ...]], ...] = ()
    """Each side that saw less than `events`, with what it saw. A rule set leaves this empty."""


class RuleSet(ABC, Generic[S, A]):
    """One rule set, bound to one setup and its ground. `S` is its state and `A` its actions.

    `str(action)` is the action's text, and `parse` reads it back.
    """

    name: ClassVar[str]
    ground_kind: ClassVar[type[Ground]]
    setup_model: ClassVar[type[Setup]]
    unit_model: ClassVar[type[Placement]]
    state_model: ClassVar[type[State[Any]]]
    sections: ClassVar[tuple[str, ...]]
    """The fields of its setup, besides `types` and `terrain`, that config files fill in."""
    conditions: ClassVar[tuple[str, ...]]
    """The fields of its pieces, besides their stats, that the referee may set."""
    view_module: ClassVar[str] = ""
    """The module whose `VIEW` shows it in the window. With none, its legal actions are buttons."""
    demo_support_class: ClassVar[type[DemoSupport[Any, Any]]] = DemoSupport
    """What the rule set adds to demos and puzzles."""
    example_actions: ClassVar[tuple[str, ...]] = ()
    """One of each kind of action, for `hexside run --help`."""
    kits: ClassVar[tuple[str, ...]] = ()
    """The starter kits that `hexside new` offers for these rules: folders in config/kits."""

    setup: Setup
    ground: Ground

    @abstractmethod
    def __init__(self, setup: Setup, ground: Ground) -> None: ...

    # Setting up

    @abstractmethod
    def flaws(self) -> Iterator[Flaw]:
        """What is wrong with the setup on this ground. With no errors, `start` succeeds."""

    def unreachable(self) -> Iterator[Flaw]:
        """Warnings of goals that no unit can get to. They take a search, which play does not wait for."""
        return iter(())

    def map_warnings(self) -> Iterator[Flaw]:
        """Warnings about the map itself, for `check` and the previewer."""
        return iter(())

    @abstractmethod
    def start(self, dice: Dice) -> S: ...

    @abstractmethod
    def as_setup(self, state: S) -> Setup:
        """A setup that starts from this state."""

    # Playing

    @property
    def largest_die(self) -> int:
        """The most sides that any die of these rules has. No higher die can be queued."""
        return FACES

    @abstractmethod
    def parse(self, text: str) -> A:
        """The action that the text stands for. Raises `BadCall` if there is none in this rule set."""

    @abstractmethod
    def act(self, state: S, action: A) -> Accepted[S] | Refusal:
        """Take an action in a game that is not over. Raises `BadCall` for an unknown unit."""

    def actor(self, action: A) -> str:
        """The id of the unit that takes the action, as it was typed."""
        return str(action).split()[0]

    def apply(self, state: S, action: A) -> Accepted[S] | Refusal:
        if state.outcome.over:
            return Refusal(ending.RULE, "The game is over, so nobody acts.")
        return self.act(state, action)

    @abstractmethod
    def to_act(self, state: S) -> tuple[str, ...]:
        """The ids of the units that may act now; none once the game is over."""

    @abstractmethod
    def offers(self, state: S) -> Sequence[A]:
        """Legal actions: all that differ in effect on a board, a spread of them on a table."""

    @abstractmethod
    def choose(self, state: S) -> A:
        """The computer's next action. `state` is what the acting side knows, and holds no dice."""

    def door_to_open(self, state: S) -> int | None:
        """The id of a door that the computer opens before it chooses an action. Its unit must stand at it."""
        return None

    @abstractmethod
    def holders(self, state: S) -> list[str | None]:
        """The side that holds each objective now."""

    # Reporting

    @abstractmethod
    def describe(self, state: S, unit_id: str) -> dict[str, Any]:
        """The unit's entry in `run --json`."""

    @abstractmethod
    def reach_report(self, state: S, unit_id: str, mode: str | None, to: Point | None) -> dict[str, Any]:
        """The answer of `reach --json`. Raises `BadCall` for a mode or goal that makes no sense."""

    def game_pages(self) -> Sequence[GamePage]:
        """The pages that are written from this game's own data, for the list of all rules."""
        return ()

    def game_page(self, rule_id: str, state: S, unit_id: str | None, mode: str | None) -> GamePage | None:
        """What this game's data says about a rule, as it applies to a unit. No mode means its present one."""
        return None

    @cached_property
    def demo_support(self) -> DemoSupport[Any, S]:
        return self.demo_support_class(self)

    @cached_property
    def secret_support(self) -> SecretSupport[S]:
        """The sight and the ambushes that hidden units, fog and shroud need."""
        return SecretSupport()

    def sight_report(self, state: S, unit_id: str) -> dict[str, Any]:
        """The answer of `sight --json`: `units`, and `cells` on a board or `region` on a table."""
        raise BadCall(f"the {self.name} rules have no sight")

    @classmethod
    @cache
    def _states(cls) -> TypeAdapter[Any]:
        return TypeAdapter(cls.state_model)

    def dump(self, state: S) -> dict[str, Any]:
        """The state as JSON data."""
        data: dict[str, Any] = self._states().dump_python(state, mode="json")
        return data

    def restore(self, data: object) -> S:
        """The state that `dump` gave this data for. Raises `ValueError` if the data is no state."""
        state: S = self._states().validate_python(data)
        return state

    def unit_fault(self, piece: Piece) -> str | None:
        """What a unit from a save or a host names that this game lacks, such as a mode or a cell."""
        return None

    # What the referee's actions need: see referee.py

    @abstractmethod
    def enlist(self, unit: Placement) -> Piece:
        """The piece for a unit of `unit_model`. Raises `BadCall` if it names something unknown."""

    def condition(self, field: str, typed: object) -> object:
        """A value as the referee typed it, in the form that a piece holds. May raise `BadCall`."""
        return typed

    def with_number(self, piece: Piece, name: str, text: str) -> Piece | None:
        """The unit with a number changed whose name comes from the setup. None if it has no such number."""
        return None

    @abstractmethod
    def misplaced(self, state: S, piece: Piece) -> Refusal | None:
        """Why the unit cannot be as it is, even for the referee: off the board, say, or in a wall."""

    @abstractmethod
    def give_turn(self, state: S, unit_id: str) -> S:
        """The state with this unit, which is in play, at the start of a fresh turn."""

    @abstractmethod
    def settle(self, before: S, edited: S) -> S:
        """Put statuses, the turn and the outcome right after the referee has edited the units."""

    def open_round(self, state: S) -> S:
        """The state with the first turn dealt again, after units have arrived at the start of a round."""
        return state

    def overlap(self, one: Piece, other: Piece) -> bool:
        """Whether two units take up some of the same ground, so that one could not enter there."""
        return one.at == other.at

    def overrule(self, state: S, verb: str, words: Sequence[str]) -> Accepted[S] | Refusal:
        """The rule set's own `@` actions, such as changing an option."""
        raise BadCall(f"the {self.name} rules have no action '@{verb}'")


AnyRules = RuleSet[Any, Any]

Step = Accepted
"""The released name of `Accepted`, which other people's rule sets import."""
