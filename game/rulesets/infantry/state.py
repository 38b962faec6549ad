"""A position on the table."""

from dataclasses import dataclass

from game.core.schema import NEUTRAL, Count, Keyword
from game.core.state import Piece, State
from game.rulesets.infantry.schema import SquadType


@dataclass(frozen=True, kw_only=True)
class Squad(Piece):
    """Any infantry unit. Its `status` follows from `figures` and `broken`."""

    stats: SquadType
    figures: Count
    broken: bool = False
    mode: Keyword | None = None
    """What it last declared."""
    acted: bool = False
    """It has ended its activation in this round."""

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
    units: tuple[Squad, ...]
    turn_order: tuple[str, ...] = ()
    """The sides as the game began, so that removing a unit does not change their order."""
    side: str = ""
    """Whose turn it is to activate a unit."""
    active: str | None = None
    """The unit that has declared and not yet ended."""
    picked: str | None = None
    """The unit that the referee has told to act next."""
    moved: bool = False
    fired: bool = False
    """The active unit has shot, or tried to rally in place of shooting."""
    obstacles_off: tuple[int, ...] = ()

    def enemies_of(self, squad: Squad) -> list[Squad]:
        return [other for other in self.units if other.in_play and other.is_enemy_of(squad)]
