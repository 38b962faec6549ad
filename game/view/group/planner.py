"""What groups and self-ending turns need to know of one unit. Boards and tables each answer in their way."""

from dataclasses import dataclass
from typing import ClassVar

from game.core.events import Refusal
from game.core.phrases import title
from game.core.state import AnyState, Piece
from game.geometry.plane import Point


@dataclass(frozen=True)
class Leg:
    """One unit's part in a group's move."""

    unit: Piece
    """The unit as it will stand at the end."""
    actions: tuple[str, ...] = ()
    path: tuple[Point, ...] = ()
    """In the coordinates of a unit's `at`."""
    shortfall: Refusal | None = None
    """Why the unit does not get to its place."""
    chance: float = 1
    """The chance of passing every test on the way."""


class UnitPlanner:
    """The defaults suit any rules: no unit joins a group, and no turn ends by itself.

    Each `state` is what the unit's side knows. A unit whose turn it is not is given a fresh turn.
    """

    picks_mode: ClassVar[bool] = False
    """Whether a group that is given no mode takes the slowest that gets there, or keeps its present ones."""
    attack_labels: ClassVar[tuple[str, str]] = "All attack", "No attacks"
    """The buttons that tell the rest of a group to attack after moving, and not to."""

    def modes(self, state: AnyState, unit_id: str) -> dict[str, str]:
        """The modes that a unit may move in, slowest first, each with its allowance in words."""
        return {}

    def mode_label(self, mode: str) -> str:
        return title(mode)

    def can_join(self, state: AnyState, unit_id: str) -> bool:
        """Whether a unit of the acting side can be given a move now, to be made when its turn comes."""
        return False

    def leg(self, state: AnyState, unit_id: str, goal: Point, mode: str | None) -> Leg:
        """The move to a goal, or as near to it as the unit gets. A mode that it lacks is ignored."""
        return Leg(state.unit(unit_id))

    def best_attack(self, state: AnyState, unit_id: str) -> str | None:
        """The action of the unit's likeliest attack from where it stands, if it has any."""
        return None

    def has_options(self, state: AnyState, unit_id: str) -> bool:
        """Whether a unit whose turn it is can still do anything but end that turn."""
        return True
