"""What the ground costs an animal. The judge, every search and the computer obey the layers listed here."""

from collections.abc import Iterator

from game.core.costs import Cost
from game.core.events import Refusal
from game.core.ground import Board, Terrain
from game.core.schema import keyword
from game.movement.board.cost_array import CostLayer
from game.movement.board.ground_layers import (
    Corners,
    EdgeCosts,
    ForbiddenTerrain,
    Roads,
    RoundUp,
    TerrainCosts,
)
from game.movement.board.step_costs import GroundCosts, StepCosts
from game.rulesets.animals.schema import AnimalType, Role

TERRAIN_RULE = "animals.terrain"


def step_costs(board: Board, stats: AnimalType, role: Role | None = None) -> StepCosts:
    """Return an animal's costs with nobody else on the board. `role` counts only in a pursuit."""
    terrain = TerrainCosts((None, *(_terrain_cost(stats, it) for it in board.terrains)), TERRAIN_RULE)
    return StepCosts(GroundCosts(board, terrain, tuple(ground_layers(board, terrain, stats, role))))


def ground_layers(
    board: Board, terrain: TerrainCosts, stats: AnimalType, role: Role | None
) -> Iterator[CostLayer]:
    """Yield the layers that follow the terrain, in order."""
    if board.grid.shape == "square":
        yield Corners(tuple(cost is None for cost in terrain.costs), TERRAIN_RULE)
    if board.lines and not stats.ignores_ground:
        yield EdgeCosts.of(board)
        yield Roads.of(board)
    if role == "pursuer":
        yield ForbiddenTerrain(
            refuges(board), Refusal("animals.pursuit", "Only a fugitive may enter a refuge.")
        )
    yield RoundUp()


def refuges(board: Board) -> tuple[bool, ...]:
    """Return, for each number in `board.cells`, whether it is a refuge."""
    return False, *(terrain.refuge for terrain in board.terrains)


def _terrain_cost(stats: AnimalType, terrain: Terrain) -> Cost | None:
    if stats.terrain_costs and (own := stats.terrain_costs.get(keyword(terrain.name))):
        return own if isinstance(own, int) else None
    if stats.ignores_ground:
        return 1
    return None if terrain.impassable else terrain.cost
