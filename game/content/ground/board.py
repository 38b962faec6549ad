"""A board, from a map's tiles and objects."""

from collections.abc import Mapping
from dataclasses import replace

from game.content.ground.areas import read_areas
from game.content.ground.heights import read_elevations, read_sight_overrides
from game.content.ground.lines import read_lines
from game.content.ground.overrides import RulesData, terrain_path
from game.content.ground.terrain import TerrainReader, read_terrain
from game.content.scenery import art_scale, kind_named
from game.core.edges import EdgeLine
from game.core.ground import Board
from game.core.painted_ground import painted_cells, painted_lines
from game.core.problems import Place, Problem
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
    covered, walls = read_areas(board, data, reader, problems)
    painting = data.overrides.painting()
    board = painted_cells(board.with_terrain(covered) if covered else board, painting, terrain)
    # A save from before there were edges has no kinds, and its map's `edge` properties meant nothing.
    if not edges:
        return board
    lines = {line.id: line for line in read_lines(data, board, edges, set(walls), problems)}
    try:
        lines |= {line.id: line for line in painted_lines(board, painting, edges)}
    except ValueError as error:
        problems.append(Problem(Place(terrain_path(data.map.path)), str(error)))
    return board.with_lines([_with_look(line) if board.scenery else line for line in lines.values()])


def _with_look(line: EdgeLine) -> EdgeLine:
    """Return the line with the kind of scenery that is drawn for it, if there is one."""
    look = kind_named(line.kind.name, closed=False) if line.bare and not line.kind.opens else None
    return replace(line, scenery=look.name) if look else line
