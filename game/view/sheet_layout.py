"""What a rule set says about editing its units: which fields come first, and what can be picked or made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.core.state import Piece, State

S = TypeVar("S", bound=State[Any])
U = TypeVar("U", bound=Piece)


@dataclass(frozen=True)
class PickList:
    """A unit's list of names, such as its tactics. The setup's section of the same name defines them."""

    field: str
    noun: str
    form: Mapping[str, tuple[str, object]]
    """The label and the starting value of each field that a new entry asks for."""
    empty_means_all: bool = False


@dataclass(frozen=True)
class Question:
    """A question to ask before a referee's action is taken."""

    text: str
    side_actions: Mapping[str, str]
    """For each side that may be the answer, the action to take."""


class SheetLayout(Generic[S, U]):
    """The defaults suit any rules, and fold every field away."""

    pick_lists: tuple[PickList, ...] = ()
    has_refuges = False
    """Whether refuges count in these rules, so that the editor offers them."""

    def main_fields(self, state: S, unit: U) -> Mapping[str, str]:
        """The labels of the fields that a player thinks of, by the names that `@set` takes."""
        return {}

    def edits(self, unit: U, field: str, text: str) -> Sequence[tuple[str, str]]:
        """The fields to set in turn, with their values, when one is edited on the sheet."""
        return [(field, text)]

    def newcomer_fields(self, state: S, side: str) -> Mapping[str, str]:
        """The fields that a unit needs to join a side, besides those of its type."""
        return {}

    def question_before(self, state: S, action: str) -> Question | None:
        """What must be asked before the action of a switch or a phase can be taken."""
        return None


AnySheetLayout = SheetLayout[Any, Any]
