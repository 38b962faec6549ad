"""A setup and its board, and the mover that they give a unit."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, lru_cache

from game.core.costs import Cost
from game.core.events import Refusal
from game.core.ground import Board
from game.core.painted_ground import board_in_play
from game.core.problems import BadCall, unknown
from game.core.schema import keyword
from game.geometry.grid import Cell
from game.movement.board.footprint import Footprint
from game.movement.board.mover import Mover, Pose
from game.movement.board.pose_rules import NotOnUnits
from game.movement.board.reach import Reach
from game.movement.board.rules import hostile
from game.movement.board.unit_layers import NoWayInto, Zones, shroud_layers
from game.rulesets.custom import rule_ids
from game.rulesets.custom.move_grammar import CustomMoveRules, CustomMoveState
from game.rulesets.custom.schema import CustomSetup
from game.rulesets.custom.state import CustomPiece, CustomState, TurnProgress
from game.rulesets.custom.step_costs import ModeOnBoard, mode_on_board
from game.rulesets.custom.values import cost_of

_KEPT = 128


class CustomContext:
    """It changes only its caches, so any thread may use it."""

    def __init__(self, setup: CustomSetup, ground: Board) -> None:
        self.setup, self.ground, self.grid = setup, ground, ground.grid
        self.mode_on_board = lru_cache(_KEPT)(self._mode_on_board)
        self.move_rules = lru_cache(_KEPT)(self._move_rules)
        self._zone_of = lru_cache(16 * _KEPT)(_zone_of)

    def _mode_on_board(self, board: Board, mode: str, footprint: Footprint) -> ModeOnBoard:
        return mode_on_board(board, self.setup.modes[mode], footprint)

    def _move_rules(self, mode: str, faces: bool) -> CustomMoveRules:
        return CustomMoveRules.of(self.grid, self.setup.modes[mode], faces)

    def board(self, state: CustomState) -> Board:
        return board_in_play(self.ground, self.setup, state.painting).switched(state.obstacles_off)

    def cells(self, unit: CustomPiece) -> list[Cell]:
        stats = unit.stats
        if stats.size == stats.length == 1:
            return [unit.at]
        return stats.footprint.cells(self.grid, unit.at, unit.facing or 0)

    def budget(self, unit: CustomPiece, mode: str) -> Cost:
        """Return the points of a whole turn."""
        return self.setup.modes[mode].budget(unit.stats.stats)

    def mode_named(self, unit: CustomPiece, typed: str | None) -> str:
        """Return the mode that was typed, or else the present one. Raises `BadCall` for an unknown one."""
        if typed is None:
            return unit.mode
        name: str = keyword(typed)
        if name not in self.setup.modes:
            raise BadCall(unknown("mode", typed, unit.stats.modes))
        return name

    def mode_refusal(self, unit: CustomPiece, mode: str) -> Refusal | None:
        """Return why a unit may not declare a mode in its present turn, or else its next."""
        if mode not in unit.stats.modes:
            return Refusal(rule_ids.TURN, f"{unit.name} has no mode called {self.setup.mode_label(mode)}.")
        if unit.progress.moved:
            return Refusal(rule_ids.TURN, f"A mode is declared before moving, and {unit.name} has moved.")
        return None

    def zone_owners(self, board: Board, enemies: Iterable[CustomPiece]) -> dict[Cell, str]:
        """Return each cell in the zone of control of some of these units, with the name of one of them."""
        return {
            cell: enemy.name
            for enemy in enemies
            if enemy.stats.zone
            for cell in self._zone_of(board, *self.cells(enemy))
        }

    def mover(self, state: CustomState, unit: CustomPiece, mode: str | None = None) -> Mover:
        """Return a unit about to move, with what it has left of its turn."""
        mode = self.mode_named(unit, mode)
        mover = self.usual_mover(state, unit, mode)
        may_be_stuck = (
            self.setup.modes[mode].turns_when_stuck and unit.stats.faces and not unit.progress.moved
        )
        if may_be_stuck and not mover.held and not mover.can_move():
            return replace(mover, rules=replace(self.move_rules(mode, True), stuck=True))
        return mover

    def reach(
        self, state: CustomState, unit: CustomPiece, mode: str | None = None, prefix: str = ""
    ) -> Reach:
        """Return the reach of `mover`. One that finds several cells shows that the unit is not stuck."""
        mode = self.mode_named(unit, mode)
        reach = Reach(self.usual_mover(state, unit, mode, near_only=True), prefix)
        if self.setup.modes[mode].turns_when_stuck and len(reach.cells) <= 1:
            return Reach(self.mover(state, unit, mode), prefix)
        return reach

    def usual_mover(self, state: CustomState, unit: CustomPiece, name: str, near_only: bool = False) -> Mover:
        """Return the mover without the rotation that it may be allowed when it is stuck.

        `near_only` leaves out the units that no move gets near. That mover may not be given more points.
        """
        mode, board, progress, stats = self.setup.modes[name], self.board(state), unit.progress, unit.stats
        held = None if name == unit.mode else self.mode_refusal(unit, name)
        if not (in_play := unit.in_play):
            held = Refusal(rule_ids.TURN, f"{unit.name} is out.")
        costs, resting = self.mode_on_board(board, name, stats.footprint)
        budget = max(mode.budget(stats.stats) - progress.spent, 0)
        others = state.units
        if near_only:
            # One more for the step that is refused, and one for a zone.
            others = _near(others, unit.at, costs.ground.most_steps(budget) + costs.footprint.extent + 2)
        enemies, enemy_cells, full_cells = self._occupants(unit, others)

        layers = shroud_layers(state, unit)
        if enemies and not mode.flies:
            layers += (NoWayInto(enemy_cells, rule_ids.OCCUPIED),)
            if mode.zones.matter and (owners := self.zone_owners(board, enemies)):
                enter, leave = cost_of(mode.zones.enter), cost_of(mode.zones.leave)
                layers += (Zones(owners, rule_ids.ZONE, enter, leave, mode.zones.stop, mode.zones.between),)
        stop_rules = resting if mode.flies else ()
        if full_cells:
            stop_rules += (NotOnUnits(full_cells, rule_ids.OCCUPIED, self._no_room),)
        rules, here = self.move_rules(name, stats.faces), (unit.at, unit.facing or 0)
        return Mover(
            unit.name,
            Pose(*here, move_state(progress)),
            costs.among(layers),
            rules,
            budget,
            self.setup.game.points,
            stop_rules,
            (here, progress.origin) if progress.origin else (here,),
            held=held,
            on_board=in_play,
        )

    @cached_property
    def _no_room(self) -> str:
        stacking = self.setup.game.stacking
        limit = f": a cell holds {stacking} units at most, and no enemies" if stacking > 1 else ""
        return "{} is in that cell, so there is no room to stop" + limit + "."

    def _occupants(
        self, unit: CustomPiece, others: Iterable[CustomPiece]
    ) -> tuple[list[CustomPiece], dict[Cell, str], dict[Cell, str]]:
        """Return a unit's enemies, their cells, and the cells with no room to stop, each with a name."""
        enemies, enemy_cells, full_cells = [], {}, {}
        counts: dict[Cell, int] = {}
        for other in others:
            if other.id == unit.id or not other.in_play:
                continue
            if hostile(unit, other):
                enemies.append(other)
                for cell in self.cells(other):
                    enemy_cells[cell] = other.name
            else:
                for cell in self.cells(other):
                    counts[cell] = counts.get(cell, 0) + 1
                    if counts[cell] >= self.setup.game.stacking:
                        full_cells[cell] = other.name
        return enemies, enemy_cells, full_cells | enemy_cells


def _near(units: Iterable[CustomPiece], cell: Cell, steps: int) -> tuple[CustomPiece, ...]:
    """Return at least those units that have a cell within so many steps of this one."""
    (x, y), near = cell, []
    for unit in units:
        margin = steps + unit.stats.size + unit.stats.length - 2
        if abs(unit.at[0] - x) <= margin and abs(unit.at[1] - y) <= margin:
            near.append(unit)
    return tuple(near)


def move_state(progress: TurnProgress) -> CustomMoveState:
    """Return the automaton's state after the moves that a unit has made in this turn."""
    return CustomMoveState(
        progress.moved,
        progress.steps,
        progress.straight,
        progress.rotations,
        progress.diagonals,
        progress.halted,
        progress.over,
    )


def _zone_of(board: Board, *cells: Cell) -> list[Cell]:
    """Return the cells of the board that are next to some cells, with no impassable edge between."""
    return [
        neighbour
        for cell in cells
        for direction, neighbour in enumerate(board.grid.neighbours(cell))
        if board.terrain_at(neighbour) and not board.crossing(cell, direction).impassable
    ]
