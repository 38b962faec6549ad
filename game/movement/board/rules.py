"""What a rule set on a board provides. The board's controls, demos and analysis are built on this alone."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core.costs import Cost
from game.core.events import Refusal
from game.core.ground import Board
from game.core.painted_ground import board_in_play
from game.core.problems import BadCall
from game.core.ruleset import A, RuleSet, S
from game.core.schema import NEUTRAL, Flaw
from game.core.state import Piece
from game.geometry.grid import Cell
from game.geometry.plane import Point
from game.movement.board.footprint import ONE_CELL, Footprint
from game.movement.board.mover import Mover, Walk
from game.movement.board.points import FINEST_SCALE, scale_for
from game.movement.board.reach import Reach
from game.movement.board.sight import sight_report
from game.movement.board.step_costs import StepCosts
from game.movement.board.turn_counts import TurnCounts
from game.movement.board.why_not import UnlitCell


class ModeOption(NamedTuple):
    """A way of moving that a unit can declare."""

    name: str
    budget: Cost
    refusal: Refusal | None
    """Why it may not be declared now."""


class AttackOption(NamedTuple):
    """A way to use the turn's attack."""

    name: str
    description: str
    targeted: bool
    """False if it attacks nobody, like a Dodge."""


@dataclass(frozen=True)
class Aim:
    cells: tuple[Cell, ...]
    """The cells of the board that the attack reaches."""
    chances: Mapping[str, float]
    """The chance to hit each unit that may be attacked in them, by its id."""
    refusal: Refusal | None
    """Why the attack may not be used now."""


class Threat(NamedTuple):
    """Where a unit can move and attack in its next whole turn, if nobody else moves first."""

    moves: frozenset[Cell]
    attacks: frozenset[Cell]


def hostile(one: Piece, other: Piece) -> bool:
    return one.side != other.side and NEUTRAL not in (one.side, other.side)


class BoardRules(RuleSet[S, A]):
    """A rule set on the board engine.

    Units are given by id, and a mode of None is the unit's present one. For a unit whose turn it is not,
    each question is answered for a fresh turn.
    """

    ground_kind = Board
    ground: Board

    hostile = staticmethod(hostile)

    def board(self, state: S) -> Board:
        """Return the board as it is now, with its doors and what the referee has painted."""
        return board_in_play(self.ground, self.setup, state.painting).switched(state.obstacles_off)

    # What each rule set says for itself

    @abstractmethod
    def mover(self, state: S, unit_id: str, mode: str | None = None) -> Mover:
        """Return the unit about to move. Raises `BadCall` for an unknown mode."""

    @abstractmethod
    def step_costs(self, state: S, unit_id: str | None, mode: str | None = None) -> StepCosts:
        """Return a unit's costs on the empty board; with no unit, the map's own."""

    @abstractmethod
    def modes(self, state: S, unit_id: str) -> list[ModeOption]:
        """Return the modes that the unit has; none if it has nothing to choose."""

    @abstractmethod
    def mode_of(self, state: S, unit_id: str) -> str | None: ...

    @abstractmethod
    def turns(self, state: S, unit_id: str, mode: str | None = None, limit: int | None = None) -> TurnCounts:
        """Return the turns that the unit needs to get to each cell, up to a limit, with nobody in its way."""

    @abstractmethod
    def attacks(self, state: S, unit_id: str) -> list[AttackOption]: ...

    @abstractmethod
    def aim(self, state: S, unit_id: str, attack: str, after: str = "") -> Aim:
        """Return what an attack reaches from where the unit stands, or from the end of the move `after`."""

    @abstractmethod
    def threat(self, state: S, unit_id: str) -> Threat: ...

    @abstractmethod
    def facing_of(self, unit: Piece) -> int | None:
        """Return an index into the grid's facings, or None for a unit that has no facing."""

    @abstractmethod
    def sight_range(self, unit: Piece) -> int:
        """Return how many cells away a unit sees."""

    def footprint(self, unit: Piece) -> Footprint:
        return ONE_CELL

    def attack_poses(
        self, state: S, unit_id: str, attack: str, target_id: str
    ) -> Mapping[Cell, Collection[int]]:
        """Return the cells from which an attack may reach a target, with facings. `aim` decides."""
        grid, cells = self.ground.grid, self.cells_of(state.unit(target_id))
        near = (spot for cell in cells for spot in (*grid.neighbours(cell), cell))
        return dict.fromkeys(near, range(len(grid.facings)))

    def enemy_zones(self, state: S, unit_id: str) -> frozenset[Cell]:
        """Return the cells in the zones of control of a unit's enemies."""
        return frozenset()

    # What follows from that

    def cells_of(self, unit: Piece, at: Cell | None = None, facing: int | None = None) -> list[Cell]:
        """Return the cells that a unit covers, or would cover somewhere else."""
        at = at or (round(unit.at[0]), round(unit.at[1]))
        facing = self.facing_of(unit) if facing is None else facing
        return self.footprint(unit).cells(self.ground.grid, at, facing or 0)

    def overlap(self, one: Piece, other: Piece) -> bool:
        return not set(self.cells_of(one)).isdisjoint(self.cells_of(other))

    def unit_fault(self, piece: Piece) -> str | None:
        if self.facing_of(piece) not in (None, *range(len(self.ground.grid.facings))):
            return f"{piece.name} has a facing that the grid lacks"
        if piece.in_play and self.ground.terrain_at((round(piece.at[0]), round(piece.at[1]))) is None:
            return f"{piece.name} is off the board at {list(piece.at)}"
        return None

    def reach(self, state: S, unit_id: str, mode: str | None = None, prefix: str = "") -> Reach:
        return Reach(self.mover(state, unit_id, mode), prefix)

    def via(self, state: S, unit_id: str, prefix: str, cell: Cell, mode: str | None = None) -> str | None:
        """Return the prefix extended to a waypoint, or None if no move gets there."""
        return self.reach(state, unit_id, mode, prefix).through(cell)

    def preview(
        self, state: S, unit_id: str, move: str, mode: str | None = None, finished: bool = True
    ) -> Walk | Refusal:
        """Return what a move would do. One that is not finished may rest where it could not stop."""
        return self.mover(state, unit_id, mode).walk(move, finished)

    def why_not(
        self,
        state: S,
        unit_id: str,
        cell: Cell,
        facing: int | None = None,
        mode: str | None = None,
        prefix: str = "",
    ) -> Refusal | None:
        """Return a phrase that says why no move ends in a cell, or in it with a facing. None if one does."""
        return UnlitCell(self.mover(state, unit_id, mode), cell, facing, prefix).reason()

    def move_actions(self, state: S, unit_id: str, move: str, mode: str | None = None) -> list[str]:
        """Return the texts of the actions that make a move, with a declaration first if it needs one."""
        action = f"{unit_id} move {move}".rstrip()
        if mode is None or mode == self.mode_of(state, unit_id):
            return [action]
        return [f"{unit_id} declare {mode}", action]

    def reach_report(self, state: S, unit_id: str, mode: str | None, to: Point | None) -> dict[str, Any]:
        if to is not None:
            raise BadCall("--to is for tables; on a board, reach lists a move to every cell")
        return self.reach(state, unit_id, mode).report()

    def sight_report(self, state: S, unit_id: str) -> dict[str, Any]:
        unit = state.unit(unit_id)
        others = {it.id: self.cells_of(it) for it in state.units if it.in_play and it is not unit}
        return sight_report(self.board(state), self.cells_of(unit), self.sight_range(unit), others)

    def board_flaws(self) -> Iterator[Flaw]:
        """Yield what is wrong with the parts of a setup that every board game has."""
        for number, (x, y) in enumerate(self.setup.objectives):
            if self.ground.terrain_at(cell := (round(x), round(y))) is None:
                yield Flaw(("objectives", number), f"the objective at {list(cell)} is off the board")
        known = {line.id for line in self.ground.lines}
        for number, line_id in enumerate(self.setup.obstacles_off):
            if line_id not in known:
                yield Flaw(
                    ("obstacles_off", number), f"the map has no edge or road of id {line_id}", "warning"
                )
        if scale_for(line.kind.cost for line in self.ground.lines) > FINEST_SCALE:
            yield Flaw(
                ("edges",), "these costs are too fine: use fractions of one kind, such as halves and thirds"
            )


AnyBoardRules = BoardRules[Any, Any]
