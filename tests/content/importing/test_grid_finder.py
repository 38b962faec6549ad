import math

import pytest
from PIL import Image, ImageDraw

from game.content.importing.grid_finder import find_grid
from game.content.importing.picture_grid import PictureGrid
from game.geometry.plane import Box
from tests.pictures import as_jpeg, scenery, with_coloured_cells, with_grid

SIZE = 700, 500
FLAT = PictureGrid("flat", (13.4, 27.1), (37.5, 43.3))
POINTY = PictureGrid("pointy", (30, 8.8), (51.7, 44.8))
SQUARE = PictureGrid("square", (21.2, 5), (33.9, 33.9))


def assert_found(picture, grid):
    found = find_grid(as_jpeg(picture))
    assert (found.shape, found.pitch) == (grid.shape, pytest.approx(grid.pitch, rel=0.005))
    for corner in ((0, 0), picture.size):
        centre = grid.nearest_centre(corner)
        assert math.dist(centre, found.nearest_centre(centre)) < 0.03 * min(grid.pitch)


@pytest.mark.parametrize(
    ("grid", "style"),
    [
        (FLAT, {}),
        (POINTY, {"colour": "white", "opacity": 0.35}),
        (SQUARE, {"opacity": 0.15, "width": 1}),
        (FLAT, {"area": Box(60, 120, 450, 400)}),
        (POINTY, {"blur": 1.5}),
        (PictureGrid("flat", (5, 5), (30, 40)), {}),
        (PictureGrid("square", (3, 4), (12.3, 12.3)), {"width": 1}),
        (PictureGrid("pointy", (50, 60), (110, 95.3)), {"width": 7}),
    ],
    ids=["dark", "light", "faint", "part", "blurred", "squashed", "fine", "thick"],
)
def test_a_drawn_grid_is_found(grid, style):
    assert_found(with_grid(scenery(SIZE), grid, **style), grid)


def test_a_few_large_cells_are_not_taken_for_more_small_ones():
    grid = PictureGrid("square", (60, 40), (290, 290))
    assert_found(with_grid(scenery((1300, 900)), grid, width=3), grid)


def test_cells_of_different_colours_need_no_lines():
    assert_found(with_coloured_cells(SIZE, POINTY), POINTY)


def test_a_large_picture_is_measured_in_its_own_pixels():
    grid = PictureGrid("flat", (40, 70), (112.6, 130))
    assert_found(with_grid(Image.new("RGB", (3300, 600), "tan"), grid, width=3), grid)


def test_what_is_no_grid():
    planks = scenery(SIZE)
    for y in range(0, 500, 31):
        ImageDraw.Draw(planks).line([(0, y), (700, y)], "black", 2)
    blocky, blank, tiny = as_jpeg(scenery(SIZE, grain=0), 15), Image.new("RGB", SIZE), scenery((16, 16))
    assert [find_grid(picture) for picture in (scenery(SIZE), planks, blocky, blank, tiny)] == [None] * 5
