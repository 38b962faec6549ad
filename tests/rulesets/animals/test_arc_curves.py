from game.rulesets.animals.view.arcs import brackets
from tests.lines import ROAD, WALL, board

EAST_SIDE = (96, 0), (96, 192)
"""It runs beside the cell (2, 2), whose centre is at (80, 80)."""


def xs(ground):
    facing = ground.grid.facings.index("E")
    return [x for line in brackets(ground, (2, 2), facing) for x, _ in line.points]


def test_an_arc_keeps_off_a_wall_but_crosses_a_road():
    assert max(xs(board(lines=[(WALL, *EAST_SIDE)]))) < 92
    assert xs(board(lines=[(ROAD, *EAST_SIDE)])) == xs(board())
    assert max(xs(board())) > 96
