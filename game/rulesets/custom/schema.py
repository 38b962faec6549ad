"""What a custom game's scenario and types files may say."""

import math
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, field_validator, model_validator

from game.core import limits
from game.core.costs import Cost, CostField
from game.core.dice import DiceFormula
from game.core.schema import AnyCase, Count, Keyword, Placement, Setup, TerrainType, UnitType, keyword
from game.geometry.grid import FACINGS, compass
from game.movement.board.footprint import Footprint
from game.rulesets.custom.values import (
    LARGEST_COUNTER,
    DiceField,
    EntriesMayBeOff,
    Inheritable,
    Price,
    Stat,
    cost_of,
    is_off,
)

Bearing = Literal["ahead", "ahead_side", "side", "behind_side", "behind"]
Arc = Literal["around", "ahead", "behind", "left", "right"]
Order = Literal["listed", "alternating", "side"]
Status = Annotated[Literal["active", "out"], AnyCase]
CounterValue = Annotated[int, Field(ge=-LARGEST_COUNTER, le=LARGEST_COUNTER)]
Extent = Annotated[int, Field(ge=1, le=12)]

_MOST_ENTRIES = 100


class GameSettings(Inheritable):
    """What holds for the whole game."""

    order: Annotated[Order, AnyCase] = Field(
        "listed",
        description="Units act as listed, or sides take turns with one unit, or with all their units.",
    )
    stacking: int = Field(1, ge=1, le=limits.UNITS, description="How many units may stop in one cell.")
    cell: str = Field("", max_length=40, description="What one cell stands for on the ruler, such as 30 m.")
    points: str = Field("MP", min_length=1, max_length=20, description="The word for movement points.")
    wind: str = Field(
        "wind", min_length=1, max_length=20, description="The word for what the modes' headings stand for."
    )


class PointsFormula(Inheritable):
    """A stat times a number, rounded up, plus another."""

    stat: Keyword
    times: CostField = 1
    add: Stat = 0


def _points_form(written: object) -> str:
    return "formula" if isinstance(written, Mapping | PointsFormula) else "number"


class StepOption(Inheritable):
    """One direction in which a unit that faces may step."""

    extra: CostField = Field(0, description="Added to the cost of a step this way.")
    turns: bool = Field(False, description="The unit turns to face the way that it steps.")


class ClimbCosts(Inheritable):
    up: CostField = Field(0, description="The cost of each level gained.")
    down: CostField = Field(0, description="The cost of each level lost.")
    most: Count | None = Field(None, description="The most levels in one step.")


class ZoneRules(Inheritable):
    """What enemies' zones of control do to a move."""

    enter: Price = Field(0, description="Added to a step that ends in a zone, or impassable.")
    leave: Price = Field(0, description="Added to a step that starts in a zone, or impassable.")
    stop: bool = Field(False, description="No step follows one that ends in a zone.")
    between: bool = Field(True, description="A step may both start and end in a zone.")

    @property
    def matter(self) -> bool:
        return bool(self.enter or self.leave or self.stop or not self.between)


class Mode(Inheritable):
    """One way of moving."""

    label: str = Field("", max_length=80, description="Shown in place of the mode's name.")
    description: str = Field("", description="Your own words, shown on the mode's rules page.")
    points: Annotated[
        Annotated[CostField, Tag("number")] | Annotated[PointsFormula, Tag("formula")],
        Discriminator(_points_form),
    ] = Field(description="The points of one turn: a number, or {stat, times, add}.")
    steps: Mapping[Annotated[Bearing, AnyCase], StepOption] = Field(
        {"ahead": StepOption()}, description="All the directions that are open to a unit that faces."
    )
    rotation_cost: CostField = Field(1, description="The cost of each L or R.")
    straight: Count = Field(0, description="The steps that are needed before each rotation.")
    max_rotations: Count | None = Field(None, description="The most rotations in a turn.")
    min_steps: Count = Field(0, description="The steps that the turn's first move needs.")
    turns_when_stuck: bool = Field(
        False, description="With no legal move, one rotation may be the whole move."
    )
    headings: Annotated[Mapping[Keyword, Price], EntriesMayBeOff] = Field(
        {}, description="By compass direction, the extra cost of a step that way, or impassable."
    )
    terrain: Annotated[Mapping[Keyword, Price], EntriesMayBeOff] = Field(
        {}, description="By name, a cost or impassable in place of the map's."
    )
    edges: Annotated[Mapping[Keyword, Price], EntriesMayBeOff] = Field(
        {}, description="By name, a cost or impassable in place of the map's. An impassable road is not used."
    )
    stop_in: tuple[Keyword, ...] = Field(
        (), description="Terrain that no step follows, unless entered by road."
    )
    climb: ClimbCosts = ClimbCosts()
    diagonal: tuple[CostField, ...] = Field(
        (0,),
        max_length=12,
        description="The extra cost of a turn's 1st, 2nd... diagonal step. [] forbids them.",
    )
    cut_corners: bool = Field(True, description="A diagonal step may pass one blocked square.")
    zones: ZoneRules = ZoneRules()
    first_step: bool = Field(False, description="A move of one step may cost more than the unit has.")
    flies: bool = Field(False, description="Each step costs 1, and nothing on the board is in the way.")
    gait: Annotated[Literal["walk", "hop", "fly"], AnyCase] | None = Field(
        None, description="How a move is animated. By default a flyer flies, and anything else walks."
    )

    @field_validator("steps", mode="before")
    @classmethod
    def _open_steps(cls, written: Any) -> Any:
        """Where every direction that is named is off, what is left of the default holds."""
        if not isinstance(written, Mapping):
            return written
        on: dict[str, object] = {
            name: {} if keyword(it) in (True, "on", "true") else it
            for name, it in written.items()
            if not is_off(it)
        }
        return {"ahead": {}} if written and not on and "ahead" not in written else on

    @field_validator("stop_in", "diagonal", mode="before")
    @classmethod
    def _list_may_be_off(cls, written: Any, info: Any) -> Any:
        """A scalar arrives as a list of one, so `off` does too."""
        if isinstance(written, list) and len(written) == 1 and is_off(written[0]):
            return cls.model_fields[info.field_name].default
        return written

    @property
    def heading_costs(self) -> dict[str, Cost | None]:
        """The `headings` by short compass names. None is impassable."""
        return {compass(name): cost_of(price) for name, price in self.headings.items()}

    def budget(self, stats: Mapping[str, Cost]) -> Cost:
        """Return the points of one turn for a unit with these stats."""
        points = self.points
        if not isinstance(points, PointsFormula):
            return points
        return max(math.ceil(stats.get(points.stat, 0) * points.times) + points.add, 0)


class AttackType(Inheritable):
    label: str = Field("", max_length=80, description="Shown in place of the attack's name.")
    description: str = Field("", description="Your own words, shown on its button and its rules page.")
    range: int = Field(1, ge=1, le=limits.RATING, description="In cells.")
    arc: Annotated[Arc, AnyCase] = Field(
        "around", description="Within 60 degrees of this side, or all around."
    )
    roll: DiceField | None = Field(None, description="Such as 2d6+1. With none, the attack always hits.")
    needs: CounterValue | None = Field(None, description="The least total of the roll that hits.")
    damage: DiceField = Field(
        DiceFormula(0, 1, 1), description="Dice or a number, off the target's first counter."
    )

    @model_validator(mode="after")
    def _roll_and_needs_go_together(self) -> Self:
        if self.roll and self.needs is None:
            raise ValueError("an attack with a roll must say what it needs to hit, such as needs: 8")
        return self


class CustomType(UnitType, Inheritable):
    modes: tuple[Keyword, ...] = Field(
        (), max_length=_MOST_ENTRIES, description="The ways that it may move. It starts in the first."
    )
    faces: bool = Field(
        True, description="If false it has no facing, never rotates, and steps in any direction."
    )
    stats: Annotated[Mapping[Keyword, Stat], EntriesMayBeOff] = Field(
        {}, max_length=_MOST_ENTRIES, description="Numbers with the game's own names."
    )
    counters: Annotated[Mapping[Keyword, CounterValue], EntriesMayBeOff] = Field(
        {},
        max_length=_MOST_ENTRIES,
        description="Numbers that change in play. With the first at 0 it is out.",
    )
    attacks: tuple[Keyword, ...] = Field((), max_length=_MOST_ENTRIES)
    zone: bool = Field(False, description="Its neighbouring cells are its zone of control.")
    size: Extent = Field(
        1, description="On squares, it covers this many cells each way from the top left one."
    )
    length: Extent = Field(1, description="It covers its cell and those Directly Behind, this many in all.")
    sight: Count = Field(20, description="How many cells away it sees.")

    @field_validator("attacks", mode="before")
    @classmethod
    def _list_may_be_off(cls, written: Any) -> Any:
        return () if isinstance(written, list) and len(written) == 1 and is_off(written[0]) else written

    @property
    def footprint(self) -> Footprint:
        return Footprint(self.size, self.length)


class CustomUnit(Placement, CustomType):
    at: tuple[int, int] = Field(description="Column and row, as Tiled's status bar shows them.")
    facing: Annotated[str, AfterValidator(compass)] = Field("", description="Such as NE or North-East.")
    mode: Keyword | None = Field(None, description="The mode that it starts in, if not its first.")
    current: Mapping[Keyword, CounterValue] = Field(
        {}, max_length=_MOST_ENTRIES, description="The counters that do not start at their full values."
    )
    status: Status = Field("active", description="A unit that is out is listed, but is not on the board.")


class CustomTerrain(TerrainType):
    cost: CostField = Field(1, description="Points to enter, such as 2, 0.5 or 1/3.")  # type: ignore[assignment]

    @field_validator("cost")
    @classmethod
    def _is_not_free(cls, cost: Cost) -> Cost:
        if not cost:
            raise ValueError("a terrain must cost more than 0")
        return cost


class CustomSetup(Setup):
    game: GameSettings = GameSettings()
    modes: Mapping[Keyword, Mode] = {}
    attacks: Mapping[Keyword, AttackType] = {}
    terrain: Mapping[Keyword, CustomTerrain] = {}
    objectives: Sequence[tuple[int, int]] = Field((), max_length=limits.UNITS)
    types: Mapping[Keyword, CustomType] = {}
    units: Sequence[CustomUnit] = Field(max_length=limits.UNITS)

    def mode_label(self, name: str) -> str:
        return self.modes[name].label or name.replace("_", " ")

    def attack_label(self, name: str) -> str:
        return self.attacks[name].label or name.replace("_", " ")

    def side_name(self, side: str) -> str:
        return (side in self.sides and self.sides[side].name) or side


COMPASS = FACINGS["square"]
"""Every direction that some board has."""
