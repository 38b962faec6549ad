"""What each side knows. It is part of the state, so it is saved with the game and rewinds with an undo."""

from dataclasses import dataclass, field

from game.core.area import CellSet
from game.core.schema import Coordinates

WATCHERS = ""
"""Stands in place of a side's name for those who know only what every side knows."""


@dataclass(frozen=True)
class LastSeen:
    """The mark that a side keeps where it lost sight of a unit."""

    id: str
    name: str
    side: str
    token: str
    at: Coordinates
    round: int
    searched: bool = False
    """One of the side's units has since been next to the place."""


@dataclass(frozen=True)
class Knowledge:
    """One side's knowledge."""

    side: str
    unknown: tuple[str, ...] = ()
    """The ids of the units that the side does not know."""
    exposed: tuple[str, ...] = ()
    """The ids of the units that have attacked the side, which it knows until their turn ends."""
    last_seen: tuple[LastSeen, ...] = ()
    explored: CellSet = field(default_factory=CellSet)
    """Under a shroud, the ground that the side has seen: a board's cells, or squares of a table."""
