import json
import math

import numpy as np
import pytest
from PIL import Image

from game.content.importing.perspective import Quadrilateral
from game.content.importing.picture_grid import PictureGrid
from game.content.importing.pictures import read_picture
from game.content.importing.project import board_project, table_project
from game.content.importing.universal_vtt import read_universal_vtt
from game.content.scenario import load_scenario
from game.core.problems import BadCall, BadFile
from game.geometry.plane import Box
from tests.pictures import cellar

EAST = 2


def from_vtt(folder, text, encoding="utf-8"):
    (folder / "cellar.dd2vtt").write_text(text, encoding)
    vtt = read_universal_vtt(folder / "cellar.dd2vtt")
    return load_scenario(board_project("cellar", vtt.picture, vtt.grid, vtt.lines, vtt.has_art).write(folder))


@pytest.mark.parametrize(
    ("shape", "pitch"), [("flat", (37.5, 43.3)), ("pointy", (61.7, 53.4)), ("square", (33.9, 33.9))]
)
@pytest.mark.parametrize("centre", [(20, 25), (55, 25), (3, 49)])
def test_each_whole_cell_of_the_picture_lies_on_a_cell_of_the_map(tmp_path, shape, pitch, centre):
    grid = PictureGrid(shape, centre, pitch)
    scenario = load_scenario(board_project("x", Image.new("RGB", (400, 300)), grid).write(tmp_path))
    board, art = scenario.ground, scenario.map.layers[0]
    for x, y in grid.centres_in(Box(0, 0, 400, 300).grown(-max(pitch) / 2)):
        pixel = art.offset[0] + x / 400 * art.picture.size[0], art.offset[1] + y / 300 * art.picture.size[1]
        assert board.terrain_at(board.locate(pixel))
        assert math.dist(pixel, board.pixel(board.locate(pixel))) < 1.5
    assert (board.grid.shape, len(scenario.warnings)) == (shape, 0)


@pytest.mark.parametrize("shape", ["flat", "pointy", "square"])
def test_a_laid_grid_has_the_columns_that_were_asked_for(shape):
    for columns in (2, 7, 20):
        assert PictureGrid.laid_over((1200, 900), shape, columns).cells_on((1200, 900)).size[0] == columns


def test_a_grid_past_the_limit_is_refused():
    with pytest.raises(BadCall, match="1,000 cells long"):
        board_project("x", Image.new("RGB", (100, 1000)), PictureGrid.laid_over((100, 1000), "square", 100))


def test_a_table_keeps_the_proportions_of_its_picture(tmp_path):
    table = load_scenario(table_project("x", Image.new("RGB", (1013, 677)), 180).write(tmp_path)).ground
    assert (table.width, table.height) == (180, pytest.approx(180 * 677 / 1013, abs=0.05))


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "scenario.yaml").write_text("mine")
    with pytest.raises(BadFile, match="already there"):
        table_project("x", Image.new("RGB", (100, 100)), 100).write(tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("scenario.yaml", "mine")]


def test_the_corners_of_a_photograph_give_the_table_and_its_proportions():
    def photographed(x, y):
        """A camera 2.3 m from a table of 1.8 by 1.2 m, which is turned and seen at a slant."""
        x, y = x * math.cos(0.35) - y * math.sin(0.35), x * math.sin(0.35) + y * math.cos(0.35)
        distance = 2.3 - y * math.sin(0.8)
        return 200 + 300 * x / distance, 150 + 300 * y * math.cos(0.8) / distance

    points = tuple(photographed(0.9 * x, 0.6 * y) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    corners, photo = Quadrilateral(points, (400, 300)), Image.new("L", (400, 300))
    x, y = map(round, photographed(0.45, -0.3))
    photo.paste(255, (x - 2, y - 2, x + 2, y + 2))
    straight = corners.straightened(photo)
    assert corners.proportions == pytest.approx(1.5, rel=0.02)
    spot = np.argwhere(np.asarray(straight) > 128).mean(axis=0)[::-1] / straight.size
    assert spot == pytest.approx((0.75, 0.25), abs=0.01)
    assert not Quadrilateral((points[1], points[0], *points[2:]), (400, 300)).is_convex


def test_a_photograph_is_turned_as_its_camera_says(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("CMYK", (60, 40)).save(tmp_path / "a.jpg", exif=exif)
    picture = read_picture(tmp_path / "a.jpg")
    assert (picture.size, picture.mode) == ((40, 60), "RGB")


def test_sixteen_bit_greys_and_transparency_are_kept(tmp_path):
    Image.new("I;16", (20, 20), 257 * 100).save(tmp_path / "grey.png")
    Image.new("LA", (20, 20), (9, 0)).save(tmp_path / "clear.png")
    assert read_picture(tmp_path / "grey.png").getpixel((0, 0)) == (100, 100, 100)
    assert read_picture(tmp_path / "clear.png").getpixel((0, 0)) == (9, 9, 9, 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_universal_vtt_brings_its_walls_and_doors(tmp_path, encoding):
    scenario = from_vtt(tmp_path, cellar(), encoding)
    board = scenario.ground.switched(scenario.setup.obstacles_off)
    between = [[kind.name for kind in board.crossing((4, row), EAST).edges] for row in range(6)]
    assert (board.bounds, between) == ((range(10), range(6)), [[], ["wall"], ["door"], ["wall"], [], []])
    assert all(1 <= unit.at[0] <= 8 and 1 <= unit.at[1] <= 4 for unit in scenario.setup.units)
    assert [line.kind.name for line in board.lines if line.bare] == ["door", "door"]


def test_walls_are_drawn_when_the_file_has_no_picture(tmp_path):
    assert all(line.bare for line in from_vtt(tmp_path, cellar(image="")).ground.lines)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 0.3,\n "resolution": ', r"cellar.dd2vtt:2:16: .*damaged"),
        ("[" * 5000, "nested too deeply"),
        ("[]", "the file must hold"),
        (cellar(resolution={}), "resolution.map_size is missing"),
        (cellar(resolution={"map_size": {"x": 501, "y": 1}}), "map_size.x must be at most 500"),
        (cellar(portals=[{"bounds": [{"x": "near", "y": 0}] * 2}]), "portals.0.bounds.0.x must be a number"),
        (cellar(image="aGVsbG8="), "the picture is damaged"),
        (cellar(line_of_sight=[[{"x": x, "y": 0} for x in (0, 99_999) * 3]]), "250,000 cells"),
        (json.dumps([0] * 1_000_002), "more values than the limit"),
    ],
    ids=range(9),
)
def test_a_bad_universal_vtt_file_is_explained(tmp_path, text, words):
    with pytest.raises(BadFile, match=words):
        from_vtt(tmp_path, text)
