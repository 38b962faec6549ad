"""The infantry rule set, with the queries that the window and the computer make of it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import compress
from typing import Any

from game.core.actions import Declare
from game.core.dice import Dice
from game.core.events import Refusal
from game.core.ground import Ground, Table
from game.core.problems import BadCall, unknown
from game.core.ruleset import Accepted, RuleSet
from game.core.schema import NEUTRAL, Flaw, Placement, Setup, keyword
from game.core.state import Piece
from game.geometry.plane import Point
from game.movement.table.analysis import ReachAnalysis
from game.movement.table.cover import TableCover, without_cover_strips
from game.movement.table.features import TableFeatures
from game.movement.table.gaps import Gap, narrow_gaps
from game.movement.table.judge import PathJudge, Route
from game.movement.table.planner import RoutePlanner
from game.movement.table.race import Race
from game.movement.table.sight import TableSight
from game.rulesets.infantry import (
    actions,
    activation,
    execute,
    referee,
    reports,
    setups,
    shooting,
    validation,
    wording,
)
from game.rulesets.infantry.actions import Action, SquadMove
from game.rulesets.infantry.computer.player import InfantryComputer
from game.rulesets.infantry.demo_support import InfantryDemoSupport
from game.rulesets.infantry.movement import judge_alone, judge_for
from game.rulesets.infantry.offers import offers
from game.rulesets.infantry.rule_ids import FIRE
from game.rulesets.infantry.schema import InfantrySetup, Mode, SquadPlacement
from game.rulesets.infantry.secret_support import InfantrySecretSupport
from game.rulesets.infantry.shooting import Shot
from game.rulesets.infantry.state import InfantryState, Squad


class Infantry(RuleSet[InfantryState, Action]):
    name = "infantry"
    view_module = "game.rulesets.infantry.view"
    ground_kind = Table
    setup_model = InfantrySetup
    unit_model = SquadPlacement
    state_model = InfantryState
    sections = ("modes", "numbers")
    conditions = ("figures", "broken", "mode", "acted")
    demo_support_class = InfantryDemoSupport
    example_actions = (
        "alpha declare sprint",
        "alpha move 30,20 34,23",
        "alpha fire bravo",
        "alpha rally",
        "alpha end",
    )
    kits = ("table",)

    setup: InfantrySetup
    ground: Table
    secret_support: InfantrySecretSupport

    def __init__(self, setup: Setup, ground: Ground) -> None:
        assert isinstance(setup, InfantrySetup) and isinstance(ground, Table)
        if setup.numbers.cover_cm:
            ground = without_cover_strips(ground)
        self.setup, self.ground = setup, ground
        self.features = TableFeatures(ground)
        self.sight, self.cover = TableSight(self.features), TableCover(self.features)
        self.secret_support = InfantrySecretSupport(setup, ground, self.features, self.sight)
        self._planner = lru_cache(16)(RoutePlanner)
        self._computer = InfantryComputer(self)
        self._analysis = lru_cache(128)(ReachAnalysis)
        self._race = lru_cache(4)(Race)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.setup, self.ground)

    # Setting up

    def flaws(self) -> Iterator[Flaw]:
        return validation.flaws(self.setup, self.features, [self.enlist(unit) for unit in self.setup.units])

    def unreachable(self) -> Iterator[Flaw]:
        return validation.unreachable(
            self.setup, self.features, [self.enlist(unit) for unit in self.setup.units]
        )

    def start(self, dice: Dice) -> InfantryState:
        return setups.opening_state(self.setup, dice)

    def as_setup(self, state: InfantryState) -> InfantrySetup:
        return setups.as_setup(self.setup, state)

    # Playing

    def parse(self, text: str) -> Action:
        action = actions.parse(text)
        if isinstance(action, Declare):
            self.known_mode(action.mode)
        return action

    def act(self, state: InfantryState, action: Action) -> Accepted[InfantryState] | Refusal:
        return execute.act(self, state, action)

    def to_act(self, state: InfantryState) -> tuple[str, ...]:
        return activation.to_act(state)

    def offers(self, state: InfantryState) -> list[Action]:
        return offers(self, state)

    def choose(self, state: InfantryState) -> Action:
        return self._computer.choose(state)

    def holders(self, state: InfantryState) -> list[str | None]:
        return activation.holders(self.setup, state)

    # What the window shows

    def summary(self, mode: str | Mode) -> list[str]:
        """Short phrases for a mode's distance, save, fire, obstacles and any rough ground."""
        return wording.summary(self.setup.modes[self.known_mode(mode)] if isinstance(mode, str) else mode)

    def save_modifier(self, squad: Squad) -> int:
        return shooting.save_modifier(self.setup, squad)

    def planner(
        self, state: InfantryState, unit_id: str, mode: str | None = None, waypoints: Sequence[Point] = ()
    ) -> RoutePlanner:
        """The planner of a squad's move. A squad that is not active gets the move of a fresh turn."""
        squad = state.unit(unit_id)
        mode = self.mode_for(state, squad, mode)
        refusal = activation.why_not_move(self.setup, state, squad, mode)
        judge = judge_for(self.features, state, squad, self.setup.modes[mode])
        return self._planner(judge, tuple((x, y) for x, y in waypoints), refusal)

    def move_text(self, unit_id: str, route: Route) -> str:
        """The action that follows a route."""
        return str(SquadMove(unit_id, route.path[1:]))

    def shot(self, state: InfantryState, unit_id: str, target_id: str, mode: str | None = None) -> Shot:
        """A squad's shot at a target. If it is not active: in a fresh turn, by default in its best mode."""
        squad, target = state.unit(unit_id), state.unit(target_id)
        if mode is None and state.active != squad.id:
            allowed = activation.open_modes(self.setup, state, squad)
            mode = max(allowed, key=lambda m: shooting.rate_of_fire(squad, self.setup.modes[m]), default=None)
        mode = self.mode_for(state, squad, mode)
        shot = shooting.aim(self.setup, self.sight, self.cover, squad, target, mode)
        refusal = activation.why_not_mode(self.setup, state, squad, mode)
        if state.active == squad.id and state.fired:
            refusal = Refusal(FIRE, f"{squad.name} has already shot or tried to rally.")
        return replace(shot, refusal=refusal, chance=0.0) if refusal else shot

    def enemies_in_sight(self, state: InfantryState, squad: Squad) -> list[Squad]:
        """The enemies that are in the squad's range and have a clear line to it, nearest first."""
        enemies = [enemy for enemy in state.enemies_of(squad) if shooting.in_range(squad, enemy)]
        enemies.sort(key=lambda enemy: math.dist(squad.at, enemy.at))
        return (
            list(compress(enemies, self.sight.sees(squad.at, [enemy.at for enemy in enemies])))
            if enemies
            else []
        )

    def targets(self, state: InfantryState, unit_id: str) -> list[tuple[Squad, Shot]]:
        """The enemies that the squad may shoot at, nearest first, each with its shot."""
        squad = state.unit(unit_id)
        if state.active == squad.id and state.fired:
            return []
        shots = (
            (enemy, self.shot(state, squad.id, enemy.id)) for enemy in self.enemies_in_sight(state, squad)
        )
        return [(enemy, shot) for enemy, shot in shots if not shot.refusal]

    def known_mode(self, mode: str) -> str:
        """The name of a mode, however it was typed. Raises `BadCall` if there is no such mode."""
        if keyword(mode) not in self.setup.modes:
            raise BadCall(unknown("mode", mode, self.setup.modes))
        return str(keyword(mode))

    def mode_for(self, state: InfantryState, squad: Squad, mode: str | None) -> str:
        """The mode that is asked for, or else the declared one, or else the squad's first."""
        declared = squad.mode if state.active == squad.id else None
        return self.known_mode(mode or declared or next(iter(self.setup.modes_of(squad.stats))))

    # What the previewer shows: tests pass, and other units are ignored

    def analysis(self, state: InfantryState, unit_id: str, mode: str | None = None) -> ReachAnalysis:
        """Where the squad can get to over many turns in one mode."""
        return self._analysis(self._judge_alone(state, state.unit(unit_id), mode))

    def race(self, state: InfantryState, mode: str | None = None) -> Race:
        """The race between the sides. A squad that lacks the mode moves in its first."""
        judges = tuple(
            (squad.side, self._judge_alone(state, squad, mode))
            for squad in state.units
            if squad.in_play and squad.side != NEUTRAL
        )
        return self._race(judges)

    def narrow_gaps(self, base_cm: float, obstacles_off: Sequence[int] | None = None) -> list[Gap]:
        """The openings between obstacles and impassable ground that a base does not fit through."""
        off = self.setup.obstacles_off if obstacles_off is None else obstacles_off
        shapes = dict.fromkeys([*self.features.impassable.all, *self.features.obstacles(off).all])
        return narrow_gaps(self.ground, list(shapes), base_cm)

    def _judge_alone(self, state: InfantryState, squad: Squad, mode: str | None) -> PathJudge:
        name, own = self.mode_for(state, squad, mode), self.setup.modes_of(squad.stats)
        return judge_alone(
            self.features, state.obstacles_off, squad, own.get(name) or next(iter(own.values()))
        )

    # Reporting

    def describe(self, state: InfantryState, unit_id: str) -> dict[str, Any]:
        squad = state.unit(unit_id)
        return {
            "at": list(squad.at),
            "figures": squad.figures,
            "mode": squad.mode,
            "save_modifier": self.save_modifier(squad),
            "status": squad.shown_status,
        }

    def reach_report(
        self, state: InfantryState, unit_id: str, mode: str | None, to: Point | None
    ) -> dict[str, Any]:
        planner = self.planner(state, unit_id, mode)
        return reports.regions_report(planner) if to is None else reports.routes_report(planner, to)

    def sight_report(self, state: InfantryState, unit_id: str) -> dict[str, Any]:
        return reports.sight_report(self.sight, state, state.unit(unit_id))

    def restore(self, data: object) -> InfantryState:
        state = super().restore(data)
        # The referee can end a game by removing the squad that is active.
        for squad_id in () if state.outcome.over else filter(None, (state.active, state.picked)):
            if all(squad.id != squad_id for squad in state.units):
                raise ValueError(unknown("unit", squad_id, (squad.id for squad in state.units)))
        return state

    def unit_fault(self, piece: Piece) -> str | None:
        assert isinstance(piece, Squad)
        return validation.unit_fault(self.setup, self.ground, piece)

    # The referee's edits

    def enlist(self, unit: Placement) -> Squad:
        assert isinstance(unit, SquadPlacement)
        return setups.enlist(unit)

    def misplaced(self, state: InfantryState, unit: Piece) -> Refusal | None:
        assert isinstance(unit, Squad)
        return validation.misplaced(self.setup, self.features, unit, state.units)

    def give_turn(self, state: InfantryState, unit_id: str) -> InfantryState:
        return referee.give_turn(state, unit_id)

    def settle(self, before: InfantryState, edited: InfantryState) -> InfantryState:
        return activation.settle(self.setup, before, edited)

    def open_round(self, state: InfantryState) -> InfantryState:
        ready = {squad.side for squad in state.units if squad.in_play}
        sides = (side for side in state.turn_order + state.sides if side in ready)
        return replace(state, side=next(sides, state.side))

    def overlap(self, one: Piece, other: Piece) -> bool:
        assert isinstance(one, Squad) and isinstance(other, Squad)
        return validation.overlap(one, other)

    def overrule(
        self, state: InfantryState, verb: str, words: Sequence[str]
    ) -> Accepted[InfantryState] | Refusal:
        if verb == "obstacle":
            return referee.switch_obstacle(self.ground, state, words)
        return super().overrule(state, verb, words)
