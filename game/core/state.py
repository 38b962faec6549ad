"""The frozen state of a game, which every rule set extends."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Generic, Literal, Self, TypeVar

from game.core.area import CellSet
from game.core.dice import Dice
from game.core.knowledge import Knowledge
from game.core.painting import Painting
from game.core.problems import BadCall, unknown
from game.core.schema import Condition, Coordinates, Note, Rating, Round, UnitType


@dataclass(frozen=True, kw_only=True)
class Piece:
    """A unit in a game. Its stats travel with it, because the referee may edit them."""

    id: str
    name: str
    """What to call the unit in a sentence."""
    type: str
    side: str
    stats: UnitType
    at: Coordinates
    status: str = "active"
    hidden: bool = False
    """No other side knows the unit."""
    group: str = ""
    """The name of the group that it is activated with, if any."""
    conditions: tuple[Condition, ...] = ()
    attack_modifier: Rating = 0
    """Added to the unit's next attack, and to no later one."""
    referee_note: Note = ""
    arrives: Round | None = None
    """The round in which the unit is to enter. None once it has."""

    @property
    def in_play(self) -> bool:
        return self.arrives is None and self.status not in ("out", "escaped")

    @property
    def waiting(self) -> bool:
        """Whether the unit is a reinforcement that has yet to enter."""
        return self.arrives is not None and self.status not in ("out", "escaped")

    @property
    def shown_status(self) -> str:
        return "waiting" if self.waiting else self.status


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
    painting: Painting | None = None
    """What the referee has painted on the board in play."""
    fog: bool = False
    shroud: bool = False
    knowledge: tuple[Knowledge, ...] = ()
    """What each side knows. A rule set leaves it as it is, and game/core/secrets keeps it up to date."""
    referee_notes: Note = ""

    @property
    def limits_sight(self) -> bool:
        """Whether a side knows only the units that it sees."""
        return self.fog or self.shroud

    @property
    def has_secrets(self) -> bool:
        return self.limits_sight or any(unit.hidden for unit in self.units)

    def explored_by(self, side: str) -> CellSet | None:
        """The only ground that the side's units may enter. None with no shroud, or if it is not known."""
        if not self.shroud:
            return None
        return next((entry.explored for entry in self.knowledge if entry.side == side), None)

    @property
    def sides(self) -> tuple[str, ...]:
        """The sides that have units, in the order of their first units."""
        return tuple(dict.fromkeys(unit.side for unit in self.units))

    def unit(self, unit_id: str) -> P_co:
        """The unit with this id, in any letter case. Raises `BadCall` if there is none."""
        for unit in self.units:
            if unit.id == unit_id:
                return unit
        typed = unicodedata.normalize("NFC", unit_id).casefold()
        alike = [unit for unit in self.units if unit.id.casefold() == typed]
        if len(alike) != 1:
            raise BadCall(unknown("unit", unit_id, (unit.id for unit in self.units)))
        return alike[0]

    def with_unit(self, changed: Piece) -> Self:
        """The same state, with this unit in place of the one that has its id."""
        return replace(self, units=tuple(changed if unit.id == changed.id else unit for unit in self.units))  # type: ignore[misc]


AnyState = State[Piece]
"""The state of any rule set, as generic code sees it."""
