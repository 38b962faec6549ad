import random
from fractions import Fraction

import pytest
import shapely

from game.core.costs import parse_cost
from game.core.edges import Crossing, EdgeKind, EdgeLine
from game.core.ground import Terrain
from tests.lines import DOOR, FLAT, GRASS, GRIDS, RIVER, ROAD, WALL, board

GAP = (64, 32), (64, 64)
"""The side between the squares (1, 1) and (2, 1)."""
EAST, SOUTH_EAST = 2, 3


def pairs(ground, part="edges"):
    """The pairs of neighbours that have a line between them, or that a road joins."""
    return {
        tuple(sorted((cell, neighbour)))
        for cell in ((x, y) for x in ground.bounds[0] for y in ground.bounds[1])
        for direction, neighbour in enumerate(ground.grid.neighbours(cell))
        if getattr(ground.crossing(cell, direction), part)
    }


def test_a_wall_on_one_side_of_a_square_also_stops_the_diagonals_past_its_ends():
    straight = {((1, 1), (2, 1))}
    diagonal = {((1, 0), (2, 1)), ((1, 1), (2, 0)), ((1, 1), (2, 2)), ((1, 2), (2, 1))}
    assert pairs(board(lines=[(WALL, *GAP)])) == straight | diagonal


@pytest.mark.parametrize(("start", "expected"), [(48.5, True), (48.6, False)])
def test_a_line_touches_a_step_within_half_a_pixel(start, expected):
    assert board(lines=[(WALL, (64, start), (64, 60))]).crossing((1, 1), EAST).impassable is expected


@pytest.mark.parametrize("grid", GRIDS)
def test_freehand_lines_lie_between_the_cells_that_shapely_finds(grid):
    rng = random.Random(1)
    for _ in range(8):
        points = [(rng.uniform(-300, 300), rng.uniform(-300, 300)) for _ in range(4)]
        ground = board(grid=grid, lines=[(RIVER, *points)], corner=(-3, -3))
        line, centre = shapely.LineString(points), ground.layout.centre
        expected = {
            tuple(sorted((cell, neighbour)))
            for cell in ((x, y) for x in range(-3, 3) for y in range(-3, 3))
            for neighbour in grid.neighbours(cell)
            if line.distance(shapely.LineString([centre(cell), centre(neighbour)])) <= 0.5
        }
        assert pairs(ground) == expected


def test_each_kind_counts_once_on_a_step():
    ground = board(lines=[(RIVER, *GAP), (RIVER, *GAP), (WALL, *GAP), (ROAD, (48, 48), (80, 48))])
    assert ground.crossing((1, 1), EAST) == ground.crossing((2, 1), 6) == Crossing((RIVER, WALL), (ROAD,))
    assert [line.id for line in ground.lines_on((1, 1), EAST)] == [1, 2, 3, 4]


def test_an_open_door_clears_other_edges_but_not_roads_or_diagonals():
    ground = board(lines=[(WALL, *GAP), (DOOR, *GAP), (ROAD, (48, 48), (80, 48))])
    assert ground.switched([1]).crossing((1, 1), EAST).edges == (DOOR,)
    opened = ground.switched([2])
    assert opened.crossing((1, 1), EAST) == Crossing((), (ROAD,))
    assert opened.crossing((1, 1), SOUTH_EAST).edges == (WALL,)
    assert opened is ground.switched((2,))
    assert opened.switched([]).crossing((1, 1), EAST).edges == (WALL, DOOR)


def test_a_road_joins_the_cells_where_it_runs_a_quarter_of_a_cell():
    # It runs 7 pixels in the last square, and then 8.
    assert pairs(board(lines=[(ROAD, (16, 16), (71, 16))]), "roads") == {((0, 0), (1, 0))}
    longer = board(lines=[(ROAD, (16, 16), (72, 16))])
    assert pairs(longer, "roads") == {((0, 0), (1, 0)), ((1, 0), (2, 0))}
    assert pairs(longer) == set()


def test_a_road_that_clips_a_corner_joins_the_diagonal():
    assert pairs(board(lines=[(ROAD, (16, 18), (48, 50))]), "roads") == {((0, 0), (1, 1))}


def test_a_road_through_hexes_joins_each_to_the_next():
    cells = [(0, 0), (1, 0), (2, 1), (2, 2)]
    ground = board(grid=FLAT, lines=[(ROAD, *map(board(grid=FLAT).layout.centre, cells))])
    assert pairs(ground, "roads") == {((0, 0), (1, 0)), ((1, 0), (2, 1)), ((2, 1), (2, 2))}


@pytest.mark.parametrize("grid", GRIDS)
def test_a_window_holds_the_same_crossings_as_single_steps(grid):
    ground = board(grid=grid, lines=[(WALL, (0, 5), (150, 170)), (ROAD, (170, 9), (3, 120))])
    window = ground.crossing_window(range(1, 5), range(-1, 4))
    assert window.any()
    for direction, plane in enumerate(window):
        for y, row in enumerate(plane, -1):
            for x, number in enumerate(row, 1):
                assert ground.crossings[number] == ground.crossing((x, y), direction)


def test_a_board_may_have_more_kinds_than_a_machine_word_has_bits():
    kinds = [EdgeKind(f"kind_{number}", 1) for number in range(70)]
    assert board(lines=[(kind, *GAP) for kind in kinds]).crossing((1, 1), EAST).edges == tuple(kinds)


def test_a_line_that_runs_far_off_the_board_is_traced_only_near_it():
    assert len(pairs(board(lines=[(WALL, (64, -1e9), (64, 1e9))]))) == 6 + 2 * 7


def test_a_derived_board_leaves_the_first_as_it_was():
    first = board(lines=[(WALL, *GAP), (RIVER, (0, 128), (32, 128))])
    mud = Terrain("mud", 3)
    second = first.with_lines([EdgeLine(9, "", DOOR, GAP)], remove=[1])
    second = second.with_terrain({(0, 0): mud}).with_elevation({(0, 0): -2})
    assert [line.id for line in second.lines] == [2, 9]
    assert (second.crossing((1, 1), EAST).edges, second.crossing((0, 3), 4).edges) == ((DOOR,), (RIVER,))
    assert (second.terrain_at((0, 0)), second.elevation_at((0, 0))) == (mud, -2)
    assert second.elevation_window(range(2), range(1)).tolist() == [[-2, 0]]
    assert first.crossing((1, 1), EAST).edges == (WALL,)
    assert (first.terrain_at((0, 0)), first.elevation_at((0, 0))) == (GRASS, 0)


def test_costs_add_up_exactly():
    assert 3 * parse_cost(" 1 / 3 ") == 10 * parse_cost(0.1) == parse_cost(Fraction(1)) == 1


@pytest.mark.parametrize("written", ["1/0", "-1", "nan", "1e999999999", "0.33333", True, None, [1], 1000])
def test_what_is_no_cost(written):
    with pytest.raises(ValueError, match=r"must be|too fine"):
        parse_cost(written)
