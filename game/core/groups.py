"""Groups: where the sides take turns to activate a unit, the units of a group are one activation."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.core.events import Refusal
from game.core.state import Piece

P = TypeVar("P", bound=Piece)


def mates(units: Iterable[Piece], among: Sequence[P]) -> list[P]:
    """Those of `among` that are in a group with any of `units`. A group's name matches in any letter case."""
    groups = {(unit.side, unit.group.casefold()) for unit in units if unit.group}
    return [unit for unit in among if (unit.side, unit.group.casefold()) in groups] if groups else []


def goes_first(rule: str, member: Piece) -> Refusal:
    """The refusal of a unit outside the group whose activation has begun."""
    return Refusal(rule, f"The rest of {member.group} must act first.")
