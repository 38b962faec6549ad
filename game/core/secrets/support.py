"""What a rule set adds so that its games can have secrets."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from game.core.area import Patch
from game.core.events import Event, Refusal
from game.core.state import AnyState, Piece
from game.geometry.plane import Point

S = TypeVar("S", bound=AnyState)

SIGHT = "game.sight"
AMBUSH = "game.ambush"
UNEXPLORED = Refusal(SIGHT, "A move may not enter ground that the side has never seen.")


@dataclass(frozen=True)
class PathPoint:
    """A point of a move at which sight is tested."""

    at: Point
    facing: int | None = None
    is_waypoint: bool = True
    """False for a point on a straight line between two others."""


@dataclass(frozen=True)
class ShortenedMove(Generic[S]):
    """A move that an unknown unit has cut short, as it was carried out."""

    state: S
    events: tuple[Event, ...]
    ambusher: str | None
    """The unknown unit's id, or None if something else stopped the mover before it came that far."""


class SecretSupport(Generic[S]):
    """The defaults suit rules with no sight: a unit can be hidden, and fog hides nothing.

    game/movement has the sight of a board and of a table, to inherit from.
    """

    # Sight

    def sees(self, state: S, lookers: Sequence[Piece], targets: Sequence[Piece]) -> list[bool]:
        """For each target, whether any looker sees it. The units need not stand where `state` has them."""
        return [True for _ in targets]

    def is_close(self, state: S, one: Piece, other: Piece) -> bool:
        """Whether the two are so near that neither can stay hidden from the other."""
        return False

    def path_points(self, path: Sequence[Point], facings: Sequence[int] = ()) -> list[PathPoint]:
        """The points at which sight is tested along a path, its start first."""
        return [PathPoint(at, facings[index] if facings else None) for index, at in enumerate(path)]

    def placed(self, unit: Piece, point: PathPoint) -> Piece:
        """The unit as it would stand at a point."""
        return replace(unit, at=point.at)

    def moving(self, state: S, unit: Piece, mode: str | None) -> Piece:
        """The unit as it would be after a move in this mode, if the mode changes how far off it is seen."""
        return unit

    # Ground. A `CellSet` holds a board's own cells, and squares that are laid over a table.

    def ground_seen(self, state: S, lookers: Sequence[Piece]) -> list[Patch]:
        """The ground that any of the lookers sees."""
        return []

    def ground_near(self, at: Point, radius: float) -> list[Patch]:
        """The ground under the referee's brush, whose radius is in cells or centimetres."""
        return []

    # Play

    def without_secrets(self, state: S, side: str, unknown: Collection[str]) -> S:
        """The state, whose unknown units are already gone, less whatever else the side may not know."""
        return state

    def cut_short(self, state: S, known: S, action: object) -> ShortenedMove[S] | None:
        """Carries out the beginning of a move that is legal in `known`, if an unknown unit is in its way.

        Returns None if the action can be taken whole in the true `state`.
        """
        return None

    # The computer

    def scouts(self, state: S, unit: Piece) -> bool:
        """Whether the unit should look for the enemy when it knows of none."""
        return True

    def scouting_places(self, state: S, unit: Piece) -> Sequence[Point]:
        """Places, spread over the ground, where the unit could stand."""
        return ()
