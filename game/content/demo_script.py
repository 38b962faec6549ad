"""The model of a demo file. session/demo plays and checks it."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, Field

from game.content.rulebook import Origin
from game.core import limits
from game.core.dice import FACES
from game.core.schema import AnyCase, Keyword, Strict, UnitId

Coordinate = Annotated[float, Field(ge=-limits.TABLE_CM, le=limits.TABLE_CM)]
Spot = tuple[Coordinate, Coordinate]
"""A place, written like a unit's `at`."""
Arrow = Annotated[tuple[Spot, ...], Field(min_length=2, max_length=limits.DEMO_MARKS)]
Die = Annotated[int, Field(ge=1, le=FACES)]
Claims = Mapping[str, str | tuple[str, ...]]
"""Facts by name, each with the value that it must have."""


def _rejoined(actions: tuple[str, ...]) -> tuple[str, ...]:
    """Joins the actions that YAML has cut at their commas, as it does in a list between brackets.

    >>> _rejoined(("alpha move 30", "20 34", "23", "alpha end"))
    ('alpha move 30,20 34,23', 'alpha end')
    """
    whole: list[list[str]] = []
    for part in actions:
        if whole and whole[-1][-1][-1:].isdigit() and re.fullmatch(r"[-\d. ]+", part):
            whole[-1].append(part)
        else:
            whole.append([part])
    return tuple(map(",".join, whole))


Actions = Annotated[tuple[str, ...], AfterValidator(_rejoined)]

_CAMERA = "Two opposite corners of what must be in view, written like a unit's `at`."


class Label(Strict):
    at: Spot
    text: str = Field(max_length=80)


class ScriptStep(Strict):
    caption: str = Field("", max_length=limits.DEMO_CAPTION, description="{hazel.hp} stands for a fact.")
    rule: str | None = Field(None, description="The id of the rule that the step teaches.")
    origin: tuple[Annotated[Origin, AnyCase], ...] = Field(
        (), max_length=3, description="Where what the caption says comes from; by default, its rule's origin."
    )

    restart: bool = Field(False, description="Go back to the scenario's start first.")
    undo: int = Field(0, ge=0, le=limits.DEMO_ACTIONS, description="Take back so many actions first.")
    options: Mapping[Keyword, bool] = Field({}, description="Options to switch on or off first.")
    prepare: Actions = Field((), description="Actions that set the scene, and are not shown.")
    dice: tuple[Die, ...] = Field((), description="Every die that the step rolls, in order.")
    do: Actions = Field((), description="An action, or a list of them.")
    seat: str | None = Field(None, description="The side from whose seat `do` is sent, if not the referee's.")
    refused: str | None = Field(None, description="The id of the rule that must refuse the last action.")
    expect: Claims = Field({}, description="Facts that must hold after the step.")

    goal: Claims = Field({}, description="Makes the step a puzzle: facts to bring about in one turn.")
    solution: Actions = Field((), description="Actions that reach the goal, if the search finds none.")
    solved: str = Field("", max_length=limits.DEMO_CAPTION, description="Shown once the goal is met.")

    camera: tuple[Spot, Spot] | None = Field(None, description=f"{_CAMERA} It stays for later steps.")
    seen_by: str | None = Field(None, description="Show only what this side knows, with its fog.")
    reach: UnitId | None = Field(None, description="Light where this unit can go.")
    mode: Keyword | None = Field(None, description="The speed or mode for `reach`, `route_to` and `shot`.")
    compare: Keyword | None = Field(
        None, description="An option, or on a table a mode, to compare `reach` with."
    )
    arcs: tuple[UnitId, ...] = Field((), description="On a board: show these units' arcs.")
    speeds: UnitId | None = Field(None, description="On a board: this unit's range at each speed or mode.")
    route_to: Spot | None = Field(None, description="On a table: the routes that `reach`'s unit has to here.")
    shot: tuple[UnitId, UnitId] | None = Field(None, description="On a table: a shooter and its target.")
    arrows: tuple[Arrow, ...] = Field((), max_length=limits.DEMO_MARKS)
    marks: tuple[Spot, ...] = Field((), max_length=limits.DEMO_MARKS, description="Places to ring.")
    labels: tuple[Label, ...] = Field((), max_length=limits.DEMO_MARKS)


class Script(Strict):
    """A demo, apart from its `scenario`."""

    name: str = Field("", max_length=200)
    description: str = ""
    seed: int = Field(0, ge=-(10**30), le=10**30, description="For the dice that no step scripts.")
    camera: tuple[Spot, Spot] | None = Field(None, description=_CAMERA)
    steps: tuple[ScriptStep, ...] = Field(min_length=1, max_length=limits.DEMO_STEPS)
