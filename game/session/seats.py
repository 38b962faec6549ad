"""Seats: who is at the game, what each may do, and whose knowledge each is shown."""

from dataclasses import dataclass
from typing import Literal

from game.core.knowledge import WATCHERS
from game.core.state import Piece

RULE = "game.seat"


@dataclass(frozen=True)
class Seat:
    """One place at the game.

    A player acts for a side, or for some of its units. The referee may do anything, and sees everything
    unless `side` names the side whose eyes to look through. A watcher only looks.
    """

    role: Literal["referee", "player", "watch"]
    side: str | None = None
    units: frozenset[str] | None = None
    """The ids of the units that a player acts for. None stands for all of the side's."""

    @classmethod
    def for_side(cls, side: str, units: frozenset[str] | None = None) -> "Seat":
        return cls("player", side, units)

    @property
    def is_referee(self) -> bool:
        return self.role == "referee"

    @property
    def viewer(self) -> str | None:
        """The side whose knowledge the seat is shown, or `WATCHERS`. None stands for the whole truth."""
        return WATCHERS if self.role == "watch" else self.side

    def commands(self, unit: Piece) -> bool:
        """Whether this seat may act for the unit."""
        if self.role != "player":
            return self.is_referee
        return unit.side == self.side and (self.units is None or unit.id in self.units)


REFEREE = Seat("referee")
WATCHER = Seat("watch")
