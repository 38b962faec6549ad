from random import Random

import pytest

from game.content.terrain_file import paint_stroke
from game.core.painting import HeightStroke, PaintedShape, TerrainStroke
from game.core.place_text import cells_text, parse_cells
from game.core.problems import BadFile
from game.geometry.plane import Box
from game.session.opening import open_scenario
from game.view.preview.printing import Tiling
from tests.helpers import write_field, write_table


def test_cells_come_back_from_their_text():
    random = Random(3)
    for count in (0, 1, 30, 400):
        cells = {(random.randint(-9, 9), random.randint(-9, 9)) for _ in range(count)}
        assert sorted(parse_cells(cells_text(cells))) == sorted(cells)


def test_a_scattering_of_more_cells_than_a_list_holds_is_kept_with_the_comments(tmp_path):
    path, kept = write_field(tmp_path, ["." * 100] * 100), tmp_path / "field.terrain.yaml"
    kept.write_text("# mine\ncells:\n  water: [[0, 0]]  # the well\n")
    ground, cells = open_scenario(path).ground, {(x, y) for x in range(1, 100, 2) for y in range(0, 100, 2)}
    for stroke in (TerrainStroke("mud", frozenset(cells)), HeightStroke(-1, frozenset({(3, 3)}))):
        paint_stroke(path, stroke, ground)
    paint_stroke(path, PaintedShape("door", "8,0 24,0"), ground)
    board = open_scenario(path).ground
    assert {(x, y) for x in range(100) for y in range(100) if board.terrain_at((x, y)).name == "mud"} == cells
    assert (board.terrain_at((0, 0)).name, board.elevation_at((3, 3))) == ("water", -1)
    assert [(line.id, line.kind.name) for line in board.lines] == [(100001, "door")]
    assert "# mine\n" in kept.read_text()
    assert "water: [[0, 0]]  # the well" in kept.read_text()


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ("cells: {mud: '3..x,4'}", "is no cell"),
        ("cells: {mud: '0..99999,0..99999'}", "limit of 250,000"),
        ("heights: {1000: [[1, 1]]}", "999"),
        ("shapes: {7: {kind: wal, points: '0,0 9,9'}}", "'wall'"),
        ("shapes: {7: {kind: wall, points: '0,0'}}", "different points"),
        ("shapes: {7: {kind: wall, points: '0,0 nan,4'}}", "is no point"),
    ],
)
def test_a_mistake_in_the_paint_is_named_with_its_line(tmp_path, section, words):
    (tmp_path / "field.terrain.yaml").write_text(f"format: 1\n{section}\n")
    with pytest.raises(BadFile) as error:
        open_scenario(write_field(tmp_path))
    (problem,) = error.value.problems
    assert words in problem.text
    assert problem.place.line == 2


def test_a_table_a_little_wider_than_a_sheet_is_printed_in_halves(tmp_path):
    table = open_scenario(write_table(tmp_path)).ground
    tiling = Tiling.of(table, Box(0, 0, 188, 273), "a4")  # A sheet holds 186 by 273 mm.
    assert [tiling.part(column, 0).width for column in range(tiling.columns)] == [94, 94]


@pytest.mark.parametrize("again", ["+2", "02", "2.0"])
def test_one_height_in_two_spellings_is_a_repeated_key(tmp_path, again):
    path = write_field(tmp_path)
    (tmp_path / "field.terrain.yaml").write_text(f"heights:\n  2: [[1, 1]]\n  {again}: [[2, 2]]\n")
    with pytest.raises(BadFile, match="is repeated; it is already on line 2"):
        open_scenario(path)
