"""The judge of a move, `Mover.advance`. Highlights, previews and execution all come from it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

import numpy as np

from game.core.cancellation import check_cancelled
from game.core.costs import Cost
from game.core.events import Refusal
from game.core.ground import Board
from game.geometry.grid import Cell
from game.movement.board.cost_array import BARRED, CostArray
from game.movement.board.lazy import lazy
from game.movement.board.move_grammar import AnyMoveRules, MoveState
from game.movement.board.points import Charge, points_text, to_points, to_ticks
from game.movement.board.pose_rules import PoseRule
from game.movement.board.step_costs import StepCosts
from game.movement.board.transition_table import TransitionTable, transition_table
from game.movement.board.window import BoardWindow, Flags

_SHORT_MOVE = 16
"""Up to so many steps, pricing a window takes longer than searching it, so the window is a shared one."""


class Pose(NamedTuple):
    """Where a move has got to."""

    cell: Cell
    facing: int
    state: MoveState
    spent: int = 0
    """In ticks."""
    guaranteed: bool = False
    """A step cost more than the unit had, and was allowed all the same."""


@dataclass(frozen=True)
class Walk:
    """A legal move. The path and the facings have the start, and then an entry for each symbol."""

    path: tuple[Cell, ...]
    facings: tuple[int, ...]
    cost: Cost
    left: Cost
    kind: str
    guaranteed: bool
    provokes: tuple[tuple[Cell, str], ...]
    """Where the move draws an attack, and from whom, in order."""


@dataclass(eq=False)
class Mover:
    """A unit about to move, with everything that bears on its move. It is never changed: use `replace`."""

    name: str
    start: Pose
    costs: StepCosts
    rules: AnyMoveRules
    budget: Cost
    """The points that it has left."""
    points_name: str
    stop_rules: tuple[PoseRule, ...] = ()
    """They say where a move may not end."""
    may_always_stop: tuple[tuple[Cell, int], ...] = ()
    """Poses in whose cells the stop rules do not hold."""
    watchers: Mapping[Cell, Sequence[str]] = field(default_factory=dict)
    """The ids of those who would attack the unit for rotating in each cell, in order."""
    held: Refusal | None = None
    """Why the unit cannot move at all."""
    on_board: bool = True
    """False for a unit that has left play. It is held, and cannot even stand still."""

    def __post_init__(self) -> None:
        costs = self.costs
        self.board: Board = costs.ground.board
        self.scale = math.lcm(costs.scale, self.rules.scale, self.budget.denominator)
        self.ticks = to_ticks(self.budget, self.scale)
        """The budget in ticks."""
        self.max_steps = costs.ground.most_steps(self.budget) + self.rules.free_steps
        """No move has more steps than this."""
        radius = (0 if self.held else self.max_steps) + 1 + costs.footprint.extent
        self.window = (
            BoardWindow.blocks_around(self.board, self.start.cell, radius)
            if self.max_steps <= _SHORT_MOVE
            else BoardWindow.around(self.board, [self.start.cell], radius)
        )
        """At least the cells that a move can touch, and one more all round for the step that is refused."""

    @property
    def faces(self) -> bool:
        return self.rules.faces

    def table(self, state: MoveState) -> TransitionTable:
        """Return the table for searching on from a state that a move has got to."""
        return self._compiled(state) if self.rules.needs_own_table(state) else self._table

    @lazy
    def _table(self) -> TransitionTable:
        usual = self._compiled(self.rules.start)
        return usual if self.start.state in usual.numbers else self._compiled(self.start.state)

    def _compiled(self, start: MoveState) -> TransitionTable:
        return transition_table(self.rules, start, self.scale, self.costs.footprint.depends_on_facing)

    @lazy
    def array(self) -> CostArray:
        if self.max_steps <= _SHORT_MOVE:
            return self.costs.over_blocks(self.window, self.scale, self._table.motions)
        return self.costs.over(self.window, self.scale, self._table.motions, sealed=False)

    # Judging

    def advance(self, pose: Pose, symbol: str) -> Pose | Refusal:
        """Return the pose after one more symbol of a move."""
        reading = self.held or self._table.read(pose.state, pose.facing, symbol)
        if isinstance(reading, Refusal):
            return reading
        transition, motion, row, rotation_ticks, extra_ticks = reading
        cell, state, price = pose.cell, transition.state, 0
        if row is not None:
            array, index = self.array, self.window.index(*cell)
            price = array.ticks.item(row, index)
            if price >= BARRED:
                return self.costs.refusal(cell, motion, price)
            if transition.halted is not None and array.halts is not None and array.halts.item(row, index):
                state = transition.halted
        if motion.direction is not None:
            cell = self.window.board.grid.neighbour(cell, motion.direction)

        before_step = pose.spent + rotation_ticks
        spent = before_step + extra_ticks + (0 if transition.free else price)
        if spent <= self.ticks:
            return Pose(cell, motion.facing_after, state, spent, pose.guaranteed)
        if transition.overdrawn is not None and before_step <= self.ticks:
            return Pose(cell, motion.facing_after, transition.overdrawn, self.ticks, True)
        needs, has = points_text(to_points(spent, self.scale)), points_text(self.budget)
        text = f"That needs {needs} {self.points_name}, and {self.name} has {has}."
        return Refusal(transition.rule or self.rules.points_rule, text)

    def poses(self, move: str) -> list[Pose] | Refusal:
        """Return the start, and the pose after each symbol."""
        poses = [self.start]
        for symbol in self.rules.split(move):
            pose = self.advance(poses[-1], symbol)
            if isinstance(pose, Refusal):
                return pose
            poses.append(pose)
        return poses

    def stop_refusal(self, pose: Pose) -> Refusal | None:
        """Return the reason why a move may not end in a pose that it has got to."""
        return self.rules.unfinished(pose.state) or self.no_room(pose.cell, pose.facing)

    def no_room(self, cell: Cell, facing: int) -> Refusal | None:
        """Return the reason why no move may end in a cell of the board with a facing."""
        footprint, (x, y) = self.costs.footprint, self.start.cell
        # Near the window's rim, a unit of several cells could seem to be partly off the board.
        near = not self.held and max(abs(cell[0] - x), abs(cell[1] - y)) <= self.max_steps
        window = self.window if near else BoardWindow.around(self.board, [cell], footprint.extent)
        broken = self._broken_stops if window is self.window else self._broken_over(window)
        for rule, flags in zip(self.stop_rules, broken, strict=True):
            if flags.item(facing % len(flags), window.index(*cell)):
                return rule.refusal(self.board, footprint.cells(self.board.grid, cell, facing))
        return None

    def no_stopping(self, window: BoardWindow) -> Flags:
        """Return where `no_room` refuses, by facing (as in `Footprint.offsets`) and index."""
        broken = self._broken_stops if window is self.window else self._broken_over(window)
        return reduce(np.logical_or, broken) if broken else np.zeros((1, window.size), bool)

    @lazy
    def _broken_stops(self) -> list[Flags]:
        return self._broken_over(self.window)

    def _broken_over(self, window: BoardWindow) -> list[Flags]:
        footprint, grid = self.costs.footprint, self.board.grid
        broken = [rule.broken(window, footprint) for rule in self.stop_rules]
        for at, facing in self.may_always_stop:
            poses = [(at, facing)]
            if footprint.depends_on_facing:
                # A long unit covers the same cells when it stands the other way round.
                poses.append((footprint.cells(grid, at, facing)[-1], grid.opposite(facing)))
            for cell, way in poses:
                for flags in broken if cell in window else ():
                    flags[way % len(flags), window.index(*cell)] = False
        return broken

    def walk(self, move: str, finished: bool = True) -> Walk | Refusal:
        """Judge a move. One that is not finished may rest where it could not stop, if it can go on."""
        poses = self.poses(move)
        if isinstance(poses, Refusal):
            return poses
        end = poses[-1]
        if (finished or self.is_trap(end.cell)) and (refusal := self.stop_refusal(end)):
            return refusal
        return Walk(
            path=tuple(pose.cell for pose in poses),
            facings=tuple(pose.facing for pose in poses),
            cost=to_points(end.spent, self.scale),
            left=to_points(self.ticks - end.spent, self.scale),
            kind=end.state.kind,
            guaranteed=end.guaranteed,
            provokes=tuple((poses[index].cell, who) for who, index in self.provoked(poses).items()),
        )

    def is_trap(self, cell: Cell) -> bool:
        """Return whether a move that enters a cell of the window has no way out of it."""
        return cell != self.start.cell and bool(self.array.ticks[:, self.window.index(*cell)].min() >= BARRED)

    def can_move(self) -> bool:
        return self.any_move() is not None

    def any_move(self) -> str | None:
        """Return some legal move other than standing still, found without searching them all."""
        cheapest: dict[tuple[Cell, int, MoveState], int] = {}
        waiting = [(self.start, "")]
        while waiting:
            check_cancelled()
            before, move = waiting.pop()
            for symbol in self._table.next_symbols(before.state, before.facing):
                pose = self.advance(before, symbol)
                if isinstance(pose, Pose) and pose.spent < cheapest.get(pose[:3], BARRED):
                    longer = self.rules.extend(move, symbol)
                    if not self.stop_refusal(pose):
                        return longer
                    cheapest[pose[:3]] = pose.spent
                    waiting.append((pose, longer))
        return None

    def provoked(self, poses: Sequence[Pose]) -> dict[str, int]:
        """Return who attacks on the way, in order, each with the index of the pose that it attacks."""
        attacks: dict[str, int] = {}
        for index, pose in enumerate(poses[:-1]):
            if poses[index + 1].cell == pose.cell:
                for watcher in self.watchers.get(pose.cell, ()):
                    attacks.setdefault(watcher, index)
        return attacks

    # Describing

    def price(self, move: str) -> list[Charge]:
        """Return the parts of a move's price, each label once, as far as the move is legal.

        A guaranteed step is listed in full, so the sum may be more than the move costs.
        """
        totals: dict[str, Cost] = {}
        pose = self.start
        for symbol in self.rules.split(move):
            after, reading = self.advance(pose, symbol), self._table.read(pose.state, pose.facing, symbol)
            if isinstance(after, Refusal) or isinstance(reading, Refusal):
                break
            transition, motion = reading.transition, reading.motion
            paid = motion.direction is not None and not transition.free
            ground = self.costs.charges(pose.cell, motion, self.scale) if paid else []
            for label, points in (Charge("rotation", transition.rotation_cost), *ground, *transition.extras):
                if points:
                    totals[label] = totals.get(label, 0) + points
            pose = after
        return [Charge(*total) for total in totals.items()]

    def trace(self, move: str) -> list[tuple[Cell, int]]:
        """Return the cells and facings that a move's symbols lead through, legal or not, the start first."""
        grid, (cell, facing, state, *_) = self.board.grid, self.start
        places = [(cell, facing)]
        for symbol in self.rules.split(move):
            kind, transition = self.rules.step_kind(symbol), self.rules.follow(state, facing, symbol)
            direction = kind.direction_from(facing, self.rules.directions)
            if direction is None:
                facing = grid.rotated(facing, kind.rotation) if self.faces else 0
            else:
                cell = grid.neighbour(cell, direction)
            if not isinstance(transition, Refusal):
                state = transition.state
                facing = direction if transition.turns and direction is not None else facing
            places.append((cell, facing))
        return places
