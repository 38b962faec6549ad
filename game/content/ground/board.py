"""A board, from a map's tiles and objects."""

from collections.abc import Mapping

from game.content.ground.areas import read_areas
from game.content.ground.heights import read_elevations, read_sight_overrides
from game.content.ground.lines import read_lines
from game.content.ground.overrides import RulesData
from game.content.ground.terrain import TerrainReader, read_terrain
from game.content.scenery import art_scale
from game.core.ground import Board
from game.core.problems import Problem
from game.core.schema import EdgeType, TerrainType


def read_board(
    data: RulesData,
    terrain: Mapping[str, TerrainType],
    edges: Mapping[str, EdgeType],
    problems: list[Problem],
) -> Board:
    """Return the board. Faulty tiles and lines are added to `problems`, and count for nothing."""
    reader = TerrainReader(data, terrain)
    terrains, cells = read_terrain(reader, problems)
    elevations, sight = read_elevations(data, problems), read_sight_overrides(data, problems)
    board = Board(
        data.map.layout, terrains, cells, elevations, sight, scenery=art_scale(data.map) is not None
    )
    painted, walls = read_areas(board, data, reader, problems)
    for name, listed in data.overrides.cells.items():
        if name in reader.known:
            painted |= dict.fromkeys(filter(board.terrain_at, listed), reader.known[name])
    if painted:
        board = board.with_terrain(painted)
    # A save from before there were edges has no kinds, and its map's `edge` properties meant nothing.
    return board.with_lines(read_lines(data, board, edges, set(walls), problems)) if edges else board
