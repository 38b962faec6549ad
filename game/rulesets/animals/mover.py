"""The one rule function of movement, `Mover.advance`. Highlights, previews and moves all come from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.events import Refusal
from game.core.ground import Board, Terrain
from game.core.schema import keyword
from game.geometry.grid import Cell
from game.rulesets.animals.manner import ROTATIONS, Kind, Manner, Memory, follow
from game.rulesets.animals.schema import AnimalType, Role
from game.rulesets.animals.state import Animal


class Footing(NamedTuple):
    """What the ground is to one animal. Animals that it treats alike have equal footings."""

    board: Board
    costs: tuple[int | None, ...]
    """By the number in `board.cells`. None where it is impassable or off the board."""
    shuns_refuges: bool = False

    @classmethod
    def of(cls, board: Board, stats: AnimalType, role: Role | None = None) -> "Footing":
        return cls(board, (None, *(_cost(stats, terrain) for terrain in board.terrains)), role == "pursuer")

    def cost(self, cell: Cell) -> int | None:
        return self.costs[self.board.cells.at(cell)]

    def shuns(self, terrain: Terrain) -> bool:
        return self.shuns_refuges and terrain.refuge

    def enter(self, cell: Cell) -> int | Refusal:
        """The points to enter a cell, or why it cannot be entered from any side."""
        number = self.board.cells.at(cell)
        if not number:
            return Refusal("animals.terrain", "That is off the board.")
        terrain, cost = self.board.terrains[number - 1], self.costs[number]
        if cost is None:
            named = f" ({terrain.label})" * (terrain.name != Terrain.name)
            return Refusal("animals.terrain", f"The ground there is impassable{named}.")
        if self.shuns(terrain):
            return Refusal("animals.pursuit", "Only a fugitive may enter a refuge.")
        return cost

    def step(self, start: Cell, end: Cell) -> int | Refusal:
        """The points to step into a neighbour."""
        diagonal = self.board.grid.shape == "square" and start[0] != end[0] and start[1] != end[1]
        cost = self.enter(end)
        if isinstance(cost, Refusal) or not diagonal:
            return cost
        if self.cost((start[0], end[1])) is None and self.cost((end[0], start[1])) is None:
            return Refusal("animals.terrain", "There is no gap between those two blocked squares.")
        return cost


def _cost(stats: AnimalType, terrain: Terrain) -> int | None:
    if stats.terrain_costs and (own := stats.terrain_costs.get(keyword(terrain.name))):
        return own if isinstance(own, int) else None
    if stats.ignores_ground:
        return 1
    return None if terrain.impassable else terrain.cost


class Pose(NamedTuple):
    """Where a move has got to."""

    cell: Cell
    facing: int
    spent: int = 0
    memory: Memory = Memory()
    guaranteed: bool = False
    """Its first step cost more than the animal had."""


@dataclass(frozen=True)
class Walk:
    """A legal move. The path and the facings have the start, and then an entry for each letter."""

    path: tuple[Cell, ...]
    facings: tuple[int, ...]
    cost: int
    left: int
    kind: Kind
    guaranteed: bool
    provokes: tuple[tuple[Cell, str], ...]
    """Where it draws an Attack of Opportunity, and from whom, in order."""


@dataclass(frozen=True)
class Mover:
    """An animal about to move, with all that bears on its move."""

    animal: Animal
    footing: Footing
    manner: Manner
    budget: int
    no_passing: Mapping[Cell, Animal] = field(default_factory=dict)
    """The cells that it may not step out of, each with the animal that is the reason."""
    no_stopping: Mapping[Cell, Animal] = field(default_factory=dict)
    watchers: Mapping[Cell, Sequence[str]] = field(default_factory=dict)
    """Who would attack it for rotating in each cell, in turn order."""
    held: Refusal | None = None
    """Why it cannot move at all."""

    @property
    def points(self) -> str:
        """What its budget is counted in."""
        return "MP" if self.manner.combat else "MA"

    @property
    def stride(self) -> int:
        return self.manner.stride(self.budget)

    def advance(self, pose: Pose, letter: str) -> Pose | Refusal:
        """One more letter of a move."""
        toll = self.held or follow(self.manner, pose.memory, letter)
        if isinstance(toll, Refusal):
            return toll
        grid = self.footing.board.grid
        cell, facing, guaranteed = pose.cell, pose.facing, pose.guaranteed
        spent = pose.spent + toll.fixed
        if letter in ROTATIONS:
            facing = grid.turned(facing, ROTATIONS[letter])
        else:
            if blocker := self.no_passing.get(cell):
                return Refusal("animals.occupied", f"{blocker.name} bars the way.")
            cell = grid.neighbour(cell, grid.opposite(facing) if letter == "B" else facing)
            cost = self.footing.step(pose.cell, cell)
            if isinstance(cost, Refusal):
                return cost
            if toll.guaranteed and spent <= self.budget < spent + cost:
                cost, guaranteed = self.budget - spent, True
            spent += cost * toll.ground
        if spent > self.budget:
            rule = self.manner.rule("animals.back" if letter == "B" else "animals.budget")
            return Refusal(
                rule, f"That needs {spent} {self.points}, and {self.animal.name} has {self.budget}."
            )
        return Pose(cell, facing, spent, toll.memory, guaranteed)

    def stop(self, cell: Cell) -> Refusal | None:
        """Why a move may not end in a cell that it has got to."""
        if occupant := self.no_stopping.get(cell):
            return Refusal(
                "animals.occupied", f"{occupant.name} is in that cell, so there is no room to stop."
            )
        return None

    def poses(self, move: str) -> list[Pose] | Refusal:
        """The start, and the pose after each letter."""
        poses = [Pose(self.animal.at, self.animal.facing)]
        for letter in move:
            pose = self.advance(poses[-1], letter)
            if isinstance(pose, Refusal):
                return pose
            poses.append(pose)
        return poses

    def provoked(self, poses: Sequence[Pose]) -> dict[str, int]:
        """Who attacks on the way, in order, each with the index of the pose that it attacks."""
        attacks: dict[str, int] = {}
        for index, pose in enumerate(poses[:-1]):
            if poses[index + 1].cell == pose.cell:
                for watcher in self.watchers.get(pose.cell, ()):
                    attacks.setdefault(watcher, index)
        return attacks

    def walk(self, move: str, finished: bool = True) -> Walk | Refusal:
        poses = self.poses(move)
        if isinstance(poses, Refusal):
            return poses
        end = poses[-1]
        # A half-planned move may rest on a friend, but not where it could neither stop nor go on.
        if (finished or end.cell in self.no_passing) and (refusal := self.stop(end.cell)):
            return refusal
        return Walk(
            path=tuple(pose.cell for pose in poses),
            facings=tuple(pose.facing for pose in poses),
            cost=end.spent,
            left=self.budget - end.spent,
            kind=end.memory.kind,
            guaranteed=end.guaranteed,
            provokes=tuple((poses[index].cell, who) for who, index in self.provoked(poses).items()),
        )
