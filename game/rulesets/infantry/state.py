"""The state of an infantry game."""

from dataclasses import dataclass

from game.core.schema import NEUTRAL, Count, Keyword
from game.core.state import Piece, State
from game.rulesets.infantry.schema import SquadType, TablePoint


@dataclass(frozen=True, kw_only=True)
class Squad(Piece):
    """Any infantry unit. Its `status` follows from `figures` and `broken`."""

    stats: SquadType
    at: TablePoint
    figures: Count
    broken: bool = False
    mode: Keyword | None = None
    """The mode that the squad last declared."""
    acted: bool = False
    """Whether the squad has ended its activation in this round."""

    def __post_init__(self) -> None:
        status = "out" if not self.figures else "broken" if self.broken else "active"
        object.__setattr__(self, "status", status)

    @property
    def radius(self) -> float:
        return self.stats.base_cm / 2

    def is_enemy_of(self, other: "Squad") -> bool:
        return self.side != other.side and NEUTRAL not in (self.side, other.side)


@dataclass(frozen=True, kw_only=True)
class InfantryState(State[Squad]):
    """The squads, and how far the present activation has got."""

    units: tuple[Squad, ...]
    turn_order: tuple[str, ...] = ()
    """The sides as the game began, so that removing a unit does not change their order."""
    side: str = ""
    """The side that activates a unit next, or has one active."""
    active: str | None = None
    """The unit that has declared and not yet ended."""
    picked: str | None = None
    """The unit that the referee has told to act next."""
    moved: bool = False
    fired: bool = False
    """Whether the active unit has shot, or tried to rally in place of shooting."""

    def enemies_of(self, squad: Squad) -> list[Squad]:
        """The squad's enemies that are in play."""
        return [other for other in self.units if other.is_enemy_of(squad) and other.in_play]
