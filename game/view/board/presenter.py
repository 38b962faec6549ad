"""Shows the units and the board of any rule set on the board engine."""

import math
from collections import Counter
from dataclasses import replace
from typing import Any, TypeVar, cast

from game.content.scenario import Scenario
from game.core.ground import Board
from game.core.phrases import counted, title
from game.core.state import Piece, State
from game.geometry.grid import Cell
from game.geometry.plane import Point, towards
from game.movement.board.mover import Walk
from game.movement.board.rules import AnyBoardRules, AttackOption
from game.view import palette
from game.view.board import bands, doors, highlights
from game.view.board.plan import Plan
from game.view.board.step_buttons import StepButton, step_buttons
from game.view.board.token_shape import TokenShape
from game.view.board_features import line_at
from game.view.overlay import Item, Shade, Tag, Token
from game.view.panel import Card, Switch
from game.view.per_state import PerState
from game.view.presenter import Presenter

R = TypeVar("R", bound=AnyBoardRules)
S = TypeVar("S", bound=State[Any])
U = TypeVar("U", bound=Piece)

_LABEL_HEADINGS = (math.pi / 2, -math.pi / 2, 0.0, math.pi)
"""Each band's name starts on another side, so that the names of bands that touch stand apart."""


class BoardPresenter(Presenter[R, S, U]):
    switches_title = "Doors"
    mode_noun = "mode"
    attack_noun = "attack"
    """These two are what the rules call a mode and an attack."""
    ground: Board

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self._occupants = PerState(self._units_by_cell)

    def forget(self) -> None:
        super().forget()
        self._occupants.forget()

    # Units

    def radius(self, unit: U) -> float:
        return (0.5 * self.rules.footprint(unit).size - 0.13) * min(self.ground.layout.size)

    def token(self, state: S, unit: U) -> Token:
        at, facing = self.rules.cells_of(unit)[0], self.rules.facing_of(unit)
        return TokenShape.of(self.rules, unit).posed(super().token(state, unit), at, facing)

    def make_tokens(self, state: S) -> list[Token]:
        """Units that share a cell stand side by side in it."""
        tokens, placed = super().make_tokens(state), Counter[Point]()
        crowds = Counter(token.at for token in tokens)
        for index, token in enumerate(tokens):
            if (crowd := crowds[token.at]) > 1:
                placed[token.at] += 1
                at = towards(token.at, math.tau * (placed[token.at] / crowd - 0.1), token.radius * 0.6)
                tokens[index] = replace(token, at=at, radius=token.radius * 0.72, tail=token.tail / 0.72)
        return tokens

    def unit_at(self, state: S, pixel: Point) -> str | None:
        here = self._occupants(state).get(self.ground.locate(pixel), set())
        if len(here) < 2:
            return next(iter(here), None)
        sharing = (token for token in self.tokens(state) if token.id in here)
        return min(sharing, key=lambda token: math.dist(token.at, pixel)).id

    def _units_by_cell(self, state: S) -> dict[Cell, set[str]]:
        found: dict[Cell, set[str]] = {}
        for unit in state.units:
            for cell in self.rules.cells_of(unit) if unit.in_play else ():
                found.setdefault(cell, set()).add(unit.id)
        return found

    def held_at(self, unit: U, pixel: Point) -> Point:
        return TokenShape.of(self.rules, unit).held_at(pixel)

    def card(self, state: S, unit_id: str, mode: str | None = None) -> Card:
        """`mode` is one that the player has chosen for the unit, but not declared yet."""
        return super().card(state, unit_id)

    def rotated_facing(self, unit: U, rotations: int) -> str | None:
        facing, grid = self.rules.facing_of(unit), self.ground.grid
        return None if facing is None else grid.facings[grid.rotated(facing, rotations)]

    # Moves

    def reach(self, state: S, unit_id: str, mode: str | None = None) -> list[Item]:
        return self.lit_cells(Plan(self.rules, state, unit_id, mode))

    def lit_cells(self, plan: Plan) -> list[Item]:
        """The cells where a plan can end, with their costs."""
        if len(plan.reach.cells) > highlights.MOST_OUTLINED:
            return [highlights.tint(self.ground, Shade(palette.WHITE, 0.26), *plan.reach.cells.arrays())]
        return highlights.reach(plan, self.cell_icons(plan))

    def cell_icons(self, plan: Plan) -> dict[Cell, tuple[str, ...]]:
        """The icons beside the costs of lit cells. A star marks a first step that costs too much."""
        neighbours = self.ground.grid.neighbours(plan.mover.start.cell)
        quick = (moves[0] for cell in neighbours if (moves := plan.moves_to(cell)))
        return {planned.walk.path[-1]: ("star",) for planned in quick if planned.walk.guaranteed}

    def kind_icon(self, kind: str) -> str:
        """The icon of a kind of move in the facing ring."""
        return ""

    def route(self, plan: Plan, walk: Walk, dashed: bool = False) -> list[Item]:
        """A move's path, and a ghost of the unit at its end."""
        state = cast(S, plan.state)
        token = self.token(state, state.unit(plan.unit))
        ghost = replace(plan.shape.posed(token, walk.path[-1], walk.facings[-1]), ghost=True)
        return [*highlights.route(self.ground.layout, walk, token, dashed), ghost]

    def step_buttons(self, plan: Plan) -> list[StepButton]:
        """The buttons that add a step or a rotation to a plan."""
        return step_buttons(plan, lambda bearing: True)

    def move_notes(self, plan: Plan, move: str) -> list[str]:
        """Sentences about what a move would bring about, for its tip."""
        return []

    def usual_mode(self, state: S, unit_id: str) -> str | None:
        """The mode whose band is white."""
        return next((mode.name for mode in self.rules.modes(state, unit_id)), None)

    def mode_label(self, mode: str) -> str:
        return title(mode)

    def mode_description(self, mode: str) -> str:
        """The tip of a mode's button."""
        return ""

    def mode_colours(self, state: S, unit_id: str) -> dict[str, str]:
        """The colour of each of a unit's modes, slowest first."""
        return bands.mode_colours(self.rules.modes(state, unit_id), self.usual_mode(state, unit_id))

    def ranges(self, state: S, unit_id: str) -> dict[str, Plan]:
        """A plan for each mode that a unit may choose now, slowest first."""
        allowed = {mode.name for mode in self.rules.modes(state, unit_id) if not mode.refusal}
        names = (name for name in self.mode_colours(state, unit_id) if name in allowed)
        return {name: Plan(self.rules, state, unit_id, name) for name in names}

    def bands(self, state: S, unit_id: str, ranges: dict[str, Plan]) -> list[Item]:
        """The outline and name of each of `ranges`."""
        colours, items = self.mode_colours(state, unit_id), list[Item]()
        for rank, (name, plan) in enumerate(ranges.items()):
            if len(plan.reach.cells) <= highlights.MOST_OUTLINED:
                lit, heading = plan.shape.covered(plan.reach.cells), _LABEL_HEADINGS[rank % 4]
                items += bands.band(self.ground.layout, lit, self.mode_label(name), colours[name], heading)
        return items

    def zones(self, state: S, unit_id: str, mode: str | None) -> list[Item]:
        """The enemies' zones of control that bear on a unit's move."""
        zone, costs = self.rules.enemy_zones(state, unit_id), self.rules.step_costs(state, unit_id, mode)
        return highlights.zones(self.ground.layout, set(filter(costs.can_stand, zone)))

    # Attacks

    def attack_label(self, attack: str) -> str:
        return title(attack)

    def attack_phrase(self, attack: str, target: str) -> str:
        """An attack with its target's name, for a tip or a button."""
        return f"{self.attack_label(attack)} at {target}"

    def attack_description(self, attack: AttackOption) -> str:
        """The tip of an attack's button."""
        return attack.description

    def attack_notes(self, attack: str) -> list[str]:
        """Sentences about an attack, for the tip on its target."""
        return []

    def threat_verb(self, state: S, unit: U) -> str | None:
        """What a unit can do in the hatched cells of its threat. None if it has no such cells."""
        return "attack" if self.rules.attacks(state, unit.id) else None

    # The board

    def objective(self, at: Point, side: str | None) -> list[Item]:
        cell, layout = (round(at[0]), round(at[1])), self.ground.layout
        near = {spot for spot in (cell, *layout.grid.neighbours(cell)) if self.ground.terrain_at(spot)}
        colour = self.side_colour(side) if side else palette.CREAM
        # The flag stands off the middle, which is for the cell's cost.
        flag = towards(layout.centre(cell), -2.6, 0.44 * min(layout.size))
        return [
            highlights.cells(layout, near, colour, 0.1, dashed=True),
            Tag(flag, "", "flag", colour, solid=True, size=12, low=True),
        ]

    def points_at_objective(self, at: Point, pixel: Point, slack: float) -> bool:
        return self.ground.locate(pixel) == (round(at[0]), round(at[1]))

    def switches(self, state: S) -> list[Switch]:
        return [doors.switch(state, door) for door in doors.doors(self.rules.board(state))]

    def switch_at(self, state: S, pixel: Point, slack: float) -> Switch | None:
        line = line_at(self.rules.board(state), pixel, self._line_slack(slack))
        return doors.switch(state, line) if line else None

    def door_at(self, state: S, pixel: Point, slack: float) -> Switch | None:
        line = line_at(self.rules.board(state), pixel, self._line_slack(slack))
        return doors.switch(state, line) if line and line.kind.opens else None

    def _line_slack(self, slack: float) -> float:
        """Zoomed out, a line must leave most of each cell beside it free to be clicked."""
        return min(slack, 0.22 * min(self.ground.layout.size))

    def measure(self, state: S, start: Point, end: Point) -> tuple[Point, Point, list[str]]:
        steps = self.ground.grid.distance(self.ground.locate(start), self.ground.locate(end))
        return self.snap(start), self.snap(end), self.ruler_readings(steps)

    def ruler_readings(self, steps: int) -> list[str]:
        return [counted(steps, "cell")]


AnyBoardPresenter = BoardPresenter[Any, Any, Any]
