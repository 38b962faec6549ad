"""The animal rules, as the rest of the program sees them."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from game.core.dice import Dice
from game.core.events import Refusal
from game.core.ground import Board, Ground
from game.core.problems import BadCall, unknown
from game.core.ruleset import Accepted, RuleSet
from game.core.schema import Flaw, Placement, Setup, keyword
from game.core.state import Piece
from game.geometry.grid import Cell
from game.geometry.plane import Point
from game.movement.board.sight import sight_report
from game.rulesets.animals import actions, order, play, queries, referee, validation
from game.rulesets.animals.actions import Action
from game.rulesets.animals.arena import Arena
from game.rulesets.animals.demo_support import AnimalDemoSupport
from game.rulesets.animals.map_warnings import lost_refuges
from game.rulesets.animals.mover import Walk
from game.rulesets.animals.queries import Aim, Threat
from game.rulesets.animals.reach import Reach
from game.rulesets.animals.schema import AnimalSetup, AnimalUnit, Tactic
from game.rulesets.animals.state import Animal, AnimalState
from game.rulesets.animals.turns import Turns, count_turns
from game.rulesets.animals.why_not import why_not


class Animals(RuleSet[AnimalState, Action]):
    """Holds nothing that changes, so any thread may ask it anything."""

    name = "animals"
    view_module = "game.rulesets.animals.view"
    ground_kind = Board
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
    kits = ("hex", "square")

    setup: AnimalSetup
    ground: Board

    def __init__(self, setup: Setup, ground: Ground) -> None:
        self.setup, self.ground = cast(AnimalSetup, setup), cast(Board, ground)
        self.arena = Arena(self.setup, self.ground)

    # Setting up

    def flaws(self) -> Iterator[Flaw]:
        return validation.flaws(self.arena)

    def unreachable(self) -> Iterator[Flaw]:
        return validation.unreachable(self.arena)

    def map_warnings(self) -> Iterator[Flaw]:
        return lost_refuges(self.setup, self.ground)

    def start(self, dice: Dice) -> AnimalState:
        units = tuple(map(self.enlist, self.setup.units))
        off, setup = tuple(sorted(set(self.setup.obstacles_off))), self.setup
        return order.begin_round(
            AnimalState(units=units, dice=dice, phase=setup.phase, options=setup.options, obstacles_off=off)
        )

    def as_setup(self, state: AnimalState) -> AnimalSetup:
        units = [
            AnimalUnit(
                **dict(unit.stats),
                id=unit.id,
                name="" if unit.name == referee.name_for(unit.id) else unit.name,
                type=unit.type,
                side=unit.side,
                at=unit.at,
                facing=self.ground.grid.facings[unit.facing],
                role=unit.role,
                wounds=unit.stats.hp - unit.hp,
            )
            for unit in state.units
            if unit.in_play
        ]
        kept = {"phase": state.phase, "options": state.options, "obstacles_off": state.obstacles_off}
        return self.setup.model_copy(update=kept | {"units": units})

    # Playing

    def parse(self, text: str) -> Action:
        return actions.parse(text)

    def act(self, state: AnimalState, action: Action) -> Accepted[AnimalState] | Refusal:
        return play.act(self.arena, state, action)

    def to_act(self, state: AnimalState) -> tuple[str, ...]:
        return () if state.outcome.over or state.turn.unit is None else (state.turn.unit,)

    def offers(self, state: AnimalState) -> Sequence[Action]:
        acting = self.to_act(state)
        return queries.Offers(self.arena, state, state.unit(acting[0])) if acting else ()

    def choose(self, state: AnimalState) -> Action:
        from game.rulesets.animals import computer  # Many games never need it.

        if not (acting := self.to_act(state)):
            raise BadCall("nobody is to act")
        return computer.choose(self.arena, state, state.unit(acting[0]))

    def holders(self, state: AnimalState) -> list[str | None]:
        return order.holders(self.arena, state)

    # Planning. For an animal whose turn it is not, these answer for a fresh turn.

    def notes(self, state: AnimalState, unit_id: str) -> list[str]:
        """Its passing conditions, in a few words each."""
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

    def speeds(self, state: AnimalState, unit_id: str) -> list[tuple[str, int, Refusal | None]]:
        """Each speed, with its budget and what rules it out. There are none in combat."""
        arena, animal = self.arena, state.unit(unit_id)
        return [
            (name, arena.budget(state, animal, name), arena.bar_to_speed(state, animal, name))
            for name in arena.speeds(state, animal)
        ]

    def reach(self, state: AnimalState, unit_id: str, speed: str | None = None, prefix: str = "") -> Reach:
        """After its move, or at a speed that is ruled out, an animal can only stand still."""
        return Reach(self.arena.mover(state, state.unit(unit_id), speed), prefix)

    def via(
        self, state: AnimalState, unit_id: str, prefix: str, cell: Cell, speed: str | None = None
    ) -> str | None:
        """The prefix, extended to a waypoint."""
        return self.reach(state, unit_id, speed, prefix).through(cell)

    def preview(
        self, state: AnimalState, unit_id: str, move: str, speed: str | None = None, finished: bool = True
    ) -> Walk | Refusal:
        """What a move would do. One that is not finished may rest where it could not stop."""
        return self.arena.mover(state, state.unit(unit_id), speed).walk(move, finished)

    def why_not(
        self,
        state: AnimalState,
        unit_id: str,
        cell: Cell,
        facing: int | None = None,
        speed: str | None = None,
        prefix: str = "",
    ) -> Refusal | None:
        """Why no move ends in a cell, or in it with a facing. None if one does."""
        return why_not(self.arena, self.arena.mover(state, state.unit(unit_id), speed), cell, facing, prefix)

    def turns(
        self, state: AnimalState, unit_id: str, speed: str | None = None, limit: int | None = None
    ) -> Turns:
        """The turns that it needs to get to each cell, up to a limit, with nobody in its way."""
        return count_turns(self.arena, state, state.unit(unit_id), speed, limit)

    def tactics(self, state: AnimalState, unit_id: str) -> dict[str, Tactic]:
        return self.arena.tactics(state.unit(unit_id))

    def aim(self, state: AnimalState, unit_id: str, tactic: str, after: str = "") -> Aim:
        return queries.aim(self.arena, state, state.unit(unit_id), keyword(tactic), after)

    def arcs(self, cell: Cell, facing: int) -> tuple[list[Cell], list[Cell]]:
        """Ahead and Behind, each with its Directly cell in the middle."""
        return self.arena.arc(cell, facing, "ahead"), self.arena.arc(cell, facing, "behind")

    def threat(self, state: AnimalState, unit_id: str) -> Threat:
        """Where it can move and attack in its next whole turn, if nobody else moves first."""
        return queries.threat(self.arena, state, state.unit(unit_id))

    # Reporting

    def describe(self, state: AnimalState, unit_id: str) -> dict[str, Any]:
        animal = state.unit(unit_id)
        facing = self.ground.grid.facings[animal.facing]
        return {"at": list(animal.at), "facing": facing, "hp": animal.hp, "status": animal.status}

    def sight_report(self, state: AnimalState, unit_id: str) -> dict[str, Any]:
        unit = state.unit(unit_id)
        others = {other.id: [other.at] for other in state.units if other.in_play and other is not unit}
        return sight_report(self.ground.switched(state.obstacles_off), [unit.at], unit.stats.sight, others)

    def reach_report(
        self, state: AnimalState, unit_id: str, mode: str | None, to: Point | None
    ) -> dict[str, Any]:
        if to is not None:
            raise BadCall("--to is for tables; on a board, reach lists a move to every cell")
        if mode is not None and state.phase == "combat":
            raise BadCall("--mode is a speed in pursuit or exploration, and this is combat")
        reach, names = self.reach(state, unit_id, mode), self.ground.grid.facings
        poses = [
            {"cell": list(cell), "facing": names[facing], "kind": kind, "cost": cost, "move": move}
            for (cell, facing, kind, cost), move in reach.moves()
        ]
        report: dict[str, Any] = {"budget": reach.budget, "poses": poses}
        if held := reach.mover.held:
            report["refused"] = {"rule": held.rule, "text": held.text}
        return report

    def restore(self, data: object) -> AnimalState:
        state = super().restore(data)
        for animal in state.units:
            profile = self.setup.profiles.get(animal.stats.movement or self.setup.movement)
            if profile and (speed := state.turn_of(animal).speed) and speed not in profile.speeds:
                raise ValueError(unknown("speed", speed, profile.speeds))
        return state

    # The referee's hand

    def enlist(self, unit: Placement) -> Animal:
        return referee.enlist(self.arena, cast(AnimalUnit, unit))

    def condition(self, field: str, typed: object) -> object:
        return referee.facing_named(self.ground.grid, str(typed)) if field == "facing" else typed

    def misplaced(self, state: AnimalState, piece: Piece) -> Refusal | None:
        return referee.misplaced(self.arena, state, cast(Animal, piece))

    def give_turn(self, state: AnimalState, unit_id: str) -> AnimalState:
        return referee.give_turn(self.arena, state, unit_id)

    def settle(self, before: AnimalState, edited: AnimalState) -> AnimalState:
        return referee.settle(self.arena, before, edited)

    def overrule(
        self, state: AnimalState, verb: str, words: Sequence[str]
    ) -> Accepted[AnimalState] | Refusal:
        return referee.overrule(state, verb, words)
