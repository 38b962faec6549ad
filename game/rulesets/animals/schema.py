"""What a scenario, a unit type and a movement profile may say."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, field_validator

from game.core import limits
from game.core.schema import AnyCase, Count, Keyword, Placement, Rating, Setup, Strict, UnitType
from game.geometry.grid import compass

Phase = Literal["combat", "pursuit", "exploration"]
Role = Literal["fugitive", "pursuer"]
Arc = Literal["directly_ahead", "ahead", "directly_behind", "behind", "around"]
Stat = Literal["spd_rating", "spd_bonus", "base_move"]

Positive = Annotated[int, Field(ge=1, le=limits.RATING)]
Few = Annotated[int, Field(ge=1, le=6)]

NORMAL = "normal"
"""The speed of an animal that declares none."""
STEALTH = "stealth"


class Options(Strict):
    """The published homebrew options, and Paid Backing, which is a ruling. They hold in combat only."""

    free_rotation: bool = Field(
        False,
        title="Free rotation",
        description="Turning in place is free, and so is one rotation of a move.",
    )
    pivot: bool = Field(False, title="Pivot", description="Once in a move, rotate between two steps.")
    run: bool = Field(False, title="Run", description="A straight move earns free steps, and ends the turn.")
    running_attack: bool = Field(
        False, title="Attack While Running", description="Bite at the end of a Run. Needs Run."
    )
    opportunity: bool = Field(
        False, title="Attack of Opportunity", description="Turning in front of an enemy draws its attack."
    )
    paid_backing: bool = Field(
        False,
        title="Paid Backing",
        description="Our ruling, not published homebrew: Backing costs the terrain's full cost.",
    )


class Tactic(Strict):
    """A way to use the turn's attack."""

    arc: Annotated[Arc, AnyCase] | None = Field(
        None, description="The cells that it reaches. With none it attacks nobody, like Dodge."
    )
    attack: Rating = Field(0, description="Added to the Attack Score.")
    damage: Rating = Field(0, description="Added to the damage of a hit.")
    defense: Rating = Field(0, description="Added to the user's Defense Score until its next turn starts.")
    description: str = ""


class Points(Strict):
    """The points of one turn: a number, and the stats that are added to it."""

    base: Rating = 0
    stats: tuple[Annotated[Stat, AnyCase], ...] = Field((), max_length=3)


class Movement(Strict):
    """How a move is shaped and paid for."""

    points: Points
    rotation_cost: Count = 1
    rotations: Annotated[Literal["start", "ends", "anywhere"], AnyCase] = Field(
        "anywhere", description="Where in a move rotations may come."
    )
    first_step: bool = Field(True, description="The first step ahead is allowed whatever it costs.")
    backing: bool = Field(False, description="A move may finish with one step back, which ends the turn.")
    backing_cost: int = Field(0, ge=-1, le=limits.RATING, description="Added to the terrain's cost.")


class Run(Strict):
    after: Few = Field(description="The paid steps that must come first.")
    steps: Few = Field(description="The most free steps.")
    attack: Rating = Field(0, description="Added to the Attack Score of an attack while running.")
    defense: Rating = Field(0, description="Added to the runner's Defense Score after that attack.")


class CombatMovement(Movement):
    pivot: int = Field(0, ge=0, le=4, description="The most rotations in a pivot, when that option is on.")
    run: Run | None = Field(None, description="The Run, when that option is on.")


class Speed(Strict):
    """Out of combat, the points are divided (rounding down) and then added to."""

    divide: Positive = 1
    add: Rating = 0
    winds: bool = Field(False, description="No such speed may be chosen in the next turn.")


class Profile(Strict):
    """The numbers and switches of one way of moving."""

    description: str = ""
    combat: CombatMovement
    travel: Movement = Field(description="In pursuit and exploration.")
    speeds: Mapping[Keyword, Speed] = {NORMAL: Speed()}

    @field_validator("speeds")
    @classmethod
    def _has_a_default(cls, speeds: Mapping[str, Speed]) -> Mapping[str, Speed]:
        if NORMAL not in speeds or speeds[NORMAL].winds:
            raise ValueError(f"needs a speed called {NORMAL!r} that does not wind")
        return speeds


class AnimalType(UnitType):
    spd_rating: Rating = Field(0, description="Sets Movement Points, the order of turns and Defense.")
    spd_bonus: Rating = Field(0, description="SPD Base Bonus: added to `base_move` out of combat.")
    base_move: Count = Field(2, description="The species' Movement Allowance.")
    agi_rating: Rating = Field(0, description="Added to the Attack Score.")
    str_rating: Rating = Field(0, description="Added to damage.")
    hp: Positive = 10
    large: bool = Field(False, description="Others may pass through its cell, and stop there.")
    tactics: tuple[Keyword, ...] = Field((), max_length=100)
    movement: Keyword | None = Field(None, description="A profile's name, in place of the scenario's.")
    terrain_costs: Mapping[Keyword, Positive | Annotated[Literal["impassable"], AnyCase]] = Field(
        {}, description="Its own points to enter a named terrain, even an impassable one."
    )
    ignores_ground: bool = Field(False, description="Any terrain not in `terrain_costs` costs it 1.")
    sight: Count = Field(20, description="How many cells away it sees.")
    gait: Annotated[Literal["walk", "hop", "fly"], AnyCase] = Field(
        "walk", description="How its moves are animated."
    )


class AnimalUnit(Placement, AnimalType):
    at: tuple[int, int] = Field(description="Column and row, as Tiled's status bar shows them.")
    facing: Annotated[str, AfterValidator(compass)] = Field("", description="Such as NE or North-East.")
    role: Annotated[Role, AnyCase] | None = Field(None, description="Needed in a pursuit.")
    wounds: Count = Field(0, description="HP lost before the game starts.")
    status: Annotated[Literal["active", "out", "escaped"], AnyCase] = Field(
        "active", description="A unit that is out or has escaped is listed, but is not on the board."
    )


class AnimalSetup(Setup):
    phase: Annotated[Phase, AnyCase] = "combat"
    options: Options = Options()
    movement: Keyword = Field("animal", description="The profile of every unit that names none.")
    profiles: Mapping[Keyword, Profile] = {}
    tactics: Mapping[Keyword, Tactic] = {}
    objectives: Sequence[tuple[int, int]] = Field((), max_length=limits.UNITS)
    types: Mapping[Keyword, AnimalType] = {}
    units: Sequence[AnimalUnit] = Field(max_length=limits.UNITS)

    def profile(self, stats: AnimalType) -> Profile:
        return self.profiles[stats.movement or self.movement]
