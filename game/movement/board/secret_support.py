"""Sight and ambushes on a board, as hidden units, fog and shroud need them."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby, product
from operator import itemgetter
from typing import Any

import numpy as np

from game.core.area import Patch
from game.core.events import Refusal
from game.core.ruleset import Accepted
from game.core.secrets.support import PathPoint, S, SecretSupport, ShortenedMove
from game.core.state import Piece
from game.geometry.plane import Point
from game.geometry.rays import distances
from game.movement.board.rules import BoardRules, hostile
from game.movement.board.sight import view_from

_SCOUTING_RADIUS = 30
"""A scout picks its goals within so many cells."""
_SCOUTING_PLACES = 7
"""Along each side of the ground that a scout considers."""


class BoardSecretSupport(SecretSupport[S], ABC):
    """A rule set says which actions are moves, and how it carries out a move that was cut short.

    Its movers obey a shroud by having `unit_layers.shroud_layers` among their costs.
    """

    def __init__(self, rules: BoardRules[S, Any]) -> None:
        self.rules, self._grid = rules, rules.ground.grid

    @abstractmethod
    def move_of(self, action: object) -> str | None:
        """The symbols of a move, or None for any other action."""

    @abstractmethod
    def take_interrupted(self, state: S, unit_id: str, move: str) -> Accepted[S]:
        """Carries out legal steps that end where there is room, as the last of the unit's moving this turn.

        The move need not be a finished one, and catches nobody.
        """

    def sight_of(self, looker: Piece, target: Piece) -> int:
        """From how many cells away the looker sees the target. At most the looker's `sight_range`."""
        return self.rules.sight_range(looker)

    # Sight

    def sees(self, state: S, lookers: Sequence[Piece], targets: Sequence[Piece]) -> list[bool]:
        board, rules = self.rules.board(state), self.rules
        eyes = [(unit, cell) for unit in lookers for cell in rules.cells_of(unit)]
        marks = [(number, cell) for number, unit in enumerate(targets) for cell in rules.cells_of(unit)]
        seen = [False for _ in targets]
        if not eyes or not marks:
            return seen
        # On a large board most pairs are out of range, and are ruled out together.
        ranges = [rules.sight_range(unit) for unit, _ in eyes]
        (eye_xs, eye_ys), (xs, ys) = (np.array([cell for _, cell in it]).T for it in (eyes, marks))
        apart = np.maximum(abs(eye_xs[:, None] - xs), abs(eye_ys[:, None] - ys))
        in_range = np.argwhere(apart <= np.array(ranges)[:, None]).tolist()
        for eye, pairs in groupby(in_range, itemgetter(0)):
            looker, origin = eyes[eye]
            if not (unseen := [marks[mark] for _, mark in pairs if not seen[marks[mark][0]]]):
                continue
            view = view_from(board, origin, ranges[eye])
            for number, cell in unseen:
                if cell in view:
                    sight = self.sight_of(looker, targets[number])
                    seen[number] |= self._grid.distance(origin, cell) <= sight
        return seen

    def is_close(self, state: S, one: Piece, other: Piece) -> bool:
        pairs = product(self.rules.cells_of(one), self.rules.cells_of(other))
        return any(self._grid.distance(a, b) <= 1 for a, b in pairs)

    def placed(self, unit: Piece, point: PathPoint) -> Piece:
        changes: dict[str, Any] = {"at": (round(point.at[0]), round(point.at[1]))}
        if point.facing is not None and self.rules.facing_of(unit) is not None:
            changes["facing"] = point.facing
        return replace(unit, **changes)

    # Ground

    def ground_seen(self, state: S, lookers: Sequence[Piece]) -> list[Patch]:
        board, rules = self.rules.board(state), self.rules
        return [
            view_from(board, cell, rules.sight_range(unit))
            for unit in lookers
            for cell in rules.cells_of(unit)
        ]

    def ground_near(self, at: Point, radius: float) -> list[Patch]:
        x, y, steps = round(at[0]), round(at[1]), int(radius)
        columns, rows = range(x - steps, x + steps + 1), range(y - steps, y + steps + 1)
        offsets = np.argwhere(np.ones((len(rows), len(columns))))[:, ::-1] - steps
        near = (distances(self._grid, (x, y), offsets) <= steps).reshape(len(rows), len(columns))
        return [Patch(columns, rows, near & (self.rules.ground.cells.window(columns, rows) != 0))]

    def scouting_places(self, state: S, unit: Piece) -> Sequence[Point]:
        def spread(middle: float, bounds: range) -> list[int]:
            # The ground is taken in blocks, so that the places stay the same while the unit goes to one.
            first = round(middle) // _SCOUTING_RADIUS * _SCOUTING_RADIUS - _SCOUTING_RADIUS
            span = range(max(first, bounds.start), min(first + 3 * _SCOUTING_RADIUS, bounds.stop))
            return sorted(
                {span[(2 * n + 1) * len(span) // (2 * _SCOUTING_PLACES)] for n in range(_SCOUTING_PLACES)}
            )

        costs = self.rules.step_costs(state, unit.id)
        columns, rows = map(spread, unit.at, self.rules.ground.bounds)
        return [cell for cell in product(columns, rows) if costs.can_stand(cell)]

    # Ambushes

    def cut_short(self, state: S, known: S, action: object) -> ShortenedMove[S] | None:
        move = self.move_of(action)
        known_ids = {unit.id for unit in known.units}
        unknown = [unit for unit in state.units if unit.in_play and unit.id not in known_ids]
        if not move or not unknown:
            return None
        unit = state.unit(self.rules.actor(action))
        beginning = self._beginning(state, unit, move, unknown)
        if beginning is None:
            return None
        result = self.take_interrupted(state, unit.id, beginning)
        moved = result.state.unit(unit.id)
        if moved.status == "out":
            return ShortenedMove(result.state, result.events, None)
        # The ambusher is the nearest unknown unit that, with those nearer, stops the move as early.
        unknown.sort(
            key=lambda other: self._grid.distance(*(self.rules.cells_of(it)[0] for it in (moved, other)))
        )
        for count, ambusher in enumerate(unknown, 1):  # noqa: B007 - The last one tried is the answer.
            left_out = {other.id for other in unknown[count:]}
            partly = replace(state, units=tuple(other for other in state.units if other.id not in left_out))
            if self._beginning(partly, unit, move, unknown[:count]) == beginning:
                break
        return ShortenedMove(result.state, result.events, ambusher.id)

    def _beginning(self, state: S, unit: Piece, move: str, unknown: Collection[Piece]) -> str | None:
        """As much of a move as is legal and enters no unknown enemy's cell. None if that is all of it."""
        rules, mover = self.rules, self.rules.mover(state, unit.id)
        barred = {cell for other in unknown if hostile(unit, other) for cell in rules.cells_of(other)}
        symbols, poses = mover.rules.split(move), [mover.start]
        for symbol in symbols:
            pose = mover.advance(poses[-1], symbol)
            if isinstance(pose, Refusal):
                break
            before, after = (set(rules.cells_of(unit, it.cell, it.facing)) for it in (poses[-1], pose))
            if (after - before) & barred:
                break
            poses.append(pose)
        while len(poses) > 1 and mover.no_room(poses[-1].cell, poses[-1].facing):
            poses.pop()
        return None if len(poses) > len(symbols) else str(mover.rules.join(symbols[: len(poses) - 1]))
