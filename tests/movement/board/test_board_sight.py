import random

import pytest

from game.movement.board.sight import field_of_view, sees, sight_report, view_from
from tests.lines import DOOR, FLAT, GRIDS, RIVER, WALL, board


def seen(ground, origin, radius=20):
    return field_of_view(ground, [(origin, radius)]).cells()


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("..w..", "xxx.."),
        ("w...w", "xxxxx"),
        (".. ..", "xx.xx"),
        ("..1..", "xxx.."),
        ("..1.1", "xxx.x"),
        (".1..1", "xx..."),
        ("1.w..", "xxx.x"),
        ("11w..", "xx..x"),
        ("- - -", "x.x.x"),
        ("-...-", "xx..."),
        ("2.w.w..", "xxx.x.x"),
    ],
)
def test_what_is_seen_along_a_row(row, expected):
    assert seen(board([row]), (0, 0)) == {(x, 0) for x, mark in enumerate(expected) if mark == "x"}


def test_one_clear_try_is_enough():
    assert sees(board([".w", ".."]), (0, 0), (1, 1))
    assert not sees(board([".w", "w."]), (0, 0), (1, 1))
    # From (0, 1) to (2, 1) the line runs along the side between (1, 0) and (1, 1).
    assert sees(board([".w.", "..."], FLAT), (0, 1), (2, 1))
    assert not sees(board([".w.", ".w."], FLAT), (0, 1), (2, 1))


def test_walls_and_shut_doors_block_sight_and_rivers_do_not():
    ground = board(["...."], lines=[(RIVER, (32, 0), (32, 32)), (DOOR, (64, 0), (64, 32))])
    assert seen(ground, (0, 0)) == {(0, 0), (1, 0)}
    assert len(seen(ground.switched([2]), (0, 0))) == 4


@pytest.mark.parametrize(("grid", "count"), [(FLAT, 19), (GRIDS[0], 25)])
def test_range_is_counted_in_steps(grid, count):
    assert len(seen(board(grid=grid), (3, 3), 2)) == count
    assert seen(board(grid=grid), (3, 3), 0) == {(3, 3)}


def rough_board(rng, grid, size):
    rows = ["".join(rng.choices(".w12- ", (60, 4, 4, 2, 2, 1), k=size)) for _ in range(size)]
    ends = [(rng.uniform(-99, 24 * size), rng.uniform(-99, 24 * size)) for _ in range(4)]
    ground = board(rows, grid, [(WALL, (x, y), (x + 40, y + 70)) for x, y in ends], corner=(-3, -4))
    columns, rows = ground.bounds
    return ground, [(x, y) for x in columns for y in rows if ground.terrain_at((x, y))]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("seed", range(3))
def test_sight_is_mutual(grid, seed):
    ground, cells = rough_board(random.Random(seed), grid, 11)
    pairs = {(cell, other) for cell in cells for other in seen(ground, cell)}
    assert len(cells) * 10 < len(pairs) < len(cells) ** 2
    assert pairs == {(other, cell) for cell, other in pairs}


@pytest.mark.parametrize("grid", GRIDS)
def test_long_sight_agrees_with_short_sight_and_with_single_lines(grid):
    rng = random.Random(4)
    ground, cells = rough_board(rng, grid, 30)
    origin = next(cell for cell in cells if ground.elevation_at(cell) == 2 and cell[0] > -2)
    far = seen(ground, origin, 999)
    assert {cell for cell in far if grid.distance(origin, cell) <= 20} == seen(ground, origin)
    sample = rng.sample([cell for cell in cells if grid.distance(origin, cell) > 20], 20)
    assert [sees(ground, cell, origin) for cell in sample] == [cell in far for cell in sample]


def test_a_field_of_view_is_what_any_of_its_cells_sees():
    ground = board(["..w...w.."])
    field = field_of_view(ground, [((0, 0), 20), ((8, 0), 1)])
    assert field.window(range(-1, 9), range(1)).tolist() == [[0, 1, 1, 1, 0, 0, 0, 0, 1, 1]]
    assert ((7, 0) in field, (6, 0) in field) == (True, False)
    assert field.views[0] is view_from(ground, (0, 0), 20)


def test_a_unit_of_several_cells_is_seen_in_any_of_them():
    report = sight_report(board([".w.."]), [(0, 0)], 20, {"ogre": [(2, 0), (1, 0)], "rat": [(3, 0)]})
    assert report == {"cells": [[0, 0], [1, 0]], "units": ["ogre"]}
