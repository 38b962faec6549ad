"""The custom rules, as the rest of the program sees them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, cast

from game.core.dice import FACES, Dice
from game.core.events import Refusal
from game.core.game_page import GamePage
from game.core.ground import Board, Ground
from game.core.problems import BadCall, unknown
from game.core.ruleset import Accepted
from game.core.schema import Flaw, Placement, Setup, keyword
from game.core.state import Piece
from game.geometry.grid import Cell
from game.movement.board.footprint import Footprint
from game.movement.board.mover import Mover
from game.movement.board.reach import Reach
from game.movement.board.rules import Aim, AttackOption, BoardRules, ModeOption, Threat, hostile
from game.movement.board.setup_checks import facing_named
from game.movement.board.step_costs import StepCosts
from game.movement.board.turn_counts import TurnCounts, count_turns
from game.rulesets.custom import (
    actions,
    attacks,
    computer,
    execute,
    game_pages,
    queries,
    referee,
    turn_order,
    validation,
)
from game.rulesets.custom.actions import Action
from game.rulesets.custom.context import CustomContext
from game.rulesets.custom.demo_support import CustomDemoSupport
from game.rulesets.custom.schema import CustomSetup, CustomUnit, Mode
from game.rulesets.custom.secret_support import CustomSecretSupport
from game.rulesets.custom.state import CustomPiece, CustomState, TurnProgress
from game.rulesets.custom.step_costs import mode_on_board


class Custom(BoardRules[CustomState, Action]):
    """A game that is described wholly in YAML. Any thread may use it."""

    name = "custom"
    view_module = "game.rulesets.custom.view"
    setup_model = CustomSetup
    unit_model = CustomUnit
    state_model = CustomState
    sections = ("game", "modes", "attacks")
    conditions = ("facing", "mode", "status")
    demo_support_class = CustomDemoSupport
    example_actions = (
        "strider declare jump",
        "strider move N R NE",
        "strider attack raider cannon",
        "strider set armour 12",
        "strider end",
        "strider end all",
    )

    setup: CustomSetup

    def __init__(self, setup: Setup, ground: Ground) -> None:
        self.setup, self.ground = cast(CustomSetup, setup), cast(Board, ground)
        self.context = CustomContext(self.setup, self.ground)

    # Setting up

    def flaws(self) -> Iterator[Flaw]:
        yield from referee.setup_flaws(self.context)
        yield from self.board_flaws()

    def unreachable(self) -> Iterator[Flaw]:
        if self.setup.objectives and all(flaw.severity == "warning" for flaw in self.flaws()):
            yield from validation.unreachable(self.context, self.start(Dice()))

    def start(self, dice: Dice) -> CustomState:
        return referee.first_state(self.context, dice, list(self.setup.units))

    def as_setup(self, state: CustomState) -> CustomSetup:
        units = [referee.as_placement(self.context, unit) for unit in state.units]
        return self.setup.model_copy(update={"units": units, "obstacles_off": state.obstacles_off})

    # Playing

    @property
    def largest_die(self) -> int:
        formulas = (
            formula for attack in self.setup.attacks.values() for formula in (attack.roll, attack.damage)
        )
        return max([FACES, *(formula.sides for formula in formulas if formula)])

    def parse(self, text: str) -> Action:
        return actions.parse(text, self.ground.grid.facings)

    def act(self, state: CustomState, action: Action) -> Accepted[CustomState] | Refusal:
        return execute.act(self.context, state, action)

    @cached_property
    def secret_support(self) -> CustomSecretSupport:
        return CustomSecretSupport(self, self.context)

    def to_act(self, state: CustomState) -> tuple[str, ...]:
        return tuple(unit.id for unit in turn_order.to_act(self.setup, state))

    def offers(self, state: CustomState) -> Sequence[Action]:
        return queries.offers(self.context, state)

    def choose(self, state: CustomState) -> Action:
        if not self.to_act(state):
            raise BadCall("nobody is to act")
        return computer.choose(self.context, state)

    def door_to_open(self, state: CustomState) -> int | None:
        return computer.door_to_open(self.context, state)

    def holders(self, state: CustomState) -> list[str | None]:
        return turn_order.holders(self.context, state)

    # Planning

    def mover(self, state: CustomState, unit_id: str, mode: str | None = None) -> Mover:
        """For a unit that has moved in this turn, the budget and the costs count from where it stands."""
        return self.context.mover(state, state.unit(unit_id), mode)

    def reach(self, state: CustomState, unit_id: str, mode: str | None = None, prefix: str = "") -> Reach:
        return self.context.reach(state, state.unit(unit_id), mode, prefix)

    def step_costs(self, state: CustomState, unit_id: str | None, mode: str | None = None) -> StepCosts:
        if unit_id is None:
            return mode_on_board(self.board(state), Mode(points=1), Footprint()).costs
        unit = state.unit(unit_id)
        name = self.context.mode_named(unit, mode)
        return self.context.mode_on_board(self.board(state), name, unit.stats.footprint).costs

    def modes(self, state: CustomState, unit_id: str) -> list[ModeOption]:
        context, unit = self.context, state.unit(unit_id)
        return [
            ModeOption(
                name,
                context.budget(unit, name),
                None if name == unit.mode else context.mode_refusal(unit, name),
            )
            for name in dict.fromkeys(unit.stats.modes)
        ]

    def mode_of(self, state: CustomState, unit_id: str) -> str:
        return state.unit(unit_id).mode

    def turns(
        self, state: CustomState, unit_id: str, mode: str | None = None, limit: int | None = None
    ) -> TurnCounts:
        unit = replace(state.unit(unit_id), progress=TurnProgress())
        return count_turns(self.context.mover(replace(state, units=(unit,)), unit, mode), limit)

    def attacks(self, state: CustomState, unit_id: str) -> list[AttackOption]:
        names = dict.fromkeys(state.unit(unit_id).stats.attacks)
        return [AttackOption(name, self.setup.attacks[name].description, True) for name in names]

    def aim(self, state: CustomState, unit_id: str, attack: str, after: str = "") -> Aim:
        unit = state.unit(unit_id)
        if after:
            walk = self.preview(state, unit_id, after)
            if isinstance(walk, Refusal):
                return Aim((), {}, walk)
            unit = replace(unit, at=walk.path[-1], facing=walk.facings[-1] if unit.stats.faces else None)
        return attacks.aim(self.context, state, unit, keyword(attack))

    def attack_poses(
        self, state: CustomState, unit_id: str, attack: str, target_id: str
    ) -> dict[Cell, set[int]]:
        return attacks.poses_reaching(self.context, state, state.unit(unit_id), state.unit(target_id), attack)

    def threat(self, state: CustomState, unit_id: str) -> Threat:
        return queries.threat(self.context, state, state.unit(unit_id))

    def enemy_zones(self, state: CustomState, unit_id: str) -> frozenset[Cell]:
        unit = state.unit(unit_id)
        enemies = (other for other in state.on_board if hostile(unit, other))
        return frozenset(self.context.zone_owners(self.board(state), enemies))

    def facing_of(self, unit: Piece) -> int | None:
        return cast(CustomPiece, unit).facing

    def footprint(self, unit: Piece) -> Footprint:
        return cast(CustomPiece, unit).stats.footprint

    def sight_range(self, unit: Piece) -> int:
        return cast(CustomPiece, unit).stats.sight

    # Reporting

    def describe(self, state: CustomState, unit_id: str) -> dict[str, Any]:
        unit = state.unit(unit_id)
        return {
            "at": list(unit.at),
            "facing": None if unit.facing is None else self.ground.grid.facings[unit.facing],
            "mode": unit.mode,
            "counters": dict(unit.counters),
            "status": unit.shown_status,
        }

    def game_pages(self) -> Sequence[GamePage]:
        return game_pages.pages(self.setup, self.ground.grid)

    def game_page(
        self, rule_id: str, state: CustomState, unit_id: str | None, mode: str | None
    ) -> GamePage | None:
        unit = state.unit(unit_id) if unit_id else None
        return game_pages.page_for(self.setup, self.ground.grid, rule_id, unit, mode)

    def restore(self, data: object) -> CustomState:
        state = super().restore(data)
        for unit in state.units:
            if unit.mode not in unit.stats.modes:
                raise ValueError(unknown("mode", unit.mode, unit.stats.modes))
            if unit.stats.faces == (unit.facing is None):
                raise ValueError(f"{unit.id} must have a facing if and only if it faces")
        return state

    def unit_fault(self, piece: Piece) -> str | None:
        return validation.unit_fault(self.context, cast(CustomPiece, piece)) or super().unit_fault(piece)

    # Refereeing

    def enlist(self, unit: Placement) -> CustomPiece:
        return referee.enlist(self.context, cast(CustomUnit, unit))

    def condition(self, field: str, typed: object) -> object:
        return facing_named(self.ground.grid, str(typed)) if field == "facing" else typed

    def with_number(self, piece: Piece, name: str, text: str) -> CustomPiece | None:
        return referee.with_number(cast(CustomPiece, piece), name, text)

    def misplaced(self, state: CustomState, piece: Piece) -> Refusal | None:
        return referee.misplaced(self.context, state, cast(CustomPiece, piece))

    def give_turn(self, state: CustomState, unit_id: str) -> CustomState:
        return referee.give_turn(self.context, state, unit_id)

    def settle(self, before: CustomState, edited: CustomState) -> CustomState:
        return referee.settle(self.context, before, edited)

    def open_round(self, state: CustomState) -> CustomState:
        return turn_order.begin_round(self.setup, state)
