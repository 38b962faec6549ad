"""A board, from a map's tiles and objects."""

from collections.abc import Mapping

from game.content.ground.heights import read_elevations, read_sight_overrides
from game.content.ground.lines import read_lines
from game.content.ground.terrain import Painted, read_terrain
from game.content.tiled import TileMap
from game.core.ground import Board
from game.core.problems import Problem
from game.core.schema import EdgeType, TerrainType


def read_board(
    tile_map: TileMap,
    terrain: Mapping[str, TerrainType],
    edges: Mapping[str, EdgeType],
    painted: Painted,
    problems: list[Problem],
) -> Board:
    """Return the board. Faulty tiles and lines are added to `problems`, and count for nothing."""
    terrains, cells = read_terrain(tile_map, terrain, painted, problems)
    elevations, overrides = read_elevations(tile_map, problems), read_sight_overrides(tile_map, problems)
    board = Board(tile_map.layout, terrains, cells, elevations, overrides)
    # A save from before there were edges has no kinds, and its map's `edge` properties meant nothing.
    return board.with_lines(read_lines(tile_map, board, edges, problems)) if edges else board
