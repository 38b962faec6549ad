"""The state of a game of animals."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from game.core import limits
from game.core.schema import AnyCase, Count, NotTooFar
from game.core.state import Piece, State
from game.movement.board.rules import hostile
from game.rulesets.animals.schema import AnimalType, Options, Phase, Role


@dataclass(frozen=True, kw_only=True)
class Animal(Piece):
    stats: AnimalType
    at: tuple[Annotated[int, NotTooFar], Annotated[int, NotTooFar]]
    facing: int
    """An index into the grid's facings."""
    hp: Count
    status: Annotated[Literal["active", "out", "escaped", "caught"], AnyCase] = "active"
    role: Annotated[Role, AnyCase] | None = None
    defense: Annotated[int, Field(ge=-2 * limits.RATING, le=2 * limits.RATING)] = 0
    """Added to its Defense Score until its next turn starts."""
    winded: bool = False
    """It ran in the last turn that it finished."""
    stealthy: bool = False
    """Its last move was at stealth speed."""
    acted: bool = False
    """It has finished its turn in this round."""
    reacted: bool = False
    """It has made its Attack of Opportunity in this round."""

    def hostile_to(self, other: "Animal") -> bool:
        return hostile(self, other)


@dataclass(frozen=True)
class Turn:
    """Whose turn it is (nobody's on an empty board), and what has been done in it."""

    unit: str | None = None
    moved: bool = False
    attacked: bool = False
    speed: str | None = None
    """The speed that was declared, if one was."""


@dataclass(frozen=True, kw_only=True)
class AnimalState(State[Animal]):
    units: tuple[Animal, ...]
    """Stated again, because pydantic does not fill in a base class's type variable."""
    phase: Phase
    options: Options
    turn: Turn = Turn()

    @property
    def animals(self) -> list[Animal]:
        """The animals on the board, in turn order."""
        present = [unit for unit in self.units if unit.in_play]
        if self.phase == "combat":
            present.sort(key=lambda unit: -unit.stats.spd_rating)
        elif self.phase == "pursuit":
            present.sort(key=lambda unit: unit.role != "fugitive")
        return present

    @property
    def order(self) -> tuple[str, ...]:
        return tuple(unit.id for unit in self.animals)

    def turn_of(self, animal: Animal) -> Turn:
        """Return the turn in progress if it is this animal's, and otherwise a fresh one."""
        return self.turn if self.turn.unit == animal.id and not self.outcome.over else Turn(animal.id)

    def role_of(self, animal: Animal) -> Role | None:
        """Return an animal's role, which counts only in a pursuit."""
        return animal.role if self.phase == "pursuit" else None
