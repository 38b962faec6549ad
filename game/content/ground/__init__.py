"""The rules data in a Tiled map: a board's terrain, heights and lines, or a table's marked shapes."""

from collections.abc import Mapping
from dataclasses import replace

from game.content.ground.board import read_board
from game.content.ground.overrides import MapOverrides, RulesData
from game.content.ground.table import is_table, marks_of, read_table
from game.content.ground.terrain import TerrainSource, terrain_source
from game.content.ground.zones import read_zones
from game.content.tiled import TileMap
from game.core.ground import Ground
from game.core.painting import Painting
from game.core.place_text import cells_text
from game.core.problems import BadFile, Problem
from game.core.schema import EdgeType, Setup, TerrainType

__all__ = [
    "MapOverrides",
    "RulesData",
    "TerrainSource",
    "is_table",
    "marks_of",
    "read_ground",
    "scenario_ground",
    "terrain_source",
]


def read_ground(
    tile_map: TileMap,
    terrain: Mapping[str, TerrainType],
    overrides: MapOverrides | None = None,
    found: list[Problem] | None = None,
    *,
    edges: Mapping[str, EdgeType] | None = None,
) -> Ground:
    """Return the map's board or table. Hidden layers count.

    Raises `BadFile` with every error. If `found` is given, the problems of single tiles and objects
    are added to it instead.
    """
    problems: list[Problem] = []
    data = RulesData(tile_map, overrides or MapOverrides())
    ground = (
        read_table(data, problems) if is_table(tile_map) else read_board(data, terrain, edges or {}, problems)
    )
    if zones := read_zones(tile_map, problems):
        ground = replace(ground, deployment=zones)
    if found is not None:
        found += problems
    elif errors := [problem for problem in problems if problem.severity == "error"]:
        raise BadFile(*errors)
    return ground


def scenario_ground(
    tile_map: TileMap, setup: Setup, overrides: MapOverrides, found: list[Problem] | None = None
) -> Ground:
    """Return the ground as `read_ground` does, with a scenario's kinds of terrain and its own `cells`."""
    if setup.cells:
        own = Painting(tuple((name, cells_text(cells)) for name, cells in setup.cells.items()))
        overrides = overrides.with_painting(overrides.painting().under(own))
    return read_ground(tile_map, setup.terrain, overrides, found, edges=setup.edges)
