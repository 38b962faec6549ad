"""The frozen position that every rule set extends."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Generic, Literal, Self, TypeVar

from game.core.dice import Dice
from game.core.problems import BadCall, unknown
from game.core.schema import Coordinates, UnitType


@dataclass(frozen=True, kw_only=True)
class Piece:
    """A unit in a game. Its stats travel with it, because the referee may edit them."""

    id: str
    name: str
    """What to call it in a sentence."""
    type: str
    side: str
    stats: UnitType
    at: Coordinates
    status: str = "active"

    @property
    def in_play(self) -> bool:
        return self.status not in ("out", "escaped")


@dataclass(frozen=True)
class Outcome:
    result: Literal["playing", "won", "drawn"] = "playing"
    winner: str | None = None
    text: str = ""

    @property
    def over(self) -> bool:
        return self.result != "playing"


P_co = TypeVar("P_co", bound=Piece, covariant=True)


@dataclass(frozen=True, kw_only=True)
class State(Generic[P_co]):
    units: tuple[P_co, ...]
    """In the scenario's order. A unit that has left play keeps its place."""
    dice: Dice
    round: int = 1
    outcome: Outcome = Outcome()
    obstacles_off: tuple[int, ...] = ()
    """The ids of the lines and obstacles that are switched off, such as open doors, in rising order."""

    @property
    def sides(self) -> tuple[str, ...]:
        """In the order of their first units."""
        return tuple(dict.fromkeys(unit.side for unit in self.units))

    def unit(self, unit_id: str) -> P_co:
        for unit in self.units:
            if unit.id == unit_id:
                return unit
        typed = unicodedata.normalize("NFC", unit_id).casefold()
        alike = [unit for unit in self.units if unit.id.casefold() == typed]
        if len(alike) != 1:
            raise BadCall(unknown("unit", unit_id, (unit.id for unit in self.units)))
        return alike[0]

    def with_unit(self, changed: Piece) -> Self:
        """The same position, with this unit in place of the one that has its id."""
        return replace(self, units=tuple(changed if unit.id == changed.id else unit for unit in self.units))  # type: ignore[misc]


AnyState = State[Piece]
"""The state of any rule set, as generic code sees it."""
