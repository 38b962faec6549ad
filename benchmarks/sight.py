"""A side's sight on a board with woods, hills and walls. Run it as `python -m benchmarks.sight`."""

import statistics
import time

import numpy as np

from game.core.edges import EdgeKind, EdgeLine
from game.core.ground import Board, Terrain
from game.geometry.grid import Cell, Grid
from game.geometry.layout import Layout
from game.geometry.raster import Raster
from game.movement.board.sight import DEFAULT_SIGHT, field_of_view

SIZE, UNITS, MOVES, STEPS = 200, 50, 50, 6


def after_a_move(grid: Grid) -> float:
    """Return the median CPU seconds to update the mask of all that a side sees, looking at each step."""
    random = np.random.default_rng(1)
    board = hilly_board(grid, random)
    units: list[Cell] = [(x, y) for x, y in random.integers(10, SIZE - 10, (UNITS, 2)).tolist()]
    field_of_view(board, ((cell, DEFAULT_SIGHT) for cell in units))
    times = []
    for move in range(MOVES):
        start = time.process_time()
        for _ in range(STEPS):
            units[move % UNITS] = grid.neighbour(units[move % UNITS], move % len(grid.facings))
            seen = field_of_view(board, ((cell, DEFAULT_SIGHT) for cell in units))
        seen.window(*board.bounds)
        times.append(time.process_time() - start)
    return statistics.median(times)


def hilly_board(grid: Grid, random: np.random.Generator) -> Board:
    cells = random.choice(2, (SIZE, SIZE), p=(0.93, 0.07)).astype(np.uint32) + 1
    hills = np.kron(random.choice(3, (SIZE // 5, SIZE // 5), p=(0.8, 0.15, 0.05)), np.ones((5, 5), int))
    terrains = Terrain(), Terrain("woods", 2, blocks_sight=True)
    layout, wall = Layout(grid, 32, 32, 16), EdgeKind("wall", impassable=True, blocks_sight=True)
    board = Board(layout, terrains, Raster([((0, 0), cells)]), Raster([((0, 0), hills.astype(np.uint32))]))
    corners = random.uniform(0, 24 * SIZE, (1000, 2)).tolist()
    return board.with_lines(
        [EdgeLine(n, "", wall, ((x, y), (x + 90, y + 40))) for n, (x, y) in enumerate(corners)]
    )


if __name__ == "__main__":
    for shape in (Grid("flat"), Grid("square")):
        print(f"{shape.shape}: {after_a_move(shape) * 1000:.1f} ms after a move of {STEPS} steps")
