"""The state of a custom game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from game.core.schema import Count, Keyword, NotTooFar
from game.core.state import Piece, State
from game.rulesets.custom.schema import CounterValue, CustomType, Status
from game.rulesets.custom.values import Spent

BoardCell = tuple[Annotated[int, NotTooFar], Annotated[int, NotTooFar]]


@dataclass(frozen=True)
class TurnProgress:
    """What a unit has done in its present turn. All its moves in one turn are judged as one."""

    attacked: bool = False
    origin: tuple[BoardCell, int] | None = None
    """Its cell and facing before it first moved, or None if it has not."""
    spent: Spent = 0
    steps: Count = 0
    straight: Count = 0
    rotations: Count = 0
    diagonals: Count = 0
    halted: bool = False
    over: Literal["", "overdrawn", "stuck", "ambushed"] = ""
    """These six are the fields of `CustomMoveState`."""

    @property
    def moved(self) -> bool:
        return self.origin is not None


@dataclass(frozen=True, kw_only=True)
class CustomPiece(Piece):
    stats: CustomType
    """Its type's fields, in which `counters` has their full values."""
    at: BoardCell
    facing: int | None
    """An index into the grid's facings, or None if it has no facing."""
    mode: Keyword
    counters: Mapping[str, CounterValue]
    status: Status = "active"
    acted: bool = False
    """It has finished its turn in this round."""
    acting: bool = False
    """No other unit may act until it has ended its turn."""
    progress: TurnProgress = TurnProgress()

    @property
    def health(self) -> str | None:
        """The name of its first counter, which takes damage."""
        return next(iter(self.stats.counters), None)


@dataclass(frozen=True, kw_only=True)
class CustomState(State[CustomPiece]):
    units: tuple[CustomPiece, ...]
    """Stated again, because pydantic does not fill in a base class's type variable."""
    side: str = ""
    """The side whose turn it is."""

    @property
    def on_board(self) -> list[CustomPiece]:
        return [unit for unit in self.units if unit.in_play]
