"""The terrain that shapes give to the cells under them, in the layers that the terrain file lists."""

import numpy as np

from game.content.ground.overrides import RulesData
from game.content.ground.terrain import TerrainReader
from game.content.tiled import MapObject
from game.core import limits
from game.core.ground import Board, Terrain
from game.core.problems import Problem
from game.geometry.grid import Cell
from game.geometry.plane import Box


def read_areas(
    board: Board, data: RulesData, reader: TerrainReader, problems: list[Problem]
) -> tuple[dict[Cell, Terrain], list[MapObject]]:
    """Return the terrain of the cells whose centres lie in the shapes of the listed layers.

    Also returns the impassable shapes that hold no centre, such as lines, which stand for walls.
    """
    painted: dict[Cell, Terrain] = {}
    walls: list[MapObject] = []
    work = 0
    for layer, item in data.map.objects() if data.overrides.layers else ():
        if item.is_marker or item.shape in ("point", "text") or not data.is_listed(layer):
            continue
        terrain = reader.of_shape(item, layer, problems)
        if terrain is None:
            continue
        columns, rows = _cells_near(item, board)
        work += len(columns) * len(rows)
        if work > limits.AREA_CELLS:
            text = f"the shapes that give terrain span more cells than the limit of {limits.AREA_CELLS:,}"
            problems.append(Problem(item.place, text, spot=item.centre))
            break
        cells = _cells_inside(item, columns, rows, board)
        painted |= dict.fromkeys(filter(board.terrain_at, cells), terrain)
        if not cells and terrain.impassable and len(set(item.points)) > 1:
            walls.append(item)
        elif not cells:
            text = f"this {item.shape} holds the centre of no cell, so it gives no terrain"
            problems.append(Problem(item.place, text, "warning", item.centre))
    return painted, walls


def _cells_near(item: MapObject, board: Board) -> tuple[range, range]:
    if not item.closed or len(item.points) < 3:
        return range(0), range(0)
    return board.layout.cells_meeting(Box.around(item.points), board.bounds)


def _cells_inside(item: MapObject, columns: range, rows: range, board: Board) -> list[Cell]:
    import shapely  # noqa: PLC0415 - Few boards need this large library.

    cells = [(column, row) for row in rows for column in columns] if columns else []
    if not cells:
        return []
    xs, ys = np.array([board.layout.centre(cell) for cell in cells]).T
    inside = shapely.intersects_xy(shapely.Polygon(item.points), xs, ys)
    return [cells[index] for index in np.flatnonzero(inside)]
