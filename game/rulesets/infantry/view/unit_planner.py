"""Chooses a squad's mode and route: for a place on the table, for a shot, and as part of a group."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import cast

from game.core.actions import Declare
from game.core.events import Refusal
from game.core.state import AnyState
from game.geometry.plane import Point, bearing, towards
from game.movement.table.judge import Route
from game.rulesets.infantry import activation, shooting
from game.rulesets.infantry.actions import Fire
from game.rulesets.infantry.rules import Infantry
from game.rulesets.infantry.schema import InfantrySetup
from game.rulesets.infantry.state import InfantryState, Squad
from game.rulesets.infantry.view.presenter import TablePresenter
from game.view.group.planner import Leg, UnitPlanner

_RINGS, _SPOKES = 5, 24
"""A place to shoot from is looked for on so many circles round the squad, at so many points on each."""
_PLACES_TRIED = 16
_INSIDE_RANGE = 0.05
"""Centimetres by which a move into range goes further than it must, to allow for rounding."""


@dataclass(frozen=True)
class RouteOffer:
    """The routes to a goal in one mode. If the goal itself is refused, they stop short of it."""

    goal: Point
    mode: str
    routes: tuple[Route, ...]
    refusal: Refusal | None


@dataclass(frozen=True)
class PlannedShot:
    """A shot from a place, in a mode, with the move that gets there if it is not where the squad stands."""

    shot: shooting.Shot
    at: Point
    mode: str
    offer: RouteOffer | None = None


class TableUnitPlanner(UnitPlanner):
    picks_mode = True
    attack_labels = "Fire at will", "Hold fire"

    def __init__(self, presenter: TablePresenter) -> None:
        self._presenter = presenter

    @property
    def _rules(self) -> Infantry:
        """The present rules, which change when a mode is made in play."""
        return self._presenter.rules

    @property
    def _setup(self) -> InfantrySetup:
        return self._rules.setup

    def modes(self, state: AnyState, unit_id: str) -> dict[str, str]:
        state, modes = cast(InfantryState, state), self._setup.modes
        squad = state.unit(unit_id)
        moving = (name for name in modes if not activation.why_not_move(self._setup, state, squad, name))
        slowest_first = sorted(moving, key=lambda name: modes[name].distance_cm)
        return {name: self._presenter.distance(modes[name].distance_cm) for name in slowest_first}

    def can_join(self, state: AnyState, unit_id: str) -> bool:
        return not cast(Squad, state.unit(unit_id)).acted

    def declaration(self, state: InfantryState, unit_id: str, mode: str) -> list[str]:
        """The action that declares a mode, unless the squad has declared already."""
        return [] if state.active == unit_id else [str(Declare(unit_id, mode))]

    def offer(
        self,
        state: InfantryState,
        unit_id: str,
        goal: Point,
        modes: Sequence[str],
        waypoints: Sequence[Point] = (),
    ) -> RouteOffer:
        """The routes in the first of some modes that gets to a goal, or else as near as the last one gets."""
        for mode in modes:
            planner = self._rules.planner(state, unit_id, mode, waypoints)
            if routes := planner.routes(goal):
                return RouteOffer(goal, mode, tuple(routes), None)
        nearest = planner.nearest(goal)
        refusal = planner.why_short(goal, nearest)
        if nearest is None:
            return RouteOffer(goal, mode, (), refusal)
        # Something other than the limit may be what stops it, and then a slower mode gets as far.
        end = nearest.path[-1]
        for slower in modes:
            if routes := self._rules.planner(state, unit_id, slower, waypoints).routes(end):
                return RouteOffer(goal, slower, tuple(routes), refusal)
        return RouteOffer(goal, mode, (nearest,), refusal)

    def leg(self, state: AnyState, unit_id: str, goal: Point, mode: str | None) -> Leg:
        state, modes = cast(InfantryState, state), self.modes(state, unit_id)
        squad = state.unit(unit_id)
        if not modes:
            return Leg(squad, shortfall=self._rules.planner(state, unit_id).refusal)
        goal = round(goal[0], 3), round(goal[1], 3)
        offer = self.offer(state, unit_id, goal, [mode] if mode and mode in modes else list(modes))
        if not offer.routes:
            return Leg(squad, shortfall=offer.refusal)
        route = offer.routes[-1]
        actions = *self.declaration(state, unit_id, offer.mode), self._rules.move_text(unit_id, route)
        return Leg(replace(squad, at=route.path[-1]), actions, route.path, offer.refusal, route.chance)

    # Shots

    def best_shot(self, state: InfantryState, unit_id: str, target: str) -> PlannedShot:
        """The shot from where the squad stands or, if that is refused, after a move that makes it legal."""
        squad, mode = state.unit(unit_id), self._shooting_mode(state, unit_id)
        standing = PlannedShot(self._rules.shot(state, unit_id, target, mode), squad.at, mode)
        if not standing.shot.refusal or (state.active == unit_id and state.fired):
            return standing
        return self._shot_after_a_move(state, unit_id, target) or standing

    def shot_after(self, state: InfantryState, unit_id: str, offer: RouteOffer, target: str) -> PlannedShot:
        """The shot that a squad would have at the end of an offer's routes."""
        end = offer.routes[-1].path[-1]
        moved = state.with_unit(replace(state.unit(unit_id), at=end))
        return PlannedShot(self._rules.shot(moved, unit_id, target, offer.mode), end, offer.mode, offer)

    def _shot_after_a_move(self, state: InfantryState, unit_id: str, target: str) -> PlannedShot | None:
        """A shot after a short move in the slowest mode that allows one. A move with no test is best."""
        squad, enemy, tested = state.unit(unit_id), state.unit(target), None
        for mode in self.modes(state, unit_id):
            if self._setup.modes[mode].shooting == "none":
                continue
            planner = self._rules.planner(state, unit_id, mode)
            places = self._places_with_sight(squad, enemy, planner.budget)
            for place in [place for place in places if not planner.judge.why_not_stop(place)][:_PLACES_TRIED]:
                if not (routes := planner.routes(place)):
                    continue
                planned = self.shot_after(
                    state, unit_id, RouteOffer(place, mode, (routes[-1],), None), target
                )
                if not planned.shot.refusal:
                    if not routes[-1].tests:
                        return planned
                    tested = tested or planned
        return tested

    def _places_with_sight(self, squad: Squad, enemy: Squad, budget: float) -> list[Point]:
        """Some places within the squad's budget that have the enemy in range and sight, nearest first."""
        heading = bearing(squad.at, enemy.at)
        short_by = max(shooting.gap(squad, enemy) - squad.stats.range_cm, 0)
        spots = [towards(squad.at, heading, short_by + _INSIDE_RANGE)] if short_by else []
        spots += [
            towards(squad.at, heading + math.tau * spoke / _SPOKES, (budget - _INSIDE_RANGE) * ring / _RINGS)
            for ring in range(1, _RINGS + 1)
            for spoke in range(_SPOKES)
        ]
        rounded = ((round(x, 2), round(y, 2)) for x, y in spots)
        places = [at for at in rounded if shooting.in_range(replace(squad, at=at), enemy)]
        return list(compress(places, self._rules.sight.sees(enemy.at, places))) if places else []

    def _shooting_mode(self, state: InfantryState, unit_id: str) -> str:
        """The mode in which a squad that stays where it is has its best rate of fire."""
        squad, modes = state.unit(unit_id), self._setup.modes
        allowed = activation.open_modes(self._setup, state, squad)
        return max(
            allowed, key=lambda name: shooting.rate_of_fire(squad, modes[name]), default=next(iter(modes))
        )

    def best_attack(self, state: AnyState, unit_id: str) -> str | None:
        state = cast(InfantryState, state)
        targets = self._rules.targets(state, unit_id) if state.active == unit_id else []
        best = max(targets, key=lambda pair: pair[1].chance, default=None)
        return str(Fire(unit_id, best[0].id)) if best else None

    def has_options(self, state: AnyState, unit_id: str) -> bool:
        state = cast(InfantryState, state)
        may_rally = state.unit(unit_id).broken and not state.fired
        return bool(
            state.active != unit_id
            or may_rally
            or self.modes(state, unit_id)
            or self.best_attack(state, unit_id)
        )
