import math

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from game.geometry.grid import Grid
from game.geometry.layout import Layout
from game.geometry.plane import Box
from game.view.camera import MAX_ZOOM, MIN_ZOOM, Camera

GRIDS = [Grid("square"), *(Grid(shape, even) for shape in ("flat", "pointy") for even in (False, True))]
cells = st.tuples(st.integers(-500, 500), st.integers(-500, 500))
cameras = st.builds(Camera, cells, st.floats(MIN_ZOOM, MAX_ZOOM))


@st.composite
def layouts(draw, grid):
    """Regular or squashed, with odd sizes too, and sides from none to the whole tile."""
    width, height = draw(st.integers(6, 140)), draw(st.integers(6, 140))
    return Layout(grid, width, height, draw(st.integers(0, width if grid.shape == "flat" else height)))


@pytest.mark.parametrize("grid", GRIDS)
@settings(max_examples=100)
@given(data=st.data(), camera=cameras, pixel=st.tuples(st.integers(0, 1919), st.integers(0, 1079)))
def test_the_cell_under_a_pixel_is_the_one_drawn_there(grid, data, camera, pixel):
    layout = data.draw(layouts(grid))
    cell = layout.cell_at(camera.to_map(pixel))
    drawn = shapely.Polygon([camera.to_screen(corner) for corner in layout.corners(cell)])
    assert drawn.distance(shapely.Point(pixel)) < 1e-6


@pytest.mark.parametrize("grid", GRIDS)
@given(data=st.data(), camera=cameras, cell=cells)
def test_a_cell_is_picked_right_into_its_corners(grid, data, camera, cell):
    layout = data.draw(layouts(grid))
    x, y = layout.centre(cell)
    for dx, dy in layout.outline:
        assert layout.cell_at(camera.to_map(camera.to_screen((x + 0.99 * dx, y + 0.99 * dy)))) == cell


@pytest.mark.parametrize("grid", GRIDS)
@given(data=st.data(), cell=cells)
def test_neighbours_share_an_edge(grid, data, cell):
    layout = data.draw(layouts(grid))
    for neighbour, start, end in layout.edges(cell):
        assert (cell, end, start) in layout.edges(neighbour)


@pytest.mark.parametrize("grid", GRIDS)
@given(data=st.data(), corner=cells)
def test_the_cells_meeting_a_box_hold_its_corners(grid, data, corner):
    layout = data.draw(layouts(grid))
    box = Box(corner[0] + 0.3, corner[1] + 0.3, corner[0] + 90.6, corner[1] + 50.6)
    columns, rows = layout.cells_meeting(box)
    for x, y in (layout.cell_at((x, y)) for x in (box.left, box.right) for y in (box.top, box.bottom)):
        assert x in columns and y in rows


def test_positions_and_headings():
    layout = Layout(Grid("flat"), 32, 28, 16)
    assert [layout.centre(cell) for cell in ((0, 0), (1, 0), (0, 1))] == [(16, 14), (40, 28), (16, 42)]
    assert layout.extent(range(3), range(2)) == Box(0, 0, 80, 70)
    assert (layout.heading(0), layout.heading(3)) == (-math.pi / 2, math.pi / 2)
