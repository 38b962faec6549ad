"""A setup and its board, and the mover that they give a unit."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from game.core.costs import Cost
from game.core.events import Refusal
from game.core.ground import Board
from game.core.painted_ground import board_in_play
from game.core.problems import BadCall, unknown
from game.core.schema import keyword
from game.geometry.grid import Cell
from game.movement.board.cost_array import CostLayer
from game.movement.board.footprint import Footprint
from game.movement.board.mover import Mover, Pose
from game.movement.board.pose_rules import NotOnUnits
from game.movement.board.rules import hostile
from game.movement.board.unit_layers import MustFit, Zones, shroud_layers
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
        if unit.stats.size == unit.stats.length == 1:
            return [unit.at]
        return unit.stats.footprint.cells(self.grid, unit.at, unit.facing or 0)

    def budget(self, unit: CustomPiece, mode: str) -> Cost:
        """Return the points of a whole turn."""
        return self.setup.modes[mode].budget(unit.stats.stats)

    def mode_named(self, unit: CustomPiece, typed: str | None) -> str:
        """Return the mode that was typed, or else the present one. Raises `BadCall` for an unknown one."""
        if typed is None:
            return unit.mode
        if keyword(typed) not in self.setup.modes:
            raise BadCall(unknown("mode", typed, unit.stats.modes))
        return str(keyword(typed))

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

    def usual_mover(self, state: CustomState, unit: CustomPiece, name: str) -> Mover:
        """Return the mover without the rotation that it may be allowed when it is stuck."""
        mode, board, progress = self.setup.modes[name], self.board(state), unit.progress
        held = None if name == unit.mode else self.mode_refusal(unit, name)
        if not unit.in_play:
            held = Refusal(rule_ids.TURN, f"{unit.name} is out.")
        others = [other for other in state.units if other.in_play and other.id != unit.id]
        enemies = [other for other in others if hostile(unit, other)]
        enemy_cells = {cell: enemy.name for enemy in enemies for cell in self.cells(enemy)}
        costs, resting = self.mode_on_board(board, name, unit.stats.footprint)

        layers: list[CostLayer] = [*shroud_layers(state, unit)]
        if enemy_cells and not mode.flies:
            layers.append(MustFit(NotOnUnits(enemy_cells, rule_ids.OCCUPIED, "{} is in the way.")))
            if mode.zones.matter and (owners := self.zone_owners(board, enemies)):
                enter, leave = cost_of(mode.zones.enter), cost_of(mode.zones.leave)
                layers.append(Zones(owners, rule_ids.ZONE, enter, leave, mode.zones.stop, mode.zones.between))
        full = NotOnUnits(self._full_cells(others) | enemy_cells, rule_ids.OCCUPIED, self._no_room)
        here = unit.at, unit.facing or 0
        return Mover(
            unit.name,
            Pose(*here, move_state(progress)),
            replace(costs, others=tuple(layers)),
            self.move_rules(name, unit.stats.faces),
            max(self.budget(unit, name) - progress.spent, 0),
            self.setup.game.points,
            (*resting, full) if mode.flies else (full,),
            (here, progress.origin) if progress.origin else (here,),
            held=held,
            on_board=unit.in_play,
        )

    @property
    def _no_room(self) -> str:
        stacking = self.setup.game.stacking
        limit = f": a cell holds {stacking} units at most, and no enemies" if stacking > 1 else ""
        return "{} is in that cell, so there is no room to stop" + limit + "."

    def _full_cells(self, others: list[CustomPiece]) -> dict[Cell, str]:
        covered = [(cell, other.name) for other in others for cell in self.cells(other)]
        if self.setup.game.stacking == 1:
            return dict(covered)
        counts = Counter(cell for cell, _ in covered)
        return {cell: name for cell, name in covered if counts[cell] >= self.setup.game.stacking}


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
