import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.geometry.grid import Grid, compass

grids = st.sampled_from(
    [Grid("square"), *(Grid(shape, even) for shape in ("flat", "pointy") for even in (False, True))]
)
cells = st.tuples(st.integers(-70, 70), st.integers(-70, 70))


@pytest.mark.parametrize(
    ("grid", "neighbours"),
    [
        (Grid("flat"), [(2, 1), (3, 1), (3, 2), (2, 3), (1, 2), (1, 1)]),
        (Grid("flat", even=True), [(2, 1), (3, 2), (3, 3), (2, 3), (1, 3), (1, 2)]),
        (Grid("pointy"), [(2, 1), (3, 2), (2, 3), (1, 3), (1, 2), (1, 1)]),
        (Grid("pointy", even=True), [(3, 1), (3, 2), (3, 3), (2, 3), (1, 2), (2, 1)]),
        (Grid("square"), [(2, 1), (3, 1), (3, 2), (3, 3), (2, 3), (1, 3), (1, 2), (1, 1)]),
    ],
)
def test_neighbours_go_clockwise(grid, neighbours):
    assert grid.neighbours((2, 2)) == neighbours


@given(grids, cells)
def test_a_step_is_undone_by_the_opposite_one(grid, cell):
    for facing, neighbour in enumerate(grid.neighbours(cell)):
        assert grid.neighbour(neighbour, grid.opposite(facing)) == cell


@given(grids, cells)
def test_distance_counts_steps(grid, start):
    ring, seen = {start}, {start}
    for steps in range(5):
        assert {grid.distance(start, cell) for cell in ring} == {steps}
        ring = {neighbour for cell in ring for neighbour in grid.neighbours(cell)} - seen
        seen |= ring


@pytest.mark.parametrize("typed", ["ne", "North-East", "north east", "NorthEast", "N.E."])
def test_facings_as_people_type_them(typed):
    assert compass(typed) == "NE"
