"""The parts of a scenario that every rule set shares. Each rule set extends these models."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from game.core import limits
from game.core.colours import standard_colour
from game.core.costs import CostField

NEUTRAL = "neutral"


def keyword(text: Any) -> Any:
    """The one spelling of a name that matches in any letter case: `Tall grass` is `tall_grass`."""
    if not isinstance(text, str) or (text.isascii() and text.isidentifier() and text.islower()):
        return text
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFC", text).strip().casefold())


def spelt_as_known(side: str, known: Iterable[str]) -> str:
    """A side's name as it is spelt among the known ones, since `Warren` and `warren` are one side."""
    return next((name for name in known if name.casefold() == side.casefold()), side)


def _unit_id(text: str) -> str:
    # Marks (category M) are how scripts such as Devanagari and Thai write their vowels.
    if not text or not all(letter in "-_" or unicodedata.category(letter)[0] in "LMN" for letter in text):
        raise ValueError(f"an id is letters, digits, '-' and '_', not {text!r}")
    return unicodedata.normalize("NFC", text)


def _side(text: str) -> str:
    return NEUTRAL if text.casefold() == NEUTRAL else text


AnyCase = BeforeValidator(keyword)
Keyword = Annotated[str, AnyCase]
NotTooFar = Field(ge=-limits.MAP_DISTANCE, le=limits.MAP_DISTANCE)
Coordinates = tuple[Annotated[float, NotTooFar], Annotated[float, NotTooFar]]
UnitId = Annotated[str, Field(max_length=80), AfterValidator(_unit_id)]
SideName = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(_side)]
Rating = Annotated[int, Field(ge=-limits.RATING, le=limits.RATING)]
Count = Annotated[int, Field(ge=0, le=limits.RATING)]
Round = Annotated[int, Field(ge=1, le=100_000)]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$"), BeforeValidator(standard_colour)]


class Strict(BaseModel):
    """A model that is frozen, and refuses unknown fields."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )


class TerrainType(Strict):
    cost: int = Field(1, ge=1, le=limits.RATING, description="Points to enter.")
    impassable: bool = False
    refuge: bool = Field(False, description="A fugitive that ends its move here has escaped.")
    colour: Colour | None = Field(None, description="Stands for the terrain in legends.")
    blocks_sight: bool = Field(False, description="It stands one level high, and hides what is behind it.")


class EdgeType(Strict):
    """A kind of line on a board, such as a wall, a river or a road."""

    cost: CostField = Field(
        0, description="Points to cross it, on top of the terrain; or to step along a road."
    )
    impassable: bool = False
    blocks_sight: bool = False
    along: bool = Field(False, description="It is a road: it joins the cells that it runs through.")
    opens: bool = Field(False, description="It is a door: when off, it clears the other edges in its gap.")
    colour: Colour | None = Field(None, description="The colour of the line, on the map and in legends.")

    @model_validator(mode="after")
    def _road_has_a_cost(self) -> Self:
        if self.along and not self.cost:
            raise ValueError("a road needs a cost of more than 0")
        return self


class UnitType(Strict):
    """The stats that a unit takes from its type, and may override."""

    token: str = Field("", description="A bundled token's name, or the path of an SVG or PNG.")
    description: str = ""


ConditionIcon = Literal[
    "drop", "skull", "star", "flame", "sleep", "chain",
    "warning", "snow", "down", "shield", "heart", "eye", "tag",
]  # fmt: skip
CONDITION_ICONS: tuple[ConditionIcon, ...] = get_args(ConditionIcon)
USUAL_CONDITIONS: Mapping[str, ConditionIcon] = {
    "bleeding": "drop",
    "poisoned": "skull",
    "stunned": "star",
    "burning": "flame",
    "asleep": "sleep",
    "held": "chain",
    "afraid": "warning",
    "frozen": "snow",
    "prone": "down",
    "guarded": "shield",
    "inspired": "heart",
}
"""The conditions that the window offers, with their icons."""
Note = Annotated[str, Field(max_length=limits.NOTE)]


class Condition(Strict):
    """A named icon on a token. It reminds the players, and changes no rule."""

    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]
    icon: Annotated[ConditionIcon, AnyCase] | None = Field(
        None, description="With none, it goes by the name."
    )
    rounds: int | None = Field(
        None, ge=1, le=limits.RATING, description="How long it lasts, with this round; none is until removed."
    )

    @model_validator(mode="before")
    @classmethod
    def _from_its_name(cls, written: object) -> object:
        return {"name": written} if isinstance(written, str) else written

    @property
    def shown_icon(self) -> ConditionIcon:
        return self.icon or USUAL_CONDITIONS.get(self.name.casefold(), "tag")

    @property
    def summary(self) -> str:
        """The name, and how long the condition lasts.

        >>> Condition(name="stunned", rounds=2).summary
        'stunned for 2 rounds'
        """
        if self.rounds is None:
            return self.name
        return f"{self.name} for this round" if self.rounds == 1 else f"{self.name} for {self.rounds} rounds"


class DeploymentArea(Strict):
    """A deployment zone as a scenario writes it."""

    side: SideName
    area: tuple[Coordinates, ...] = Field(
        min_length=2, description="Two opposite corners, or those of a polygon, each like a unit's `at`."
    )


PEN_COLOUR = "#ff9ee0"
"""The colour of a drawing that names none."""


class Drawing(Strict):
    """A ring or a pin at its first point, or an arrow or a line through all of them. Every seat sees it."""

    kind: Annotated[Literal["ring", "arrow", "line", "pin"], AnyCase]
    points: tuple[Coordinates, ...] = Field(
        min_length=1,
        max_length=limits.DRAWING_POINTS,
        description="In the map's pixels, since a line by hand keeps to no cells.",
    )
    colour: Colour = PEN_COLOUR
    text: str = Field("", max_length=limits.PIN_TEXT, description="What a pin says.")


class Pin(Strict):
    """A pin as a scenario writes it."""

    at: Coordinates = Field(description="A cell, or centimetres on a table.")
    text: str = Field(max_length=limits.PIN_TEXT)
    colour: Colour = PEN_COLOUR


class Placement(Strict):
    """The fields that only a unit has. A rule set's unit model inherits from this and its type model."""

    id: UnitId
    type: Keyword
    side: SideName
    name: str = Field("", max_length=80, description="Shown in place of the id.")
    at: tuple[float, float]
    hidden: bool = Field(False, description="No other side knows it, until it attacks or is found.")
    group: str = Field(
        "", max_length=80, description="A side's units with the same group are one activation."
    )
    conditions: tuple[Condition, ...] = Field((), max_length=limits.CONDITIONS)
    note: Note = Field("", description="For the referee alone.")
    arrives: Round | None = Field(None, description="The round in which it enters, by its side's zone.")


class Side(Strict):
    name: str = Field("", max_length=80, description="Shown in place of the side's key.")
    colour: Colour | None = None


class Setup(Strict):
    """A scenario with its types, terrain and numbers filled in, so that it needs no other YAML."""

    format: Literal[1] = 1
    name: str = ""
    description: str = ""
    briefing: str = Field("", description="Shown to the players when the game starts.")
    map: str = Field(description="A Tiled map, relative to this file.")
    rules: Keyword
    round_limit: int | None = Field(None, ge=1, le=100_000)
    objectives: Sequence[tuple[float, float]] = ()
    fog: bool = Field(False, description="A side knows only the units that its own units see.")
    shroud: bool = Field(False, description="Fog, and ground that a side has never seen is dark and closed.")
    sides: Mapping[SideName, Side] = {}
    deployment: Sequence[DeploymentArea] | None = Field(
        None,
        description="Where the sides set up and their reinforcements enter, in place of the map's zones.",
    )
    notes: Note = Field("", description="For the referee alone.")
    pins: Sequence[Pin] = Field((), description="Texts on the map, which everybody sees.")
    drawings: Sequence[Drawing] = Field((), description="Rings, arrows and lines on the map.")
    terrain: Mapping[Keyword, TerrainType] = {}
    cells: Mapping[Keyword, Sequence[tuple[Annotated[int, NotTooFar], Annotated[int, NotTooFar]]]] = Field(
        {}, description="For each terrain, the cells that have it in this scenario, whatever the map says."
    )
    edges: Mapping[Keyword, EdgeType] = {}
    obstacles_off: Sequence[int] = Field((), description="Tiled's ids of the lines that start switched off.")
    types: Mapping[Keyword, UnitType] = {}
    units: Sequence[Placement] = Field(max_length=limits.UNITS)

    @field_validator("pins", "drawings")
    @classmethod
    def _fits_on_the_map(cls, drawn: Sequence[Pin | Drawing], info: ValidationInfo) -> object:
        everything = (*info.data.get("pins", ()), *drawn)
        if len(everything) > limits.MARKS:
            raise ValueError(f"a map holds at most {limits.MARKS:,} pins and drawings")
        points = sum(len(one.points) if isinstance(one, Drawing) else 1 for one in everything)
        if points > limits.DRAWING_POINTS_IN_ALL:
            raise ValueError(f"a map's drawings have at most {limits.DRAWING_POINTS_IN_ALL:,} points in all")
        return tuple(drawn)


class Flaw(NamedTuple):
    """Something wrong in a setup, with the keys that lead to it, such as `("units", 0, "at")`."""

    keys: tuple[str | int, ...]
    text: str
    severity: Literal["error", "warning"] = "error"
    at: tuple[float, float] | None = None
    """Where it is on the ground, if the keys do not tell."""
