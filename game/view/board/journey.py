"""A party's journey to a far cell, turn after turn, until it arrives or something happens."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from game.core import referee
from game.core.secrets.known import known_state
from game.core.state import AnyState, Piece
from game.geometry.grid import Cell
from game.geometry.tracing import distance_to_path
from game.movement.board.distances import FAR, DistanceField, Distances, distance_field
from game.movement.board.move_grammar import WALK
from game.movement.board.rules import AnyBoardRules
from game.movement.board.window import Indices
from game.view import palette
from game.view.board import highlights
from game.view.board.plan import Plan
from game.view.board.unit_planner import BoardUnitPlanner
from game.view.client import GameClient
from game.view.group.orders import StandingOrder
from game.view.overlay import Item, Tag
from game.view.panel import Choice
from game.view.tool import Tip

_NEAR = 5
"""Cells. An enemy that is first seen farther off stops the party again when it is this near."""
_ARRIVED = 3
"""Steps of the cheapest ground within which a unit is as good as there."""
_LEAD = 2
"""No unit gets further ahead of the hindmost than so many of that one's turns."""
_IDLE_ROUNDS = 2
_ABREAST = 2
"""Cells from its line, or from its leader, within which a unit has not strayed."""
_MOST_FOR_STRAYING = 1.5
"""The most steps that the leader gives up in a turn to keep its line, as when it goes round something."""
_PULL = 0.75
"""The worth of a cell nearer to the leader, in steps towards the goal. Under 1, so that nobody hangs back."""


class Journey(StandingOrder):
    """This seat's other units stand still meanwhile. The computer and other seats take their turns."""

    others_stand_still = True
    last_steps = _ARRIVED
    """Within so many steps of the goal, a unit no longer turns to face it."""

    def __init__(
        self,
        client: GameClient,
        planner: BoardUnitPlanner,
        party: Sequence[str],
        goal: Cell,
        mode: str | None,
    ) -> None:
        self._client, self._planner, self._party, self._goal, self._mode = client, planner, party, goal, mode
        self._rules: AnyBoardRules = client.presenter.rules
        self.side = client.state.unit(party[0]).side
        self._who = "The party" if len(party) > 1 else client.state.unit(party[0]).name
        self._set_out_from = client.presenter.ground.pixel(client.state.unit(party[0]).at)
        self._started = self._read = client.view.cursor
        self._sightings: set[tuple[str, str]] | None = None
        self._last_progress = client.state.round
        self._fields: dict[tuple[str, tuple[int, ...]], DistanceField] = {}

    def actions(self) -> Iterator[str]:
        """A round at a time, so that each is shown."""
        client, this_round = self._client, self._client.state.round
        while client.state.round == this_round and client.acting:
            state, acting = client.acting_state, client.acting
            unit = state.unit(next((it for it in self._party if it in acting), acting[0]))
            if reason := self._what_happened():
                return self._finish(f"{self._who} stops: {reason}")
            if not self._members(client.state):
                return self._finish("")
            if unit.id not in self._party and not self.others_stand_still:
                return None
            if unit.id in self._party:
                plan = self._plan(state, unit.id)
                if move := self._best_move(plan):
                    self._last_progress = this_round
                    yield from plan.actions(move)
                elif self._is_over(plan):
                    return self._finish(self._outcome(state))
            if unit.id in client.acting and client.state.round == this_round:
                yield f"{unit.id} end"

    def _finish(self, report: str) -> None:
        self.done, self.report = True, report

    # The way

    def _plan(self, state: AnyState, unit_id: str) -> Plan:
        return self._planner.plan(state, unit_id, self._mode)

    def _members(self, state: AnyState) -> list[Piece]:
        return [unit for unit in state.units if unit.id in self._party and unit.in_play]

    def _field(self, state: AnyState, unit_id: str) -> DistanceField:
        """The unit's distances to the goal, which are worked out again only when a door opens or shuts."""
        key = unit_id, state.obstacles_off
        if key not in self._fields:
            budget = self._rules.mover(self._rules.give_turn(state, unit_id), unit_id).budget
            self._fields[key] = distance_field(self._rules.mover(state, unit_id), [self._goal], budget)
        return self._fields[key]

    def _left(self, state: AnyState, unit: Piece) -> float:
        """The points between a unit and the goal."""
        return self._field(state, unit.id).at(self._rules.cells_of(unit)[0])

    def _best_move(self, plan: Plan) -> str | None:
        """The move that gets nearest to the goal without leaving the others behind. None if none gains."""
        state, mover = plan.state, plan.mover
        field, (x, y) = self._field(state, plan.unit), mover.start.cell
        if not plan.can_move or WALK not in plan.reach.stops or field.at((x, y)) >= FAR:
            return None
        faces = mover.faces and field.at((x, y)) > self.last_steps * mover.costs.ground.cheapest
        stops, cells = plan.reach.stops[WALK], plan.reach.cells.indices
        xs, ys = plan.reach.window.cell(cells)
        scores = np.where(stops[:, cells] > 0, field.of_poses(xs, ys, faces), FAR)
        scores[scores < self._furthest_ahead(state, plan.unit)] = FAR
        now = field.of_poses(np.array([x]), np.array([y]), faces)[mover.start.facing if faces else 0, 0]
        if not scores.size or scores.min() >= now:
            return None
        scores = np.where(scores < now, scores + self._straying(plan, xs, ys), FAR)
        # Of equal endings, the one with most points left.
        facing, index = max(np.argwhere(scores == scores.min()), key=lambda it: stops[it[0], cells[it[1]]])
        return plan.reach.move((int(xs[index]), int(ys[index])), int(facing), WALK)

    def _straying(self, plan: Plan, xs: Indices, ys: Indices) -> Distances:
        """Points to add to each cell, so that the leader keeps to a straight line and the rest keep close.

        Without them, each unit would take its own way of fewest rotations, far out to one side.
        """
        layout, leader = self._rules.ground.layout, self._members(plan.state)[0]
        if leads := leader.id == plan.unit:
            start, end = self._set_out_from, layout.centre(self._goal)
        else:
            start = end = layout.centre(self._rules.cells_of(leader)[0])
        centres = map(layout.centre, zip(xs.tolist(), ys.tolist(), strict=True))
        away = np.array([distance_to_path(centre, (start, end)) for centre in centres]) / min(layout.size)
        steps = np.maximum(away - _ABREAST, 0)
        steps = np.minimum(steps - steps.min(), _MOST_FOR_STRAYING) if leads else steps * _PULL
        return np.asarray(steps * plan.mover.costs.ground.cheapest)

    def _furthest_ahead(self, state: AnyState, unit_id: str) -> float:
        """The fewest points from the goal that a unit may be while it keeps with the party."""
        others = (unit for unit in self._members(state) if unit.id != unit_id)
        hindmost = max(
            (unit for unit in others if self._left(state, unit) < FAR),
            key=partial(self._left, state),
            default=None,
        )
        if hindmost is None:
            return 0
        budget = self._rules.mover(state, hindmost.id).budget
        return self._left(state, hindmost) - _LEAD * float(max(budget, _ARRIVED))

    def _is_over(self, plan: Plan) -> bool:
        """Whether nobody can get any nearer, given that this unit cannot now."""
        state = plan.state
        if state.round - self._last_progress > _IDLE_ROUNDS:
            return True
        fresh = (self._plan(self._rules.give_turn(state, unit.id), unit.id) for unit in self._members(state))
        return not any(map(self._best_move, fresh))

    def _outcome(self, state: AnyState) -> str:
        grid = self._rules.ground.grid
        cells = [cell for unit in self._members(state) for cell in self._rules.cells_of(unit)]
        if any(grid.distance(cell, self._goal) <= 1 for cell in cells):
            return f"{self._who} has arrived"
        return (
            f"{self._who} finds no way there"
            if self._read == self._started
            else f"{self._who} can get no nearer"
        )

    # What stops the party

    def _what_happened(self) -> str | None:
        """The first thing worth stopping for in the moments since the last look."""
        view = self._client.view
        if self._sightings is None:
            self._sightings = set(self._enemies_seen(view.moments[self._read].state))
        for moment in view.moments[self._read + 1 : view.cursor + 1]:
            self._read += 1
            for event in moment.events:
                concerns_party = event.unit in self._party or event.target in self._party
                if event.rule == referee.RULE or (concerns_party and (event.attack or event.rolls)):
                    return event.text.removesuffix(".")
            if news := [it for it in self._enemies_seen(moment.state) if it not in self._sightings]:
                return news[0][1]
        return None

    def _enemies_seen(self, state: AnyState) -> list[tuple[str, str]]:
        """The id of each enemy that the party sees with a phrase, and with another if it is near."""
        rules = self._rules
        known = known_state(rules, state, self.side) if state.has_secrets else state
        members = self._members(known)
        enemies = [
            unit for unit in known.units if members and unit.in_play and rules.hostile(unit, members[0])
        ]
        phrases = []
        for enemy, seen in zip(enemies, rules.secret_support.sees(known, members, enemies), strict=True):
            at = rules.cells_of(enemy)[0]
            gap = min(rules.ground.grid.distance(at, rules.cells_of(unit)[0]) for unit in members)
            if seen:
                phrases.append((enemy.id, f"{enemy.name} is in sight"))
            if seen and gap <= _NEAR:
                phrases.append((enemy.id, f"{enemy.name} is near"))
        return phrases

    # What is shown

    def status(self) -> tuple[str, list[Choice]]:
        return f"{self._who} is travelling", [
            Choice("Stop", self.stop, "Stop here. So does Esc.", icon="pause")
        ]

    def overlay(self) -> list[Item]:
        layout = self._rules.ground.layout
        pin = Tag(layout.centre(self._goal), icon="pin", colour=palette.ACCENT, solid=True, size=14)
        return [highlights.cells(layout, [self._goal], palette.ACCENT, 0.3), pin]

    def tip(self) -> Tip:
        lines = (f"{self._who} goes on turn after turn, and stops when something happens.",)
        return Tip("Click to travel here", lines, clearance=30)
