"""Turns a state into what is shown: tokens, cards, labels and measurements."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from game.content.scenario import Scenario
from game.core.costs import Cost
from game.core.ground import Board, Ground
from game.core.painted_ground import board_in_play
from game.core.phrases import capitalised, title
from game.core.ruleset import AnyRules
from game.core.schema import NEUTRAL
from game.core.state import Piece, State
from game.geometry.plane import Point, shifted
from game.view import palette
from game.view.board_features import feature_items
from game.view.overlay import Burrow, Item, Tag, Token
from game.view.panel import Card, Switch
from game.view.per_state import PerState
from game.view.wind import Wind

R = TypeVar("R", bound=AnyRules)
S = TypeVar("S", bound=State[Any])
U = TypeVar("U", bound=Piece)


class Presenter(Generic[R, S, U]):
    """The defaults suit any rules. `R` is the rule set, `S` its state and `U` its units."""

    switches_title = "Options"
    """The heading over `switches`."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.ground = scenario.rules.ground
        self.rules: R = scenario.rules  # type: ignore[assignment]
        self.inches = False
        setup = scenario.setup
        self.sides = tuple(dict.fromkeys([*(unit.side for unit in setup.units), *setup.sides]))
        """The sides in the order that decides their colours. A client sets it from `SeatView.sides`."""
        # A game may hold a thousand units, and a frame asks for their tokens several times.
        self._tokens = PerState(self.make_tokens)
        self._tokens_for = self.scenario, self.sides

    def use(self, scenario: Scenario) -> None:
        """Goes on with an edited scenario, which has the same map and rule set."""
        self.scenario, self.ground = scenario, scenario.rules.ground
        self.rules = scenario.rules  # type: ignore[assignment]

    def side_name(self, side: str) -> str:
        given = self.scenario.setup.sides.get(side)
        return given.name if given and given.name else capitalised(side)

    def side_colour(self, side: str) -> str:
        given = self.scenario.setup.sides.get(side)
        if given and given.colour:
            return given.colour
        return (
            palette.NEUTRAL_SIDE
            if side == NEUTRAL
            else palette.SIDES[self.side_rank(side) % len(palette.SIDES)]
        )

    def side_rank(self, side: str) -> int:
        """The side's place in the order that decides colours and rims."""
        return self.sides.index(side) if side in self.sides else len(self.sides)

    def radius(self, unit: U) -> float:
        """The radius of the unit's token, in the map's pixels."""
        return (
            0.37 * min(self.ground.layout.size)
            if isinstance(self.ground, Board)
            else self.ground.pixels_per_cm
        )

    def token(self, state: S, unit: U) -> Token:
        colour, rim = self.side_colour(unit.side), self.side_rank(unit.side)
        at, art = self.ground.pixel(unit.at), unit.stats.token
        return Token(
            unit.id,
            at,
            self.radius(unit),
            art,
            colour,
            rim,
            name=unit.name,
            conditions=unit.conditions,
            attack_modifier=unit.attack_modifier,
            hidden=unit.hidden,
            group=unit.group,
        )

    def tokens(self, state: S) -> list[Token]:
        """The tokens of the units that are in play."""
        if self._tokens_for != (self.scenario, self.sides):
            self._tokens_for = self.scenario, self.sides
            self.forget()
        return list(self._tokens(state))

    def forget(self) -> None:
        """Drops what is kept for each state, as the scenario or the sides' colours have changed."""
        self._tokens.forget()

    def make_tokens(self, state: S) -> list[Token]:
        return [self.token(state, unit) for unit in state.units if unit.in_play]

    def unit_at(self, state: S, pixel: Point) -> str | None:
        """The id of the unit under a pixel of the map."""
        under = [token for token in self.tokens(state) if math.dist(token.at, pixel) <= token.radius * 1.1]
        return min(under, key=lambda token: math.dist(token.at, pixel)).id if under else None

    def scenario_items(self, state: S) -> list[Item]:
        """What is added to the map: a board's lines and heights, and objectives in their holders' colours."""
        objectives = zip(self.scenario.setup.objectives, self.rules.holders(state), strict=True)
        items = [item for at, side in objectives for item in self.objective(at, side)]
        if isinstance(ground := self.ground_in(state), Board):
            return [*feature_items(ground, state.obstacles_off), *self._added_refuges(ground), *items]
        return items

    def wind(self, state: S, unit_id: str | None, mode: str | None) -> Wind | None:
        """The game's wind or current, if it has one, with its costs for a unit in a mode."""
        return None

    def _added_refuges(self, board: Board) -> list[Item]:
        """A burrow for each refuge that the scenario adds to the map."""
        return [
            Burrow(
                board.pixel(cell), min(board.layout.size), not (board.scenery and terrain.name == "burrow")
            )
            for cells in self.scenario.setup.cells.values()
            for cell in cells
            if (terrain := board.terrain_at(cell)) and terrain.refuge
        ]

    def ground_in(self, state: S) -> Ground:
        """The ground with what the referee has painted on it."""
        if isinstance(self.ground, Board):
            return board_in_play(self.ground, self.scenario.setup, state.painting)
        return self.ground

    def objective(self, at: Point, side: str | None) -> list[Item]:
        colour = self.side_colour(side) if side else palette.CREAM
        return [Tag(self.ground.pixel(at), icon="flag", colour=colour, solid=True, size=14, low=True)]

    def objective_notes(self, state: S, pixel: Point, slack: float) -> list[str]:
        """Sentences about the objective at a pixel, if there is one: who holds it, and why that matters."""
        setup = self.scenario.setup
        for index, at in enumerate(setup.objectives):
            if self.points_at_objective(at, pixel, slack):
                side = self.rules.holders(state)[index]
                end = f"round {setup.round_limit}" if setup.round_limit else "the last round, if one is set,"
                return [
                    f"Objective, held by {self.side_name(side) if side else 'nobody'}.",
                    "A side holds it while only its units are inside the dashed line.",
                    f"The side that holds the most objectives after {end} wins.",
                ]
        return []

    def points_at_objective(self, at: Point, pixel: Point, slack: float) -> bool:
        return math.dist(self.ground.pixel(at), pixel) <= slack

    def reach(self, state: S, unit_id: str, mode: str | None = None) -> list[Item]:
        """An overlay of where the unit can go."""
        return []

    def card(self, state: S, unit_id: str) -> Card:
        unit = state.unit(unit_id)
        subtitle = f"{title(unit.type)} · {self.side_name(unit.side)}"
        return Card(self.token(state, unit), unit.name, subtitle, ())

    def named_numbers(self, unit: U) -> Mapping[str, Cost]:
        """The numbers of a unit that the game's own files have named, which `@set` takes by those names."""
        return {}

    def field_options(self, unit: U, field: str) -> Sequence[str]:
        """The values that the referee may pick for a field, where its type does not list them."""
        return ()

    def final_status(self, unit: U) -> str:
        """How the unit ended the game, in a word or two."""
        return str(unit.shown_status)

    def order(self, state: S) -> list[str]:
        """The units in play, in the order in which to list them."""
        return [unit.id for unit in state.units if unit.in_play]

    def headline(self, state: S) -> str:
        """The line over the turn order."""
        limit = self.scenario.setup.round_limit
        return f"Round {state.round}" + (f" of {limit}" if limit else "")

    def switches(self, state: S) -> list[Switch]:
        """The options and obstacles that the referee can switch on and off."""
        return []

    def phases(self, state: S) -> list[Switch]:
        """The kinds of play to choose one of, if the rules have several."""
        return []

    def switch_at(self, state: S, pixel: Point, slack: float) -> Switch | None:
        """The switch that lies on the map within `slack` pixels of a pixel."""
        return None

    def rotated_facing(self, unit: U, rotations: int) -> str | None:
        """The name of the unit's facing after some rotations to the right; None if it has no facing."""
        return None

    def place(self, pixel: Point) -> str:
        """A pixel as the `X,Y` of an action."""
        return ",".join(f"{round(part, 1):g}" for part in self.ground.locate(pixel))

    def held_at(self, unit: U, pixel: Point) -> Point:
        """Where a unit's `at` lies when its token is dragged to a pixel."""
        return pixel

    def dragged(self, state: S, unit: U, pixel: Point) -> Token:
        """The ghost of a unit that is being dragged to a pixel."""
        token = self.token(state, unit)
        return replace(token, at=shifted(self.snap(self.held_at(unit, pixel)), token.shift), ghost=True)

    def place_at(self, pixel: Point) -> Point:
        """The `at` that a scenario writes for a pixel: its cell, or the nearest millimetre."""
        first, second = self.ground.locate(pixel)
        return round(first, 1), round(second, 1)

    def snap(self, pixel: Point) -> Point:
        """The nearest spot where a unit could be put."""
        return self.ground.pixel(self.ground.locate(pixel))

    def measure(self, state: S, start: Point, end: Point) -> tuple[Point, Point, list[str]]:
        """The ruler between two pixels: where its ends snap to, and what it reads."""
        return start, end, [f"{math.dist(start, end):.0f} pixels"]

    def in_chosen_units(self, state: S, sentence: str) -> str:
        """A sentence from the rules, with its lengths in the units that the player chose."""
        return sentence


AnyPresenter = Presenter[Any, Any, Any]
