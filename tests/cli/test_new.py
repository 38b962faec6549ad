import json
import os
import re
import shlex
import subprocess

import pytest
from PIL import Image

from game.cli import main
from game.content.importing.picture_grid import PictureGrid
from game.content.kits import KINDS
from game.session.checking import check_file
from game.session.opening import open_game
from tests.pictures import cellar, with_grid


@pytest.mark.parametrize("kind", KINDS)
def test_a_kit_stands_alone_has_no_warnings_and_plays(tmp_path, kind):
    folder = tmp_path / "my maps" / "Überfall"
    assert main(["new", kind, str(folder)]) == 0
    assert not check_file(folder / "map.tmx")[1] and not check_file(folder / "scenario.yaml")[1]
    game = open_game(folder / "scenario.yaml")
    assert all(path.resolve().is_relative_to(folder.resolve()) for path in game.scenario.map.files)
    assert len(game.state.sides) == 2 and game.play(str(game.rules.choose(game.state))).events
    types = {
        one["name"]: one
        for one in json.loads((folder / "project.tiled-project").read_text())["propertyTypes"]
    }
    assert types["unit_type"]["values"] == ["", *game.scenario.setup.types]


def test_the_preview_command_runs_with_nothing_on_the_path(tmp_path):
    main(["new", "hex", str(tmp_path)])
    (command,) = json.loads((tmp_path / "project.tiled-project").read_text())["commands"]
    words = [word.strip('"') for word in shlex.split(command["arguments"], posix=False)]
    assert words[-2:] == ["preview", "%mapfile"]
    environment = os.environ | {"PATH": ""}
    done = subprocess.run(
        [command["command"], *words[:-1], "--help"], env=environment, cwd=tmp_path, capture_output=True
    )
    assert done.returncode == 0 and b"hexside preview" in done.stdout


@pytest.mark.parametrize("kind", ["hex", "pointy", "square"])
def test_every_tile_of_a_board_kit_has_rules(tmp_path, kind):
    main(["new", kind, str(tmp_path)])
    path, gids = tmp_path / "map.tmx", ",".join(map(str, range(1, 37)))
    last_rows = r"(?:\d+,\s*){35}\d+(\s*</data>)"
    path.write_text(re.sub(last_rows, rf"{gids}\1", path.read_text(), count=1))
    assert not check_file(path)[1]
    assert len(open_game(tmp_path / "scenario.yaml").scenario.ground.terrains) == 28


def test_the_table_kit_s_hedges_walls_and_trees_have_rules_as_lines_and_as_tiles(tmp_path):
    main(["new", "table", str(tmp_path)])
    scenario = open_game(tmp_path / "scenario.yaml").scenario
    marks = {feature.name: feature.marks for feature in scenario.ground.features}
    assert (marks["Lane hedge"], marks["Yard wall"]) == (
        {"obstacle", "soft_cover"},
        {"obstacle", "hard_cover"},
    )
    tiles = {tile.picture.name.rpartition("/")[2]: tile for tile in scenario.map.tilesets[19].tiles.values()}
    found = [(tiles[name].class_name, *tiles[name].properties) for name in ("hedge_down_1.png", "oak_1.png")]
    assert found == [("obstacle", "soft_cover"), ("soft_cover",)]


def test_nothing_is_written_if_one_file_is_in_the_way(tmp_path, capsys):
    (tmp_path / "scenario.yaml").write_text("mine")
    assert main(["new", "hex", str(tmp_path)]) == 2
    assert "scenario.yaml: is already there" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("hex --columns 5", "--columns means nothing without --from"),
        ("hex --from plain.png", "no grid was found in plain.png. Add --columns N"),
        ("hex --from squares.png", "has a square grid"),
        ("hex --from cellar.json", "hexside new square"),
        ("square --from cellar.json --columns 3", "has its own grid"),
        ("square --from plain.png --width 1m", "--width"),
        ("table --from plain.png", "--width 72in"),
        ("table --from plain.png --width 5", "each side must be from 20"),
        ("hex --from gone.png", "gone.png: there is no such file"),
        ("hex --from city.board", "MegaMek"),
    ],
)
def test_a_picture_that_cannot_be_used_is_explained_and_nothing_is_written(
    tmp_path, monkeypatch, capsys, call, words
):
    monkeypatch.chdir(tmp_path)
    plain = Image.new("RGB", (200, 150), "tan")
    plain.save("plain.png")
    with_grid(plain, PictureGrid("square", (5, 5), (25, 25))).save("squares.png")
    (tmp_path / "cellar.json").write_text(cellar())
    (tmp_path / "city.board").write_text('size 16 17\nhex 0101 0 "" ""\nend\n')
    assert main(["new", *call.split(), "project"]) == 2
    assert words in capsys.readouterr().err
    assert not (tmp_path / "project").exists()


def test_a_grid_is_laid_over_a_picture_with_none(tmp_path):
    Image.new("RGB", (420, 300)).save(picture := tmp_path / "plain.png")
    assert main(["new", "hex", str(tmp_path), "--from", str(picture), "--columns", "10", "--pointy"]) == 0
    board = open_game(tmp_path / "scenario.yaml").scenario.ground
    assert (board.grid.shape, board.bounds) == ("pointy", (range(10), range(8)))
