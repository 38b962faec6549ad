"""The models of an infantry scenario, its unit types and its modes."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import Field

from game.core import limits
from game.core.dice import FACES, chance_of
from game.core.lengths import WithUnits
from game.core.schema import (
    AnyCase,
    Count,
    Keyword,
    NotTooFar,
    Placement,
    Rating,
    Setup,
    Strict,
    UnitType,
)
from game.movement.table.judge import MoveLimits

Needed = Annotated[int, Field(ge=1, le=FACES + 1)]
"""The least that a die must show: 1 always passes and 7 never does."""
Centimetres = Annotated[float, Field(ge=0, le=limits.RATING), WithUnits]
Coordinate = Annotated[float, NotTooFar, WithUnits]
TablePoint = tuple[Coordinate, Coordinate]


class Mode(Strict):
    """A kind of move that a unit can declare."""

    description: str = ""
    distance_cm: Centimetres = Field(description="0 for a mode with no move.")
    save_modifier: Rating = Field(0, description="Added to each saving throw until the unit next declares.")
    shooting: Annotated[Literal["full", "reduced", "none"], AnyCase] = "reduced"
    crosses_obstacles: bool = True
    enters_rough: bool = Field(True, description="If false, shapes marked rough are impassable to it.")
    obstacle_test: Needed = Field(3, description="The roll that crosses an obstacle.")
    obstacle_rerolls: int = Field(0, ge=0, le=9, description="How often a failed test is rolled again.")
    when_broken: bool = Field(False, description="A broken unit may declare it, though it never moves.")

    def as_used(self, broken: bool) -> "Mode":
        """The mode as it applies to a unit: a broken one never has the full rate of fire."""
        return self.model_copy(update={"shooting": "reduced"}) if broken and self.shooting == "full" else self

    @property
    def obstacle_chance(self) -> float:
        """The chance of passing one test, re-rolls included."""
        return 1 - (1 - chance_of(self.obstacle_test)) ** (1 + self.obstacle_rerolls)

    @property
    def limits(self) -> MoveLimits:
        """What the movement engine needs to know of the mode."""
        return MoveLimits(self.distance_cm, self.crosses_obstacles, self.obstacle_chance, self.enters_rough)


class Numbers(Strict):
    """The rolls and distances of the rules, which a scenario may change."""

    hit: Needed = Field(description="The roll that hits.")
    save_in_the_open: Needed
    save_in_soft_cover: Needed
    save_in_hard_cover: Needed
    morale: Needed = Field(description="The roll that keeps a unit from breaking after a loss.")
    rally: Needed
    objective_cm: Centimetres = Field(description="How near a base's edge must be to hold an objective.")
    cover_cm: Centimetres = Field(
        0,
        description="A shape that the line of fire crosses this near to a base gives it cover; 0 for never.",
    )


class SquadType(UnitType):
    """The stats of a kind of squad."""

    crew_token: str = Field("", description="The token of each figure but the leading one.")
    base_cm: Annotated[float, Field(ge=0.1, le=100), WithUnits] = Field(
        2.5, description="The base's diameter."
    )
    figures: int = Field(5, ge=1, le=limits.RATING)
    rof: Count = Field(3, description="Dice rolled at the full rate of fire.")
    moving_rof: Count = Field(1, description="Dice rolled at the reduced rate.")
    range_cm: Centimetres = Field(40, description="From base edge to base edge.")
    sight_cm: Annotated[float, Field(ge=0, le=limits.MAP_DISTANCE), WithUnits] | None = Field(
        None, description="How far it sees, from the base's centre. With none there is no limit."
    )
    modes: tuple[Keyword, ...] = Field(
        (), description="The modes that it may declare. With none it has them all."
    )
    broken: bool = Field(False, description="It starts the game broken.")


class SquadPlacement(Placement, SquadType):
    """A squad in a scenario."""

    at: TablePoint = Field(description="The base's centre, in cm from the top left corner.")
    losses: Count = Field(0, description="Figures lost before the game starts.")
    status: Annotated[Literal["active", "out"], AnyCase] = Field(
        "active", description="A squad that is out has left play, as in a saved position."
    )


class InfantrySetup(Setup):
    """An infantry scenario, with its types, modes and numbers filled in."""

    modes: Mapping[Keyword, Mode]
    numbers: Numbers
    objectives: Sequence[TablePoint] = ()
    obstacles_off: Sequence[int] = Field((), description="Tiled's ids of the obstacles that do not count.")
    types: Mapping[Keyword, SquadType] = {}
    units: Sequence[SquadPlacement] = Field(max_length=limits.UNITS)

    def modes_of(self, stats: SquadType) -> Mapping[str, Mode]:
        """The modes that a squad may declare while it is not broken, in the order that its type lists."""
        if not stats.modes:
            return self.modes
        return {name: self.modes[name] for name in stats.modes if name in self.modes}
