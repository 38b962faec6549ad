"""The rules data in a Tiled map: a board's terrain, or a table's marked shapes."""

from collections.abc import Mapping

from game.content.ground.board import Painted, TerrainSource, read_board, terrain_source
from game.content.ground.table import is_table, marks_of, read_table
from game.content.tiled import TileMap
from game.core.ground import Ground
from game.core.problems import Problem
from game.core.schema import TerrainType

__all__ = ["Painted", "TerrainSource", "is_table", "marks_of", "read_ground", "terrain_source"]


def read_ground(
    tile_map: TileMap,
    terrain: Mapping[str, TerrainType],
    painted: Painted | None = None,
    found: list[Problem] | None = None,
) -> Ground:
    """Hidden layers count. Raises `BadFile` with every error, but adds faulty tiles to `found` if given."""
    return read_table(tile_map) if is_table(tile_map) else read_board(tile_map, terrain, painted or {}, found)
