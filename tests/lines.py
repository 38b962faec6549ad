"""Small boards with edges, roads and heights, for tests."""

from dataclasses import replace

import numpy as np

from game.core.edges import EdgeKind, EdgeLine
from game.core.ground import Board, Terrain
from game.geometry.grid import Grid
from game.geometry.layout import Layout
from game.geometry.raster import Raster

SQUARES, FLAT = Grid("square"), Grid("flat")
GRIDS = [SQUARES, *(Grid(shape, even) for shape in ("flat", "pointy") for even in (False, True))]
WALL = EdgeKind("wall", impassable=True, blocks_sight=True)
DOOR = EdgeKind("door", impassable=True, blocks_sight=True, opens=True)
RIVER = EdgeKind("river", 2)
ROAD = EdgeKind("road", 1, along=True)
GRASS, WOODS = Terrain("grass"), Terrain("woods", 2, blocks_sight=True)


def board(rows=("." * 6,) * 6, grid=SQUARES, lines=(), corner=(0, 0)):
    """Cells are 32 pixels. `w` is woods, a space a hole, a digit an elevation and `-` a pit."""
    numbers = np.array([[{" ": 0, "w": 2}.get(mark, 1) for mark in row] for row in rows], np.uint32)
    levels = {
        (corner[0] + x, corner[1] + y): -1 if mark == "-" else int(mark)
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark.isdigit() or mark == "-"
    }
    plain = Board(Layout(grid, 32, 32, 16), (GRASS, WOODS), Raster([(corner, numbers)]))
    drawn = [EdgeLine(number, "", kind, tuple(points)) for number, (kind, *points) in enumerate(lines, 1)]
    return plain.with_elevation(levels).with_lines(drawn)


def hidden(ground):
    """The board with its lines as they are in a hidden layer."""
    return ground.with_lines([replace(line, bare=False) for line in ground.lines])
