"""The animal rules, as the rest of the program sees them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from game.core.dice import Dice
from game.core.events import Refusal
from game.core.game_page import GamePage
from game.core.ground import Board, Ground
from game.core.problems import BadCall, unknown
from game.core.ruleset import Accepted
from game.core.schema import Flaw, Placement, Setup, keyword
from game.core.state import Piece
from game.geometry.grid import Cell
from game.geometry.plane import Point
from game.movement.board.mover import Mover
from game.movement.board.rules import Aim, AttackOption, BoardRules, ModeOption, Threat
from game.movement.board.setup_checks import facing_named, name_for
from game.movement.board.step_costs import StepCosts
from game.movement.board.turn_counts import TurnCounts, count_turns
from game.rulesets.animals import (
    actions,
    computer,
    execute,
    game_pages,
    queries,
    referee,
    turn_order,
    validation,
)
from game.rulesets.animals.actions import Action
from game.rulesets.animals.context import AnimalContext
from game.rulesets.animals.demo_support import AnimalDemoSupport
from game.rulesets.animals.map_warnings import lost_refuges
from game.rulesets.animals.schema import NORMAL, AnimalSetup, AnimalType, AnimalUnit, Tactic
from game.rulesets.animals.secret_support import AnimalSecretSupport
from game.rulesets.animals.state import Animal, AnimalState, Turn
from game.rulesets.animals.step_costs import refuges, step_costs
from game.rulesets.animals.why_not import UnlitForAnimal


class Animals(BoardRules[AnimalState, Action]):
    """The animal rules. They hold nothing that changes, so any thread may use them."""

    name = "animals"
    view_module = "game.rulesets.animals.view"
    setup_model = AnimalSetup
    unit_model = AnimalUnit
    state_model = AnimalState
    sections = ("profiles", "tactics")
    conditions = ("hp", "facing", "status", "role", "defense", "winded", "reacted")
    demo_support_class = AnimalDemoSupport
    example_actions = (
        "hazel move RFFL",
        "hazel attack fox bite",
        "hazel move FF++ attack fox bite",
        "hazel dodge",
        "hazel declare running",
        "hazel end",
    )
    kits = ("hex", "pointy", "square")

    setup: AnimalSetup

    def __init__(self, setup: Setup, ground: Ground) -> None:
        self.setup, self.ground = cast(AnimalSetup, setup), cast(Board, ground)
        self.context = AnimalContext(self.setup, self.ground)
        self.secret_support = AnimalSecretSupport(self, self.context)

    # Setting up

    def flaws(self) -> Iterator[Flaw]:
        yield from validation.flaws(self.context)
        yield from self.board_flaws()

    def unreachable(self) -> Iterator[Flaw]:
        return validation.unreachable(self.context)

    def map_warnings(self) -> Iterator[Flaw]:
        return lost_refuges(self.setup, self.ground)

    def start(self, dice: Dice) -> AnimalState:
        units = tuple(map(self.enlist, self.setup.units))
        off, setup = tuple(sorted(set(self.setup.obstacles_off))), self.setup
        return turn_order.begin_round(
            AnimalState(units=units, dice=dice, phase=setup.phase, options=setup.options, obstacles_off=off)
        )

    def as_setup(self, state: AnimalState) -> AnimalSetup:
        units = [
            AnimalUnit(
                **dict(unit.stats),
                id=unit.id,
                name="" if unit.name == name_for(unit.id) else unit.name,
                type=unit.type,
                side=unit.side,
                at=unit.at,
                facing=self.ground.grid.facings[unit.facing],
                role=unit.role,
                wounds=unit.stats.hp - unit.hp,
                status="active" if unit.status == "caught" else unit.status,
            )
            for unit in state.units
        ]
        kept = {"phase": state.phase, "options": state.options, "obstacles_off": state.obstacles_off}
        return self.setup.model_copy(update=kept | {"units": units})

    # Playing

    def parse(self, text: str) -> Action:
        return actions.parse(text)

    def act(self, state: AnimalState, action: Action) -> Accepted[AnimalState] | Refusal:
        return execute.act(self.context, state, action)

    def to_act(self, state: AnimalState) -> tuple[str, ...]:
        return () if state.outcome.over or state.turn.unit is None else (state.turn.unit,)

    def offers(self, state: AnimalState) -> Sequence[Action]:
        acting = self.to_act(state)
        return queries.offers(self.context, state, state.unit(acting[0])) if acting else ()

    def choose(self, state: AnimalState) -> Action:
        if not (acting := self.to_act(state)):
            raise BadCall("nobody is to act")
        return computer.choose(self.context, state, state.unit(acting[0]))

    def holders(self, state: AnimalState) -> list[str | None]:
        return turn_order.holders(self.context, state)

    # Planning. For an animal whose turn it is not, these answer for a fresh turn.

    def notes(self, state: AnimalState, unit_id: str) -> list[str]:
        """Return an animal's passing conditions, in a few words each."""
        animal = state.unit(unit_id)
        speed = state.turn_of(animal).speed
        stance = "dodging" if animal.defense > 0 else "off guard"
        notes = {
            animal.status: animal.status != "active",
            f"{stance} ({animal.defense:+} Defense)": animal.defense,
            f"{speed} speed".replace("_", " "): speed,
            "winded": animal.winded,
            "opportunity used": animal.reacted,
        }
        return [note for note, holds in notes.items() if holds]

    def modes(self, state: AnimalState, unit_id: str) -> list[ModeOption]:
        """Return the speeds, of which there are none in combat."""
        context, animal = self.context, state.unit(unit_id)
        return [
            ModeOption(name, context.budget(state, animal, name), context.speed_refusal(state, animal, name))
            for name in context.speeds(state, animal)
        ]

    def mode_of(self, state: AnimalState, unit_id: str) -> str | None:
        return None if state.phase == "combat" else state.turn_of(state.unit(unit_id)).speed or NORMAL

    def mover(self, state: AnimalState, unit_id: str, mode: str | None = None) -> Mover:
        """After its move, or at a speed that is ruled out, an animal can only stand still."""
        return self.context.mover(state, state.unit(unit_id), mode)

    def step_costs(self, state: AnimalState, unit_id: str | None, mode: str | None = None) -> StepCosts:
        if unit_id is None:
            return step_costs(self.board(state), AnimalType())
        animal = state.unit(unit_id)
        return step_costs(self.board(state), animal.stats, state.role_of(animal))

    def why_not(
        self,
        state: AnimalState,
        unit_id: str,
        cell: Cell,
        facing: int | None = None,
        mode: str | None = None,
        prefix: str = "",
    ) -> Refusal | None:
        pivot = self.setup.profile(state.unit(unit_id).stats).combat.pivot
        return UnlitForAnimal(self.mover(state, unit_id, mode), cell, facing, prefix, pivot).reason()

    def turns(
        self, state: AnimalState, unit_id: str, mode: str | None = None, limit: int | None = None
    ) -> TurnCounts:
        """A speed that winds alternates with the normal one, and a fugitive's way ends at a refuge."""
        animal = state.unit(unit_id)
        alone = replace(state, units=(animal,), turn=Turn())
        speed = self.context.speed_named(alone, animal, mode)
        mover = self.context.mover(alone, animal, speed)
        exits = refuges(self.board(state)) if state.role_of(animal) == "fugitive" else ()
        if state.phase != "combat" and self.context.speeds(state, animal)[speed].winds:
            return count_turns(self.context.mover(alone, animal), limit, mover, animal.winded, exits)
        return count_turns(mover, limit, tired=animal.winded, exits=exits)

    def facing_of(self, unit: Piece) -> int:
        return cast(Animal, unit).facing

    def sight_range(self, unit: Piece) -> int:
        return cast(Animal, unit).stats.sight

    def attacks(self, state: AnimalState, unit_id: str) -> list[AttackOption]:
        tactics = self.tactics(state, unit_id) if state.phase == "combat" else {}
        return [AttackOption(name, it.description, it.arc is not None) for name, it in tactics.items()]

    def tactics(self, state: AnimalState, unit_id: str) -> dict[str, Tactic]:
        return self.context.tactics(state.unit(unit_id))

    def aim(self, state: AnimalState, unit_id: str, attack: str, after: str = "") -> Aim:
        return queries.aim(self.context, state, state.unit(unit_id), keyword(attack), after)

    def arcs(self, cell: Cell, facing: int) -> tuple[list[Cell], list[Cell]]:
        """Return the cells Ahead and Behind, each with its Directly cell in the middle."""
        return self.context.arc(cell, facing, "ahead"), self.context.arc(cell, facing, "behind")

    def threat(self, state: AnimalState, unit_id: str) -> Threat:
        """In a pursuit, the cells under attack are those where a pursuer could make a capture."""
        return queries.threat(self.context, state, state.unit(unit_id))

    # Reporting

    def describe(self, state: AnimalState, unit_id: str) -> dict[str, Any]:
        animal = state.unit(unit_id)
        facing = self.ground.grid.facings[animal.facing]
        return {"at": list(animal.at), "facing": facing, "hp": animal.hp, "status": animal.shown_status}

    def reach_report(
        self, state: AnimalState, unit_id: str, mode: str | None, to: Point | None
    ) -> dict[str, Any]:
        if to is None and mode is not None and state.phase == "combat":
            raise BadCall("--mode is a speed in pursuit or exploration, and this is combat")
        return super().reach_report(state, unit_id, mode, to)

    def game_pages(self) -> Sequence[GamePage]:
        return game_pages.pages(self.setup)

    def game_page(
        self, rule_id: str, state: AnimalState, unit_id: str | None, mode: str | None
    ) -> GamePage | None:
        return game_pages.page_for(self.setup, rule_id, state, state.unit(unit_id)) if unit_id else None

    def restore(self, data: object) -> AnimalState:
        state = super().restore(data)
        for animal in state.units:
            profile = self.setup.profiles.get(animal.stats.movement or self.setup.movement)
            if profile and (speed := state.turn_of(animal).speed) and speed not in profile.speeds:
                raise ValueError(unknown("speed", speed, profile.speeds))
        return state

    def unit_fault(self, piece: Piece) -> str | None:
        flaw = next(validation.unknown_names(self.setup, cast(Animal, piece).stats), None)
        return flaw.text if flaw else super().unit_fault(piece)

    # Refereeing

    def enlist(self, unit: Placement) -> Animal:
        return referee.enlist(self.context, cast(AnimalUnit, unit))

    def condition(self, field: str, typed: object) -> object:
        return facing_named(self.ground.grid, str(typed)) if field == "facing" else typed

    def misplaced(self, state: AnimalState, piece: Piece) -> Refusal | None:
        return referee.misplaced(self.context, state, cast(Animal, piece))

    def give_turn(self, state: AnimalState, unit_id: str) -> AnimalState:
        return referee.give_turn(self.context, state, unit_id)

    def settle(self, before: AnimalState, edited: AnimalState) -> AnimalState:
        return referee.settle(self.context, before, edited)

    def open_round(self, state: AnimalState) -> AnimalState:
        return turn_order.begin_round(state)

    def overrule(
        self, state: AnimalState, verb: str, words: Sequence[str]
    ) -> Accepted[AnimalState] | Refusal:
        return referee.overrule(state, verb, words)
